package nqueens

import (
	"context"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/sweep"
)

// All returns an iterator over the solutions of the n×n board, in lexicographic
// order of their columns. It searches only as the loop asks for more, starts no
// goroutine and holds under a megabyte.
//
// Each board is the caller's to keep, but up to 64 share an allocation, and one
// that is kept holds on to them all. To keep a few of many, use [slices.Clone].
//
// All panics with [ErrSize] unless n is from 0 to [MaxAll]. For a size that is
// not trusted, a search that can be cancelled, or more cores, use [Puzzle.All].
func All(n int) iter.Seq[Board] {
	mustHaveSize("All", n, MaxAll, useLarge)
	return from(kernel.Best(), n, nil)
}

// From is [All] without the solutions that are less than start, and it spends no
// time on those. It compares as [slices.Compare] does, so start may be a solution,
// the first rows of one, nil, or any other numbers at all.
//
// On a large board the next solution may be seconds from a start, and nothing can stop
// that search. From panics with [ErrSize] unless n is from 0 to [MaxAll]. For a size or a
// start that is not trusted, use [Puzzle.From].
func From(n int, start Board) iter.Seq[Board] {
	mustHaveSize("From", n, MaxAll, useLarge)
	return from(kernel.Best(), n, slices.Clone(start))
}

func from(kind kernel.Kind, n int, start Board) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		w := newWalk(kind, n)
		w.list(start, yield)
	}
}

// Unique returns an iterator over the solutions that differ under rotation and
// reflection: the least board of each class, in the order of [All].
// It panics with [ErrSize] unless n is from 0 to [MaxAll].
func Unique(n int) iter.Seq[Board] {
	mustHaveSize("Unique", n, MaxAll, useLarge)
	return unique(kernel.Best(), n)
}

func unique(kind kernel.Kind, n int) iter.Seq[Board] {
	if n == 0 {
		return from(kind, n, nil)
	}
	return func(yield func(Board) bool) {
		yieldLeast := func(b Board) bool { return !b.isLeast() || yield(b) }
		for first := range (n + 1) / 2 {
			w := newWalk(kind, n)
			w.keepFromCorners(first)
			if !w.list(nil, yieldLeast) {
				return
			}
		}
	}
}

// firstBoardWarmUp is enough for the walk alone to find the first board of up to 11 rows.
const firstBoardWarmUp = 256

// list yields the solutions that are not less than start, and reports whether it got to the end.
func (w *walk) list(start Board, yield func(Board) bool) bool {
	w.warmUp = firstBoardWarmUp
	return w.run(start, func(batch sweep.Batch) bool {
		w.warmUp = 0
		return w.boards(batch).each(yield)
	})
}

// minParallelList is the least n whose listing takes long enough to share out.
const minParallelList = 12

// listOnWorkers is list for an empty board, until the context is done. Each task walks below one prefix.
func listOnWorkers(ctx context.Context, n int, start Board, s settings, yield func(Board) bool) {
	stream := parallel.NewStream(ctx, s.workers, func(stop <-chan struct{}) parallel.Worker[Board, boardList] {
		return func(prefix Board, send func(boardList) bool) {
			w := newWalk(s.kind, n)
			w.stop = stop
			w.keepTo(prefix)
			w.run(start, func(batch sweep.Batch) bool { return send(w.boards(batch)) })
		}
	})
	defer stream.Close()
	deliver := func(boards boardList) bool { return boards.each(yield) }

	// A task fills the last rows. That takes about a millisecond, and its boards fit a Stream's buffer.
	top := newWalk(s.kind, n)
	top.depth, top.warmUp = n-(6+2*n/5), neverSweep
	if top.run(start[:min(len(start), top.depth)], func(batch sweep.Batch) bool {
		prefix := top.boards(batch).columns[:top.depth]
		if !stream.Asleep() {
			return stream.Deal(prefix, deliver)
		}
		w := newWalk(s.kind, n)
		w.stop = ctx.Done()
		w.keepTo(prefix)
		return w.list(start, yield)
	}) {
		stream.Drain(deliver)
	}
}

// A boardList is boards of n rows in one allocation, which is far quicker than one for each.
type boardList struct {
	columns []int
	n, len  int
}

func (w *walk) boards(batch sweep.Batch) boardList {
	list := boardList{make([]int, batch.Len*w.n), w.n, batch.Len}
	fill(list.columns, w, batch)
	return list
}

// each yields the boards, and reports whether it got to the end. Each is
// clipped, so that appending to it cannot spill into the next.
func (l boardList) each(yield func(Board) bool) bool {
	for i := range l.len {
		if !yield(l.columns[i*l.n:][:l.n:l.n]) {
			return false
		}
	}
	return true
}
