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
// [Columns] follows those back.
package sweep

import (
	"sync"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

const (
	// MaxSize is the largest board: a row is 32 bits.
	MaxSize = 32
	// MaxRows is the most rows that a sweep fills. It bounds the free squares of a row.
	MaxRows = kernel.MaxMoves
)

// A Position is a board with its top rows filled, as seen from the next row.
// It has as many open columns as rows to fill.
type Position struct {
	Columns     uint32 // hold no queen yet
	Left, Right uint32 // attacked along a diagonal that runs down to that side
	Free        uint32 // to be tried
}

// A Sweep is a search in progress. Call Start, then Step until it returns false.
type Sweep struct {
	levels [MaxRows]kernel.Block
	ahead  [MaxRows]kernel.Lookahead // for the positions of each level
	next   [MaxRows]int              // the first position of each level not yet expanded
	level  int                       // the deepest level that has such a position, or -1
	last   int                       // the level whose positions are solutions
	kind   kernel.Kind
}

var pool = sync.Pool{New: func() any { return new(Sweep) }}

// New returns a sweep that runs on the given kernels.
func New(kind kernel.Kind) *Sweep {
	s := pool.Get().(*Sweep)
	s.kind = kind
	return s
}

// Release hands s on to a later call of New.
func (s *Sweep) Release() { pool.Put(s) }

// A Row is a row to fill.
type Row struct {
	Index int
	Open  uint32 // the squares that may hold a queen
}

// Start begins a search below root, over 1 to MaxRows rows in rising order.
func (s *Sweep) Start(root Position, rows []Row) {
	s.last = len(rows) - 1
	for level := 1; level <= s.last; level++ {
		ahead := &s.ahead[level]
		for i := range ahead {
			row := rows[min(level+i, s.last)]
			ahead[i].Distance, ahead[i].Open = uint32(row.Index-rows[level].Index), row.Open
		}
		ahead[0].Distance = uint32(rows[level].Index - rows[level-1].Index)
	}
	top := &s.levels[0]
	top.Columns[0], top.Left[0], top.Right[0], top.Free[0] = root.Columns, root.Left, root.Right, root.Free&rows[0].Open
	top.Len, s.next[0], s.level = 1, 0, 0
	if top.Free[0] == 0 {
		s.level = -1
	}
}

// Step does a few microseconds of the search and returns how many solutions it
// found, often none. Once the search is over it returns 0, false.
func (s *Sweep) Step() (found int, ok bool) {
	if s.level < 0 {
		return 0, false
	}
	if from := s.level; from < s.last {
		s.level++
		s.next[from] = s.kind.Expand(&s.levels[s.level], &s.levels[from], s.next[from], &s.ahead[s.level])
		s.next[s.level] = 0
	}
	if s.level == s.last {
		found = s.levels[s.last].Len
		s.level--
	}
	for s.level >= 0 && s.next[s.level] == s.levels[s.level].Len {
		s.level--
	}
	return found, true
}

// Count runs the search to its end, and returns the number of solutions.
// It gives up once stop, which may be nil, is closed.
func (s *Sweep) Count(stop <-chan struct{}) (total uint64) {
	for found, ok := s.Step(); ok && !parallel.Stopped(stop); found, ok = s.Step() {
		total += uint64(found)
	}
	return total
}

// Batch is the most solutions that Columns takes at once.
const Batch = 64

// Columns writes the solutions of the last Step, from number first on, to the
// boards of n columns each that make up dst. It fills their last, swept, rows.
func Columns[T ~int | ~int32 | ~uint8](s *Sweep, first int, dst []T, n int) {
	// Going up all boards together hides the latency of each one's chain of loads.
	var room [Batch]kernel.Link
	links, top := room[:len(dst)/n], n-1-s.last
	last := &s.levels[s.last]
	for i := range links {
		links[i] = last.Link[first+i]
		dst[i*n+n-1] = T(word.First(last.Free[first+i]))
	}
	for level := s.last - 1; level >= 0; level-- {
		earlier, at := &s.levels[level].Link, top+level
		for i, link := range links {
			dst[at] = T(link.Column())
			links[i] = earlier[link.Parent()]
			at += n
		}
	}
}
