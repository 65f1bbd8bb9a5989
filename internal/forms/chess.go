package forms

import (
	"cmp"
	"strings"
)

func isChessSquare(word string) bool {
	word = strings.TrimSuffix(word, ".")
	return len(word) > 1 && len(word) < 4 && isLetter(rune(word[0])) && allDigits(word[1:])
}

// readChessSquares reads squares such as "b4", with rank 1 at the bottom.
func readChessSquares(text line, goal Goal) (Reading, error) {
	const files = 26
	l, err := findList(text, isChessSquare)
	if err != nil {
		return Reading{}, errOtherForm
	}
	var queens []Square // with ranks for rows, until the size is known
	reach := 0
	for item := range l.items {
		if !isChessSquare(item.text) {
			if len(queens) == 0 {
				break
			}
			return Reading{}, l.at(item).errorf("%s is no chess square", excerpt(item.text))
		}
		file, _ := labelValue(item.text[:1])
		rank, _ := whole(item.text[1:])
		queens, reach = append(queens, Square{rank, file - 1}), max(reach, file, rank)
		if rank == 0 {
			return Reading{}, l.at(item).errorf("%s is off the board: ranks count from 1", excerpt(item.text))
		}
		if len(queens) > files {
			return Reading{}, l.at(item).errorf("more than %d chess squares, and so more than there are files", files)
		}
	}
	if len(queens) == 0 {
		return Reading{}, errOtherForm
	}
	if goal == Board && l.size < len(queens) {
		l.size = 0 // it was a serial number
	}
	n := cmp.Or(l.size, len(queens))
	for i := range queens {
		queens[i].Row = n - queens[i].Row
	}
	return Reading{Form: "chess squares", N: n, Queens: stored(queens), rows: []line{l.line}, around: l.around}, l.checkSquares(goal, reach <= n)
}
