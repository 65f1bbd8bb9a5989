package parallel

import (
	"context"
	"errors"
	"iter"
	"sync/atomic"
)

// ErrOverflow means that a sum does not fit 64 bits.
var ErrOverflow = errors.New("the count does not fit 64 bits")

// A Counter is one worker of a Sum. It calls add with the count of each of its tasks. Once stop is closed it may
// give up and add a wrong count, since Sum then discards the total.
type Counter func(tasks iter.Seq[int], stop <-chan struct{}, add func(uint64))

// Sum shares the tasks from 0 to tasks-1 among workers that each run count, and returns the total of their counts.
// It returns the context's error if the context is done, and ErrOverflow if the total is too large. progress is
// called as [Queue.Progress] is.
func Sum(ctx context.Context, tasks, workers int, progress func(float64), count Counter) (uint64, error) {
	var total atomic.Uint64
	var overflowed atomic.Bool
	queue := Queue{Len: tasks, Progress: progress}
	Do(ctx, min(workers, tasks), func(ctx context.Context, worker int) {
		count(queue.Tasks(worker, ctx.Done()), ctx.Done(), func(more uint64) {
			if total.Add(more) < more {
				overflowed.Store(true)
			}
		})
	})
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if overflowed.Load() {
		return 0, ErrOverflow
	}
	return total.Load(), nil
}
