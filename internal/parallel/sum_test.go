package parallel

import (
	"context"
	"errors"
	"iter"
	"math"
	"slices"
	"testing"
	"time"
)

func sumOf(ctx context.Context, tasks, workers int, progress func(float64), count func(task int) uint64) (uint64, error) {
	return Sum(ctx, tasks, workers, progress, func(tasks iter.Seq[int], _ <-chan struct{}, add func(uint64)) {
		for task := range tasks {
			add(count(task))
		}
	})
}

func TestSumTakesEachTaskOnce(t *testing.T) {
	for _, tasks := range []int{0, 1, 2, 1000, 100_003} {
		for _, workers := range []int{1, 2, 17} {
			got, err := sumOf(t.Context(), tasks, workers, nil, func(task int) uint64 { return uint64(2*task + 1) })
			if want := uint64(tasks) * uint64(tasks); got != want || err != nil {
				t.Errorf("%d tasks, %d workers: got %d, %v, want %d", tasks, workers, got, err, want)
			}
		}
	}
}

func TestSumOverflow(t *testing.T) {
	got, err := sumOf(t.Context(), 5, 2, nil, func(int) uint64 { return math.MaxUint64 / 4 })
	if got != 0 || !errors.Is(err, ErrOverflow) {
		t.Errorf("got %d, %v, want ErrOverflow", got, err)
	}
}

func TestSumReportsTheShareThatIsDone(t *testing.T) {
	var reports []float64
	sumOf(t.Context(), 4, 1, func(done float64) { reports = append(reports, done) }, func(int) uint64 {
		time.Sleep(2 * progressInterval)
		return 0
	})
	if !slices.Equal(reports, []float64{0, 0.25, 0.5, 0.75}) {
		t.Errorf("got %v", reports)
	}
}

func TestACancelledSumStartsNoMoreTasks(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	got, err := sumOf(ctx, 100, 1, nil, func(task int) uint64 {
		if cancel(); task > 0 {
			t.Fatalf("task %d was started", task)
		}
		return 1
	})
	if got != 0 || err != context.Canceled {
		t.Errorf("got %d, %v", got, err)
	}
}
