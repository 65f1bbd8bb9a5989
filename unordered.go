package nqueens

import (
	"fmt"
	"iter"
	"sync"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/sweep"
)

// Unordered yields the same solutions as [All], but in no set order, and from n = 14 on it is several times
// as fast. It starts no goroutine, and a loop that reads its boards with [Packed.Column] makes no garbage. It
// panics with [ErrSize] unless n is from 0 to [MaxUnordered].
func Unordered(n int) iter.Seq[Packed] { return unorderedSequence("Unordered", n).boards() }

// Split cuts [Unordered](n) into k iterators of about equal cost, for k goroutines or machines.
// Between them they yield each solution once, and some may be empty. Which boards a part has
// is the same on every machine, but may change between releases.
//
// Split panics with [ErrSize] unless n is from 0 to [MaxUnordered] and k from 1 to 2²⁰.
func Split(n, k int) []iter.Seq[Packed] {
	whole := unorderedSequence("Split", n)
	if k < 1 || k > maxParts {
		panic(fmt.Errorf("%w: Split takes k from 1 to %d, not %d", ErrSize, maxParts, k))
	}
	return whole.split(k)
}

const maxParts = 1 << 20

// A packedSequence is the solutions of the n×n board, or one part of them.
type packedSequence struct {
	n         int
	kind      kernel.Kind
	byColour  *colours.Listing // nil if the boards come from a walk instead
	index, of int
}

func unorderedSequence(function string, n int) packedSequence {
	mustHaveSize(function, n, MaxUnordered, "use All for the first boards of a larger one")
	return newPackedSequence(kernel.Best(), n)
}

func (s packedSequence) split(k int) []iter.Seq[Packed] {
	if s.byColour == nil && k > 1 { // a walk cannot be split into parts
		s.byColour = colours.NewListing(s.n, s.kind)
	}
	parts := make([]iter.Seq[Packed], k)
	for i := range parts {
		s.index, s.of = i, k
		parts[i] = s.boards()
	}
	return parts
}

// boards is written so that Go can inline the body of the caller's loop into it: it fetches batches itself,
// uses no defer, and does not pass yield to another function. The loop's variables then stay in registers,
// which makes a loop that does little work much faster.
func (s packedSequence) boards() iter.Seq[Packed] {
	return func(yield func(Packed) bool) {
		cursor := s.open()
		for batch := cursor.Next(); len(batch) > 0; batch = cursor.Next() {
			for _, columns := range batch {
				if !yield(Packed{columns, s.n}) {
					cursor.Close()
					return
				}
			}
		}
		cursor.Close()
	}
}

// A cursor finds boards as they are asked for.
type cursor interface {
	// Next returns some more boards, which stay valid until it is called again. At the end it returns none.
	Next() []colours.Columns
	// Close hands the cursor's memory on to a later listing.
	Close()
}

func (s packedSequence) open() cursor {
	if s.byColour != nil {
		return s.byColour.Part(s.index, s.of).Open()
	}
	m := mirrorCursors.Get().(*mirrorCursor)
	m.kind, m.n, m.topColumn = s.kind, s.n, 0
	return m
}

// A mirrorCursor lists a small board. Like Solve, it walks half of the solutions, and mirrors those.
type mirrorCursor struct {
	kind      kernel.Kind
	n         int
	topColumn int // of the next batch
	batch     []colours.Columns
}

var mirrorCursors = sync.Pool{New: func() any { return new(mirrorCursor) }}

func (m *mirrorCursor) Close() { mirrorCursors.Put(m) }

func (m *mirrorCursor) Next() []colours.Columns {
	m.batch = m.batch[:0]
	switch {
	case m.n >= minVectorSweep && 2*m.topColumn < m.n:
		m.walkTopColumn()
	case m.topColumn == 0:
		emptyBitboard(m.n).backtrack(make(Board, m.n, minVectorSweep), func(b Board) bool {
			m.batch = append(m.batch, pack(b).columns)
			return true
		})
	}
	m.topColumn++
	return m.batch
}

// walkTopColumn finds the boards whose top queen is in column topColumn, or in the mirror image of that
// column. For n of 7 or more there always are some, which matters because an empty batch ends the listing.
func (m *mirrorCursor) walkTopColumn() {
	w, mirror := newWalk(m.kind, m.n), colours.NewMirror(m.n)
	w.keepTo(Board{m.n - 1 - m.topColumn})
	w.lendBatches(midpoint(m.n), func(boards *sweep.Boards, count int) bool {
		for i := range count {
			columns := pack(boards.At(i, m.n)).columns
			m.batch = append(m.batch, columns, mirror.Image(columns))
		}
		return true
	})
}
