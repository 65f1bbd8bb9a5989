package nqueens

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/nqueens/nqueens/internal/kernel"
)

// The largest n that each function takes. A later release may raise them.
const (
	MaxSolve = 15          // Solve holds every board: 2,279,184 of them at 15, about 600 MB
	MaxAll   = 32          // All, Unique and Trace: at 34 the first board alone takes seconds
	MaxCount = 28          // Count, CountUnique and Shard: the first size that nobody has counted
	MaxSize  = 100_000_000 // One, Random and Puzzle
)

// Match these errors with [errors.Is].
var (
	// ErrSize means that n is negative or past the limit of the function called.
	ErrSize = errors.New("nqueens: size out of range")
	// ErrNoSolution means that the board is proven to have no solution.
	ErrNoSolution = errors.New("nqueens: no solution")
)

// Solve returns every way to place n queens on an n×n board so that none attacks
// another, each as n rows of "Q" and ".", in the order of [All]. For n = 0 that
// is one board of no rows, and for 2 and 3 an empty slice and no error.
//
// It returns [ErrSize] unless n is from 0 to [MaxSolve], and uses every core
// where that pays.
func Solve(n int) ([][]string, error) {
	if err := checkSize("Solve", n, MaxSolve, "use All to list boards one by one, or Count to count them"); err != nil {
		return nil, err
	}
	return solve(kernel.Best(), n, runtime.GOMAXPROCS(0)), nil
}

// useLarge is the advice for a board that is too large to search row by row.
const useLarge = "use One, Random or Puzzle for a larger board"

// checkSize returns ErrSize unless n is from 0 to limit. The advice is for an n past the limit.
func checkSize(function string, n, limit int, advice string) error {
	if 0 <= n && n <= limit {
		return nil
	}
	err := fmt.Errorf("%w: %s takes n from 0 to %d, not %d", ErrSize, function, limit, n)
	if n < 0 || advice == "" {
		return err
	}
	return fmt.Errorf("%w; %s", err, advice)
}
