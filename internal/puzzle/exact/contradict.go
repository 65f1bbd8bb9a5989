package exact

import (
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
)

// Contradict places at most fewWork queens, plus one for each line: some milliseconds. Tests lower it.
var fewWork = 1 << 11

// Contradict searches a few rows and columns of the n×n board, as if it had no others, and reports whether
// it has found that they cannot all have a queen. Each is given by its open squares, at least one.
func Contradict(n int, rows, cols [][]conditions.Square, stop <-chan struct{}) bool {
	g, lines := &Graph{needed: len(rows) + len(cols)}, numbering{n: n, known: map[int64]line{}}
	for _, row := range rows {
		lines.of(row[0], conditions.Row)
	}
	for _, col := range cols {
		lines.of(col[0], conditions.Column)
	}
	for i, squares := range slices.Concat(rows, cols) {
		for _, s := range squares {
			on := squareLines{
				lines.of(s, conditions.Row), lines.of(s, conditions.Column),
				lines.of(s, conditions.Rising), lines.of(s, conditions.Falling),
			}
			if on.row >= line(i) { // or else the square is in one of rows too, and has been added
				g.squares = append(g.squares, on)
			}
		}
	}
	g.listMembers(lines.next, nil)
	f := newFinder(g, nil, stop)
	f.limit = int64(fewWork + g.needed)
	return f.isHopeless()
}

// isHopeless is search for a graph whose needed lines are not the whole puzzle's.
func (f *finder) isHopeless() bool {
	l := f.likeliestToFail()
	if l < 0 || f.placed >= f.limit || parallel.Stopped(f.stop) {
		return false
	}
	return f.branch(l, func(square) bool { return f.isHopeless() })
}
