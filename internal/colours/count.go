package colours

import (
	"context"
	"iter"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
)

// Count divides the count of the n×n board into shards 0 to of-1, and returns the total of shard
// index. Unless open is nil, queens stand only on its squares: bit c of open[r] stands for row r
// and column c. Progress is as for a [parallel.Queue].
func Count(ctx context.Context, n int, open []uint32, index, of int,
	kind kernel.Kind, workers int, progress func(float64)) (uint64, error) {
	pl := newPlan(n, open, ctx.Done())
	mine := deal(pl.tasks, index, of)
	countTasks := func(tasks iter.Seq[int], stop <-chan struct{}, add func(uint64)) {
		w := pl.newWorker(kind, stop)
		defer w.release()
		for i := range tasks {
			add(w.count(pl.task(mine.task(i))))
		}
	}
	return parallel.Sum(ctx, mine.len, workers, progress, countTasks)
}
