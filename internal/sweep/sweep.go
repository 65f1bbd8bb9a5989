// Package sweep fills the last rows of a board, many positions at a time and in
// lexicographic order.
//
// A plain search spends its time on branches that the CPU cannot predict. The
// sweep is the same depth-first search, but each of its nodes is a block of up
// to a thousand positions, and a kernel expands a block without such branches.
// On the 4×4 board, writing a position as its columns:
//
//	level 0           (empty)
//	level 1    0     1     2     3
//	level 2    03    13    20    30     02 and 31 leave a row no free square
//	level 3          130   203          one row is left, and it has a free square
//
// Children keep their parents' order, and a block is searched to the end before
// the next one is made, so solutions come out sorted and memory is one block
// for each row. A position stores only its last queen and its parent's index;
// [Boards.Write] follows those back.
//
// On a board of up to 16 columns, a kernel that can do so works in narrow lanes, of 16 bits.
// The search is the same, and so are its solutions.
package sweep

import (
	"math"
	"slices"
	"sync"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
)

const (
	// MaxSize is the largest board: a row is 32 bits.
	MaxSize = 32
	// MaxRows is the most rows that a sweep fills. It bounds the free squares of a row.
	MaxRows = kernel.MaxMoves
	// MaxBatch is the most solutions in a Batch.
	MaxBatch = 64
)

// A Row is a row to fill.
type Row struct {
	Index int
	Open  uint32 // the squares that no earlier queen attacks, and that are not blocked
}

// A Batch is some consecutive solutions, which [Boards.Write] can read while they are
// being visited. Batch{Len: 1} is a solution that needed no sweep.
type Batch struct {
	Len  int // how many solutions
	Rows int // how many rows of each were swept

	narrow *sweep[kernel.Narrow] // at most one of these is set
	wide   *sweep[kernel.Wide]
	first  int // in the sweep's last level
}

// Only returns the batch that holds just solution i of b.
func (b Batch) Only(i int) Batch {
	b.Len, b.first = 1, b.first+i
	return b
}

var (
	narrowSweeps = sync.Pool{New: func() any { return &sweep[kernel.Narrow]{expand: kernel.Kind.ExpandNarrow} }}
	wideSweeps   = sync.Pool{New: func() any { return &sweep[kernel.Wide]{expand: kernel.Kind.Expand} }}
)

// Search visits the ways to fill 1 to MaxRows rows, given in rising order and open in no
// more columns than they are rows. It ends early, and returns false, once visit returns
// false or stop, which may be nil, is closed.
func Search(kind kernel.Kind, rows []Row, stop <-chan struct{}, visit func(Batch) bool) (finished bool) {
	if kind.HasNarrow() && areNarrow(rows) {
		s := narrowSweeps.Get().(*sweep[kernel.Narrow])
		defer narrowSweeps.Put(s)
		return s.search(kind, rows, stop, Batch{Rows: len(rows), narrow: s}, visit)
	}
	s := wideSweeps.Get().(*sweep[kernel.Wide])
	defer wideSweeps.Put(s)
	return s.search(kind, rows, stop, Batch{Rows: len(rows), wide: s}, visit)
}

// areNarrow reports whether all the open squares are in the first 16 columns.
func areNarrow(rows []Row) bool {
	return !slices.ContainsFunc(rows, func(r Row) bool { return r.Open > math.MaxUint16 })
}

// A sweep is a search in progress.
type sweep[L kernel.Lane] struct {
	levels [MaxRows]kernel.Block[L]
	expand func(kind kernel.Kind, dst, src *kernel.Block[L], from int, ahead *kernel.Lookahead) (next int)
	rows   [MaxRows]Row
	ahead  [MaxRows]kernel.Lookahead // for the positions of each level
	next   [MaxRows]int              // the first position of each level not yet expanded
	level  int                       // the deepest level that has such a position, or -1
	last   int                       // the level whose positions are solutions
}

// search is Search. It visits copies of batch, with their places filled in.
func (s *sweep[L]) search(kind kernel.Kind, rows []Row, stop <-chan struct{}, batch Batch, visit func(Batch) bool) bool {
	for s.start(rows); s.level >= 0; {
		if parallel.Stopped(stop) {
			return false
		}
		found := s.step(kind)
		for batch.first = 0; batch.first < found; batch.first += MaxBatch {
			if batch.Len = min(found-batch.first, MaxBatch); !visit(batch) {
				return false
			}
		}
	}
	return true
}

func (s *sweep[L]) start(rows []Row) {
	s.last = copy(s.rows[:], rows) - 1
	for level := 1; level <= s.last; level++ {
		ahead := &s.ahead[level]
		for i := range ahead {
			row := rows[min(level+i, s.last)]
			ahead[i].Distance, ahead[i].Open = uint32(row.Index-rows[level].Index), row.Open
		}
		ahead[0].Distance = uint32(rows[level].Index - rows[level-1].Index)
	}
	top := &s.levels[0]
	top.Columns[0], top.Left[0], top.Right[0], top.Free[0] = ^L(0), 0, 0, L(rows[0].Open)
	top.Len, s.next[0], s.level = 1, 0, 0
	if top.Free[0] == 0 {
		s.level = -1
	}
}

// step does a few microseconds of the search, and returns how many solutions
// it has left in the last level: often none.
func (s *sweep[L]) step(kind kernel.Kind) (found int) {
	if from := s.level; from < s.last {
		s.level++
		s.next[from] = s.expand(kind, &s.levels[s.level], &s.levels[from], s.next[from], &s.ahead[s.level])
		s.next[s.level] = 0
	}
	if s.level == s.last {
		found = s.levels[s.last].Len
		s.level--
	}
	for s.level >= 0 && s.next[s.level] == s.levels[s.level].Len {
		s.level--
	}
	return found
}
