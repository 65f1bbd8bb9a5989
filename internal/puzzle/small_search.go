package puzzle

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/puzzle/small"
)

const noLimit = 0

// The thresholds of the small search. Tests change the variables.
var (
	// The small search takes a puzzle with at most FewSquares open squares. Past 25 rows, that bound grows in
	// proportion to the rows. With more open squares the other methods are quicker, since they use several
	// workers and give more rows to the vector search of package sweep.
	FewSquares = 100
	// The small search gives up after SmallWork guesses, which take about as long as setting up the other
	// methods. But if it is listing, or counting up to a limit, and has found a solution by then, it carries on.
	SmallWork int64 = 1 << 11
	// However many squares are open, it has GlanceWork guesses at a first solution. That is often enough, and
	// keeps one more open square from making a call many times as slow.
	GlanceWork int64 = 1 << 8
)

func (p Puzzle[S]) fewSquares() int { return max(FewSquares, p.N*FewSquares/25) }

// findBySmallSearch is trySmallSearch for one solution, which is nil if there is none.
func (p Puzzle[S]) findBySmallSearch(ctx context.Context, maxSquares int, guesses int64) (solution []int, settled bool) {
	_, settled = p.trySmallSearch(ctx, maxSquares, guesses, noLimit, func(board []int) bool {
		solution = slices.Clone(board)
		return false
	})
	return solution, settled
}

// trySmallSearch uses the small search to list the solutions, if at most maxSquares squares are open, and may give
// up after so many guesses. If yield is nil it counts them instead, and stops at limit unless that is noLimit. It
// reports whether the caller now has its answer. If not, yield has not been called, so another method can start
// afresh. An invalid puzzle is left unsettled, so that record can say what is wrong with it.
func (p Puzzle[S]) trySmallSearch(
	ctx context.Context, maxSquares int, guesses int64, limit uint64, yield func([]int) bool,
) (count uint64, settled bool) {
	loaded := small.Load(p.N, p.Queens, p.Blocked)
	if loaded == nil {
		return 0, false
	}
	if rows := loaded.Rows; ctx.Err() != nil || len(rows)*len(rows) > maxSquares && small.CountSquares(rows) > maxSquares {
		loaded.Release()
		return 0, false
	}
	search := small.Search{Puzzle: loaded, Kind: kernel.Best(), Stop: ctx.Done(), Patience: guesses, Limit: limit}
	if yield != nil {
		search.Found = func(count int) bool {
			for i := range count {
				if !yield(loaded.Board(i)) {
					return false
				}
			}
			return true
		}
	}
	isWhole := search.Run()
	loaded.Release() // not deferred, which would cost the smallest puzzles a few percent
	return search.Count, isWhole || search.IsAtLimit() || yield != nil && search.Count > 0
}
