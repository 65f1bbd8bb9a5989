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

// find returns a solution, or nil if there is none or the context is done. With one worker, the solution depends
// on the puzzle alone. The rows that hold the puzzle's own queens are left 0, for addQueens to fill.
func find(ctx context.Context, given *conditions.Conditions, workers int) []int {
	p := &portfolio{ctx: ctx, given: given, workers: workers, search: local.New(given, rand.PCG{}, ctx.Done())}
	// The methods go from cheap to thorough.
	for _, settles := range []func() bool{
		p.searchOnce,       // local search in linear time, which is all that most loose puzzles need
		p.refuteByFewLines, // looks for a contradiction among the heavily blocked lines
		p.searchBriefly,    // more local search
		p.refute,           // tries to prove by counting that there is no solution
		p.searchLonger,     // more local search, if exact search is slow to set up
		p.takeTurns,        // exact search, local search and pricing (a refutation by linear programming)
	} {
		if settles() || parallel.Stopped(ctx.Done()) {
			break
		}
	}
	return p.solution
}

// The thresholds of find. Work is measured as the number of squares that a method looks at. Tests change the
// variables, so that small boards reach the code that is meant for large ones.
var (
	// The first local search looks at LinearSquares squares for each open row. That costs about as much as
	// reading the puzzle.
	LinearSquares int64 = 4
	// The second, brief local search does the work of BriefPasses passes over all the squares of the open rows
	// and columns, but looks at no more than briefSquares squares for each open row.
	BriefPasses int64 = 4
	// With more than LargeRows open rows, exact search is slow to set up: about as slow as largePasses passes
	// over all the squares. So local search is first given that much work, in case it makes the setup
	// unnecessary.
	LargeRows = 1024
	// If the rows have fewer than WideRow open squares on average, exact search nearly always finishes first.
	// The turns of the other methods are then cut to 1/tightDivisor of their usual length.
	WideRow = 16
	// A turn of pricing is PriceShare times as long as one of local search. That costs little, since pricing
	// soon either finds a proof or stops for good. See [exact.Pricing].
	PriceShare int64 = 4
)

const (
	briefSquares = 512
	largePasses  = 4
	tightDivisor = 32
)

// maxWeighted is the largest board for weighted search, whose memory grows with the whole board.
const maxWeighted = 1 << 16

// A portfolio holds the state of one call of find. Each of its steps reports whether it has settled the puzzle,
// either by finding a solution or by proving that there is none.
type portfolio struct {
	ctx      context.Context
	given    *conditions.Conditions
	workers  int
	search   *local.Search // shared by the steps, so each carries on where the last one stopped
	known    refute.Result
	solution []int
}

func (p *portfolio) searchOnce() (settled bool) { return p.searchFor(LinearSquares) }

// refuteByFewLines tries to refute the puzzle from its heavily blocked lines alone. It does so only for a large
// puzzle, where the local search that comes next would take long to give up.
func (p *portfolio) refuteByFewLines() (settled bool) {
	return p.isLarge() && refute.ByFewLines(p.given, p.ctx.Done())
}

// searchBriefly goes on with the local search for about as long as refuting by counting would take.
func (p *portfolio) searchBriefly() (settled bool) {
	return p.searchFor(min(BriefPasses*int64(p.given.Missing()), briefSquares))
}

func (p *portfolio) refute() (settled bool) {
	p.known = refute.Run(p.given, p.ctx.Done())
	return p.known.Unsolvable
}

// searchLonger goes on with the local search, on a large puzzle only.
func (p *portfolio) searchLonger() (settled bool) {
	return p.isLarge() && p.searchFor(largePasses*int64(p.given.Missing()))
}

// takeTurns lets exact search, local search and pricing take turns, until one of them settles the puzzle. If
// exact search would need more memory than it is allowed, local search goes on alone, with no limit on its work.
func (p *portfolio) takeTurns() (settled bool) {
	graph := exact.NewGraph(p.given, nil, p.ctx.Done())
	if graph == nil {
		return p.record(p.search.Repair(math.MaxInt64), p.search.Board)
	}
	// In a turn, local search looks at as many squares as exact search did in its own.
	turn := exact.TurnWork * int64(graph.Width())
	board, repair := p.search.Board, p.search.Repair
	if graph.Width() < WideRow {
		turn /= tightDivisor
	} else if p.given.N <= maxWeighted {
		weighted := local.NewWeighted(p.given, p.known.Rising, p.known.Falling, p.ctx.Done())
		board, repair = weighted.Board, weighted.Repair
	}
	pricing := graph.NewPricing(p.ctx.Done())
	columns := graph.Find(p.ctx, p.workers, func() bool {
		settled = settled || p.record(repair(turn), board) || pricing.Refutes(PriceShare*turn)
		return !settled
	})
	if columns != nil {
		fillRows(board, graph.Rows, columns)
		p.solution = board
	}
	return true
}

func (p *portfolio) isLarge() bool { return p.given.Missing() > LargeRows }

// searchFor continues the local search, with a budget of the given number of squares for each open row.
func (p *portfolio) searchFor(squares int64) (settled bool) {
	return p.record(p.search.Repair(squares*int64(p.given.Missing())), p.search.Board)
}

// record keeps board as the solution if the local search has solved it, and reports whether the outcome is
// final.
func (p *portfolio) record(outcome local.Outcome, board []int) (settled bool) {
	if outcome == local.Solved {
		p.solution = board
	}
	return outcome != local.Unfinished
}

func fillRows(board []int, rows []int, columns []int32) {
	for i, row := range rows {
		board[row] = int(columns[i])
	}
}
