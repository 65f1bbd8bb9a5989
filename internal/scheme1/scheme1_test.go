package scheme1

import (
	"math"
	"testing"
)

func newTestWorker(n, batchSize int, stop <-chan struct{}) *worker {
	return &worker{n, stop, make([]uint64, 0, batchSize), make([]uint64, 0, batchSize)}
}

// Users have stored tallies that hold these values: never change them. The tasks are
// among the quickest of boards too large for the golden tallies of package nqueens.
func TestTasksOfLargeBoards(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	for _, test := range []struct {
		n, task int
		want    uint64
	}{
		{24, 68638, 1036344},
		{25, 266204, 676984},
		{25, 2010899, 9295216}, // a cross task
		{26, 539824, 805072},
		{27, 1696583, 3635744},
		{28, 1990964, 3851872},
	} {
		got, err := Count(t.Context(), test.n, test.task, math.MaxInt32, 1, nil)
		if got != test.want || err != nil {
			t.Errorf("n=%d, task %d: got %d, %v, want %d", test.n, test.task, got, err, test.want)
		}
	}
}

func TestSmallBatchesAddUp(t *testing.T) {
	for n, want := range map[int]uint64{12: 14200, 13: 73712} {
		w, got := newTestWorker(n, 50, nil), uint64(0)
		tasks, taskAt := numberTasks(n)
		for i := range tasks {
			got += w.value(taskAt(i))
		}
		if got != want {
			t.Errorf("n=%d: got %d, want %d", n, got, want)
		}
	}
}

func TestBatchesStayInTheirBuffer(t *testing.T) {
	const n, batchSize = 16, 50
	w, balanced, batches := newTestWorker(n, batchSize, nil), task{west: 0b00001111, east: 0b01010101}, 0
	tops, _ := starts(nil, n, balanced)
	w.halves(balanced, tops, topTie, w.tops, func(batch []uint64) {
		if batches++; cap(batch) != batchSize {
			t.Fatalf("the buffer grew to %d words", cap(batch))
		}
	})
	if batches < 2 {
		t.Errorf("got %d batches, want several", batches)
	}
}

func TestJoinOfListsThatNoDiagonalSplits(t *testing.T) {
	if got := newTestWorker(8, 0, nil).join(make([]uint64, 100), make([]uint64, 200), 0); got != 100*200 {
		t.Errorf("got %d pairs, want all %d", got, 100*200)
	}
}

func TestEachLongStepGivesUpOnceStopped(t *testing.T) {
	const n = 20
	stop := make(chan struct{})
	close(stop)
	w, balanced := newTestWorker(n, 50, stop), task{west: 0b0000011111, east: 0b0101010101}
	tops, _ := starts(nil, n, balanced)
	if words := w.fill(nil, tops[0]); len(words) > 0 {
		t.Errorf("fill listed %d words", len(words))
	}
	w.halves(balanced, tops, topTie, w.tops, func([]uint64) { t.Fatal("halves listed a batch") })
	if pairs := w.join(make([]uint64, 100), make([]uint64, 100), 0); pairs > 0 {
		t.Errorf("join counted %d pairs", pairs)
	}
}
