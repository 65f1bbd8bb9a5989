package puzzle

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/exact"
	"github.com/nqueens/nqueens/internal/puzzle/small"
	"github.com/nqueens/nqueens/internal/sweep"
)

// list calls yield with each solution, until yield returns false or the context is done. The board is reused, so
// yield must not change it or keep it.
func (p Puzzle[S]) list(ctx context.Context, given *conditions.Conditions, s Settings, yield func([]int) bool) {
	// Exact search alone can be slow to find a first solution, but is quick to find others that resemble a known
	// one. So the first comes as it does for Find, but on one worker so that it is always the same, and exact
	// search uses it as a hint.
	board := p.first(ctx, given, 1)
	if board == nil {
		return
	}
	// The iterators copy a board fastest if its capacity is at least sweep.MaxSize.
	board = slices.Grow(board, max(0, sweep.MaxSize-p.N))
	if !yield(board) || given.Missing() == 0 {
		return
	}
	graph := exact.NewGraph(given, board, ctx.Done())
	if graph == nil {
		return
	}
	var first []int32 // the solution just yielded, to be skipped when exact search finds it again
	for _, row := range graph.Rows {
		first = append(first, int32(board[row]))
	}
	graph.List(ctx, s.Kind, s.Workers, func(batch []int32) bool {
		for columns := range slices.Chunk(batch, len(graph.Rows)) {
			if slices.Equal(columns, first) {
				first = nil
				continue
			}
			fillRows(board, graph.Rows, columns)
			if !yield(board) {
				return false
			}
		}
		return true
	})
}

// count returns the number of solutions.
func (p Puzzle[S]) count(ctx context.Context, given *conditions.Conditions, s Settings) (uint64, error) {
	// If there is no solution, looking for one proves that sooner than a count would.
	if p.first(ctx, given, s.Workers) == nil {
		return 0, ctx.Err()
	}
	if p.isForColours(ctx, s.Kind) {
		squares := p.Squares()
		return colours.Count(ctx, p.N, squares[:p.N], 0, 1, s.Kind, s.Workers, s.Progress)
	}
	graph := exact.NewGraph(given, nil, ctx.Done())
	if graph == nil {
		return 0, ctx.Err()
	}
	return graph.Count(ctx, s.Kind, s.Workers, s.Progress)
}

// The thresholds for choosing between exact search and counting by colour (package colours). Tests change them.
var (
	// With fewer than MinColourRows open rows, exact search takes a few milliseconds at most.
	MinColourRows = 14
	// PositionCost is how many nanoseconds exact search takes for each position. One figure serves for all
	// kernels, since a slower kernel slows both ways of counting alike.
	PositionCost = 5.0
)

// isForColours reports whether counting by colour would be quicker than exact search. It is quicker on a loose
// puzzle, and far slower on a tight one. The point at which the two are equal depends too much on n and on the
// pattern of blocked squares for a fixed rule, so both costs are estimated from samples.
func (p Puzzle[S]) isForColours(ctx context.Context, kind kernel.Kind) bool {
	if p.N > colours.MaxSize || p.N-len(p.Queens) < MinColourRows {
		return false
	}
	loaded, squares := small.Load(p.N, p.Queens, p.Blocked), p.Squares()
	defer loaded.Release()
	return colours.CheaperThan(PositionCost*loaded.Positions(), squares[:p.N], kind, ctx.Done())
}
