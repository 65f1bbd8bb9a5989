package complete

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/exact"
	"github.com/nqueens/nqueens/internal/complete/local"
	"github.com/nqueens/nqueens/internal/complete/narrow"
)

// Find returns a solution, or nil if there is none or the context is done. With one worker,
// the solution depends on the puzzle alone. It adds to given the conditions that follow from it.
func Find(ctx context.Context, given *conditions.Conditions, workers int) []int {
	f := finder{ctx: ctx, given: given, workers: workers}
	// The methods go from cheap to thorough, until one settles the puzzle.
	_ = f.searchBriefly() || f.narrow() || f.searchLonger() || f.takeTurns()
	if f.solution != nil {
		for _, queen := range f.known.Forced {
			f.solution[queen.Row] = queen.Col
		}
	}
	return f.solution
}

// The thresholds of Find, which measures work in squares looked at. They are variables so that
// tests can change them, and reach on small boards the code for large ones.
var (
	// A brief local search looks at each row's open squares BriefPasses times, but at no
	// more than briefSquares for each row. That solves nearly every loose puzzle.
	BriefPasses int64 = 8
	// Past LargeRows open rows, exact search is slow to set up. That takes about as
	// long as largePasses over all squares, so local search first gets those.
	LargeRows int64 = 1024
	// Rows with fewer than WideRow open squares, on average, are nearly always a win for exact
	// search. The other methods then get only 1/tightDivisor of a turn.
	WideRow = 16
	// PriceTurns is how many turns pricing gets for each one of the searches.
	PriceTurns int64 = 1
)

const (
	briefSquares, largePasses, tightDivisor = 512, 4, 32
	// Where narrowing takes only linear time, so does the search before it: hugeSquares for each row.
	hugeSquares = 4
	// maxWeighted is the largest board for weighted search, whose memory grows with the whole board.
	maxWeighted = 1 << 16
)

// A finder is one call of Find. Each of its methods reports whether it has settled the puzzle.
type finder struct {
	ctx      context.Context
	given    *conditions.Conditions
	workers  int
	search   *local.Search // goes on from one method to the next
	known    narrow.Result
	solution []int
}

// searchBriefly starts a local search, which is all that a loose puzzle needs.
func (f *finder) searchBriefly() (settled bool) {
	rows := int64(f.given.Missing())
	perRow := min(BriefPasses*rows, briefSquares)
	if rows > LargeRows && narrow.IsHuge(f.given) {
		perRow = hugeSquares
	}
	f.search = local.New(f.given, rand.PCG{}, f.ctx.Done())
	return f.record(f.search.Repair(rows*perRow), f.search.Board)
}

// narrow refutes the puzzle, or else searches again if it has learned something.
func (f *finder) narrow() (settled bool) {
	f.known = narrow.Run(f.given, f.ctx.Done())
	if f.known.Unsolvable {
		return true
	}
	for _, queen := range f.known.Forced {
		f.given.Place(queen.Row, queen.Col)
	}
	return f.known.Changed && f.searchBriefly()
}

// searchLonger goes on with the local search, on a large puzzle only.
func (f *finder) searchLonger() (settled bool) {
	rows := int64(f.given.Missing())
	return rows > LargeRows && f.record(f.search.Repair(largePasses*rows*rows), f.search.Board)
}

// takeTurns lets exact search, local search and pricing take turns, until one of them wins.
// If exact search does not fit its memory, local search goes on alone.
func (f *finder) takeTurns() (settled bool) {
	graph := exact.NewGraph(f.given, nil, f.ctx.Done())
	if graph == nil {
		return f.record(f.search.Repair(math.MaxInt64), f.search.Board)
	}
	// In a turn, each of the others looks at as many squares as exact search did in its own.
	turn := exact.TurnWork * int64(graph.Width())
	board, repair := f.search.Board, f.search.Repair
	if graph.Width() < WideRow {
		turn /= tightDivisor
	} else if f.given.N <= maxWeighted {
		weighted := local.NewWeighted(f.given, f.known.Rising, f.known.Falling, f.ctx.Done())
		board, repair = weighted.Board, weighted.Repair
	}
	pricing := graph.NewPricing(f.ctx.Done())
	columns := graph.Find(f.ctx, f.workers, func() bool {
		settled = settled || f.record(repair(turn), board) || pricing.Refutes(PriceTurns*turn)
		return !settled
	})
	if columns != nil {
		fillRows(board, graph.Rows, columns)
		f.solution = board
	}
	return true
}

// record notes the outcome of a local search on a board.
func (f *finder) record(outcome local.Outcome, board []int) (settled bool) {
	if outcome == local.Solved {
		f.solution = board
	}
	return outcome != local.Unfinished
}

func fillRows(board []int, rows []int, columns []int32) {
	for i, row := range rows {
		board[row] = int(columns[i])
	}
}
