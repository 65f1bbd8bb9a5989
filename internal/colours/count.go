package colours

import (
	"context"
	"iter"
	"math"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
)

// Count divides the count of the n×n board into shards 0 to of-1, and returns the total of shard
// index. Unless open is nil, queens stand only on its squares: bit c of open[r] stands for row r
// and column c. Progress is as for a [parallel.Queue].
func Count(ctx context.Context, n int, open []uint32, index, of int, kind kernel.Kind, workers int, progress func(float64)) (uint64, error) {
	pl := newPlan(n, open, ctx.Done())
	rounds := pl.tasks / of
	if dealt(rounds, index, of) < int64(pl.tasks) {
		rounds++ // the last round is cut short, but reaches this shard
	}
	scatter := scattering(rounds)
	return parallel.Sum(ctx, rounds, workers, progress, func(tasks iter.Seq[int], stop <-chan struct{}, add func(uint64)) {
		w := pl.newWorker(kind, stop)
		defer w.release()
		for i := range tasks {
			add(w.count(pl.task(int(dealt(scatter(i), index, of)))))
		}
	})
}

// dealt returns the number of a shard's task in one round. Tasks are dealt like
// cards, one to each shard in a round, so that slow tasks spread evenly. Slow tasks
// come at regular intervals, so each round begins at a pseudo-random shard.
func dealt(round, index, of int) int64 {
	const goldenRatio = 0x9e3779b9 // its fraction, in 32 bits
	turn := int64(uint32(round)*uint32(round)*goldenRatio) * int64(of) >> 32
	return int64(round)*int64(of) + (int64(index)+turn)%int64(of)
}

// scattering returns an order of the tasks that goes through them in long steps. Then those done so far are
// a fair sample of the costs, and progress is steady. Task 0, which is slow and has no solutions, comes last.
func scattering(tasks int) func(i int) int {
	for step := int(float64(tasks)/math.Phi) + 1; ; step++ {
		a, b := step, tasks
		for b != 0 {
			a, b = b, a%b
		}
		if a == 1 { // with no common divisor, the steps reach every task once
			return func(i int) int { return int(int64(i+1) * int64(step) % int64(tasks)) }
		}
	}
}
