package nqueens

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/sweep"
)

// An Index numbers the solutions of one board in the order of [All], from 0,
// without storing them. It never changes, and goroutines may share it.
//
// For an Index x, x.At(rng.Uint64N(x.Len())) is a random solution, with every solution exactly as likely.
type Index struct {
	n    int
	kind kernel.Kind
	// A prefix is the columns of a board's first prefixRows rows, and prefixes are numbered as by prefixAt.
	// before[i] is the number of solutions that come before prefix i. So At and Rank need to search only the
	// solutions that begin with one prefix.
	prefixRows int
	before     []uint64
	len        uint64
}

// NewIndex returns the index of the n×n board, or [ErrSize] unless n is from 0 to [MaxIndex]. To build it,
// NewIndex goes through every solution, as [Unordered] does, using all the workers. On one core that takes
// a second at n = 17, and minutes at n = 20. The finished Index holds at most 26 MB.
func NewIndex(ctx context.Context, n int, opts ...Option) (*Index, error) {
	if err := checkSize("NewIndex", n, MaxIndex, "use From to resume a listing, or Random for a sample"); err != nil {
		return nil, err
	}
	s := newSettings(opts)
	x := &Index{n: n, kind: s.kind, prefixRows: (n + 3) / 4}
	prefixes := int(math.Pow(float64(n), float64(x.prefixRows)))
	x.before = make([]uint64, prefixes, prefixes+1) // with room for an end after the last
	_, err := s.withProgress(ctx, func() (uint64, error) {
		x.countPrefixes(ctx, s)
		return 0, ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	for prefix, count := range x.before {
		x.before[prefix] = x.len
		x.len += count
	}
	x.before = append(x.before, x.len)
	return x, nil
}

// Len returns the number of solutions.
func (x *Index) Len() uint64 { return x.len }

// At returns solution number k, or an error that matches [ErrNoSolution] if k is Len or more.
func (x *Index) At(k uint64) (Board, error) {
	if k >= x.len {
		return nil, fmt.Errorf("%w number %d: the %d×%[3]d board has %d, numbered from 0", ErrNoSolution, k, x.n, x.len)
	}
	after, _ := slices.BinarySearch(x.before, k+1)
	k -= x.before[after-1]

	board, boards := make(Board, x.n), spareBoards.Get().(*sweep.Boards)
	defer spareBoards.Put(boards)
	w := newWalk(x.kind, x.n)
	w.keepTo(prefixAt(after-1, x.n, x.prefixRows))
	w.run(nil, func(batch sweep.Batch) bool {
		if k >= uint64(batch.Len) {
			k -= uint64(batch.Len)
			return true
		}
		w.write(boards, batch.Only(int(k)))
		copy(board, boards.At(0, x.n))
		return false
	})
	return board, nil
}

// Rank returns the number k of the solution b, so that At(k) gives b back. If b is of the wrong size, the
// error names both sizes. If b is not a solution, the error is that of [Board.Validate].
func (x *Index) Rank(b Board) (uint64, error) {
	if x.before == nil {
		return 0, errors.New("nqueens: the index is empty: make one with NewIndex")
	}
	if len(b) != x.n {
		return 0, invalid(fmt.Errorf("nqueens: the board has %d rows, the index is of %d×%[2]d", len(b), x.n))
	}
	if err := b.Validate(); err != nil {
		return 0, err
	}
	w := newWalk(x.kind, x.n)
	w.keepTo(b[:x.prefixRows])
	return x.before[prefixNumber(b[:x.prefixRows], x.n)+1] - w.count(b), nil // count back from the next prefix
}

// countPrefixes sets x.before to the number of solutions that have each prefix, unless the context ends first.
func (x *Index) countPrefixes(ctx context.Context, s settings) {
	all := newPackedSequence(s.kind, x.n)
	if all.byColour != nil {
		all.byColour.CountPrefixes(ctx, x.before, x.prefixRows, s.workers, s.progress)
		return
	}
	for p := range all.boards() {
		x.before[prefixNumber(p.Columns()[:x.prefixRows], x.n)]++
	}
}

// prefixNumber is the reverse of prefixAt.
func prefixNumber(prefix []int, n int) (number int) {
	for _, col := range prefix {
		number = number*n + col
	}
	return number
}

// prefixAt returns the prefix whose columns are the digits of number in base n.
// So prefixes are numbered in lexicographic order, including those whose queens attack each other.
func prefixAt(number, n, rows int) Board {
	prefix := make(Board, rows)
	for row := rows - 1; row >= 0; row-- {
		prefix[row], number = number%n, number/n
	}
	return prefix
}
