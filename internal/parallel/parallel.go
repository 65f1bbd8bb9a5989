// Package parallel runs work on several goroutines, none of which outlives the call.
// With one worker it starts none.
package parallel

import (
	"context"
	"sync"
	"sync/atomic"
)

// Do calls work for workers 0 to workers-1 at once, and waits for them all.
// Worker 0 runs on the caller's goroutine; if it panics, the others' context is cancelled.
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

// For calls do once for each task from 0 to tasks-1.
func For(workers, tasks int, do func(task int)) {
	if workers <= 1 {
		for task := range tasks {
			do(task)
		}
		return
	}
	var next atomic.Int64
	Do(context.Background(), min(workers, tasks), func(context.Context, int) {
		for task := next.Add(1) - 1; task < int64(tasks); task = next.Add(1) - 1 {
			do(int(task))
		}
	})
}
