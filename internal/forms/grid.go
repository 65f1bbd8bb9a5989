package forms

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

var errMargin = errors.New(`ambiguous: cannot tell which empty rows are above or below the board; remove them, or write "." for an empty square`)

// readGrid tries each way to take the lines, with and without labels and a frame, until one is square.
func readGrid(text line, goal Goal) (Reading, error) {
	lines, err := split(text)
	if err != nil {
		return Reading{}, err
	}
	lines = slices.DeleteFunc(lines, func(l line) bool { return isBorder(l.text) })
	alone := len(lines) == 1
	lines, files := withoutFiles(lines)
	var failure error
	ways := insides(lines)
	// Spaces come first, since a few marks among spaces may be a smaller square by themselves.
	for _, m := range []mode{byCharacter, bySymbol, byWord} {
		for _, texts := range ways {
			r, err := m.fit(lines, texts, goal)
			if named := countFiles(files.text); err == nil && named > r.N+1 { // the corner may have a label too
				err = files.errorf("%d columns are named here, and the grid has %d", named, r.N)
			}
			if err == nil && r.N == 2 && hasMorePairs(text) {
				return Reading{}, errOtherForm
			}
			// Among words, a lone cell is more likely the end of something unreadable than a board.
			if err == nil && (r.N > 1 || m == bySymbol && loneCell(r.rows[0].text, alone, goal)) {
				return r, nil
			}
			if err != errOtherForm && m != byCharacter && (failure == nil || errors.Is(err, errMargin)) {
				failure = err
			}
		}
	}
	return Reading{}, cmp.Or(failure, text.errorf("no board in %s", excerpt(text.text)))
}

// hasMorePairs reports whether what looks like a 2×2 grid of 0 and 1 is two pairs on a larger board.
func hasMorePairs(text line) bool {
	l, err := findList(text, isNumber)
	if err != nil {
		return false
	}
	s, err := l.survey()
	return err == nil && s.withinPair < s.betweenPairs && (l.size > 2 || l.size == 0 && s.count > 4)
}

func loneCell(text string, alone bool, goal Goal) bool {
	cell := strings.TrimFunc(text, isGap)
	return roleOf(cell) == queen && cell != "1" || alone && (goal == Puzzle || cell != "0")
}

// fit reads the grid whose lines have these texts inside their labels and frame.
func (m mode) fit(lines []line, texts []string, goal Goal) (Reading, error) {
	var all []row
	for i, l := range lines {
		if r := m.measureInside(l, texts[i]); r.width > 0 || texts[i] != l.text {
			all = append(all, r)
		}
	}
	grid := commonShape(all)
	first, end := slices.IndexFunc(all, grid.couldOwn), len(all)
	if first < 0 || grid.width == 0 {
		return Reading{}, errOtherForm
	}
	for !grid.couldOwn(all[end-1]) {
		end--
	}
	if end-first > grid.width && all[first].isHeading() {
		first++
	}
	var around []line
	for _, r := range slices.Concat(all[:first], all[end:]) {
		around = append(around, r.source)
	}
	rows := slices.DeleteFunc(all[first:end], func(r row) bool {
		return r.mayBeBorder() && (r.width != grid.width || r.separator != grid.separator)
	})
	if len(rows) == 0 {
		return Reading{}, errOtherForm
	}
	for i, r := range rows {
		switch {
		case r.width == rows[0].width:
		case grid.couldOwn(r):
			return Reading{}, r.source.errorf("ragged rows: %d cells here, and %d on line %d", r.width, rows[0].width, rows[0].source.number)
		case i >= grid.width:
			return Reading{}, r.source.errorf("more follows the board, such as a second one: %s", excerpt(r.source.text))
		default:
			return Reading{}, r.source.errorf("unexpected %s between rows", excerpt(r.source.text))
		}
	}
	if len(rows) == grid.width-1 {
		for _, r := range slices.Concat(all[max(0, first-1):first], all[end:min(end+1, len(all))]) {
			if r.separator == grid.separator && r.separator != 0 || r.width == grid.width {
				return Reading{}, r.source.errorf("unexpected %s: the grid is a row short, and this is none", excerpt(r.source.text))
			}
		}
	}
	rows, left, err := square(rows, goal)
	if err != nil {
		return Reading{}, err
	}
	reading, err := symbolsOf(rows, left).reading("a grid", len(rows), goal, func(yield func(Square, string) bool) {
		for i, r := range rows {
			col := -left
			for symbol := range r.cells {
				if !yield(Square{i, col}, symbol) {
					return
				}
				col++
			}
		}
	})
	for _, r := range rows {
		reading.rows = append(reading.rows, r.source)
	}
	reading.around = around
	return reading, err
}

