package parallel

import (
	"context"
	"sync"
	"time"
)

// A Stream runs tasks on workers, and delivers their values in the order of the tasks, a batch at a time. It
// copies each batch that a worker sends, so the worker can reuse its slice. It also reuses each batch that it has
// delivered, so the receiver must not keep one. That way a long listing makes no garbage.
//
// For its first millisecond a Stream has no workers, and the caller runs each task itself. If the
// caller's loop ends sooner than that, starting workers and waiting for them to stop would cost more time than
// they save.
type Stream[Task, Value any] struct {
	ctx          context.Context
	workers      int
	batchesAhead int
	newWorker    func(stop <-chan struct{}) Worker[Task, Value]
	startAt      time.Time

	jobs    chan job[Task, Value]
	outputs chan chan *[]Value // of the jobs not yet delivered, oldest first; nil until the workers start
	spare   sync.Pool          // batches that have been delivered
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// A Worker is called for one task after another, and passes each task's values to send. It should abandon the task
// once send returns false.
type Worker[Task, Value any] func(task Task, send func([]Value) bool)

type job[Task, Value any] struct {
	task   Task
	output chan *[]Value // closed at the end of the task
}

// Workers get ahead of the caller by at most tasksAhead tasks each.
const tasksAhead = 8

// NewStream returns a Stream, which must be closed. Each goroutine that it starts calls newWorker once, and the
// Worker should give up once the stop channel passed to newWorker is closed. A task waits once it has batchesAhead
// batches that are not yet delivered.
func NewStream[Task, Value any](ctx context.Context, workers, batchesAhead int,
	newWorker func(stop <-chan struct{}) Worker[Task, Value]) *Stream[Task, Value] {
	startAt := time.Now().Add(time.Millisecond)
	return &Stream[Task, Value]{ctx: ctx, workers: workers, batchesAhead: batchesAhead, newWorker: newWorker, startAt: startAt}
}

// CallerRunsNext reports whether the caller is to run the next task itself. With one worker it always is.
func (s *Stream[Task, Value]) CallerRunsNext() bool {
	return s.outputs == nil && (s.workers <= 1 || time.Until(s.startAt) > 0)
}

// Deal queues a task, and starts the workers if they are not yet running. If the queue is full, it first makes
// room by passing the values of the oldest task to deliver. If deliver then returns false, or the context is done,
// Deal returns false without queueing the task.
func (s *Stream[Task, Value]) Deal(task Task, deliver func([]Value) bool) bool {
	if s.outputs == nil {
		s.startWorkers()
	}
	if len(s.outputs) == cap(s.outputs) && !s.deliverOldest(deliver) {
		return false
	}
	output := make(chan *[]Value, s.batchesAhead)
	s.outputs <- output
	s.jobs <- job[Task, Value]{task, output}
	return true
}

// Drain delivers the values of the tasks that are queued, until deliver returns false or the context is done.
func (s *Stream[Task, Value]) Drain(deliver func([]Value) bool) {
	for len(s.outputs) > 0 && s.deliverOldest(deliver) {
	}
}

// Close stops the workers, and waits for them.
func (s *Stream[Task, Value]) Close() {
	if s.outputs != nil {
		s.cancel()
		close(s.jobs)
		s.running.Wait()
	}
}

func (s *Stream[Task, Value]) deliverOldest(deliver func([]Value) bool) bool {
	for batch := range <-s.outputs {
		// Once the context is done, a worker may have skipped some values, so nothing more is delivered.
		if Stopped(s.ctx.Done()) || !deliver(*batch) {
			return false
		}
		s.spare.Put(batch)
	}
	return !Stopped(s.ctx.Done())
}

func (s *Stream[Task, Value]) startWorkers() {
	ctx, cancel := context.WithCancel(s.ctx)
	ahead := tasksAhead * s.workers
	s.jobs, s.outputs, s.cancel = make(chan job[Task, Value], ahead), make(chan chan *[]Value, ahead), cancel
	s.spare.New = func() any { return new([]Value) }
	for range s.workers {
		s.running.Add(1)
		go func() {
			defer s.running.Done()
			s.work(ctx.Done())
		}()
	}
}

func (s *Stream[Task, Value]) work(stop <-chan struct{}) {
	run := s.newWorker(stop)
	for job := range s.jobs {
		if !Stopped(stop) {
			run(job.task, func(values []Value) bool {
				batch := s.spare.Get().(*[]Value)
				*batch = append((*batch)[:0], values...)
				select {
				case job.output <- batch:
					return true
				case <-stop:
					return false
				}
			})
		}
		close(job.output)
	}
}
