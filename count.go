package nqueens

import (
	"context"
	"errors"
	"fmt"

	"github.com/nqueens/nqueens/internal/colours/symmetric"
	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/parallel"
)

// adviceToShard is the advice for a count that is too large for a uint64.
const adviceToShard = "Shard and MergeBig count a little further; " + adviceForLarge

// Count returns the number of solutions of the n×n board, without building them. It returns [ErrSize]
// unless n is from 0 to [MaxCount].
//
// Each step in n makes a count three to five times as long up to n = 20, and more after that
// (docs/performance.md has the times). A count takes minutes at n = 22; for a larger board, see [Shard].
func Count(ctx context.Context, n int, opts ...Option) (uint64, error) {
	if err := checkSize("Count", n, MaxCount, adviceToShard); err != nil {
		return 0, err
	}
	s := newSettings(opts)
	return s.withProgress(ctx, func() (uint64, error) { return s.count(ctx, n) })
}

// CountUnique counts the solutions of the n×n board, taking those that are rotations or reflections of each
// other as one. That is how many boards [Unique] yields. Limits and cost are as for [Count].
func CountUnique(ctx context.Context, n int, opts ...Option) (uint64, error) {
	if err := checkSize("CountUnique", n, MaxCount, adviceForLarge); err != nil {
		return 0, err
	}
	s := newSettings(opts)
	return s.withProgress(ctx, func() (uint64, error) { return s.countUnique(ctx, n) })
}

// withProgress reports a progress of 0, runs count, and reports 1 if that succeeds. It turns an overflow of
// the count into ErrSize.
func (s settings) withProgress(ctx context.Context, count func() (uint64, error)) (uint64, error) {
	s.report(0)
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	total, err := count()
	if errors.Is(err, parallel.ErrOverflow) {
		return 0, fmt.Errorf("%w: %w", ErrSize, err)
	}
	if err != nil {
		return 0, err
	}
	s.report(1)
	return total, nil
}

// countUnique applies Burnside's lemma. A square board has eight symmetries: four rotations, one of which
// does nothing, and four reflections. For each, count the solutions that it leaves unchanged. The mean of
// those eight counts is the number of unique solutions. For n > 1 no solution is its own reflection, so
// only the rotations need counting.
func (s settings) countUnique(ctx context.Context, n int) (uint64, error) {
	if n <= 1 {
		return s.count(ctx, n)
	}
	if n < minColours {
		s.workers = 1
	}
	turned, err := symmetric.Count(ctx, n, s.workers)
	if err != nil {
		return 0, err
	}
	total, err := s.count(ctx, n)
	if err != nil {
		return 0, err
	}
	return (total + turned) / uint64(geometry.Symmetries), nil
}
