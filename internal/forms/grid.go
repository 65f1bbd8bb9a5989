package forms

import (
	"slices"
	"strings"
)

// square returns a run as a square grid, or nil. Rulings and blank margins are dropped if that makes it square.
func (l layout) square(r run) []row {
	isAfterBracket := strings.HasSuffix(r.rows[0].before().text(), "[")
	if len(r.rows) < r.width()-2 || l.isBracketed && !isAfterBracket || l.cutLabel != nil && !r.hasCountingLabels() {
		return nil
	}
	left, right := l.margins(r)
	n := r.width() - left - right
	rows := withoutRulings(r.rows, n)
	if len(rows) != n || n == 0 {
		return nil
	}
	for i, row := range rows {
		rows[i].cells = row.cells[left : len(row.cells)-right]
	}
	return rows
}

// hasCountingLabels reports whether the labels count up or down. Those of a tiny grid could as well be its cells.
func (r run) hasCountingLabels() bool {
	if len(r.rows) <= maxTinyGrid {
		return false
	}
	step := r.rows[1].label - r.rows[0].label
	for i, row := range r.rows {
		if row.label != r.rows[0].label+i*step {
			return false
		}
	}
	return step == 1 || step == -1
}

// margins returns 1 for each side on which a frame or a final comma has left a blank column, and otherwise 0.
func (l layout) margins(r run) (left, right int) {
	top := r.rows[0]
	if l.hasBlanks || len(r.rows) == r.width() && !isRuling(top.text()) {
		return 0, 0
	}
	left, right = 1, 1
	hasBlankCells := false
	for _, row := range r.rows {
		if !strings.HasPrefix(row.cells, " ") || l.cutLabel != nil {
			left = 0
		}
		if !strings.HasSuffix(row.cells, " ") {
			right = 0
		}
		hasBlankCells = hasBlankCells || len(row.cells) > 2 && strings.Contains(row.cells[1:len(row.cells)-1], " ")
	}
	// Among blank cells a blank column may be real, and a row missing, unless bars show where the rows end.
	isBoxed := top.separator == "|" && (left == right || left == 0 && strings.HasSuffix(top.text(), " |"))
	if hasBlankCells && !isBoxed {
		return 0, 0
	}
	return left, right
}

// withoutRulings returns a copy of the rows. If there are more than n, it drops the two outer ones if those are
// rulings and leave n, and otherwise every ruling. But a single ruling between the rows is more likely one of them.
func withoutRulings(rows []row, n int) []row {
	isDrawn := func(r row) bool { return isRuling(r.text()) }
	switch {
	case len(rows) <= n, len(rows) == n+1 && !isDrawn(rows[0]) && !isDrawn(rows[n]):
		return slices.Clone(rows)
	case len(rows) == n+2 && isDrawn(rows[0]) && isDrawn(rows[n+1]):
		return slices.Clone(rows[1 : n+1])
	}
	return slices.DeleteFunc(slices.Clone(rows), isDrawn)
}

// maxTinyGrid is the most rows of a grid that could well be a part of something else, such as two pairs.
const maxTinyGrid = 2

func (r *Reading) isTinyGrid() bool { return r.kind == symbolGrid && r.N <= maxTinyGrid }

// findGrid finds the first square run, in any layout, that is not tiny. Failing that, it finds the largest run that
// is tiny or broken.
func findGrid(r *Reading, text span) (found bool, err error) {
	var largest run
	var tiny []row
	mostCells, isDoubtful := 0, false
	for _, l := range layouts {
		if !l.couldFit(text.trimmed()) {
			continue
		}
		for run := range l.runs(text) {
			rows, cells := l.square(run), len(run.rows)*run.width()
			switch {
			case len(rows) > maxTinyGrid:
				r.layout = l
				return true, r.readGrid(rows, "a grid", l.hasBlanks)
			case len(run.rows) > 2*max(run.width(), maxWidth) && l.isSurelyBroken(run): // no other layout can mend that
				return true, run.fault()
			case cells > mostCells && (rows != nil && isTinyGrid(run, r.goal) || rows == nil && l.couldBeBroken(run)):
				largest, tiny, mostCells, isDoubtful = run, rows, cells, !l.isSurelyBroken(run)
				largest.rows = slices.Clone(run.rows)
			}
		}
	}
	r.isDoubtful = isDoubtful
	switch {
	case tiny != nil:
		return true, r.readGrid(tiny, "a grid", true)
	case mostCells > 0:
		return true, largest.fault()
	}
	return false, nil
}

// isTinyGrid reports whether a tiny square run has a queen, or is the whole text. A digit alone is a number.
func isTinyGrid(r run, goal Goal) bool {
	isAlone := r.rows[0].before().trimmed() == "" && r.rows[len(r.rows)-1].after().trimmed() == ""
	if len(r.rows) == 1 && isDigitAt(r.rows[0].cells, 0) {
		return isAlone && goal == Puzzle
	}
	return isAlone || r.has(queenSymbols)
}

func (l layout) couldBeBroken(r run) bool {
	isSeveralCells := len(r.rows) > 1 || l.rowEnds == "\n" && r.width() > 1
	return isSeveralCells && !l.hasBlanks && !l.isBracketed && r.has(queenSymbols+blockedSymbols+"*.0")
}

// isSurelyBroken reports whether a run that is not square is too much like a grid to be a part of another form.
func (l layout) isSurelyBroken(r run) bool {
	isMarked := r.has("Qq") || r.width() >= minBareNumbers && r.has(queenSymbols+blockedSymbols+"0")
	return len(r.rows) > maxTinyGrid && isMarked && l.couldBeBroken(r)
}

// fault says why a run is no grid.
func (r run) fault() error {
	const ragged = `ragged rows: %s here, and %d on line %d; give each row the same number, with "." for an empty square`
	top, bottom := r.rows[0], r.rows[len(r.rows)-1]
	if len(r.rows) > r.width() {
		return r.rows[r.width()].errorf(`the grid is not square, or a second board starts here; ` +
			`give one grid, with "." for each empty square`)
	}
	if r.above.width == 0 && r.above.source != nil && r.above.before().trimmed() == "" && len(r.rows) < r.width()-1 {
		r.above = row{} // a title: even as a row, it would not fill the grid
	}
	for _, next := range []row{r.below, r.above} {
		if next.width > 0 && !isRuling(next.text()) {
			return next.errorf(ragged, counted(next.width, "cell"), r.width(), top.line())
		} else if next.width == 0 && next.source != nil {
			return next.errorf("the grid is not square, and %v is no row of it; write each cell as one symbol", next.span)
		}
	}
	return bottom.errorf(`the grid is not square: %s of %s; add what is missing, with "." for an empty square`,
		counted(len(r.rows), "row"), counted(r.width(), "cell"))
}
