package nqueens

import (
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/sweep"
	"github.com/nqueens/nqueens/internal/word"
)

// warmUp is how many queens are placed one by one in the hope of an early first
// board. A sweep places thousands before it yields any.
const warmUp = 256

// A lister finds boards in lexicographic order. It walks the top rows on a
// [Bitboard], and hands the rest to a sweep.
type lister struct {
	kind kernel.Kind
	n    int
	rows [MaxAll]sweep.Row
	stop <-chan struct{} // ends the search early; may be nil

	path   [MaxAll]uint8 // the columns of the rows walked
	placed int
	sweep  *sweep.Sweep
}

func newLister(kind kernel.Kind, n int) lister {
	l := lister{kind: kind, n: n}
	for row := range n {
		l.rows[row] = sweep.Row{Index: row, Open: word.Below[uint32](n)}
	}
	return l
}

// list yields every board, and reports whether it got to the end.
func (l *lister) list(yield func(Board) bool) bool {
	finished := l.walk(emptyBitboard(l.n), yield)
	if l.sweep != nil {
		l.sweep.Release()
	}
	return finished
}

func (l *lister) walk(b Bitboard, yield func(Board) bool) bool {
	row := b.Row()
	if b.Solved() {
		l.placed = warmUp
		return yield(l.withPath(make(Board, row), row))
	}
	for free := b.Free() & uint64(l.rows[row].Open); free != 0; free = word.Rest(free) {
		if l.placed < warmUp {
			l.placed++
		} else if l.n-row <= sweep.MaxRows {
			return l.sweepBelow(b, free, yield)
		}
		l.path[row] = uint8(word.First(free))
		if !l.walk(b.place(word.Lowest(free)), yield) {
			return false
		}
	}
	return true
}

// sweepBelow yields the boards that complete b with a queen on a square of free.
func (l *lister) sweepBelow(b Bitboard, free uint64, yield func(Board) bool) bool {
	if l.sweep == nil {
		l.sweep = sweep.New(l.kind)
	}
	row, n := b.Row(), l.n
	l.sweep.Start(b.position(free), l.rows[row:n])
	for found, ok := l.sweep.Step(); ok; found, ok = l.sweep.Step() {
		if parallel.Stopped(l.stop) {
			return false
		}
		// A batch of boards shares an allocation, which lives as long as any of them.
		for first := 0; first < found; first += sweep.Batch {
			slab := make([]int, n*min(found-first, sweep.Batch))
			sweep.Columns(l.sweep, first, slab, n)
			for ; len(slab) > 0; slab = slab[n:] {
				if !yield(l.withPath(slab[:n:n], row)) {
					return false
				}
			}
		}
	}
	return true
}

// withPath fills the first rows of b from the path.
func (l *lister) withPath(b Board, rows int) Board {
	for row, col := range l.path[:rows] {
		b[row] = int(col)
	}
	return b
}

// position returns b, of at most 32 columns, as the root of a sweep.
func (b Bitboard) position(free uint64) sweep.Position {
	return sweep.Position{Columns: uint32(b.columns), Left: uint32(b.left), Right: uint32(b.right), Free: uint32(free)}
}
