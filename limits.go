package nqueens

import (
	"errors"
	"fmt"
)

// The largest n that each function takes. A later release may raise them.
const (
	MaxSolve     = 15          // Solve, which holds every board in memory: 2,279,184 of them at n = 15
	MaxAll       = 32          // All, From, Unique and Trace: at n = 34, finding even one board takes seconds
	MaxIndex     = 20          // NewIndex, which goes through every solution: 39 billion at n = 20
	MaxUnordered = 24          // Unordered and Split: n = 24 has 2×10¹⁴ boards, weeks of work for one core
	MaxCount     = 28          // Count and CountUnique: the largest n whose number of solutions fits a uint64
	MaxShard     = 30          // Shard: the smallest n for which we know of no count of the solutions
	MaxSize      = 100_000_000 // One, Random and Puzzle
)

// Match these errors with [errors.Is].
var (
	// ErrSize means that n is negative or past the limit of the function called,
	// or that a count does not fit a uint64.
	ErrSize = errors.New("nqueens: size out of range")
	// ErrNoSolution means that the solution asked for is proven not to exist.
	ErrNoSolution = errors.New("nqueens: no solution")
	// ErrInvalid matches every error that is caused by a bad board, puzzle, pasted text, shard or tally,
	// except those that match ErrSize. So a server can treat ErrInvalid and ErrSize as bad requests, and tell
	// them from failures of its own.
	ErrInvalid = errors.New("nqueens: invalid input")
)

// An invalidError matches ErrInvalid, and keeps the text of its cause.
type invalidError struct{ cause error }

func (e invalidError) Error() string        { return e.cause.Error() }
func (e invalidError) Is(target error) bool { return target == ErrInvalid }
func (e invalidError) Unwrap() error        { return e.cause }

// invalid returns an error that matches ErrInvalid, or nil for nil.
func invalid(cause error) error {
	if cause == nil {
		return nil
	}
	return invalidError{cause}
}

// adviceForLarge is the advice for a board that is too large to search row by row.
const adviceForLarge = "use One, Random or Puzzle for a larger board"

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

// mustHaveSize is checkSize for the iterators, which have no error result.
func mustHaveSize(function string, n, limit int, advice string) {
	if err := checkSize(function, n, limit, advice); err != nil {
		panic(err)
	}
}
