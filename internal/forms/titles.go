package forms

import (
	"slices"
	"strconv"
	"strings"
)

// maxTitles is how many lines may come before a board.
const maxTitles = 3

// A title is a line above the rows, with the reason why it is no row.
type title struct {
	text string
	err  error
}

// isMistypedRow reports whether a title would be a row of that width, but for one unknown symbol.
func (t title) isMistypedRow(width int) bool {
	cells, strange := 0, 0
	for _, c := range t.text {
		if kindOf(c) != unknown {
			cells++
		} else if !isGap(c) {
			strange++
		}
	}
	if separator := separatorOf(t.text); separator != 0 {
		cells = max(cells, strings.Count(t.text, string(separator)))
	}
	return strange == 1 && width > 2 && cells == width-1
}

// mayBeTitle reports whether a row, such as "Q1" or "10x10", could as well be the title of the others.
func mayBeTitle(r Row, others []Row) bool {
	word := strings.TrimSpace(r.line.text)
	for _, c := range "10*x#" { // the symbols that titles are made of
		if strings.ContainsRune(word, c) && !slices.ContainsFunc(others, func(o Row) bool { return strings.ContainsRune(o.line.text, c) }) {
			return !r.line.fen
		}
	}
	return !r.line.fen && (len(r.Marks) == r.width || word == strconv.Itoa(others[0].width))
}
