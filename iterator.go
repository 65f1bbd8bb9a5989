package nqueens

import (
	"iter"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/sweep"
	"github.com/nqueens/nqueens/internal/word"
)

// All returns an iterator over the solutions of the n×n board, in lexicographic
// order of their columns. It searches only as the loop asks for more, starts no
// goroutine and holds under a megabyte. Each board is the caller's to keep.
//
// All panics with [ErrSize] unless n is from 0 to [MaxAll]. For a size that is
// not trusted, or a search that can be cancelled, use [Puzzle.All].
func All(n int) iter.Seq[Board] {
	mustBeListable("All", n)
	return all(kernel.Best(), n)
}

func all(kind kernel.Kind, n int) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		w := newWalk(kind, n)
		w.list(nil, yield)
	}
}

// list yields the solutions that are not less than start, and reports whether it got to the end.
func (w *walk) list(start Board, yield func(Board) bool) bool {
	w.warmUp = 256 // enough for the first board of up to 9 rows
	return w.run(start, func(batch sweep.Batch) bool {
		w.warmUp = 0
		// One allocation for the batch is far quicker than one for each board.
		n := w.n
		boards := make(Board, batch.Len*n)
		fill(boards, w, batch)
		for range batch.Len {
			if !yield(boards[:n:n]) {
				return false
			}
			boards = boards[n:]
		}
		return true
	})
}

// Unique returns an iterator over the solutions that differ under rotation and
// reflection: the least board of each class, in the order of [All].
// It panics with [ErrSize] unless n is from 0 to [MaxAll].
func Unique(n int) iter.Seq[Board] {
	mustBeListable("Unique", n)
	return unique(kernel.Best(), n)
}

func unique(kind kernel.Kind, n int) iter.Seq[Board] {
	if n <= 1 {
		return all(kind, n)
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

// keepFromCorners puts the top row's queen in column first, and closes the edge
// squares that are nearer than that to a corner: a board with a queen on one of
// them has a lesser image.
func (w *walk) keepFromCorners(first int) {
	n, rows := w.n, &w.rows
	sides := uint32(1) | 1<<(n-1)
	for row := range first {
		rows[row].Open &^= sides
		rows[n-1-row].Open &^= sides
	}
	rows[n-1].Open &= word.Below[uint32](n-first) &^ word.Below[uint32](first)
	rows[0].Open &= 1 << first
}
