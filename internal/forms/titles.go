package forms

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// maxTitles is how many lines of words may stand around a board, and maxNumbered how many
// of them may be a bare number, such as a size, a number of cases or a closing 0.
const maxTitles, maxNumbered = 1000, 3

var (
	errStrayRow = errors.New("could be a row, but fits no grid here")

	// heading matches a number with a little decoration: "8", "#1", "Q1", "10x10", "*** 1 ***".
	heading = pattern{source: `^[\s,;"]*([-*#_=.]+\s+)?[#Qq]?(0|[1-9]\d*)(\s*[x×*. ]\s*\d+)?(\s+[-*#_=.]+|[.:)])?[\s,;"]*$`}
	// listed matches words that may give squares.
	listed = pattern{source: `\b([a-z]\d\d?\b.*\b[a-z]|[A-Z]\d\d?[\s,;]+[A-Z])\d\d?\b` + // a1 and c2
		`|(^|[:=])\s*([a-z]\d\d?|\d+[\s,;]+\d+)[\s,;]*$` + // Queen: a1, or Queen: 2 3
		`|[(\[]\d+, *\d+[)\]]` + // (2, 3)
		`|(^|[\s,;(\[])(-?\d+\.?[\s,;]+){3}-?\d` + // 2 4 1 3
		`|\d[:/-] *\d+, *"?\d+"?[:/-]` + // 0: 1, 1: 3
		`|\d\W* from [01]\W*$` + // 9 3 from 0
		`|[Qq]ueens? (at|on) .*\d` +
		`|"(N|Row)"\s*:`}
)

// checkTitles refuses a reading if a line that it left unread could be part of a board.
func (r Reading) checkTitles() error {
	titles, numbered, columns := 0, 0, sync.OnceValues(r.Columns)
	for _, piece := range r.around {
		l := line{number: piece.number - 1}
		for text := range strings.Lines(piece.text) {
			l = line{strings.TrimRight(text, "\r\n"), l.number + 1}
			if strings.TrimFunc(l.text, isGap) == "" || isBorder(l.text) {
				continue
			}
			titles, numbered = titles+1, numbered+oneIf(isBareNumber(l.text))
			switch repeats, isSecondBoard := r.compareTitle(l, columns); {
			case titles > maxTitles:
				return l.errorf("more than %d lines of words around the board", maxTitles)
			case repeats:
			case isSecondBoard || numbered > maxNumbered:
				return l.errorf("a second board or a list of squares is here: %s; give one at a time", excerpt(l.text))
			case countFiles(l.text) > 0 || r.couldBeRow(bySymbol.measure(l, l.text)) || r.couldBeRow(byWord.measure(l, l.text)) || r.startsWithRow(l):
				return l.errorf("%s %w", excerpt(l.text), errStrayRow)
			}
		}
	}
	return nil
}

func (r Reading) couldBeRow(row row) bool {
	return !row.mayBeBorder() && !row.isHeading() && shape{width: r.N}.couldBeRow(row)
}

// startsWithRow reports whether a line is a row with a remark after it.
func (r Reading) startsWithRow(l line) bool {
	start, _, _ := strings.Cut(l.text, "  #")
	if end := strings.IndexFunc(start, func(c rune) bool { return !isGap(c) && roleOf(string(c)) == unknown }); end >= 0 {
		start = start[:end]
	}
	row := bySymbol.measure(l, start)
	return row.width == r.N && r.N > 3 && !isBareNumber(start) && r.couldBeRow(row)
}

// isHeading reports whether a line of any width is more likely a heading than a row.
func (r row) isHeading() bool {
	return r.width > 3 && !isBareNumber(r.text) && heading.matches(head(r.text))
}

// compareTitle reports whether a line only repeats r's size or its queens, and whether it could be a second board.
func (r Reading) compareTitle(l line, ownColumns func() ([]int, error)) (repeats, isSecondBoard bool) {
	// An online judge's input may open with "8 8", and close with "0 0".
	if words := strings.FieldsFunc(head(l.text), isGap); len(words) == 2 && (words[0] == strconv.Itoa(r.N) || words[0]+words[1] == "00") {
		return true, false
	}
	for _, read := range []form{readGrid, readFEN, readChessSquares, readNumbers, readLooseList} {
		other, err := read(l, Board)
		if err != nil || other.N < 2 {
			continue
		}
		columns, err := other.Columns()
		sameSize := err == nil && other.N == r.N
		if sameSize {
			own, _ := ownColumns()
			repeats = repeats || slices.Equal(own, columns)
		}
		// Do not take 2026 or a date for a second board, unless it is a board of this size.
		isDate := isBareNumber(l.text) || other.N < 4 && strings.HasPrefix(other.Form, columnList)
		if other.N > 2 && (!isDate || sameSize && slices.Max(columns) < r.N) {
			isSecondBoard = true
		}
	}
	return repeats, isSecondBoard || listed.matches(head(l.text))
}
