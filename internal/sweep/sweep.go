// Package sweep fills the last rows of a board, many positions at a time and in
// lexicographic order.
//
// A position is a way to place queens in the rows filled so far, and its children are the ways to add a queen in
// the next row. A plain search takes one position at a time, and spends its time on branches that the CPU cannot
// predict. The sweep is the same depth-first search, but each of its nodes is a block of up to 1,024 positions,
// and a kernel makes the children of a block without such branches. Here is the 4×4 board, with each position
// written as the columns of its queens:
//
//	level 0           (empty)
//	level 1    0     1     2     3
//	level 2    03    13    20    30     02 and 31 leave a row no free square
//	level 3          130   203          one row is left, and it has a free square
//
// Children keep their parents' order, and a block is searched to the end before the next one is made. So solutions
// come out sorted, and the search needs only one block of memory for each row. A position does not store all its
// queens, only the last one and its parent's index. [Boards.Write] recovers the others by going from parent to
// parent.
//
// A vector holds one position in each of its lanes, which normally have 32 bits. If the board has up to 16
// columns, and the kernel supports it, the sweep uses narrow lanes of 16 bits, so that a vector holds twice as
// many. The search is the same, and so are its solutions.
package sweep

import (
	"math"
	"slices"
	"sync"

	"github.com/nqueens/nqueens/internal/kernel"
)

const (
	// MaxSize is the largest board: a row is 32 bits.
	MaxSize = 32
	// MaxRows is the most rows that a sweep fills. No more columns are open than there are rows to fill, so this
	// keeps a row's free squares within what the kernels can take.
	MaxRows = kernel.MaxMoves
	// MaxBatch is the most solutions in a Batch.
	MaxBatch = 64
	// StepsPerCheck is how many steps a search takes between two calls of goesOn. A step expands up to one block,
	// and may be so short that a call for each would show in the time.
	StepsPerCheck = 8
)

// A Row is a row to fill.
type Row struct {
	Index int
	Open  uint32 // the squares that no earlier queen attacks, and that are not blocked
}

// A Batch is some consecutive solutions. It points into the search's memory, so [Boards.Write] can read it only
// until the visit function that was given it returns. Batch{Len: 1} stands for one solution that the caller
// completed without a sweep.
type Batch struct {
	Len  int // how many solutions
	Rows int // how many rows of each were swept

	narrow *sweep[kernel.Narrow] // at most one of these is set
	wide   *sweep[kernel.Wide]
	first  int // the index of the first solution in the sweep's last level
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

// Search calls visit with batches of all the ways to put a queen in each of the rows, with none attacking another.
// There must be from 1 to MaxRows rows, in order of rising Index. Taken together, they must not have open squares
// in more columns than there are rows.
//
// Search calls goesOn at its start, and again after every StepsPerCheck steps. It ends early, and returns false,
// once goesOn or visit returns false.
func Search(kind kernel.Kind, rows []Row, goesOn func() bool, visit func(Batch) bool) (finished bool) {
	if kind.HasNarrow() && areNarrow(rows) {
		s := narrowSweeps.Get().(*sweep[kernel.Narrow])
		defer narrowSweeps.Put(s)
		return s.search(kind, rows, goesOn, Batch{Rows: len(rows), narrow: s}, visit)
	}
	s := wideSweeps.Get().(*sweep[kernel.Wide])
	defer wideSweeps.Put(s)
	return s.search(kind, rows, goesOn, Batch{Rows: len(rows), wide: s}, visit)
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

// search does the work of Search for one width of lane. batch is a template: visit gets copies of it, with first
// and Len filled in.
func (s *sweep[L]) search(kind kernel.Kind, rows []Row, goesOn func() bool, batch Batch, visit func(Batch) bool) bool {
	s.start(rows)
	for steps := 0; s.level >= 0; steps++ {
		if steps%StepsPerCheck == 0 && !goesOn() {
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
