package nqueens

import "slices"

// Symmetries returns the distinct rotations and reflections of b, itself
// included, in lexicographic order: the first is the one that [Unique] yields.
// It returns nil unless each column has exactly one queen.
func (b Board) Symmetries() []Board {
	transposed := b.Transpose()
	if transposed == nil {
		return nil
	}
	images := make([]Board, symmetries)
	for s := range symmetries {
		images[s] = make(Board, len(b))
		for row := range b {
			images[s][row] = s.column(b, transposed, row)
		}
	}
	slices.SortFunc(images, slices.Compare)
	return slices.CompactFunc(images, slices.Equal)
}

// A symmetry of the square is any choice of three reflections, done in this order.
type symmetry int

const (
	transposition symmetry = 1 << iota // rows become columns
	flip                               // top becomes bottom
	mirror                             // left becomes right
	symmetries
)

// column returns the column of the queen in one row of the image of b.
func (s symmetry) column(b, transposed Board, row int) int {
	if s&transposition != 0 {
		b = transposed
	}
	if s&flip != 0 {
		row = len(b) - 1 - row
	}
	if s&mirror != 0 {
		return len(b) - 1 - b[row]
	}
	return b[row]
}

// isLeast reports whether no image of b is less than b, a solution of at most MaxAll rows.
func (b Board) isLeast() bool {
	var room [MaxAll]int
	transposed := Board(room[:len(b)])
	for row, col := range b {
		transposed[col] = row
	}
	for s := transposition; s < symmetries; s++ {
		for row, col := range b {
			image := s.column(b, transposed, row)
			if image < col {
				return false
			}
			if image > col {
				break
			}
		}
	}
	return true
}
