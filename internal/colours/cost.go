package colours

import (
	"math"
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// What the steps of a count cost, in nanoseconds of one core with AVX2.
const (
	growCost, finishCost = 1.15, 0.7 // for each position
	rowsCost             = 500       // for each u of a task
	probeCost            = 700
	goSlowdown           = 5 // of the Go kernels
)

// CheaperThan reports whether CountOpen would take less than limit nanoseconds of one
// core, by an estimate that takes about a hundredth of those. Like package exact's Cost,
// it follows random paths down the search.
func CheaperThan(limit float64, open []uint32, kind kernel.Kind, stop <-chan struct{}) bool {
	if kind == kernel.Go {
		limit /= goSlowdown
	}
	// However many squares are blocked, the split with equal colours has about (h choose h/2)³
	// choices of p, c and u. If just listing those takes too long, spare the estimate.
	if h := len(open) / 2; math.Pow(choose(h, h/2), 3)*rowsCost/maxGroup > limit {
		return false
	}
	pl := newPlan(len(open), open, stop)
	l, rng := pl.newRowLister(), rand.New(rand.NewPCG(1, 1))
	total, probes := 0.0, int(min(max(limit/100/probeCost, 100), 4000))
	var list rowList
	for range probes {
		if parallel.Stopped(stop) {
			return false
		}
		t := pl.task(rng.IntN(pl.tasks))
		c, u := uint32(t.c[rng.IntN(len(t.c))].lines), t.u[rng.IntN(len(t.u))]
		l.majorRows(&list, t, u)
		lines, inOddColumns := len(pl.centreOut[1-t.pParity]), len(list.rows)-list.inEvenColumns
		// All u that agree up to a row share its positions, so count the distinct beginnings.
		isNew := func(row int) float64 {
			chosen := max(0, row+1-list.inEvenColumns)
			return choose(lines-inOddColumns+chosen, chosen) / float64(len(t.u))
		}
		cost := probe(c, list.rows, isNew, rng)
		l.minorRows(&list, t, u)
		cost += probe(pl.allColumns(even)^c, list.rows, func(int) float64 { return 1 }, rng)
		total += float64(len(t.u)) * (rowsCost + float64(len(t.c))*cost)
	}
	return total/float64(probes)*float64(pl.tasks) < limit
}

// probe estimates the cost of filling the rows. For each row, isNew gives the share
// of the calls that must fill it, and cannot reuse the positions of the call before.
func probe(open uint32, rows []kernel.Row, isNew func(row int) float64, rng *rand.Rand) (cost float64) {
	positions := 1.0
	var rising, falling uint32
	for i, row := range rows {
		free := row.Free(open, rising, falling)
		// A position with no free square still takes a lane for one round.
		if lanes := positions * float64(max(1, word.Len(free))); i < len(rows)-2 {
			cost += lanes * growCost * isNew(i)
		} else {
			cost += lanes * finishCost
		}
		if free == 0 {
			break
		}
		positions *= float64(word.Len(free))
		queen := word.Pick(free, rng)
		open, rising, falling = open^queen^row.Toggle, rising|queen<<row.Rising, falling|queen<<row.Falling
	}
	return cost
}

// choose returns the number of ways to choose k of n things.
func choose(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways = ways * float64(n-i) / float64(i+1)
	}
	return ways
}
