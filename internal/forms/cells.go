package forms

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A mode is a way to cut a line into cells. In every mode, two separators with nothing between them make a blank
// cell.
type mode int

const (
	bySymbol    mode = iota // each character but a space is a cell
	byCharacter             // each character is a cell, spaces too
	byWord                  // a word or a number is one cell, as in "False" or "0.0"
	byShade                 // for shaded boards: "|###|#Q#|" is two cells; with no pipes, a space is a cell
)

// notARow is the width given to a line that cannot be a row.
const notARow = -1

// A row is a line, as one mode cuts it.
type row struct {
	source    passage // as it was written
	text      string  // without labels or a frame
	lacksRank bool    // it has no label, though other lines have one
	mode      mode
	separator rune // or 0 if there is none but spaces
	width     int
	symbols   symbolSet
	filled    int // how many cells are not blank
	stretches int // how many unbroken stretches those cells form
}

// separatorOf returns the separator of a row's cells, or 0 if it has none. If it has several, a pipe comes first.
func separatorOf(text string) rune {
	// The pipes that are not ASCII are slow to look for. In UTF-8, each begins with this byte.
	mayHaveDrawnPipes := strings.Contains(text, "\xe2")
	for _, separator := range pipes + ";,\t" {
		if (separator < utf8.RuneSelf || mayHaveDrawnPipes) && strings.ContainsRune(text, separator) {
			return separator
		}
	}
	return 0
}

// measure returns the row with a new text, cut into cells.
func (m mode) measure(r row, text string) row {
	const maxUnknown = 3 // unknown symbols in a row: one for a queen, and one for each colour
	r = row{source: r.source, text: text, lacksRank: r.lacksRank, mode: m, separator: separatorOf(text)}
	r.symbols = make(symbolSet, 0, 4) // enough for most rows, so it seldom has to grow
	strange, previous := 0, blank
	for run := range r.runs {
		onOdd := (run.length + r.width%2) / 2
		isNew := r.symbols.add(symbolCount{run.symbol, run.length, onOdd, r.source.line})
		if isNew && roleOf(run.symbol) == unknown {
			strange++
		}
		if run.symbol != blank {
			r.filled += run.length
			if previous == blank {
				r.stretches++
			}
		}
		r.width, previous = r.width+run.length, run.symbol
		// byCharacter is for grids whose only empty squares are spaces, so a separator or a symbol such as "." rules
		// it out.
		otherEmpty := m == byCharacter && (r.separator != 0 || run.symbol != blank && roleOf(run.symbol) == empty)
		// A shaded row alternates like a chessboard, so no two neighbouring cells are alike. It has pipes between its
		// cells, or none at all.
		fewPipes := r.width == 1 && r.separator != 0 && strings.Count(text, string(r.separator)) < 3
		unshaded := m == byShade && (run.length > 1 || fewPipes)
		if otherEmpty || unshaded || strange > maxUnknown {
			r.width = notARow
			break
		}
	}
	return r
}

// A run is neighbouring cells of a row that have the same symbol.
type run struct {
	symbol string
	length int
}

// runs yields the row's cells, from the left.
func (r row) runs(yield func(run) bool) {
	filled, quoted := false, false // whether the field has had a cell, and whether a quote or a bracket is open
	for at := 0; at < len(r.text); {
		c, size := utf8.DecodeRuneInString(r.text[at:])
		next, isCell := run{blank, 1}, false
		switch {
		case c == '.' || !r.isPunctuation(c):
			next, size = r.runAt(r.text[at:], c, size)
			isCell, filled = true, true
		case r.separator != 0 && (c == r.separator || strings.ContainsRune(pipes, c)):
			isCell, filled = !filled, false
		case r.separator == 0 && strings.ContainsRune(quotes+"[]()", c):
			isCell, filled, quoted = quoted && !filled, false, !quoted
		default:
			isCell = c == ' ' && (r.mode == byCharacter || r.mode == byShade && r.separator == 0)
		}
		if isCell && !yield(next) {
			return
		}
		at += size
	}
	if r.separator != 0 && !filled {
		yield(run{blank, 1})
	}
}

// runAt returns the first run of a text and its length in bytes. The text starts with c, which takes size bytes.
func (r row) runAt(text string, c rune, size int) (first run, bytes int) {
	if r.mode == byWord && (isDigit(c) || unicode.IsLetter(c)) || r.mode == byShade && r.separator != 0 {
		if end := strings.IndexFunc(text, r.isPunctuation); end >= 0 {
			text = text[:end]
		}
		if piece := strings.Trim(text, shading); r.mode == byShade && piece != "" {
			return run{piece, 1}, len(text)
		}
		return run{asDigit(text), 1}, len(text)
	}
	if c >= utf8.RuneSelf {
		return run{text[:size], 1}, size
	}
	length := len(text) - len(strings.TrimLeft(text, text[:1]))
	return run{text[:1], length}, length
}

func (r row) isPunctuation(c rune) bool {
	if isLetter(c) || isDigit(c) {
		return false
	}
	return c == ' ' || c == r.separator && c != 0 || unicode.IsSpace(c) ||
		strings.ContainsRune(quotes+"[]()"+pipes+variationSelectors, c)
}

// asDigit turns the 0.0 and 1.000e+00 of NumPy and spreadsheets into 0 and 1.
func asDigit(word string) string {
	if isDigit(rune(word[0])) && strings.ContainsAny(word, ".,eE") {
		value, err := strconv.ParseFloat(strings.Replace(head(word), ",", ".", 1), 64)
		if err == nil && (value == 0 || value == 1) {
			return strconv.Itoa(int(value))
		}
	}
	return word
}

// mayBeBorder reports whether a row is blank, or a stretch of one symbol that is used to draw lines.
func (r row) mayBeBorder() bool {
	if r.filled == 0 && r.text != r.source.text && strings.ContainsFunc(head(r.source.text), isDigit) {
		return false // a blank row with a label
	}
	return !slices.ContainsFunc(r.symbols, func(t symbolCount) bool {
		isStretch := r.stretches == 1 && t.count == r.filled && t.count >= min(3, r.width)
		return t.symbol != blank && !(isStretch && strings.Contains("-_*#", t.symbol))
	})
}
