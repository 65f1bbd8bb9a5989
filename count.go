package nqueens

import (
	"context"
	"errors"
	"fmt"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/colours/symmetric"
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
)

// The least n at which each way of counting is the quickest.
const minVectorSweep, minGoSweep, minColours = 7, 10, 13

// useShard is the advice for a count that is too large for a uint64.
const useShard = "Shard and MergeBig count a little further; " + useLarge

// Count returns the number of solutions of the n×n board, without building them.
// It returns [ErrSize] unless n is from 0 to [MaxCount]. Each n takes about six
// times as long as the one before, and 22 takes minutes: past that, see [Shard].
func Count(ctx context.Context, n int, opts ...Option) (uint64, error) {
	if err := checkSize("Count", n, MaxCount, useShard); err != nil {
		return 0, err
	}
	s := newSettings(opts)
	return s.withProgress(ctx, func() (uint64, error) { return s.count(ctx, n) })
}

// CountUnique returns the number of solutions that differ under rotation and
// reflection, which is how many [Unique] yields. Limits and cost are as for [Count].
func CountUnique(ctx context.Context, n int, opts ...Option) (uint64, error) {
	if err := checkSize("CountUnique", n, MaxCount, useLarge); err != nil {
		return 0, err
	}
	s := newSettings(opts)
	return s.withProgress(ctx, func() (uint64, error) { return s.countUnique(ctx, n) })
}

// withProgress runs a count between the first and the last report of progress. An overflow becomes ErrSize.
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

func (s settings) count(ctx context.Context, n int) (uint64, error) {
	switch {
	case n >= minColours:
		return colours.Count(ctx, n, nil, 0, 1, s.kind, s.workers, s.progress)
	case n <= 1:
		return 1, nil
	}
	w := newWalk(s.kind, n)
	if n < minVectorSweep || n < minGoSweep && s.kind == kernel.Go {
		w.warmUp = neverSweep
	}
	return 2 * w.count(midpoint(n)), nil
}

// countUnique applies Burnside's lemma: the number of classes is the mean, over the
// eight symmetries, of the solutions that each leaves unchanged. Past n = 1 a
// reflection leaves none.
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
	return (total + turned) / uint64(colours.Symmetries), nil
}
