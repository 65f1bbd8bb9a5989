// Package complete fills the open rows of a puzzle, and chooses the search for it.
//
// Local search is quick on a loose puzzle of any size, where exact search can
// lose its way. Package narrow refutes the shapes that would keep both busy for
// ever. Exact search settles the tight puzzles, lists, and counts what package
// colours would count more slowly.
//
// A board here has a column for each row. Those of the rows that hold one of the
// puzzle's own queens are left for the caller to fill in.
package complete

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/exact"
	"github.com/nqueens/nqueens/internal/complete/local"
	"github.com/nqueens/nqueens/internal/complete/narrow"
	"github.com/nqueens/nqueens/internal/kernel"
)

// MaxRows is the most open rows that List and Count take.
const MaxRows = 1024

// largeRows is the number of open rows past which anything quadratic is worth putting off.
const largeRows = 1024

// maxWeighted is the largest board for weighted search, whose memory grows with the whole board.
const maxWeighted = 1 << 16

// Find returns a solution, or nil if there is none or the context is done.
// It adds to given the conditions that follow from it.
func Find(ctx context.Context, given *conditions.Conditions, workers int) []int {
	search, outcome := searchBriefly(ctx, given)
	if outcome != local.Unfinished {
		return boardOf(search, outcome)
	}
	known := narrow.Run(given, ctx.Done())
	if known.Unsolvable {
		return nil
	}
	for _, queen := range known.Forced {
		given.Place(queen.Row, queen.Col)
	}
	if known.Changed {
		search, outcome = searchBriefly(ctx, given)
	}
	// A large graph is slow to build, so local search first gets about as long.
	if rows := int64(given.Missing()); outcome == local.Unfinished && rows > largeRows {
		outcome = search.Repair(4 * rows * rows)
	}
	board := boardOf(search, outcome)
	if outcome == local.Unfinished {
		board = searchBothWays(ctx, given, known, search, workers)
	}
	if board == nil {
		return nil
	}
	for _, queen := range known.Forced {
		board[queen.Row] = queen.Col
	}
	return board
}

// searchBothWays lets exact and local search take turns. If the graph does not fit, local search goes on alone.
func searchBothWays(ctx context.Context, given *conditions.Conditions, known narrow.Result, search *local.Search, workers int) []int {
	graph := exact.NewGraph(given, nil, ctx.Done())
	if graph == nil {
		return boardOf(search, search.Repair(math.MaxInt64))
	}
	// Exact search nearly always wins on rows of a few squares, and seldom on wide ones.
	const wide, narrowShare = 16, 32
	// In a turn, local search may look at as many squares as exact search did in its own.
	turn := int64(exact.InterludeWork * graph.Width())
	board, repair := search.Board, search.Repair
	if graph.Width() < wide {
		turn /= narrowShare
	} else if given.N <= maxWeighted {
		weighted := local.NewWeighted(given, known.Rising, known.Falling, ctx.Done())
		board, repair = weighted.Board, weighted.Repair
	}
	outcome := local.Unfinished
	columns := graph.Find(ctx, workers, func() bool {
		outcome = repair(turn)
		return outcome == local.Unfinished
	})
	if columns != nil {
		fillRows(board, graph.Rows, columns)
	} else if outcome != local.Solved {
		return nil
	}
	return board
}

// searchBriefly searches locally for as long as a loose puzzle needs, or about as long as narrowing would take.
func searchBriefly(ctx context.Context, given *conditions.Conditions) (*local.Search, local.Outcome) {
	const maxSquaresPerRow = 512
	rows := int64(given.Missing())
	search := local.New(given, rand.PCG{}, ctx.Done())
	if rows > largeRows && narrow.IsHuge(given) {
		return search, search.Repair(4 * rows)
	}
	return search, search.Repair(rows * min(8*rows, maxSquaresPerRow))
}

func boardOf(search *local.Search, outcome local.Outcome) []int {
	if outcome != local.Solved {
		return nil
	}
	return search.Board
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
	if search, outcome := searchBriefly(ctx, given); outcome == local.Solved {
		hint = search.Board
	} else if narrow.Run(given, ctx.Done()).Unsolvable {
		return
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
