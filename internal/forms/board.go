package forms

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// ParseBoard returns the column of each row's queen, from a grid, a column list or chess squares.
func ParseBoard(text string) ([]int, error) {
	lines, err := split(text)
	if err != nil {
		return nil, err
	}
	rows, err := readGrid(lines)
	if err == nil {
		var columns []int
		if columns, err = queensOf(rows); err == nil {
			return columns, checkTitles(lines, rows, columns)
		}
	}
	lines = slices.DeleteFunc(lines, func(l line) bool {
		return strings.Trim(strings.TrimFunc(l.text, isGap), "-") == "" || isBorder(l.text)
	})
	if len(lines) == 0 {
		return nil, err
	}
	last := &lines[len(lines)-1]
	if sentence, ok := strings.CutSuffix(strings.TrimSpace(last.text), "."); ok && strings.ContainsAny(sentence, "23456789") {
		last.text = sentence
	}
	if list := linesOf(lines, isNumber); isColumnList(list) {
		return readColumnList(list)
	}
	if squares := linesOf(lines, isChessSquare); squares != nil {
		return readChessSquares(squares)
	}
	// The grid's error would blame the first character of what is nearly a list of squares.
	squares := 0
	for word := range words(*last) {
		if isChessSquare(word) {
			squares++
		} else if squares > 1 {
			return nil, last.errorf("%s is no chess square", excerpt(word))
		} else {
			break
		}
	}
	return nil, err
}

// checkTitles refuses a title above a grid that is the column list of another board.
func checkTitles(lines []line, rows []Row, columns []int) error {
	for _, l := range lines {
		if len(rows) < 2 || l.number >= rows[0].line.number {
			break
		}
		list, err := readColumnList([]line{l})
		if err == nil && len(list) == len(columns) && !slices.Equal(list, columns) && !isFiles(l.text) {
			return rows[0].line.errorf("a second board starts here; give one at a time")
		}
	}
	return nil
}

func queensOf(rows []Row) ([]int, error) {
	queen := Cross
	for _, row := range rows {
		if slices.ContainsFunc(row.Marks, func(m Mark) bool { return m.Kind == Queen }) {
			queen = Queen
		}
	}
	columns := make([]int, len(rows))
	for i, row := range rows {
		queens := slices.DeleteFunc(row.Marks, func(m Mark) bool { return m.Kind != queen })
		if len(queens) != 1 {
			return nil, row.line.errorf("row %d has %d queens, and a board has one in each row", i, len(queens))
		}
		columns[i] = int(queens[0].Col)
	}
	return columns, nil
}

func words(l line) iter.Seq[string] { return strings.FieldsFuncSeq(l.text, isGap) }

// linesOf returns the lines after any titles, if they hold only such words.
// A line may start with a name, as in "Queens: b4 d3".
func linesOf(lines []line, isWord func(string) bool) []line {
	holdsOnlyWords := func(l line) bool {
		for word := range words(l) {
			if !isWord(word) {
				return false
			}
		}
		return !l.fen && strings.TrimFunc(l.text, isGap) != ""
	}
	for i, l := range lines[:min(len(lines), maxTitles+1)] {
		start := l.text[:min(len(l.text), 80)]
		mayBeTitle := strings.ContainsFunc(start, isTitleLetter) || !strings.ContainsAny(start, "._-·⬜⬛")
		// One short word after a name is more likely a size or a serial number, as in "n = 4".
		if end := strings.IndexAny(l.text, "=:"); end >= 0 && len(strings.TrimFunc(l.text[end+1:], isGap)) > 3 {
			l.text = l.text[end+1:]
		}
		if holdsOnlyWords(l) {
			if slices.ContainsFunc(lines[i+1:], func(l line) bool { return !holdsOnlyWords(l) }) {
				break
			}
			if i > 0 && i == len(lines)-1 && len(strings.TrimFunc(l.text, isGap)) == 1 {
				break // a lone digit after some words is no board
			}
			return append([]line{l}, lines[i+1:]...)
		}
		if !mayBeTitle {
			break
		}
	}
	return nil
}

