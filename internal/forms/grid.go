package forms

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"
)

// readGrid cuts the lines into cells in each mode, with and without labels and a frame, to make a square.
func readGrid(text line, goal Goal) (Reading, error) {
	lines, err := split(text)
	if err != nil {
		return Reading{}, err
	}
	lines = slices.DeleteFunc(lines, func(l line) bool { return isBorder(l.text) })
	alone := len(lines) == 1
	lines, files, named := withoutFiles(lines)
	r, err := fitAnyWay(lines, alone, goal)
	switch {
	case err != nil:
		return r, err
	case named > r.N+1: // the corner may have a label too
		return r, files.errorf("%d columns are named here, and the grid has %d", named, r.N)
	case r.N == 2 && hasMorePairs(text):
		return r, errOtherForm
	}
	return r, nil
}

// fitAnyWay returns the first square that the lines make. Its error is from the plainest way to cut them.
func fitAnyWay(lines []line, alone bool, goal Goal) (Reading, error) {
	ways := insides(lines)
	var failure error
	// byCharacter comes first: without its spaces, such a grid could pass for a smaller one.
	for _, m := range []mode{byCharacter, bySymbol, byWord, byShade} {
		for _, way := range ways {
			r, err := m.fit(lines, way, goal)
			if err == nil && (r.N > 1 || m == bySymbol && isBoardOfOneCell(r.rows[0].text, alone, goal)) {
				return r, nil
			}
			isPlain := m == bySymbol || m == byWord
			if isPlain && err != errOtherForm && (failure == nil || errors.Is(err, errMargin)) {
				failure = err
			}
		}
	}
	return Reading{}, cmp.Or(failure, errOtherForm)
}

// hasMorePairs reports whether what looks like a 2×2 grid of 0 and 1 is two pairs on a larger board.
func hasMorePairs(text line) bool {
	l, err := findList(text, &numbersStart)
	s, _ := l.survey()
	return err == nil && l.holdsPairs(s, Board) && (l.size.value > 2 || !l.size.isMade() && s.count > 4)
}

// isBoardOfOneCell reports whether to take a lone cell for a board. Among words it is
// more likely the end of something unreadable, unless it is plainly a queen.
func isBoardOfOneCell(text string, alone bool, goal Goal) bool {
	cell := strings.TrimFunc(text, isGap)
	return roleOf(cell) == queen && cell != "1" || alone && (goal == Puzzle || cell != "0")
}

// fit reads the grid that is inside the labels and the frame of some lines.
func (m mode) fit(lines []line, in inside, goal Goal) (Reading, error) {
	all := m.measureAll(lines, in)
	grid := commonShape(all)
	above, rows, below := grid.find(all)
	if len(rows) == 0 || rows[0].width == notARow {
		return Reading{}, errOtherForm
	}
	if err := cmp.Or(grid.checkWidths(rows), grid.checkNeighbours(above, rows, below)); err != nil {
		return Reading{}, err
	}
	rows, err := square(rows, goal)
	if err != nil {
		return Reading{}, err
	}
	if slices.ContainsFunc(rows, func(r row) bool { return r.lacksRank }) {
		return Reading{}, errOtherForm // only some rows had labels, so those were really cells
	}
	symbols := symbolsOf(rows)
	if m == byShade && !symbols.isShaded(len(rows), grid.separator, goal) {
		return Reading{}, errOtherForm // more likely a broken grid
	}
	reading, err := symbols.reading("a grid", len(rows), goal, runsOf(rows))
	reading.rows, reading.around = sources(rows), sources(slices.Concat(above, below))
	return reading, err
}

// measureAll returns the lines that have cells or labels.
func (m mode) measureAll(lines []line, in inside) (all []row) {
	for i, l := range lines {
		if r := m.measure(l, in.texts[i]); r.width > 0 || r.text != l.text {
			r.lacksRank = in.lacksRank[i]
			all = append(all, r)
		}
	}
	// Editors strip the space with which every other row of a chequered board ends.
	for i, r := range all {
		near, isWider := all[max(i-1, 0):min(i+2, len(all))], func(other row) bool { return other.width == r.width+1 }
		if m == byShade && r.separator == 0 && slices.ContainsFunc(near, isWider) {
			all[i] = m.measure(r.source, r.text+" ")
		}
	}
	return all
}

func sources(rows []row) (lines []line) {
	for _, r := range rows {
		lines = append(lines, r.source)
	}
	return lines
}

// runsOf yields the runs of a square grid. A row that is wider than the grid starts in its margin.
func runsOf(rows []row) iter.Seq2[Square, run] {
	return func(yield func(Square, run) bool) {
		for i, r := range rows {
			col := -r.left * oneIf(r.width > len(rows))
			for run := range r.runs {
				if !yield(Square{i, col}, run) {
					return
				}
				col += run.length
			}
		}
	}
}

// symbolsOf counts the symbols of a square grid, but not the blank cells in its margins.
func symbolsOf(rows []row) (symbols symbolSet) {
	const maxSymbols = 64 // keeps the time linear; a readable grid has far fewer
	for i, r := range rows {
		for _, t := range r.symbols {
			if i%2 == 1 { // the row starts on the other colour
				t.colours = t.colours>>1 | t.colours&1<<1
			}
			if (t.symbol != blank || r.width == len(rows)) && len(symbols) < maxSymbols {
				symbols.add(t)
			}
		}
	}
	return symbols
}
