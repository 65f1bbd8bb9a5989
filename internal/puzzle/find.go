package puzzle

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/exact"
	"github.com/nqueens/nqueens/internal/puzzle/local"
	"github.com/nqueens/nqueens/internal/puzzle/refute"
)

// find returns a solution, or nil if there is none or the context is done. With one worker,
// the solution depends on the puzzle alone. The rows of the puzzle's own queens are left 0.
func find(ctx context.Context, given *conditions.Conditions, workers int) []int {
	f := &finder{ctx: ctx, given: given, workers: workers, search: local.New(given, rand.PCG{}, ctx.Done())}
	// The methods go from cheap to thorough.
	for _, settles := range []func() bool{
		f.searchOnce,     // local search in linear time, which is all that most loose puzzles need
		f.narrowFewLines, // a contradiction among the mostly blocked lines
		f.searchBriefly,  // more local search
		f.refute,         // proofs by counting
		f.searchLonger,   // more local search, if exact search is slow to set up
		f.takeTurns,      // exact search, local search and proofs by prices
	} {
		if settles() || parallel.Stopped(ctx.Done()) {
			break
		}
	}
	return f.solution
}

// The thresholds of find, which measures work in squares looked at. Tests change the
// variables, to reach on small boards the code for large ones.
var (
	// The first local search looks at LinearSquares for each open row: about the cost of reading the puzzle.
	LinearSquares int64 = 4
	// A brief one looks at every square BriefPasses times, but at no more than briefSquares for each row.
	BriefPasses int64 = 8
	// Past LargeRows open rows, exact search is slow to set up. That takes about as
	// long as largePasses over all squares, so local search first gets those.
	LargeRows = 1024
	// Rows with fewer than WideRow open squares, on average, are nearly always a win for exact
	// search. The other methods then get only 1/tightDivisor of a turn.
	WideRow = 16
	// Pricing gets PriceShare turns at once, since it soon either finds a proof or comes to rest.
	PriceShare int64 = 4
)

const (
	briefSquares = 512
	largePasses  = 4
	tightDivisor = 32
)

// maxWeighted is the largest board for weighted search, whose memory grows with the whole board.
const maxWeighted = 1 << 16

// A finder is one call of find. Each of its methods reports whether it has settled the puzzle.
type finder struct {
	ctx      context.Context
	given    *conditions.Conditions
	workers  int
	search   *local.Search // goes on from one method to the next
	known    refute.Result
	solution []int
}

func (f *finder) searchOnce() (settled bool) { return f.searchFor(LinearSquares) }

// narrowFewLines is for a large puzzle, on which local search would be slow to give up.
func (f *finder) narrowFewLines() (settled bool) {
	return f.isLarge() && refute.ByFewLines(f.given, f.ctx.Done())
}

// searchBriefly goes on with the local search for about as long as narrowing would take.
func (f *finder) searchBriefly() (settled bool) {
	return f.searchFor(min(BriefPasses*int64(f.given.Missing()), briefSquares))
}

func (f *finder) refute() (settled bool) {
	f.known = refute.Run(f.given, f.ctx.Done())
	return f.known.Unsolvable
}

// searchLonger goes on with the local search, on a large puzzle only.
func (f *finder) searchLonger() (settled bool) {
	return f.isLarge() && f.searchFor(largePasses*int64(f.given.Missing()))
}

// takeTurns lets exact search, local search and pricing take turns, until one of them wins.
// If exact search does not fit its memory, local search goes on alone.
func (f *finder) takeTurns() (settled bool) {
	graph := exact.NewGraph(f.given, nil, f.ctx.Done())
	if graph == nil {
		return f.record(f.search.Repair(math.MaxInt64), f.search.Board)
	}
	// In a turn, local search looks at as many squares as exact search did in its own.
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
		settled = settled || f.record(repair(turn), board) || pricing.Refutes(PriceShare*turn)
		return !settled
	})
	if columns != nil {
		fillRows(board, graph.Rows, columns)
		f.solution = board
	}
	return true
}

func (f *finder) isLarge() bool { return f.given.Missing() > LargeRows }

// searchFor lets the local search look at some more squares for each open row.
func (f *finder) searchFor(squares int64) (settled bool) {
	return f.record(f.search.Repair(squares*int64(f.given.Missing())), f.search.Board)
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
