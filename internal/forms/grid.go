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
	var rows []row
	files, named := line{}, 0 // the line that names the most columns, and how many
	for _, l := range lines {
		if count := countFiles(l.text); count > named {
			files, named = l, count
		} else if count == 0 && !isBorder(l.text) {
			rows = append(rows, row{source: l, text: l.text})
		}
	}
	r, err := fitAnyWay(rows, goal)
	switch {
	case err != nil:
		return r, err
	case named > r.N+1: // the corner may have a label too
		return r, files.errorf("%d columns are named here, and the grid has %d", named, r.N)
	case named > 0 && strings.Contains(text.text, "["+files.text+"]"):
		return r, files.errorf(secondBoard, excerpt(files.text))
	case r.N == 2 && hasMorePairs(text):
		return r, errOtherForm
	}
	return r, nil
}

// fitAnyWay returns the first square that the rows make. Its error is from the plainest way to cut them.
func fitAnyWay(rows []row, goal Goal) (Reading, error) {
	modes, ways := []mode{bySymbol}, [][]row{rows} // enough for one row, which is most likely a list
	if len(rows) > 1 {
		// byCharacter comes first: without its spaces, such a grid could pass for a smaller one.
		modes, ways = []mode{byCharacter, bySymbol, byWord, byShade}, insides(rows)
	}
	var failure error
	for _, m := range modes {
		for _, way := range ways {
			r, err := m.fit(way, goal)
			if err == nil && (r.N > 1 || m == bySymbol && isBoardOfOneCell(r.rows[0].text, len(rows) == 1, goal)) {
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

// fit reads the grid that is among some rows.
func (m mode) fit(uncut []row, goal Goal) (Reading, error) {
	all := m.measureAll(uncut)
	grid := commonShape(all)
	above, rows, below := grid.find(all)
	if len(rows) == 0 || rows[0].width == notARow {
		return Reading{}, errOtherForm
	}
	if err := cmp.Or(grid.checkWidths(rows), grid.checkNeighbours(above, rows, below)); err != nil {
		return Reading{}, err
	}
	rows, err := square(rows)
	if err != nil {
		return Reading{}, err
	}
	symbols := symbolsOf(rows)
	// If only some rows had labels, those were really cells. And what is not shaded throughout is a broken grid.
	if slices.ContainsFunc(rows, func(r row) bool { return r.lacksRank }) ||
		m == byShade && !symbols.isShaded(len(rows), grid.separator, goal) {
		return Reading{}, errOtherForm
	}
	reading, err := symbols.reading("a grid", len(rows), goal, runsOf(rows))
	reading.rows, reading.captions = sources(rows), readCaptions(sources(slices.Concat(above, below))...)
	return reading, err
}

// measureAll returns the rows that have cells or labels.
func (m mode) measureAll(uncut []row) []row {
	all := make([]row, 0, len(uncut))
	for _, r := range uncut {
		if r = m.measure(r, r.text); r.width != 0 || r.text != r.source.text {
			all = append(all, r)
		}
	}
	// Editors strip the space with which every other row of a chequered board ends.
	for i, r := range all {
		near, isWider := all[max(i-1, 0):min(i+2, len(all))], func(other row) bool { return other.width == r.width+1 }
		if m == byShade && r.separator == 0 && slices.ContainsFunc(near, isWider) {
			all[i] = m.measure(r, r.text+" ")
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

// runsOf yields the runs of a grid, each with its first square.
func runsOf(rows []row) iter.Seq2[Square, run] {
	return func(yield func(Square, run) bool) {
		for i, r := range rows {
			col := 0
			for run := range r.runs {
				if !yield(Square{i, col}, run) {
					return
				}
				col += run.length
			}
		}
	}
}

// symbolsOf counts the symbols of a grid.
func symbolsOf(rows []row) (symbols symbolSet) {
	const maxSymbols = 64 // keeps the time linear; a readable grid has far fewer
	for i, r := range rows {
		for _, t := range r.symbols {
			if i%2 == 1 { // the row starts on the other colour
				t.colours = t.colours>>1 | t.colours&1<<1
			}
			if len(symbols) < maxSymbols {
				symbols.add(t)
			}
		}
	}
	return symbols
}
