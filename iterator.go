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
		l := newLister(kind, n)
		l.list(yield)
	}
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
			l := newLister(kind, n)
			keepFromCorners(l.rows[:n], first)
			if !l.list(yieldLeast) {
				return
			}
		}
	}
}

// keepFromCorners puts the top row's queen in column first, and closes the edge
// squares that are nearer than that to a corner: a board with a queen on one of
// them has a lesser image.
func keepFromCorners(rows []sweep.Row, first int) {
	n := len(rows)
	sides := uint32(1) | 1<<(n-1)
	for row := range first {
		rows[row].Open &^= sides
		rows[n-1-row].Open &^= sides
	}
	rows[n-1].Open &= word.Below[uint32](n-first) &^ word.Below[uint32](first)
	rows[0].Open = 1 << first
}

func mustBeListable(function string, n int) {
	if err := checkSize(function, n, MaxAll, useLarge); err != nil {
		panic(err)
	}
}
