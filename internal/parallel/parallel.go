// Package parallel runs work on several goroutines, none of which outlives the call.
package parallel

import (
	"sync"
	"sync/atomic"
)

// For calls do once for each task from 0 to tasks-1, on up to workers
// goroutines. The caller's is one of them, so one worker starts none.
func For(workers, tasks int, do func(task int)) {
	if workers <= 1 {
		for task := range tasks {
			do(task)
		}
		return
	}
	var next atomic.Int64
	work := func() {
		for task := next.Add(1) - 1; task < int64(tasks); task = next.Add(1) - 1 {
			do(int(task))
		}
	}
	var helpers sync.WaitGroup
	defer helpers.Wait()
	for range min(workers, tasks) - 1 {
		helpers.Add(1)
		go func() {
			defer helpers.Done()
			work()
		}()
	}
	work()
}
