package nqueens

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/local"
)

// One returns a solution of the n×n board by formula, in linear time. Which one
// may change between releases. It returns [ErrNoSolution] for n = 2 and 3, and
// [ErrSize] unless n is from 0 to [MaxSize].
func One(n int) (Board, error) {
	if err := checkSolvable("One", n); err != nil {
		return nil, err
	}
	// The construction is Hoffman, Loessi and Moore's (1969): two staircases of
	// knight's moves on an even board. They leave the long diagonal empty, so an
	// odd board adds a queen in the corner.
	board := make(Board, n)
	even, half := n&^1, n/2
	for i := range half {
		if even%6 != 2 {
			board[i], board[half+i] = 2*i+1, 2*i
		} else {
			col := (2*i + half - 1) % even
			board[i], board[even-1-i] = col, even-1-col
		}
	}
	if n > even {
		board[even] = even
	}
	return board, nil
}

// checkSolvable returns nil if the function can give a solution of the empty n×n board.
func checkSolvable(function string, n int) error {
	if n == 2 || n == 3 {
		return fmt.Errorf("%w on a %d×%d board", ErrNoSolution, n, n)
	}
	return checkSize(function, n, MaxSize, "")
}

// Random returns a random solution of the n×n board, in linear time. Any solution can come up,
// but not all are equally likely: docs/performance.md says how uneven the chances are.
// For an exactly uniform sample, use an [Index].
//
// The same state of rng, from math/rand/v2, gives the same board on every platform,
// though perhaps not in every release; a nil rng draws a fresh seed. It returns
// [ErrNoSolution] for n = 2 and 3, and [ErrSize] unless n is from 0 to [MaxSize].
func Random(n int, rng *rand.Rand) (Board, error) {
	if err := checkSolvable("Random", n); err != nil {
		return nil, err
	}
	draw := rand.Uint64
	if rng != nil {
		draw = rng.Uint64
	}
	search := local.New(conditions.New(n), *rand.NewPCG(draw(), draw()), nil)
	search.Repair(math.MaxInt64)
	return search.Board, nil
}
