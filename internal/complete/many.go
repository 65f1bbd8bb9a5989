package complete

import (
	"context"
	"math"
	"slices"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/exact"
	"github.com/nqueens/nqueens/internal/complete/narrow"
)

// list calls yield with each solution, until that returns false or the context is done.
// The rows of the puzzle's own queens are left for yield to fill.
func list(ctx context.Context, given *conditions.Conditions, s Settings, yield func([]int) bool) {
	// Exact search alone can be slow to find a first solution, but finds others near a known one.
	first := find(ctx, given, 1)
	if first == nil || !yield(slices.Clone(first)) || given.Missing() == 0 {
		return
	}
	graph := exact.NewGraph(given, first, ctx.Done())
	if graph == nil {
		return
	}
	const sharedColumns = 1 << 10 // small boards share an allocation of this size
	n, room, passedFirst := given.N, []int(nil), false
	graph.List(ctx, s.Kind, s.Workers, func(batch []int32) bool {
		for columns := range slices.Chunk(batch, len(graph.Rows)) {
			if len(room) < n {
				room = make([]int, max(n, sharedColumns))
			}
			board := room[:n:n]
			room = room[copy(board, first):] // for the queens that find has forced
			fillRows(board, graph.Rows, columns)
			if !passedFirst && slices.Equal(board, first) {
				passedFirst = true
			} else if !yield(board) {
				return false
			}
		}
		return true
	})
}

// The thresholds of count. Costs are estimates, in nanoseconds. They are variables so that tests can change them.
var (
	// With fewer than MinEstimatedRows open rows, exact search takes a millisecond at most.
	MinEstimatedRows = 13
	// PriceWork is how many squares pricing may look at for each nanosecond of a count: about 4% of its time.
	PriceWork = 0.01
	// Counting by colour wins on a loose puzzle, and loses badly on a tight one. Where they meet depends too
	// much on n and on the shape for a rule on the share of open squares, so both costs are sampled. That
	// is done only from MinColourCost on, and a close call goes to exact search, since both are rough.
	MinColourCost, ColourMargin = 5e6, 0.65
)

// count returns the number of solutions. Up to 32 rows, squares gives the same puzzle as words.
func count(ctx context.Context, given *conditions.Conditions, squares func() [32]uint32, s Settings) (uint64, error) {
	n, stop := given.N, ctx.Done()
	if narrow.Run(given, stop).Unsolvable {
		return 0, ctx.Err()
	}
	graph := exact.NewGraph(given, nil, stop)
	if graph == nil {
		return 0, ctx.Err()
	}
	if given.Missing() >= MinEstimatedRows {
		cost := graph.Cost(s.Kind, stop)
		if graph.NewPricing(stop).Refutes(int64(min(PriceWork*cost, math.MaxInt32))) {
			return 0, ctx.Err()
		}
		if n <= colours.MaxSize && cost > MinColourCost {
			if open := squares(); colours.CheaperThan(ColourMargin*cost, open[:n], s.Kind, stop) {
				return colours.Count(ctx, n, open[:n], 0, 1, s.Kind, s.Workers, s.Progress)
			}
		}
	}
	return graph.Count(ctx, s.Kind, s.Workers, s.Progress)
}
