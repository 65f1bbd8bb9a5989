package nqueens

import (
	"context"

	"github.com/nqueens/nqueens/internal/halves"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/symmetric"
	"github.com/nqueens/nqueens/internal/word"
)

// The least n at which each way of counting is the quickest.
const minVectorSweep, minGoSweep, minJoin = 7, 10, 13

// Count returns the number of solutions of the n×n board, without building them.
// It returns [ErrSize] unless n is from 0 to [MaxCount]. Each n takes about ten
// times as long as the one before, and 21 takes minutes: past that, see [Shard].
func Count(ctx context.Context, n int, opts ...Option) (uint64, error) {
	if err := checkSize("Count", n, MaxCount, useLarge); err != nil {
		return 0, err
	}
	s := newSettings(opts)
	return s.tracked(ctx, func() (uint64, error) { return s.count(ctx, n) })
}

// CountUnique returns the number of solutions that differ under rotation and
// reflection, which is how many [Unique] yields. Limits and cost are as for [Count].
func CountUnique(ctx context.Context, n int, opts ...Option) (uint64, error) {
	if err := checkSize("CountUnique", n, MaxCount, useLarge); err != nil {
		return 0, err
	}
	s := newSettings(opts)
	return s.tracked(ctx, func() (uint64, error) { return s.countUnique(ctx, n) })
}

// tracked runs a count between the first and the last report of progress.
func (s settings) tracked(ctx context.Context, count func() (uint64, error)) (uint64, error) {
	s.report(0)
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	total, err := count()
	if err != nil {
		return 0, err
	}
	s.report(1)
	return total, nil
}

func (s settings) count(ctx context.Context, n int) (uint64, error) {
	switch {
	case n >= minJoin:
		return s.countShard(ctx, n, 0, 1)
	case n <= 1:
		return 1, nil
	}
	var half uint64
	for _, o := range firstHalf(n) {
		if n < minVectorSweep || n < minGoSweep && !s.kind.ExpandsVectors() {
			half += o.count(n)
			continue
		}
		search := o.start(s.kind, n)
		half += search.Count(nil)
		search.Release()
	}
	return 2 * half, nil
}

// count counts the opening's solutions one by one.
func (o opening) count(n int) (total uint64) {
	for top := uint64(o[0]); top != 0; top = word.Rest(top) {
		b := emptyBitboard(n).place(word.Lowest(top))
		total += b.count(b.Free() & uint64(o[1]))
	}
	return total
}

// count counts the ways to complete b with a queen on a square of free.
func (b Bitboard) count(free uint64) (total uint64) {
	for ; free != 0; free = word.Rest(free) {
		next := b.place(word.Lowest(free))
		if next.Free() != 0 {
			total += next.count(next.Free())
		} else if next.Solved() {
			total++
		}
	}
	return total
}

// countShard counts every task whose number leaves remainder index when divided by of.
func (s settings) countShard(ctx context.Context, n, index, of int) (uint64, error) {
	plan := halves.NewPlan(n)
	if index >= plan.Tasks() {
		return 0, nil
	}
	return parallel.Sum{
		Tasks:    (plan.Tasks()-1-index)/of + 1,
		Workers:  s.workers,
		Progress: s.progress,
		NewWorker: func(stop <-chan struct{}) func(int) uint64 {
			worker := plan.NewWorker(s.kind, stop)
			return func(i int) uint64 { return worker.Count(index + i*of) }
		},
	}.Run(ctx)
}

// countUnique applies Burnside's lemma: the number of classes is the mean, over the
// eight symmetries, of the solutions that each leaves unchanged. Past n = 1 a
// reflection leaves none.
func (s settings) countUnique(ctx context.Context, n int) (uint64, error) {
	if n <= 1 {
		return s.count(ctx, n)
	}
	if n < minJoin {
		s.workers = 1
	}
	turned, err := parallel.Sum{
		Tasks:   symmetric.Tasks(n),
		Workers: s.workers,
		NewWorker: func(stop <-chan struct{}) func(int) uint64 {
			return func(task int) uint64 { return symmetric.Count(n, task, stop) }
		},
	}.Run(ctx)
	if err != nil {
		return 0, err
	}
	total, err := s.count(ctx, n)
	if err != nil {
		return 0, err
	}
	total, err = parallel.Add(total, turned)
	return total / uint64(symmetries), err
}
