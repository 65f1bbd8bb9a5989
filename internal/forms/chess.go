package forms

import (
	"cmp"
	"strconv"
	"strings"
)

func isChessSquare(word string) bool {
	word = strings.TrimSuffix(word, ".")
	return len(word) > 1 && len(word) < 4 && isLetter(rune(word[0])) && allDigits(word[1:])
}

// letteredPairs matches "r1 c4 r2 c2", whose letters name rows and columns, not files.
var letteredPairs = pattern{source: `(?i)(r\d+\W+[cf]\d+\W*){2}|([cf]\d+\W+r\d+\W*){2}|(x\d+\W+y\d+\W*){2}`}

// readChessSquares reads squares such as "b4", with rank 1 at the bottom.
func readChessSquares(text line, goal Goal) (Reading, error) {
	const files = 26
	l, err := newList(text.span(lineOf(isChessSquare)))
	if err != nil || letteredPairs.matches(head(l.text)) {
		return Reading{}, errOtherForm
	}
	var queens []Square // Row holds the rank until the size is known
	reach := 0          // the greatest file or rank
	for item := range l.items {
		file, _ := labelValue(item.text[:1])
		rank, _ := whole(item.text[1:])
		switch {
		case !isChessSquare(item.text) && len(queens) == 0:
			return Reading{}, errOtherForm
		case !isChessSquare(item.text):
			return Reading{}, l.from(item.at).errorf("%s is no chess square", excerpt(item.text))
		case rank == 0:
			return Reading{}, l.from(item.at).errorf("%s is off the board: ranks count from 1", excerpt(item.text))
		case len(queens) == files:
			return Reading{}, l.from(item.at).errorf("more than %d chess squares, and so more than there are files", files)
		}
		queens, reach = append(queens, Square{rank, file - 1}), max(reach, file, rank)
	}
	if len(queens) == 0 {
		return Reading{}, errOtherForm
	}
	if goal == Board && l.size < len(queens) && reach <= len(queens) {
		l.size = 0 // the number above was not a size, but a serial number
	}
	n := cmp.Or(l.size, len(queens))
	for i := range queens {
		queens[i].Row = n - queens[i].Row
	}
	return Reading{Form: "chess squares", N: n, Queens: stored(queens), rows: []line{l.line}, around: l.around}, l.checkQueens(goal, reach <= n)
}

var fenRecord = pattern{source: `^\s*\[?(?:\pL+:?\s+)?["']?([\dQqXx#.]+(?:/[\dQqXx#.]+)+)(?:\s+[wb](?:\s[-\w ]*)?)?["']?\]?[\s,;]*$`}

// fenRanks returns the first field of a FEN record, or "" for any other line, such as a date.
func fenRanks(text string) string {
	if !strings.Contains(text, "/") {
		return ""
	}
	ranks := fenRecord.captured(text)
	if size := strconv.Itoa(strings.Count(ranks, "/") + 1); !strings.ContainsAny(ranks, "QqXx#.") && !strings.HasPrefix(ranks, size+"/"+size) {
		return ""
	}
	return ranks
}

// readFEN reads "1Q2/3Q/Q3/2Q1", in which a number stands for that many empty squares.
func readFEN(text line, goal Goal) (Reading, error) {
	body, around := text.span(func(text string) bool { return fenRanks(text) != "" })
	if body.text == "" {
		return Reading{}, errOtherForm
	}
	if first, more, _ := strings.Cut(body.text, "\n"); more != "" {
		return Reading{}, body.from(len(first) + 1).errorf("a second board starts here; give one at a time")
	}
	ranks := fenRanks(body.text) + "/"
	n := strings.Count(ranks, "/")
	// cells also yields the "/" after each rank, whose column gives the rank's width.
	cells := func(yield func(Square, run) bool) {
		at, empties := Square{}, 0
		for i, c := range ranks {
			if isDigit(c) {
				empties = min(10*empties+int(c-'0'), n+1, maxBytes/16)
				continue
			}
			at.Col, empties = min(at.Col+empties, n+1), 0
			if !yield(at, run{ranks[i : i+1], 1}) {
				return
			}
			at.Col++
			if c == '/' {
				at = Square{Row: at.Row + 1}
			}
		}
	}
	var symbols symbolSet
	for at, cell := range cells {
		if cell.symbol == "/" && at.Col != n {
			return Reading{}, body.errorf("ragged rows: the FEN has %d ranks, and row %d does not have %[1]d squares", n, at.Row)
		}
		if cell.symbol != "/" && cell.symbol != "." {
			symbols.add(symbolCount{symbol: cell.symbol, count: 1, colours: bothColours, line: body.number})
		}
	}
	r, err := symbols.reading("FEN", n, goal, cells)
	r.rows, r.around = []line{body}, around
	return r, err
}
