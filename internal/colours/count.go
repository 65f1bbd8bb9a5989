package colours

import (
	"context"
	"math"
	"sync"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
)

// Count divides the count of the empty n×n board into shards 0 to of-1, and returns
// the total of shard index. Progress is as for a [parallel.Sum].
func Count(ctx context.Context, n, index, of int, kind kernel.Kind, workers int, progress func(float64)) (uint64, error) {
	return newPlan(n, nil, ctx.Done()).count(ctx, index, of, kind, workers, progress)
}

// CountOpen returns the number of solutions that have their queens on open
// squares: bit c of open[r] stands for row r and column c.
func CountOpen(ctx context.Context, open []uint32, kind kernel.Kind, workers int, progress func(float64)) (uint64, error) {
	return newPlan(len(open), open, ctx.Done()).count(ctx, 0, 1, kind, workers, progress)
}

func (pl *plan) count(ctx context.Context, index, of int, kind kernel.Kind, workers int, progress func(float64)) (uint64, error) {
	tasks := pl.tasks / of // whole rounds
	if dealt(tasks, index, of) < int64(pl.tasks) {
		tasks++
	}
	if tasks == 0 {
		return 0, ctx.Err()
	}
	var mu sync.Mutex
	var used []*worker
	defer func() {
		for _, w := range used {
			w.release()
		}
	}()
	step := scatteringStep(tasks)
	return parallel.Sum{
		Tasks: tasks, Workers: workers, Progress: progress,
		NewWorker: func(stop <-chan struct{}) func(int) uint64 {
			w := pl.newWorker(kind, stop)
			mu.Lock()
			defer mu.Unlock()
			used = append(used, w)
			return func(i int) uint64 {
				round := int(int64(i) * step % int64(tasks))
				return w.count(pl.task(int(dealt(round, index, of))))
			}
		},
	}.Run(ctx)
}

// dealt returns the number of a shard's task in one round. Tasks are dealt like
// cards, one to each shard in a round, so that slow tasks spread evenly. Slow tasks
// come at regular intervals, so each round begins at a pseudo-random shard.
func dealt(round, index, of int) int64 {
	const goldenRatio = 0x9e3779b9 // its fraction, in 32 bits
	turn := int64(uint32(round)*uint32(round)*goldenRatio) * int64(of) >> 32
	return int64(round)*int64(of) + (int64(index)+turn)%int64(of)
}

// scatteringStep returns a long step whose multiples, modulo tasks, visit every task once.
// Then the tasks done so far are a fair sample of the costs, and progress is steady.
func scatteringStep(tasks int) int64 {
	for step := int(float64(tasks) / math.Phi); ; step++ {
		a, b := step, tasks
		for b != 0 {
			a, b = b, a%b
		}
		if a == 1 { // no common divisor
			return int64(step)
		}
	}
}
