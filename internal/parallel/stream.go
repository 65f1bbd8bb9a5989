package parallel

import (
	"context"
	"sync"
)

// A Stream is the values that independent tasks produce, in the order of the tasks.
type Stream[T any] struct {
	Tasks, Workers int
	// NewWorker returns a function that runs one task after another. A task
	// should end once stop is closed or send returns false.
	NewWorker func(stop <-chan struct{}, send func(T) bool) func(task int)
}

// streamBuffer is how many values a task may get ahead. At most Workers+1 tasks are ahead.
const streamBuffer = 128

// Run calls receive, on the caller's goroutine, with each value until that
// returns false or the context is done.
func (s Stream[T]) Run(ctx context.Context, receive func(T) bool) {
	workers := min(s.Workers, s.Tasks)
	if workers <= 1 {
		s.runAlone(ctx, receive)
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	q := queue[T]{tasks: s.Tasks, outputs: make(chan chan T, workers)}
	Do(ctx, 1+workers, func(ctx context.Context, worker int) {
		if worker > 0 {
			s.produce(&q, ctx.Done())
			return
		}
		defer cancel()
		for range s.Tasks {
			select {
			case <-ctx.Done():
				return
			case output := <-q.outputs:
				for value := range output {
					// After a stop, a task's output may have gaps.
					if Stopped(ctx.Done()) || !receive(value) {
						return
					}
				}
			}
		}
	})
}

func (s Stream[T]) runAlone(ctx context.Context, receive func(T) bool) {
	more := true
	run := s.NewWorker(ctx.Done(), func(value T) bool {
		more = more && !Stopped(ctx.Done()) && receive(value)
		return more
	})
	for task := 0; task < s.Tasks && more && !Stopped(ctx.Done()); task++ {
		run(task)
	}
}

func (s Stream[T]) produce(q *queue[T], stop <-chan struct{}) {
	var output chan T
	run := s.NewWorker(stop, func(value T) bool {
		select {
		case output <- value:
			return true
		case <-stop:
			return false
		}
	})
	for {
		output = make(chan T, streamBuffer)
		task, ok := q.take(output, stop)
		if !ok {
			return
		}
		run(task)
		close(output)
	}
}

// A queue deals tasks, and lines up their outputs in the same order.
type queue[T any] struct {
	mu           sync.Mutex
	tasks, dealt int
	outputs      chan chan T
}

func (q *queue[T]) take(output chan T, stop <-chan struct{}) (task int, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.dealt == q.tasks || Stopped(stop) {
		return 0, false
	}
	select {
	case q.outputs <- output:
		q.dealt++
		return q.dealt - 1, true
	case <-stop:
		return 0, false
	}
}
