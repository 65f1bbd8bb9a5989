package sweep

import (
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/word"
)

// Probe follows one random path down a Search, and returns the nanoseconds that
// the search would take if every path were like it.
func Probe(kind kernel.Kind, p Position, rows []Row, rng *rand.Rand) (cost float64) {
	childCost := 2.3
	if kind == kernel.Go {
		childCost = 9
	}
	positions := 1.0
	for i := 0; i < len(rows)-1; i++ {
		// As in the kernel, a position lives if the next few rows each have a free square.
		for _, row := range rows[i:min(i+len(kernel.Lookahead{}), len(rows))] {
			if distance := row.Index - rows[i].Index; p.Columns&^(p.Left>>distance|p.Right<<distance)&row.Open == 0 {
				return cost
			}
		}
		free := p.Columns &^ (p.Left | p.Right) & rows[i].Open
		positions *= float64(word.Len(free))
		cost += positions * childCost
		queen, distance := word.Pick(free, rng), rows[i+1].Index-rows[i].Index
		p = Position{Columns: p.Columns ^ queen, Left: (p.Left | queen) >> distance, Right: (p.Right | queen) << distance}
	}
	return cost
}
