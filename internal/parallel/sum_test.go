package parallel

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"
	"time"
)

func sumOf(tasks, workers int, count func(task int) uint64) Sum {
	return Sum{Tasks: tasks, Workers: workers, NewWorker: func(<-chan struct{}) func(int) uint64 { return count }}
}

func TestSumTakesEachTaskOnce(t *testing.T) {
	for _, tasks := range []int{0, 1, 2, 1000, 100_003} {
		for _, workers := range []int{1, 2, 17} {
			got, err := sumOf(tasks, workers, func(task int) uint64 { return uint64(2*task + 1) }).Run(t.Context())
			if want := uint64(tasks) * uint64(tasks); got != want || err != nil {
				t.Errorf("%d tasks, %d workers: got %d, %v, want %d", tasks, workers, got, err, want)
			}
		}
	}
}

func TestSumOverflow(t *testing.T) {
	got, err := sumOf(5, 2, func(int) uint64 { return math.MaxUint64 / 4 }).Run(t.Context())
	if got != 0 || !errors.Is(err, ErrOverflow) {
		t.Errorf("got %d, %v, want ErrOverflow", got, err)
	}
}

func TestSumReportsTheShareThatIsDone(t *testing.T) {
	var reports []float64
	s := sumOf(4, 1, func(int) uint64 {
		time.Sleep(2 * progressInterval)
		return 0
	})
	s.Progress = func(done float64) { reports = append(reports, done) }
	if s.Run(t.Context()); !slices.Equal(reports, []float64{0, 0.25, 0.5, 0.75}) {
		t.Errorf("got %v", reports)
	}
}

func TestACancelledSumStartsNoMoreTasks(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	got, err := sumOf(100, 1, func(task int) uint64 {
		if cancel(); task > 0 {
			t.Fatalf("task %d was started", task)
		}
		return 1
	}).Run(ctx)
	if got != 0 || err != context.Canceled {
		t.Errorf("got %d, %v", got, err)
	}
}
