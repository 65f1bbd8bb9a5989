// Package complete fills the open rows of a puzzle, and chooses the search for it.
//
// Local search is quick on a loose puzzle of any size, where exact search can
// lose its way. Exact search settles the tight ones, lists, and counts
// what package colours would count more slowly.
//
// A board here has a column for each row. Those of the rows that hold one of the
// puzzle's own queens are left for the caller to fill in.
package complete

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/conditions"
	"github.com/nqueens/nqueens/internal/exact"
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/local"
)

// MaxRows is the most open rows that List and Count take.
const MaxRows = exact.MaxRows

// Find returns a solution, or nil if there is none or the context is done.
func Find(ctx context.Context, given *conditions.Conditions, workers int) []int {
	// Local search goes first, and then keeps a share of exact search's time.
	search, outcome := searchLocally(ctx, given)
	if outcome == local.Unfinished && ctx.Err() == nil {
		if graph := exact.NewGraph(given, nil, ctx.Done()); graph != nil {
			share := int64(exact.InterludeWork * graph.Width() / 16)
			columns := graph.Find(ctx, workers, func() bool {
				outcome = search.Repair(share)
				return outcome == local.Unfinished
			})
			if columns != nil {
				outcome = local.Solved
				fillRows(search.Board, graph.Rows, columns)
			}
		}
	}
	if outcome != local.Solved {
		return nil
	}
	return search.Board
}

// searchLocally searches briefly where exact search can follow, and otherwise to the end.
func searchLocally(ctx context.Context, given *conditions.Conditions) (*local.Search, local.Outcome) {
	squares := int64(math.MaxInt64)
	if missing := given.Missing(); missing <= exact.MaxRows {
		squares = int64(missing) * int64(min(8*missing, 512))
	}
	search := local.New(given, rand.PCG{}, ctx.Done())
	return search, search.Repair(squares)
}

func fillRows(board []int, rows []int, columns []int32) {
	for i, row := range rows {
		board[row] = int(columns[i])
	}
}

// List calls yield with each solution, which is yield's to keep, until that
// returns false or the context is done. The order does not depend on kind or workers.
func List(ctx context.Context, given *conditions.Conditions, kind kernel.Kind, workers int, yield func(board []int) bool) {
	// Starting from a known solution spares a loose puzzle a long hunt for its first.
	var hint []int
	if search, outcome := searchLocally(ctx, given); outcome == local.Solved {
		hint = search.Board
	}
	graph := exact.NewGraph(given, hint, ctx.Done())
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
