// Package complete fills the open rows of a puzzle, and chooses the method for it.
//
//	conditions   the placed queens and the blocked squares, which all methods read
//	local        quick on a loose puzzle of any size, but proves next to nothing
//	narrow       closes the squares that no solution uses, and refutes shapes by counting
//	exact        settles tight puzzles either way, and lists; exponential on wide ones
//
// A board here has a column for each row. Those of the rows that hold one of the
// puzzle's own queens are left for the caller to fill in.
package complete

import (
	"context"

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
	// Starting from a known solution spares a loose puzzle a long hunt for its first.
	f := finder{ctx: ctx, given: given}
	f.searchBriefly()
	if f.solution == nil && narrow.Run(given, ctx.Done()).Unsolvable {
		return
	}
	graph := exact.NewGraph(given, f.solution, ctx.Done())
	if graph == nil {
		return
	}
	const sharedColumns = 1 << 10 // small boards share an allocation of this size
	n, room := given.N, []int(nil)
	graph.List(ctx, kind, workers, func(columns []int32) bool {
		if len(room) < n {
			room = make([]int, max(n, sharedColumns))
		}
		board := room[:n:n]
		room = room[n:]
		fillRows(board, graph.Rows, columns)
		return yield(board)
	})
}

// Count returns the number of solutions. Progress, if not nil, is told now and
// then what share of the work is done.
func Count(ctx context.Context, given *conditions.Conditions, kind kernel.Kind, workers int, progress func(float64)) (uint64, error) {
	if narrow.Run(given, ctx.Done()).Unsolvable {
		return 0, ctx.Err()
	}
	graph := exact.NewGraph(given, nil, ctx.Done())
	if graph == nil {
		return 0, ctx.Err()
	}
	if coloursAreQuicker(given, graph, kind, ctx.Done()) {
		return colours.CountOpen(ctx, given.Squares(), kind, workers, progress)
	}
	return graph.Count(ctx, kind, workers, progress)
}

// coloursAreQuicker estimates both ways to count. Counting by colour wins on a
// loose puzzle, and loses badly on a tight one.
func coloursAreQuicker(given *conditions.Conditions, graph *exact.Graph, kind kernel.Kind, stop <-chan struct{}) bool {
	const (
		minRows = 13   // fewer take exact search a millisecond at most
		minCost = 5e6  // nanoseconds
		margin  = 0.65 // a close call goes to exact search, since both estimates are rough
	)
	if given.N > colours.MaxSize || given.Missing() < minRows {
		return false
	}
	cost := graph.Cost(kind, stop)
	return cost > minCost && colours.CheaperThan(margin*cost, given.Squares(), kind, stop)
}
