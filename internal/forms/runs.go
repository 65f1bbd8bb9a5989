package forms

import (
	"iter"
	"slices"
	"strings"
)

// A layout is one way to cut a text into rows, and those into cells.
type layout struct {
	rowEnds     string                                     // any of these characters ends a row
	cutLabel    func(line string) (rest string, label int) // rest is empty if there is none
	hasBlanks   bool                                       // a space is a cell
	isBracketed bool                                       // the first row follows a square bracket
}

var layouts = []layout{
	{rowEnds: "\n"},
	{rowEnds: "\n", cutLabel: cutLeftLabel},
	{rowEnds: "\n", cutLabel: cutRightLabel},
	{rowEnds: "\n", cutLabel: cutBothLabels},
	{rowEnds: "\n", hasBlanks: true},
	{rowEnds: "[]{}()"},                    // [[0, 1], [1, 0]]
	{rowEnds: "[]\n\"'"},                   // [".Q", "Q."]
	{rowEnds: "[]\n, ", isBracketed: true}, // [.Q Q.]
}

// row cuts a piece of the text into cells.
func (l layout) row(piece span) row {
	r, otherDigits := row{span: piece, cells: piece.text()}, 0
	for _, c := range []byte(r.cells[:min(len(r.cells), maxLabelBytes)]) {
		if '2' <= c && c <= '9' {
			otherDigits++
		}
	}
	if l.cutLabel != nil && otherDigits <= maxLabelDigits && strings.ContainsAny(r.cells, emptyCells+"|") {
		r.cells, r.label = l.cutLabel(r.cells)
	} else if l.cutLabel != nil || otherDigits > 0 {
		return r // the quick way out for words and lists
	}
	if !l.hasBlanks {
		r.cells, r.separator = cellsOf(r.cells)
	}
	r.measure()
	return r
}

// A run is a series of equally wide rows, with nothing between them but blank lines, rulings and punctuation.
type run struct {
	rows         []row
	above, below row // the pieces on either side, which have no source at an end of the text
}

func (r run) width() int { return r.rows[0].width }

func (r run) has(symbols string) bool {
	return slices.ContainsFunc(r.rows, func(r row) bool { return strings.ContainsAny(r.cells, symbols) })
}

func (r run) takes(next row) bool {
	return len(r.rows) > 0 && next.isLike(r.rows[0])
}

func (r row) isLike(other row) bool { return r.width == other.width && r.separator == other.separator }

func (r row) isDashes() bool { return r.cells != "" && strings.Trim(r.cells, "-_ ") == "" }

// skips reports whether a piece is a ruling and cannot be a row. A line of dashes could be one, if it has the width
// of the run or may start one.
func (r run) skips(next row) bool {
	if !isRuling(next.text()) {
		return false
	}
	isBegun := len(r.rows) > 1 || len(r.rows) == 1 && r.width() > maxTinyGrid && !isRuling(r.rows[0].text())
	return next.cells != "" && !next.isDashes() || isBegun && !r.takes(next)
}

// isGlue reports whether a piece only stands between rows.
func (l layout) isGlue(piece string) bool {
	switch {
	case l.hasBlanks:
		return piece == ""
	case l.rowEnds == "\n":
		return strings.Trim(piece, " ") == ""
	}
	return strings.Trim(piece, ",; \t\n") == ""
}

// couldFit spares the slow layouts a text that they cannot fit.
func (l layout) couldFit(text string) bool {
	if l.isBracketed {
		return strings.Contains(text, "Q") || strings.Contains(text, ".")
	}
	return l.cutLabel == nil || strings.Contains(text, "\n")
}

// runs yields each longest run. It reuses their rows.
func (l layout) runs(text span) iter.Seq[run] {
	return func(yield func(run) bool) {
		var current run
		var last, ruling row
		for piece := range text.split(l.rowEnds) {
			if l.isGlue(piece.text()) {
				continue
			}
			next := l.row(piece)
			if current.skips(next) {
				ruling = next
				continue
			}
			if !current.takes(next) {
				if current.below = next; len(current.rows) > 0 && !yield(current) {
					return
				}
				current = run{rows: current.rows[:0], above: last}
				if ruling.isDashes() && ruling.isLike(next) { // it could be the first row of this run
					current.rows = append(current.rows, ruling)
				}
			}
			if last, ruling = next, (row{}); next.width > 0 && len(current.rows) < 2*next.width+2 { // any more could not be square
				current.rows = append(current.rows, next)
			}
		}
		if len(current.rows) > 0 {
			yield(current)
		}
	}
}
