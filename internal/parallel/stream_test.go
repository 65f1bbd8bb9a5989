package parallel

import (
	"context"
	"sync/atomic"
	"testing"
	"time"
)

// counting is a stream of 0, 1, 2 and so on without end, or up to tasks*perTask.
type counting struct {
	Stream[int, int]
	workers, sent atomic.Int64
}

func newCounting(tasks, perTask, workers int) *counting {
	c := new(counting)
	c.Workers = workers
	c.Tasks = func(yield func(int) bool) {
		for task := 0; task != tasks && yield(task); task++ {
		}
	}
	c.NewWorker = func(_ <-chan struct{}, send func(int) bool) func(int) {
		c.workers.Add(1)
		return func(task int) {
			for i := 0; i < perTask && send(task*perTask+i); i++ {
				c.sent.Add(1)
			}
		}
	}
	return c
}

const endless = -1

func TestStreamKeepsOrder(t *testing.T) {
	for _, tasks := range []int{0, 1, 2, 100} {
		for _, perTask := range []int{0, 1, 3 * valuesAhead} {
			for _, workers := range []int{1, 2, 9} {
				next := 0
				newCounting(tasks, perTask, workers).run(t.Context(), 0, func(value int) bool {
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

func TestStreamWakesWorkersOnlyAfterItsSoloTime(t *testing.T) {
	for solo, want := range map[time.Duration]int64{time.Hour: 1, 0: 1 + 3} {
		c := newCounting(endless, 1, 3)
		c.run(t.Context(), solo, func(value int) bool { return value < 1000 })
		if got := c.workers.Load(); got != want {
			t.Errorf("solo time %v: %d workers, want %d", solo, got, want)
		}
	}
}

func TestStreamGetsOnlySoFarAhead(t *testing.T) {
	const workers, perTask = 3, 100 * valuesAhead
	c := newCounting(endless, perTask, workers)
	c.run(t.Context(), 0, func(value int) bool {
		if value == perTask {
			time.Sleep(20 * time.Millisecond)
		}
		return value < perTask
	})
	if ahead := c.sent.Load() - perTask; ahead > workers*tasksAhead*valuesAhead {
		t.Errorf("the workers sent %d values that nobody asked for", ahead)
	}
}

func TestStreamDeliversNothingOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := 0
	newCounting(endless, 10, 3).run(ctx, 0, func(value int) bool {
		if last = value; value == 55 {
			cancel()
		}
		return true
	})
	if last != 55 {
		t.Errorf("the last value is %d, want 55", last)
	}
}
