package forms

import (
	"strings"
	"unicode"
)

// A Kind is what a cell holds.
type Kind uint8

// The kinds of cell.
const (
	unknown Kind = iota
	empty
	Queen
	Cross // x or X
	Hash
)

const (
	quotes             = `"'`
	pipes              = "|│┃║"
	variationSelectors = "\uFE0E\uFE0F" // ask for a symbol as text or as an emoji
)

func kindOf(symbol rune) Kind {
	switch symbol {
	case '.', '_', '-', '*', '0', '·', '⬜', '⬛':
		return empty
	case 'Q', 'q', '1', '♛', '♕', '👑':
		return Queen
	case 'x', 'X':
		return Cross
	case '#':
		return Hash
	}
	return unknown
}

// A Mark is a cell that is not empty.
type Mark struct {
	Col  int32
	Kind Kind
}

// A Row is the cells of a line.
type Row struct {
	Marks []Mark

	line                  line
	width                 int
	separator             rune
	blankLeft, blankRight int  // how many cells at each end have no symbol at all
	mayBeBorder           bool // it has one symbol at most, repeated, and one used to draw lines
}

// maxWidth is far beyond any grid that fits the text, and keeps columns in 32 bits.
const maxWidth = 1 << 24

// separatorOf returns the character between the cells of a line, or 0 if it has none but spaces.
func separatorOf(text string) rune {
	for _, separator := range pipes + ";,\t" {
		if strings.ContainsRune(text, separator) {
			return separator
		}
	}
	return 0
}

// tokenise reads a line. Each symbol is a cell, and so is a field that has none.
func tokenise(l line, spaceIsCell bool) (Row, error) {
	row := Row{line: l, separator: separatorOf(l.text), mayBeBorder: !l.fen}
	var first rune
	blankField, run := true, 0
	endField := func() {
		if blankField {
			row.width++
			row.blankRight++
		}
		if first == 0 {
			row.blankLeft = row.width
		}
		blankField = true
	}
	for _, symbol := range l.text {
		kind := kindOf(symbol)
		switch {
		case row.width > maxWidth:
			return row, l.errorf("the row has more than %d cells", maxWidth)
		case l.fen && '0' <= symbol && symbol <= '9':
			row.width -= run
			run = 10*run + int(symbol-'0')
			row.width += run
		case kind != unknown:
			if kind != empty {
				row.Marks = append(row.Marks, Mark{int32(row.width), kind})
			}
			if first == 0 {
				first, row.mayBeBorder = symbol, row.mayBeBorder && strings.ContainsRune("-_*#", symbol)
			}
			row.mayBeBorder = row.mayBeBorder && symbol == first
			row.width++
			row.blankRight, blankField, run = 0, false, 0
		case symbol == ' ' && spaceIsCell:
			row.width++
		case row.separator != 0 && (symbol == row.separator || isPipe(symbol)):
			endField()
		case !unicode.IsSpace(symbol) && !strings.ContainsRune(quotes+variationSelectors, symbol):
			return row, l.errorf("unexpected %q in %s", symbol, excerpt(l.text))
		}
	}
	if row.separator != 0 {
		endField()
	}
	return row, nil
}

func isPipe(symbol rune) bool { return strings.ContainsRune(pipes, symbol) }
