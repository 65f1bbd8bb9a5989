package nqueens

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
)

// minParallelList is the least n whose listing takes long enough to share out.
const minParallelList = 12

// lendFromWorkers is walk.lend for an empty board, on several workers, until the context is done.
// Each task walks the boards that have one prefix.
func lendFromWorkers(ctx context.Context, n int, start Board, s settings, borrow borrower) {
	walkBelow := func(prefix Board, stop <-chan struct{}) *walk {
		w := newWalk(s.kind, n)
		w.stop = stop
		w.keepTo(prefix)
		return &w
	}
	stream := parallel.NewStream(ctx, s.workers, func(stop <-chan struct{}) parallel.Worker[Board, int] {
		return func(prefix Board, send func(columns []int) bool) { walkBelow(prefix, stop).lendBatches(start, send) }
	})
	defer stream.Close()
	deliver := func(columns []int) bool { return lendEach(columns, n, borrow) }

	// A task fills the last rows. That takes about a millisecond, and its boards fit a Stream's buffer.
	top := newWalk(s.kind, n)
	top.depth, top.warmUp = n-(6+2*n/5), neverSweep
	dealtAll := top.lendBatches(start[:min(len(start), top.depth)], func(columns []int) bool {
		prefix := columns[:top.depth]
		if stream.Asleep() {
			return walkBelow(prefix, ctx.Done()).lend(start, borrow)
		}
		return stream.Deal(slices.Clone(prefix), deliver)
	})
	if dealtAll {
		stream.Drain(deliver)
	}
}
