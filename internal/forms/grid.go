package forms

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// readGrid reads a board that is drawn with a symbol for each square. It tries each way to cut the lines into cells
// (see mode), with and without labels and a frame, until the cells make a square.
func readGrid(text passage, goal Goal) (Reading, error) {
	if strings.HasSuffix(strings.TrimSpace(text.text), "}") && startsJSON(text.text) { // left to readJSON
		return Reading{}, errOtherForm
	}
	lines, leads, err := split(text)
	if err != nil {
		return Reading{}, err
	}
	var rows []row
	files, named := passage{}, 0 // the line that names the most columns, and how many
	for _, l := range lines {
		if count := countFiles(l.text); count > named {
			files, named = l, count
		} else if count == 0 && !isBorder(l.text) {
			rows = append(rows, row{source: l, text: l.text})
		}
	}
	r, err := fitAnyWay(rows, leads, goal)
	mayNameCorner := strings.HasPrefix(strings.TrimLeftFunc(files.text, isGap), "0") // as "0 1 2 3 4" may
	switch {
	case err != nil:
		return r, err
	case named > r.N+1, named > r.N && !mayNameCorner:
		return r, files.errorf("%d columns are named here, and the grid has %d; correct one of them", named, r.N)
	case named > 0 && strings.Contains(text.text, "["+files.text+"]"):
		return r, files.errorf(secondBoard, excerpt(files.text))
	case r.N == 2 && hasMorePairs(text):
		return r, errOtherForm
	}
	return r, nil
}

// fitAnyWay tries each mode on each result of insides, and returns the first reading in which the rows make a square.
// If none does, the error comes from bySymbol or byWord, the plainest modes, and the reading has only N: the size of
// the grid that the rows nearly make.
func fitAnyWay(rows []row, leads []passage, goal Goal) (Reading, error) {
	modes, ways := []mode{bySymbol}, [][]row{rows} // enough for one row, which is most likely a list
	if len(rows) > 1 {
		// byCharacter comes first: without its spaces, such a grid could pass for a smaller one.
		modes, ways = []mode{byCharacter, bySymbol, byWord, byShade}, insides(rows)
	}
	var failure error
	for _, m := range modes {
		for _, way := range ways {
			r, err := m.fit(way, leads, goal)
			if err == nil && r.N <= 2 && !m.isTinyBoard(r, rows, goal) {
				continue
			}
			if err == nil {
				return r, nil
			}
			isPlain := m == bySymbol || m == byWord
			if isPlain && err != errOtherForm && (failure == nil || errors.Is(err, errMargin)) {
				failure = err
			}
		}
	}
	if failure == nil {
		return Reading{}, errOtherForm
	}
	return Reading{N: nearSize(rows)}, failure
}

// nearSize returns the side of the largest square among the rows that have the commonest width.
func nearSize(uncut []row) int {
	if len(uncut) == 1 { // spares a long list of numbers the trouble
		return 1
	}
	rows := bySymbol.measureAll(uncut)
	width := commonShape(rows).width
	return min(width, len(slices.DeleteFunc(rows, func(r row) bool { return r.width != width })))
}

// isTinyBoard reports whether a 1×1 or 2×2 grid should be accepted as the board. If other lines look like rows too,
// it is more likely a piece of a larger grid with a mistake in it. And a single cell among lines of words is accepted
// only if it is plainly a queen, such as Q.
func (m mode) isTinyBoard(r Reading, rows []row, goal Goal) bool {
	wordless := 0
	for _, row := range rows {
		if !isBareNumber(row.text) && strings.Trim(row.text, "-_ ") != "" && !hasWord(words.Split(head(row.text))) {
			wordless++
		}
	}
	if wordless > r.N {
		return false
	}
	if r.N == 2 {
		return true
	}
	cell := strings.TrimFunc(r.rows[0].text, isGap)
	isPlainQueen := roleOf(cell) == queen && cell != "1"
	return m == bySymbol && (isPlainQueen || len(rows) == 1 && (goal == Puzzle || cell != "0"))
}

// hasMorePairs reports whether what looks like a 2×2 grid of 0 and 1 is two pairs on a larger board.
func hasMorePairs(text passage) bool {
	l, err := findList(text, numbersStart)
	s, _ := l.survey()
	return err == nil && l.holdsPairs(s, Board) && (l.size.value > 2 || !l.size.isMade() && s.count > 4)
}

// fit reads the grid that is among some rows.
func (m mode) fit(uncut []row, leads []passage, goal Goal) (Reading, error) {
	all := m.measureAll(uncut)
	grid := commonShape(all)
	above, rows, below := grid.find(all)
	if len(rows) == 0 || rows[0].width == notARow {
		return Reading{}, errOtherForm
	}
	if err := cmp.Or(grid.checkWidths(rows), checkPartners(rows), grid.checkNeighbours(above, rows, below)); err != nil {
		return Reading{}, err
	}
	rows, err := square(rows)
	if err != nil {
		return Reading{}, err
	}
	symbols := symbolsOf(rows)
	// If only some rows had labels, those were really cells. And a grid that is cut byShade must be shaded
	// throughout, or it is more likely an ordinary grid with a mistake in it.
	if slices.ContainsFunc(rows, func(r row) bool { return r.lacksRank }) ||
		m == byShade && !symbols.isShaded(len(rows), grid.separator, goal) {
		return Reading{}, errOtherForm
	}
	reading, err := symbols.reading("a grid", len(rows), goal, runsOf(rows))
	reading.rows, reading.leads = sources(rows), leads
	reading.captions = readCaptions(append(sources(above), leads...), sources(below))
	return reading, err
}

// checkPartners refuses a quote or a bracket that has no partner in its row. It would pass for a blank cell.
func checkPartners(rows []row) error {
	for _, r := range rows {
		if hasOnlyCells := r.separator == 0 && r.width == len(r.text); hasOnlyCells {
			continue
		}
		count := func(mark string) int { return strings.Count(r.text, mark) }
		hasLoneQuote := count(`"`)%2 != 0 || count("'")%2 != 0
		if hasLoneQuote || count("(") != count(")") || count("[") != count("]") {
			return r.source.errorf("a quote or a bracket in %s has no partner; correct it", excerpt(r.text))
		}
	}
	return nil
}

// measureAll returns the rows that have cells or labels.
func (m mode) measureAll(uncut []row) []row {
	all := make([]row, 0, len(uncut))
	for _, r := range uncut {
		if r = m.measure(r, r.text); r.width != 0 || r.text != r.source.text {
			all = append(all, r)
		}
	}
	// If one colour of a chequered board is drawn with spaces, every other row ends in one, and editors strip it. So
	// put it back if a neighbouring row is one cell wider.
	for i, r := range all {
		near, isWider := all[max(i-1, 0):min(i+2, len(all))], func(other row) bool { return other.width == r.width+1 }
		if m == byShade && r.separator == 0 && slices.ContainsFunc(near, isWider) {
			all[i] = m.measure(r, r.text+" ")
		}
	}
	return all
}

func sources(rows []row) (lines []passage) {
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
				t.onOdd = t.count - t.onOdd
			}
			if len(symbols) < maxSymbols {
				symbols.add(t)
			}
		}
	}
	return symbols
}
