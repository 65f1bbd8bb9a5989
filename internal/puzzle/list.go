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

// list lends each solution to yield, until that returns false or the context is done.
func (p Puzzle[S]) list(ctx context.Context, given *conditions.Conditions, s Settings, yield func([]int) bool) {
	// Exact search alone can be slow to find a first solution, but finds others near a known one.
	board := find(ctx, given, 1)
	if board == nil || !p.addQueens(ctx, board) {
		return
	}
	board = slices.Grow(board, max(0, sweep.MaxSize-p.N)) // the iterators copy a board with that room the fastest
	if !yield(board) || given.Missing() == 0 {
		return
	}
	graph := exact.NewGraph(given, board, ctx.Done())
	if graph == nil {
		return
	}
	var first []int32 // exact search finds it again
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
	if find(ctx, given, s.Workers) == nil { // which has quicker proofs than a count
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

// The thresholds of counting by colour. Tests change them.
var (
	// With fewer than MinColourRows open rows, exact search takes a few milliseconds at most.
	MinColourRows = 14
	// PositionCost is the nanoseconds of a position of exact search. Slower kernels slow both counts alike.
	PositionCost = 5.0
)

// isForColours reports whether a count by colour would be the quicker one. It wins on a loose puzzle, and loses
// badly on a tight one. Where they meet depends too much on n and the shape for a rule, so both costs are sampled.
func (p Puzzle[S]) isForColours(ctx context.Context, kind kernel.Kind) bool {
	if p.N > colours.MaxSize || p.N-len(p.Queens) < MinColourRows {
		return false
	}
	loaded, squares := small.Load(p.N, p.Queens, p.Blocked), p.Squares()
	defer loaded.Release()
	return colours.CheaperThan(PositionCost*loaded.Positions(), squares[:p.N], kind, ctx.Done())
}
