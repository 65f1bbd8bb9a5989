package colours

import (
	"math"

	"github.com/nqueens/nqueens/internal/kernel"
)

// What the steps of a count cost, in nanoseconds of one core with AVX2.
const (
	positionCost = 2.5
	rowsCost     = 300 // for each u of a task
)

// CheaperThan reports whether counting on the open squares would take less than limit
// of those nanoseconds. It counts a sample of the tasks, one in 64 at most.
func CheaperThan(limit float64, open []uint32, kind kernel.Kind, stop <-chan struct{}) bool {
	// However many squares are blocked, p, c and u each have about 2^h/√(2h) choices, for h lines of
	// one parity. If just listing those takes too long, spare the sample.
	if h := float64(len(open) / 2); math.Pow(math.Exp2(h)/math.Sqrt(2*h), 3)*rowsCost/maxGroup > limit {
		return false
	}
	pl := newPlan(len(open), open, stop)
	w, all, samples := pl.newWorker(kind, stop), deal(pl.tasks, 0, 1), min(pl.tasks/64, 256)
	defer w.release()
	left := limit * float64(samples) / float64(pl.tasks)
	for i := 0; i < samples && left >= positionCost*w.work; i++ {
		t := pl.task(all.task(i))
		w.count(t)
		left -= rowsCost * float64(len(t.u))
	}
	return samples > 0 && left >= positionCost*w.work
}
