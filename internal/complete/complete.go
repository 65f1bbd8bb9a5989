// Package complete fills the open rows of a puzzle, and chooses the method for it.
//
//	Small        a few words, and the short way for a puzzle with few open squares
//	conditions   the placed queens and the blocked squares, which all methods read
//	local        quick on a loose puzzle of any size, but proves next to nothing
//	narrow       closes the squares that no solution uses, and refutes shapes by counting
//	exact        settles tight puzzles either way, and lists; exponential on wide ones
//
// A board here has a column for each row. The caller fills in the rows of the puzzle's own
// queens, except on a board from Small.
package complete

import (
	"context"
	"math"
	"slices"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/exact"
	"github.com/nqueens/nqueens/internal/complete/narrow"
	"github.com/nqueens/nqueens/internal/kernel"
)

// MaxRows is the most open rows that List and Count take.
const MaxRows = 1024

// List calls yield with each solution, which is yield's to keep, until that
// returns false or the context is done. The order does not depend on kind or workers.
func List(ctx context.Context, given *conditions.Conditions, kind kernel.Kind, workers int, yield func(board []int) bool) {
	// Exact search alone can be slow to find a first solution, but finds others near a known one.
	first := Find(ctx, given, 1)
	if first == nil || !yield(slices.Clone(first)) || given.Missing() == 0 {
		return
	}
	graph := exact.NewGraph(given, first, ctx.Done())
	if graph == nil {
		return
	}
	const sharedColumns = 1 << 10 // small boards share an allocation of this size
	n, room, passedFirst := given.N, []int(nil), false
	graph.List(ctx, kind, workers, func(batch []int32) bool {
		for columns := range slices.Chunk(batch, len(graph.Rows)) {
			if len(room) < n {
				room = make([]int, max(n, sharedColumns))
			}
			board := room[:n:n]
			room = room[copy(board, first):] // for the queens that Find has forced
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

// The thresholds of Count. Costs are estimates, in nanoseconds. They are variables so that tests can change them.
var (
	// With fewer than MinEstimatedRows open rows, exact search takes a millisecond at most.
	MinEstimatedRows = 13
	// PriceWork is how many squares pricing may look at for each nanosecond of a count: about 4% of its time.
	PriceWork = 0.01
	// Counting by colour wins on a loose puzzle, and loses badly on a tight one. It is weighed
	// only from MinColourCost on, and a close call goes to exact search, since both estimates are rough.
	MinColourCost, ColourMargin = 5e6, 0.65
)

// Count returns the number of solutions. Up to 32 rows, small must hold the same puzzle as given.
// Progress, if not nil, is told now and then what share of the work is done.
func Count(ctx context.Context, given *conditions.Conditions, small *Small, kind kernel.Kind, workers int, progress func(float64)) (uint64, error) {
	stop := ctx.Done()
	if narrow.Run(given, stop).Unsolvable {
		return 0, ctx.Err()
	}
	graph := exact.NewGraph(given, nil, stop)
	if graph == nil {
		return 0, ctx.Err()
	}
	if given.Missing() >= MinEstimatedRows {
		cost := graph.Cost(kind, stop)
		if graph.NewPricing(stop).Refutes(int64(min(PriceWork*cost, math.MaxInt32))) {
			return 0, ctx.Err()
		}
		if given.N <= colours.MaxSize && cost > MinColourCost {
			squares := small.Squares()
			if open := squares[:given.N]; colours.CheaperThan(ColourMargin*cost, open, kind, stop) {
				return colours.Count(ctx, given.N, open, 0, 1, kind, workers, progress)
			}
		}
	}
	return graph.Count(ctx, kind, workers, progress)
}
