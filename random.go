package nqueens

import (
	"math"
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/conditions"
	"github.com/nqueens/nqueens/internal/local"
)

// Random returns a random solution of the n×n board, in linear time. Any solution
// can come up, but not all are equally likely. The same state of rng, from math/rand/v2, gives the same
// board on every platform, though perhaps not in every release; a nil rng draws a
// fresh seed. It returns [ErrNoSolution] for n = 2 and 3, and [ErrSize] unless n
// is from 0 to [MaxSize].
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
