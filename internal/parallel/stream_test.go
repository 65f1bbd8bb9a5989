package parallel

import (
	"context"
	"sync/atomic"
	"testing"
	"time"
)

const batchesAhead = 128

// counting deals tasks that give 0, 1, 2 and so on without end, or up to tasks*perTask.
type counting struct {
	tasks, perTask, workers int
	sent                    atomic.Int64
}

func newCounting(tasks, perTask, workers int) *counting {
	return &counting{tasks: tasks, perTask: perTask, workers: workers}
}

func (c *counting) run(ctx context.Context, take func(int) bool) {
	deliver := func(batch []int) bool { return take(batch[0]) }
	s := NewStream(ctx, c.workers, batchesAhead, func(<-chan struct{}) Worker[int, int] {
		lent := make([]int, 1)
		return func(task int, send func([]int) bool) {
			for i := range c.perTask {
				if lent[0] = task*c.perTask + i; !send(lent) {
					return
				}
				c.sent.Add(1)
			}
		}
	})
	defer s.Close()
	for task := 0; task != c.tasks; task++ {
		if !s.Deal(task, deliver) {
			return
		}
	}
	s.Drain(deliver)
}

const endless = -1

func TestStreamKeepsOrder(t *testing.T) {
	for _, tasks := range []int{0, 1, 2, 100} {
		for _, perTask := range []int{0, 1, 3 * batchesAhead} {
			for _, workers := range []int{1, 2, 9} {
				next := 0
				newCounting(tasks, perTask, workers).run(t.Context(), func(value int) bool {
					next++
					return value == next-1
				})
				if next != tasks*perTask {
					t.Errorf("%d tasks of %d on %d workers: ended after %d", tasks, perTask, workers, next)
				}
			}
		}
	}
}

func TestTheCallerRunsTasksAtFirstAndWithOneWorker(t *testing.T) {
	for workers, want := range map[int]bool{1: true, 2: false} {
		began := time.Now()
		s := NewStream[int, int](t.Context(), workers, batchesAhead, nil)
		if s.startAt.Before(began.Add(time.Millisecond)) {
			t.Errorf("the workers start after %v", s.startAt.Sub(began))
		}
		if time.Sleep(2 * time.Millisecond); s.CallerRunsNext() != want {
			t.Errorf("%d workers: CallerRunsNext is not %v", workers, want)
		}
	}
}

func TestStreamGetsOnlySoFarAhead(t *testing.T) {
	const workers, perTask = 3, 100 * batchesAhead
	c := newCounting(endless, perTask, workers)
	c.run(t.Context(), func(value int) bool {
		if value == 0 {
			time.Sleep(20 * time.Millisecond)
		}
		return false
	})
	if ahead := c.sent.Load(); ahead > workers*tasksAhead*batchesAhead {
		t.Errorf("the workers sent %d values that nobody asked for", ahead)
	}
}

func TestStreamDeliversNothingOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := 0
	newCounting(endless, 10, 3).run(ctx, func(value int) bool {
		if last = value; value == 55 {
			cancel()
		}
		return true
	})
	if last != 55 {
		t.Errorf("the last value is %d, want 55", last)
	}
}
