package exact

import (
	"slices"

	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/parallel"
)

// maxTrialQueens bounds the work of Contradict: it places at most this many queens, plus one for each line that it is
// given. That takes some milliseconds. Tests lower it.
var maxTrialQueens = 1 << 11

// Contradict tries to put a queen in each of a few rows and columns of the n×n board, ignoring all the others.
// It returns true if it proves that impossible, in which case the whole puzzle has no solution. False proves
// nothing. Each row and column is given as a list of its open squares, which must not be empty.
func Contradict(n int, rows, cols [][]geometry.Square, stop <-chan struct{}) bool {
	g, lines := &Graph{needed: len(rows) + len(cols)}, numbering{n: n, known: map[int64]line{}}
	for _, row := range rows {
		lines.of(row[0], geometry.Row)
	}
	for _, col := range cols {
		lines.of(col[0], geometry.Column)
	}
	for i, squares := range slices.Concat(rows, cols) {
		for _, s := range squares {
			on := squareLines{
				lines.of(s, geometry.Row), lines.of(s, geometry.Column),
				lines.of(s, geometry.Rising), lines.of(s, geometry.Falling),
			}
			if on.row >= line(i) { // otherwise the square was already added, as part of one of rows
				g.squares = append(g.squares, on)
			}
		}
	}
	g.listMembers(lines.next, nil)
	b := newBacktracker(g, nil, stop)
	b.limit = int64(maxTrialQueens + g.needed)
	return b.isHopeless()
}

// isHopeless reports whether it has proved that the needed lines cannot all have a queen. It takes the place of
// search when those lines are only some of the puzzle's, so that filling them does not make a solution.
func (b *backtracker) isHopeless() bool {
	l := b.likeliestToFail()
	if l < 0 || b.placed >= b.limit || parallel.Stopped(b.stop) {
		return false
	}
	return b.branch(l, func(square) bool { return b.isHopeless() })
}