func isTitleLetter(c rune) bool { return unicode.IsLetter(c) && kindOf(c) == unknown }

func isNumber(word string) bool {
	digits := strings.TrimPrefix(word, "-")
	return digits != "" && strings.TrimLeftFunc(digits, isDigit) == ""
}

// isColumnList tells lines of numbers from a broken grid of 0 and 1.
func isColumnList(lines []line) bool {
	isRow := func(l line) bool {
		return strings.Count(l.text, "0") > 1 && !strings.ContainsAny(l.text, "23456789") && !isOneWord(l)
	}
	hasColumn := func(l line) bool { return strings.ContainsAny(l.text, "23456789") }
	return len(lines) == 1 || slices.ContainsFunc(lines, hasColumn) && !slices.ContainsFunc(lines, isRow)
}

func isOneWord(l line) bool { return !strings.ContainsFunc(strings.TrimFunc(l.text, isGap), isGap) }

// readColumnList reads numbers that are all on one line, or each on its own.
func readColumnList(lines []line) ([]int, error) {
	if len(lines) == 2 {
		list, err := readColumnList(lines[1:])
		if size := strings.TrimFunc(lines[0].text, isGap); err == nil && len(list) > 1 && size == strconv.Itoa(len(list)) {
			return list, nil
		}
	}
	var columns []int
	for i, l := range lines {
		if i > 0 && !(isOneWord(lines[0]) && isOneWord(l)) {
			return nil, l.errorf("a second list of columns starts here; give one board at a time")
		}
		numbers := words(l)
		if word := strings.TrimFunc(l.text, isGap); len(lines) == 1 && isOneWord(l) {
			const digits = 10
			if len(word) > digits {
				return nil, l.errorf("ambiguous: %s is too long for one digit to a row; put spaces between the columns", excerpt(word))
			}
			numbers = strings.SplitSeq(word, "")
		}
		for number := range numbers {
			col, err := strconv.Atoi(number)
			if err != nil {
				return nil, l.errorf("%s is no column", excerpt(number))
			}
			columns = append(columns, col)
		}
	}
	n := len(columns)
	switch hasZero, hasN := slices.Contains(columns, 0), slices.Contains(columns, n); {
	case hasZero && hasN:
		return nil, lines[0].errorf("ambiguous: the list has both 0 and %d, so it counts columns neither from 0 nor from 1", n)
	case !hasZero && !hasN:
		return nil, lines[0].errorf("ambiguous: the list has neither 0 nor %d to tell whether it counts columns from 0 or from 1", n)
	case hasN:
		for i := range columns {
			columns[i]--
		}
	}
	return columns, nil
}

func isChessSquare(word string) bool {
	_, isFile := labelValue(word[:1])
	_, isRank := labelValue(word[1:])
	return isFile && isRank && !isDigit(rune(word[0])) && isDigit(rune(word[1]))
}

// readChessSquares reads squares such as "b4", with rank 1 at the bottom.
func readChessSquares(lines []line) ([]int, error) {
	const files = 26
	n := 0
	for _, l := range lines {
		for range words(l) {
			if n++; n > files {
				return nil, l.errorf("more than %d chess squares, and so more than there are files", files)
			}
		}
	}
	columns := slices.Repeat([]int{-1}, n)
	for _, l := range lines {
		for square := range words(l) {
			file, _ := labelValue(square[:1])
			rank, _ := labelValue(square[1:])
			switch {
			case file > n || rank < 1 || rank > n:
				return nil, l.errorf("%s is off the %d×%d board that %d queens make", excerpt(square), n, n, n)
			case columns[n-rank] >= 0:
				return nil, l.errorf("rank %d has two queens, and a board has one in each row", rank)
			}
			columns[n-rank] = file - 1
		}
	}
	return columns, nil
}
