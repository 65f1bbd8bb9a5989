// Package parallel runs work on several goroutines, none of which outlives the call.
// With one worker it starts none.
package parallel

import (
	"context"
	"iter"
	"sync"
	"sync/atomic"
	"time"
)

// Do calls work concurrently for workers 0 to workers-1, and waits for them all. Worker 0 runs on the caller's
// goroutine. Only that worker may run a user's code, such as a callback, so that a panic there reaches the caller.
// If worker 0 panics, Do cancels the other workers' context and waits for them first.
func Do(ctx context.Context, workers int, work func(ctx context.Context, worker int)) {
	if workers <= 1 {
		work(ctx, 0)
		return
	}
	var helpers sync.WaitGroup
	defer helpers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for worker := 1; worker < workers; worker++ {
		helpers.Add(1)
		go func() {
			defer helpers.Done()
			work(ctx, worker)
		}()
	}
	work(ctx, 0)
	helpers.Wait()
}

// A Queue hands out the numbers from 0 to Len-1 to workers, each number once.
type Queue struct {
	Len int
	// Progress, if not nil, is told now and then what share of the tasks is done.
	// It runs on the goroutine of worker 0.
	Progress func(done float64)

	taken, done atomic.Int64
}

const progressInterval = 10 * time.Millisecond

// Tasks yields one worker's tasks, until none is left or stop is closed.
func (q *Queue) Tasks(worker int, stop <-chan struct{}) iter.Seq[int] {
	return func(yield func(int) bool) {
		var reported time.Time
		for task := q.taken.Add(1) - 1; task < int64(q.Len) && !Stopped(stop); task = q.taken.Add(1) - 1 {
			if worker == 0 && q.Progress != nil && time.Since(reported) >= progressInterval {
				q.Progress(float64(q.done.Load()) / float64(q.Len))
				reported = time.Now()
			}
			if !yield(int(task)) {
				return
			}
			q.done.Add(1)
		}
	}
}

// Finished reports whether every task is done.
func (q *Queue) Finished() bool { return q.done.Load() == int64(q.Len) }

// For calls do once for each task from 0 to tasks-1.
func For(workers, tasks int, do func(task int)) {
	if workers <= 1 {
		for task := range tasks {
			do(task)
		}
		return
	}
	queue := Queue{Len: tasks}
	Do(context.Background(), min(workers, tasks), func(_ context.Context, worker int) {
		for task := range queue.Tasks(worker, nil) {
			do(task)
		}
	})
}
