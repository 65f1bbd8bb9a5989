package exact

import (
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/sweep"
)

// What the steps of a count cost, in nanoseconds of one core.
const placeCost, sweepCost, probeCost = 200, 1000, 3000

// Cost estimates the nanoseconds that one core would take to Count, in about a hundredth
// of that time. Past sweep.MaxSize rows it tells no more of a long count than that it is long.
//
// The estimate is Knuth's: follow one random path down the search, and suppose that
// every position of a level has as many children as the one on the path.
func (g *Graph) Cost(kind kernel.Kind, stop <-chan struct{}) (cost float64) {
	const maxProbes, long = 2000, 1e12
	w, rng := walker{position: newPosition(g), kind: kind}, rand.New(rand.NewPCG(1, 1))
	for probes := 1.0; probes <= maxProbes && !parallel.Stopped(stop); probes++ {
		cost += (w.probe(rng) - cost) / probes
		if probes*probeCost > cost/100 || g.n > sweep.MaxSize && cost > long {
			break
		}
	}
	return cost
}

func (w *walker) probe(rng *rand.Rand) (cost float64) {
	positions, m := 1.0, w.mark()
	defer w.forget(m)
	defer w.undo(m)
	for depth := 0; !w.isLeaf(depth); depth++ {
		l := w.tightestLine()
		choices := int(w.supplies[l].count())
		positions *= float64(choices)
		cost += positions * placeCost
		if choices == 0 || !w.place(w.openSquare(l, rng.IntN(choices))) {
			return cost
		}
	}
	return cost + positions*(sweepCost+sweep.Probe(w.kind, w.remainder(), rng))
}

// openSquare returns open square number i of a line, from 0.
func (p *position) openSquare(l line, i int) (s square) {
	for _, s = range p.squaresOf(l) {
		i -= int(p.open[s])
		if i < 0 {
			break
		}
	}
	return s
}
