package colours

import (
	"math"

	"github.com/nqueens/nqueens/internal/kernel"
)

// What the steps of a count cost, in nanoseconds of one core with AVX2.
const (
	positionCost = 2.5
	rowsCost     = 300 // for listing the rows and other setting up, once for each u of a task
)

// CheaperThan estimates whether counting the solutions on the open squares would take less than limit, in the
// nanoseconds of the costs above. To find out, it counts a sample of the tasks, at most one in 64, and scales up
// the work that they took. If there are too few tasks for a sample, it returns false.
func CheaperThan(limit float64, open []uint32, kind kernel.Kind, stop <-chan struct{}) bool {
	// However many squares are blocked, p, c and u each have about 2^h/√(2h) choices, where h is the number of
	// lines of one parity. If merely going through those choices would pass the limit, there is no need to take a
	// sample.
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
