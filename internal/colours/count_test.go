package colours

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
)

func FuzzCountOpen(f *testing.F) {
	for i := range uint8(60) {
		f.Add(uint64(i), i, i*37)
	}
	f.Fuzz(func(t *testing.T, seed uint64, size, blocked uint8) {
		rng, n := rand.New(rand.NewPCG(seed, 0)), int(size%15)
		// Larger boards have more blocked squares, to keep backtracking quick.
		share := max(float64(blocked)/400, float64(n-10)/12)
		open := everySquare(n)
		for i := range n * n {
			if rng.Float64() < share {
				open[i/n] &^= 1 << (i % n)
			}
		}
		var want uint64
		if !slices.Contains(open, 0) {
			backtrack(open, func([]int, uint32) { want++ })
		}
		for _, kind := range kernel.Kinds() {
			if got, err := Count(t.Context(), n, open, 0, 1, kind, 1+int(seed%2), nil); got != want || err != nil {
				t.Errorf("%b: got %d, %v, want %d", open, got, err, want)
			}
		}
	})
}

// heavyPiece returns a task and one of its u, with levels of many pages.
func heavyPiece(pl *plan) (task, arm) {
	r := pl.runs[len(pl.runs)-1]
	return task{r.split, r.split.p[len(r.split.p)/3], r.split.c[:1]}, r.u[len(r.u)/3]
}

func TestSearchGoesOnInLessMemory(t *testing.T) {
	pl := newPlan(26, nil, nil)
	piece, u := heavyPiece(pl)
	value := func(limit int) (value uint64, pages int) {
		w := pl.newWorker(kernel.Best(), nil)
		w.maxPages, w.spare = limit, nil
		w.start(piece)
		value = w.countWith(piece, u)
		return value, len(slices.Concat(w.major.levels[:]...))
	}
	want, whole := value(maxPages)
	for limit := range 3 {
		if got, pages := value(limit); got != want || want == 0 || pages >= whole {
			t.Errorf("with levels of %d pages: got %d and kept %d pages; otherwise %d and %d", limit, got, pages, want, whole)
		}
	}
}

func TestStoppedWorkerPlacesNothing(t *testing.T) {
	pl, stop := newPlan(26, nil, nil), make(chan struct{})
	piece, u := heavyPiece(pl)
	w, batches := pl.newWorker(kernel.Best(), stop), 0
	w.start(piece)
	w.major.finish(w.majorRows(piece, u), func(*kernel.Endings) {
		if batches++; batches == 1 {
			close(stop)
		}
	})
	w.start(piece)
	w.major.fill(w.majorList.rows[:1], func(*kernel.Page) { batches++ })
	if batches != 1 {
		t.Errorf("%d batches came after the stop", batches-1)
	}
}

func TestCancelledCountIsNeverPartial(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if pl := newPlan(MaxSize, nil, ctx.Done()); pl.tasks != 0 {
		t.Errorf("%d tasks were planned after the stop", pl.tasks)
	}
	if got, err := Count(ctx, 12, nil, 0, 1, kernel.Best(), 1, nil); got != 0 || err != context.Canceled {
		t.Errorf("got %d, %v", got, err)
	}
}
