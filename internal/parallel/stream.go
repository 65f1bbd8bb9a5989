package parallel

import (
	"context"
	"iter"
	"sync"
	"time"
)

// A Stream is the values that independent tasks produce, in the order of the tasks.
type Stream[Task, Value any] struct {
	Tasks   iter.Seq[Task]
	Workers int
	// NewWorker returns a function that runs one task after another. A task
	// should end once stop is closed or send returns false.
	NewWorker func(stop <-chan struct{}, send func(Value) bool) func(Task)
}

const (
	// soloTime is how long the caller runs tasks itself. Waking workers, and waiting
	// for them to stop, would cost a loop that ends sooner more than they save.
	soloTime = time.Millisecond
	// Workers get ahead of the caller by at most tasksAhead tasks each, and
	// valuesAhead values in each task.
	tasksAhead, valuesAhead = 8, 128
)

// All yields the values, until the context is done.
func (s Stream[Task, Value]) All(ctx context.Context) iter.Seq[Value] {
	return func(yield func(Value) bool) { s.run(ctx, soloTime, yield) }
}

func (s Stream[Task, Value]) run(ctx context.Context, solo time.Duration, receive func(Value) bool) {
	// After a stop a task's values may have gaps, so none of them is delivered.
	more := true
	deliver := func(value Value) bool {
		more = more && !Stopped(ctx.Done()) && receive(value)
		return more
	}
	runHere, began := s.NewWorker(ctx.Done(), deliver), time.Now()
	var workers *crew[Task, Value]
	defer func() { workers.dismiss() }()
	for task := range s.Tasks {
		if workers != nil {
			workers.deal(task, deliver)
		} else {
			runHere(task)
		}
		if !more || Stopped(ctx.Done()) {
			return
		}
		if workers == nil && s.Workers > 1 && time.Since(began) >= solo {
			workers = s.wake(ctx)
		}
	}
	for workers != nil && len(workers.outputs) > 0 && more {
		workers.deliverOldest(deliver)
	}
}

// A crew is the goroutines that run tasks ahead of the caller.
type crew[Task, Value any] struct {
	jobs    chan job[Task, Value]
	outputs chan chan Value // of the jobs not yet delivered, oldest first
	cancel  context.CancelFunc
	running sync.WaitGroup
}

type job[Task, Value any] struct {
	task   Task
	output chan Value // closed at the end of the task
}

func (s Stream[Task, Value]) wake(ctx context.Context) *crew[Task, Value] {
	ctx, cancel := context.WithCancel(ctx)
	ahead := tasksAhead * s.Workers
	c := &crew[Task, Value]{jobs: make(chan job[Task, Value], ahead), outputs: make(chan chan Value, ahead), cancel: cancel}
	for range s.Workers {
		c.running.Add(1)
		go func() {
			defer c.running.Done()
			s.work(c.jobs, ctx.Done())
		}()
	}
	return c
}

func (s Stream[Task, Value]) work(jobs <-chan job[Task, Value], stop <-chan struct{}) {
	var current job[Task, Value]
	run := s.NewWorker(stop, func(value Value) bool {
		select {
		case current.output <- value:
			return true
		case <-stop:
			return false
		}
	})
	for current = range jobs {
		if !Stopped(stop) {
			run(current.task)
		}
		close(current.output)
	}
}

// deal queues a task, once there is room for it.
func (c *crew[Task, Value]) deal(task Task, deliver func(Value) bool) {
	if len(c.outputs) == cap(c.outputs) && !c.deliverOldest(deliver) {
		return
	}
	output := make(chan Value, valuesAhead)
	c.outputs <- output
	c.jobs <- job[Task, Value]{task, output}
}

// deliverOldest delivers the values of the oldest task, and reports whether it got to their end.
func (c *crew[Task, Value]) deliverOldest(deliver func(Value) bool) bool {
	for value := range <-c.outputs {
		if !deliver(value) {
			return false
		}
	}
	return true
}

// dismiss stops the crew, if there is one, and waits for it.
func (c *crew[Task, Value]) dismiss() {
	if c != nil {
		c.cancel()
		close(c.jobs)
		c.running.Wait()
	}
}
