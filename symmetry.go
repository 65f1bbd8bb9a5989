package nqueens

import (
	"slices"

	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/kernel"
)

// Transpose returns b with rows and columns swapped, for sources that give the
// row of each column. It returns nil unless each column has exactly one queen.
func (b Board) Transpose() Board {
	rows := slices.Repeat(Board{-1}, len(b))
	for row, col := range b {
		if col < 0 || col >= len(b) || rows[col] >= 0 {
			return nil
		}
		rows[col] = row
	}
	return rows
}

// Symmetries returns the distinct rotations and reflections of b, including b itself, in lexicographic
// order. If b is a solution, the first of them is the one that [Unique] yields. It returns nil unless each
// column has exactly one queen.
func (b Board) Symmetries() []Board {
	transposed := b.Transpose()
	if transposed == nil {
		return nil
	}
	n := len(b)
	images, columns := make([]Board, geometry.Symmetries), make(Board, int(geometry.Symmetries)*n)
	for s := range geometry.Symmetries {
		images[s], columns = columns[:n:n], columns[n:]
		for row := range b {
			images[s][row] = s.Column(b, transposed, row)
		}
	}
	slices.SortFunc(images, slices.Compare)
	return slices.CompactFunc(images, slices.Equal)
}

// lendLeast lends, in order, each solution that is lexicographically the least of its images, which are its
// rotations and reflections. n must be at least 1.
func lendLeast(kind kernel.Kind, n int, borrow borrower) {
	borrowIfLeast := func(lent []int) bool {
		b := Board(lent)
		return b.hasTiedEdge() && !b.isLeast() || borrow(b)
	}
	for first := range (n + 1) / 2 {
		w := newWalk(kind, n)
		w.keepFromCorners(first)
		if !w.lend(nil, borrowIfLeast) {
			return
		}
	}
}

// hasTiedEdge reports whether the queen on some other edge of the board is exactly as far from a corner as
// the queen on the top edge. keepFromCorners has already ensured that none is nearer. So if there is no
// such tie, every other image of b begins with a greater column, and b is the least without any comparing.
func (b Board) hasTiedEdge() bool {
	last := len(b) - 1
	near, far := b[0], last-b[0]
	isOnSide := func(row int) bool { return b[row] == 0 || b[row] == last }
	return b[last] == far || isOnSide(near) || isOnSide(far)
}

// isLeast reports whether no image of b is less than b, a solution of at most MaxAll rows.
func (b Board) isLeast() bool {
	var transposed [MaxAll]int
	for row, col := range b {
		transposed[col] = row
	}
	for s := geometry.Symmetries - 1; s > 0; s-- {
		for row, col := range b {
			if image := s.Column(b, transposed[:len(b)], row); image < col {
				return false
			} else if image > col {
				break
			}
		}
	}
	return true
}
