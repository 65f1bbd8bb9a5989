package geometry

// A Symmetry is one of the eight ways to rotate or reflect a board, and the board that results is an image. Each
// is made by doing some of three reflections, in the order in which they are declared, and has a bit for each one
// done.
type Symmetry uint8

// The three reflections, and the symmetries that do none and all of them.
const (
	Mirror        Symmetry = 1 << iota // left becomes right
	Flip                               // top becomes bottom
	Transposition                      // rows become columns

	Identity        Symmetry = 0
	EveryReflection          = Mirror | Flip | Transposition

	// Symmetries is how many there are. They are numbered from 0, the identity.
	Symmetries = EveryReflection + 1
)

// Column returns the column of the queen in one row of the image that s makes of a board. board has the column of
// each row's queen, and transposed the row of each column's queen.
func (s Symmetry) Column(board, transposed []int, row int) int {
	last, mirrors, flips := len(board)-1, s&Mirror != 0, s&Flip != 0
	// To mirror and then transpose is the same as to transpose and then flip, and the other way round.
	if s&Transposition != 0 {
		board, mirrors, flips = transposed, flips, mirrors
	}
	if flips {
		row = last - row
	}
	if mirrors {
		return last - board[row]
	}
	return board[row]
}
