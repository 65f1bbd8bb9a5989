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
	"math"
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
	// MaxBatch is the most solutions in a Batch.
	MaxBatch = 64
)

// A Row is a row to fill.
type Row struct {
	Index int
	Open  uint32 // the squares that no earlier queen attacks, and that are not blocked
}

// A Batch is some consecutive solutions, which [Columns] reads while they are
// being visited. Batch{Len: 1} is a solution that needed no sweep.
type Batch struct {
	Len  int // how many solutions
	Rows int // how many rows of each were swept

	sweep *sweep
	first int // in the sweep's last level
}

// Only returns the batch that holds just solution i of b.
func (b Batch) Only(i int) Batch { return Batch{1, b.Rows, b.sweep, b.first + i} }

// Search visits the ways to fill 1 to MaxRows rows, given in rising order and open in no
// more columns than they are rows. It ends early, and returns false, once visit returns
// false or stop, which may be nil, is closed.
func Search(kind kernel.Kind, rows []Row, stop <-chan struct{}, visit func(Batch) bool) (finished bool) {
	s := pool.Get().(*sweep)
	defer pool.Put(s)
	s.start(rows)
	for s.level >= 0 {
		if parallel.Stopped(stop) {
			return false
		}
		found := s.step(kind)
		for first := 0; first < found; first += MaxBatch {
			if !visit(Batch{min(found-first, MaxBatch), len(rows), s, first}) {
				return false
			}
		}
	}
	return true
}

// A sweep is a search in progress.
type sweep struct {
	levels [MaxRows]kernel.Block
	rows   [MaxRows]Row
	ahead  [MaxRows]kernel.Lookahead // for the positions of each level
	next   [MaxRows]int              // the first position of each level not yet expanded
	level  int                       // the deepest level that has such a position, or -1
	last   int                       // the level whose positions are solutions
}

var pool = sync.Pool{New: func() any { return new(sweep) }}

func (s *sweep) start(rows []Row) {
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
	top.Columns[0], top.Left[0], top.Right[0], top.Free[0] = math.MaxUint32, 0, 0, rows[0].Open
	top.Len, s.next[0], s.level = 1, 0, 0
	if top.Free[0] == 0 {
		s.level = -1
	}
}

// step does a few microseconds of the search, and returns how many solutions
// it has left in the last level: often none.
func (s *sweep) step(kind kernel.Kind) (found int) {
	if from := s.level; from < s.last {
		s.level++
		s.next[from] = kind.Expand(&s.levels[s.level], &s.levels[from], s.next[from], &s.ahead[s.level])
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

// Columns writes a batch to dst, which holds batch.Len boards of n rows, one
// after another. It writes only the rows that were swept.
func Columns[T int | uint8](dst []T, n int, batch Batch) {
	s := batch.sweep
	if s == nil {
		return
	}
	// Each board is a chain of dependent loads. Following all the chains
	// together, a level at a time, lets the CPU overlap them.
	var room [MaxBatch]kernel.Link
	links := room[:batch.Len]
	last, lastRow := &s.levels[s.last], s.rows[s.last].Index
	for i := range links {
		links[i] = last.Link[batch.first+i]
		dst[i*n+lastRow] = T(word.First(last.Free[batch.first+i]))
	}
	for level := s.last - 1; level >= 0; level-- {
		earlier, at := &s.levels[level].Link, s.rows[level].Index
		for i, link := range links {
			dst[at] = T(link.Column())
			links[i] = earlier[link.Parent()]
			at += n
		}
	}
}
