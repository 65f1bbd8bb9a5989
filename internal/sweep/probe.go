package sweep

import (
	"math/rand/v2"
	"slices"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/word"
)

// Probe follows one random path down a Search, and returns the nanoseconds that
// the search would take if every path were like it. It uses up the rows.
func Probe(kind kernel.Kind, rows []Row, rng *rand.Rand) (cost float64) {
	positions, childCost := 1.0, 2.3
	if kind == kernel.Go {
		childCost = 9
	}
	for ; len(rows) > 1; rows = rows[1:] {
		// As in the kernel, a position lives if the next few rows each have a free square.
		ahead := rows[:min(len(kernel.Lookahead{}), len(rows))]
		if slices.ContainsFunc(ahead, func(row Row) bool { return row.Open == 0 }) {
			break
		}
		free := rows[0].Open
		positions *= float64(word.Len(free))
		cost += positions * childCost
		for range rng.IntN(word.Len(free)) {
			free = word.Rest(free)
		}
		for i, row := range rows {
			queen, distance := word.Lowest(free), row.Index-rows[0].Index
			rows[i].Open &^= queen | queen>>distance | queen<<distance
		}
	}
	return cost
}
