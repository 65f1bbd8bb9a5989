package nqueens

import (
	"fmt"
	"iter"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/sweep"
)

// Unordered is [All] in no set order, and from n = 14 several times as fast. It makes no garbage
// and starts no goroutine. It panics with [ErrSize] unless n is from 0 to [MaxUnordered].
func Unordered(n int) iter.Seq[Packed] { return wholeListing("Unordered", n).boards() }

// Split cuts [Unordered](n) into k iterators of about equal cost, for k goroutines or machines.
// Between them they yield each solution once, and some may be empty. Which boards a part has
// is the same on every machine, but may change between releases.
//
// Split panics with [ErrSize] unless n is from 0 to [MaxUnordered] and k from 1 to 2²⁰.
func Split(n, k int) []iter.Seq[Packed] {
	whole := wholeListing("Split", n)
	if k < 1 || k > maxParts {
		panic(fmt.Errorf("%w: Split takes k from 1 to %d, not %d", ErrSize, maxParts, k))
	}
	return whole.split(k)
}

const maxParts = 1 << 20

// A listing is the solutions of the n×n board, or one part of them.
type listing struct {
	n         int
	kind      kernel.Kind
	byColour  *colours.Listing // nil for the walk
	index, of int
}

// minColourList is the least n at which listing by colour is as quick as the walk.
const minColourList = 13

func wholeListing(function string, n int) listing {
	mustHaveSize(function, n, MaxUnordered, "use All for the first boards of a larger one")
	return newListing(kernel.Best(), n)
}

func newListing(kind kernel.Kind, n int) listing {
	l := listing{n: n, kind: kind, of: 1}
	if n >= minColourList {
		l.byColour = colours.NewListing(n, kind)
	}
	return l
}

func (l listing) split(k int) []iter.Seq[Packed] {
	if l.byColour == nil && k > 1 { // the walk has no parts
		l.byColour = colours.NewListing(l.n, l.kind)
	}
	parts := make([]iter.Seq[Packed], k)
	for i := range parts {
		l.index, l.of = i, k
		parts[i] = l.boards()
	}
	return parts
}

// boards has no defer and no inner closure, so that Go can inline the caller's loop body in its loop.
// That makes a light loop a fifth faster.
func (l listing) boards() iter.Seq[Packed] {
	return func(yield func(Packed) bool) {
		if l.byColour == nil {
			walkMirrored(l.kind, l.n, yield)
			return
		}
		lister := l.byColour.Part(l.index, l.of).Open()
		for batch := lister.Next(); len(batch) > 0; batch = lister.Next() {
			for _, columns := range batch {
				if !yield(Packed{columns, l.n}) {
					lister.Close()
					return
				}
			}
		}
		lister.Close()
	}
}

// walkMirrored yields every solution. Like Solve, it finds half of them, and mirrors those.
func walkMirrored(kind kernel.Kind, n int, yield func(Packed) bool) {
	if n < minVectorSweep {
		emptyBitboard(n).backtrack(make(Board, n, minVectorSweep), func(b Board) bool { return yield(pack(b)) })
		return
	}
	var columns [sweep.MaxBatch * minColourList]uint8
	w, mirror := newWalk(kind, n), colours.NewMirror(n)
	w.run(midpoint(n), func(batch sweep.Batch) bool {
		fill(columns[:batch.Len*n], &w, batch)
		for i := range batch.Len {
			p := pack(columns[i*n:][:n])
			if !yield(p) || !yield(Packed{mirror.Image(p.columns), n}) {
				return false
			}
		}
		return true
	})
}
