package nqueens

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/sweep"
)

// lendFromWorkers is walk.lend for an empty board, on several workers, until the context is done.
// Each task walks the boards that have one prefix.
func lendFromWorkers(ctx context.Context, n int, start Board, s settings, borrow borrower) {
	walkBelow := func(prefix Board, stop <-chan struct{}) *walk {
		w := newWalk(s.kind, n)
		w.stop = stop
		w.keepTo(prefix)
		return &w
	}
	// A worker sends large batches, since each may have to wake the caller's goroutine.
	const batchBytes, batchesAhead = 128 << 10, 3
	stream := parallel.NewStream(ctx, s.workers, batchesAhead, func(stop <-chan struct{}) parallel.Worker[Board, uint8] {
		var columns []uint8
		return func(prefix Board, send func(columns []uint8) bool) {
			columns = columns[:0]
			isWhole := walkBelow(prefix, stop).lendBatches(start, func(boards *sweep.Boards, count int) bool {
				if columns = appendBytes(columns, boards, count, n); len(columns) < batchBytes {
					return true
				}
				full := columns
				columns = columns[:0]
				return send(full)
			})
			if isWhole {
				send(columns)
			}
		}
	})
	defer stream.Close()
	lent := make([]int, MaxAll)
	deliver := func(columns []uint8) bool {
		lent := lent[:n]
		for ; len(columns) > 0; columns = columns[n:] {
			for row, col := range columns[:len(lent)] {
				lent[row] = int(col)
			}
			if !borrow(lent) {
				return false
			}
		}
		return true
	}

	// The walk called top lists the prefixes, and a task fills in the rows below one of them.
	top := newWalk(s.kind, n)
	top.depth, top.sweptRows = n-rowsOfTask(n), 0
	dealtAll := top.lendBatches(start[:min(len(start), top.depth)], func(boards *sweep.Boards, _ int) bool {
		prefix := boards.At(0, top.depth)
		if stream.CallerRunsNext() {
			return walkBelow(prefix, ctx.Done()).lend(start, borrow)
		}
		return stream.Deal(slices.Clone(prefix), deliver)
	})
	if dealtAll {
		stream.Drain(deliver)
	}
}
