// Package parallel runs work on several goroutines, none of which outlives the call.
// With one worker it starts none.
package parallel

import (
	"context"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Do calls work for workers 0 to workers-1 at once, and waits for them all. Worker 0 runs
// on the caller's goroutine. If any of them panics or calls runtime.Goexit, the others'
// context is cancelled, and once they have ended the same happens to the caller.
func Do(ctx context.Context, workers int, work func(ctx context.Context, worker int)) {
	if workers <= 1 {
		work(ctx, 0)
		return
	}
	var helpers sync.WaitGroup
	defer helpers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	aborts := make(chan func(), workers)
	for worker := 1; worker < workers; worker++ {
		helpers.Add(1)
		go func() {
			defer helpers.Done()
			abort := runtime.Goexit
			defer func() {
				if value := recover(); value != nil {
					abort = func() { panic(value) }
				}
				if abort != nil {
					aborts <- abort
					cancel()
				}
			}()
			work(ctx, worker)
			abort = nil
		}()
	}
	work(ctx, 0)
	helpers.Wait()
	if len(aborts) > 0 {
		(<-aborts)()
	}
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