// commonShape returns the shape of the lines that come nearest to a large square.
func commonShape(rows []row) (best shape) {
	byWidth := map[int][]row{}
	for _, r := range rows {
		if r.width != notARow {
			byWidth[r.width] = append(byWidth[r.width], r)
		}
	}
	bestScore := 0
	for width, alike := range byWidth {
		sure := slices.DeleteFunc(slices.Clone(alike), row.mayBeBorder)
		score := min(len(sure), width)
		if len(alike) >= width {
			score += width
		}
		if cmp.Or(cmp.Compare(score, bestScore), cmp.Compare(width, best.width)) > 0 {
			sure = append(sure, alike[len(alike)/2])
			best, bestScore = shape{width, sure[(len(sure)-1)/2].separator, map[string]bool{}}, score
		}
	}
	for _, r := range byWidth[best.width] {
		for _, t := range r.symbols {
			_, seen := best.shared[t.symbol]
			best.shared[t.symbol] = seen
		}
	}
	return best
}

// symbolsOf adds up the symbols of a square grid. Any further cells are blank margins.
func symbolsOf(rows []row, left int) (symbols symbolSet) {
	const maxSymbols = 64 // far more than any grid can be read with
	for i, r := range rows {
		for _, t := range r.symbols {
			if (i+left)%2 == 1 {
				t.colours = t.colours>>1 | t.colours&1<<1
			}
			if (t.symbol != blank || r.width == len(rows)) && len(symbols) < maxSymbols {
				symbols.add(t)
			}
		}
	}
	return symbols
}

// square returns the rows without the borders and margins that keep them from being a square, and its first column.
func square(rows []row, goal Goal) (kept []row, left int, err error) {
	if kept, left, ok := withoutMargins(rows, goal); ok {
		return kept, left, nil
	}
	height, width := len(rows), rows[0].width
	if kept, err = withoutBorders(rows, height-width); len(kept) == width || err != nil {
		return kept, 0, err
	}
	if height > width && width > 1 && height%width == 0 {
		return nil, 0, rows[width].source.errorf("a second board starts here; give one at a time")
	}
	advice := ""
	if height < width && rows[0].separator != 0 {
		advice = `; if no row is missing, remove the empty columns around it, or write "." for an empty square`
	}
	return nil, 0, rows[height-1].source.errorf("the grid is not square: %d rows of %d cells%s", height, width, advice)
}

// withoutMargins finds a square of symbols among blank cells. Where a blank cell may be
// an empty square, a margin could as well be part of a larger grid that was cut off.
func withoutMargins(rows []row, goal Goal) (kept []row, left int, ok bool) {
	kept = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.right == 0 })
	if len(kept) < 2 {
		return nil, 0, false
	}
	left, right := kept[0].left, kept[0].right
	n := right - left
	if kept, _ = withoutBorders(kept, len(kept)-n); len(kept) != n || n < 2 || n == kept[0].width ||
		slices.ContainsFunc(kept, func(r row) bool { return r.left != left || r.right != right }) {
		return nil, 0, false
	}
	symbols := symbolsOf(kept, left)
	return kept, left, symbols.count() == n*n && (symbols.has(empty) || goal == Board && n > 3)
}

// withoutBorders drops so many rows that may be borders, if it can: all of them, every
// other row, or those at the ends.
func withoutBorders(rows []row, excess int) ([]row, error) {
	if excess <= 0 {
		return rows, nil
	}
	size := len(rows) - excess
	if kept := slices.DeleteFunc(slices.Clone(rows), row.mayBeBorder); len(kept) == size {
		return kept, nil
	}
	var ruled []row
	for i := 1; i+1 < len(rows) && rows[i-1].mayBeBorder() && rows[i+1].mayBeBorder(); i += 2 {
		ruled = append(ruled, rows[i])
	}
	if len(ruled) == size && excess == size+1 {
		return ruled, nil
	}
	// A drawn border is one line, but a spreadsheet may have any number of blank rows.
	spare := func(from, step int) (count int) {
		for count < excess && rows[from+count*step].right == 0 {
			count++
		}
		if count == 0 && rows[from].mayBeBorder() {
			return 1
		}
		return count
	}
	switch least, most := excess-spare(len(rows)-1, -1), spare(0, 1); {
	case least < most:
		return nil, rows[0].source.errorf("%w", errMargin)
	case least == most:
		return rows[least:][:size], nil
	}
	return rows, nil
}
