package colours

import (
	"iter"
	"sync"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// MaxList is the largest board that can be listed.
const MaxList = 24

// A Listing is the solutions of an empty board, divided into tasks. Workers may share it.
// Board is the caller's type for the column of each row.
//
// It follows the count's plan. Where the count multiplies the two colours' placements in
// each cell, the listing pairs them, and each pair stands for up to eight boards.
type Listing[Board ~[]int] struct {
	plan *plan
	step int64
}

// NewListing returns the listing of the n×n board.
func NewListing[Board ~[]int](n int) Listing[Board] {
	pl := newPlan(n, nil, nil)
	return Listing[Board]{pl, scatteringStep(pl.tasks)}
}

// Tasks returns the number of tasks.
func (l Listing[Board]) Tasks() int { return l.plan.tasks }

// Lend lends yield the solutions of some tasks. It ends early, and returns false, once yield
// returns false or stop is closed.
func (l Listing[Board]) Lend(tasks iter.Seq[int], kind kernel.Kind, stop <-chan struct{}, yield func(Board) bool) bool {
	w := l.plan.newLister(kind, stop)
	defer w.release()
	// boards has, for each set of reflections, the images that any choice of them makes.
	var boards [everyReflection + 1][]Board
	for reflections := range boards {
		for choice := range w.images {
			if choice&^reflections == 0 {
				boards[reflections] = append(boards[reflections], w.images[choice][:w.n:w.n])
			}
		}
	}
	lend := func(reflections symmetry) bool {
		for _, board := range boards[reflections] {
			if !yield(board) {
				return false
			}
		}
		return true
	}
	for i := range tasks {
		// Task 0 is wide and has no solutions, so it goes last.
		if !w.listTask(w.task(int(int64(i+1)*l.step%int64(w.tasks))), lend) {
			return false
		}
	}
	return true
}

// A lister lists tasks, one at a time.
//
// In its table, a cell that has a major placement holds hasMajor. The bits above that
// have the number of its last minor placement, from 1.
type lister struct {
	*workspace
	rowLister
	major, minor tracker
	minors       []linkedPlacement
	reflections  [1 << 16]symmetry // of each cell
	matched      [kernel.PageSize]uint32
	images       images
}

const hasMajor, hasMinor = 1, ^uint32(1)

// A linkedPlacement has the number of the one before it in its cell, or 0.
type linkedPlacement struct {
	columns uint64
	before  uint32
}

var listers = sync.Pool{New: func() any { return new(lister) }}

func (pl *plan) newLister(kind kernel.Kind, stop <-chan struct{}) *lister {
	w := listers.Get().(*lister)
	w.workspace, w.rowLister = newWorkspace(kind, stop), pl.newRowLister()
	w.major.workspace, w.minor.workspace = w.workspace, w.workspace
	return w
}

// release hands the lister's memory on to a later call.
func (w *lister) release() {
	w.major.drop(0)
	w.minor.drop(0)
	workspaces.Put(w.workspace)
	listers.Put(w)
}

// listTask calls lend each time that the images hold a solution of the task, with the
// reflections that make those it stands for. It reports whether it got to the end.
func (w *lister) listTask(t task, lend func(reflections symmetry) bool) bool {
	major, minor := w.evenColumns(t)
	w.major.start(major[:len(t.c)])
	w.minor.start(minor[:len(t.c)])
	for _, u := range t.u {
		if parallel.Stopped(w.stop) || !w.skips(t, u) && !w.listWith(t, u, lend) {
			return false
		}
	}
	return true
}

// listWith is listTask for the solutions that have the given u.
func (w *lister) listWith(t task, u arm, lend func(symmetry) bool) bool {
	w.majorRows(&w.majorList, t, u)
	majors := w.major.fill(&w.majorList)
	if len(majors.batches) == 0 {
		return true
	}
	defer clear(w.table[:w.part(len(t.c))])
	w.markCells(t, u, majors)
	w.minorRows(&w.minorList, t, u)
	w.linkMinors(w.minor.fill(&w.minorList))

	last, split := uint8(w.n-1), max(len(w.majorList.lines)-lowRows, 0)
	highLines, lowLines, minorLines := w.majorList.lines[:split], w.majorList.lines[split:], w.minorList.lines
	for at := range majors.batches {
		b := &majors.batches[at]
		for _, i := range w.matching(b.Page, hasMinor) {
			cell, major := uint16(b.Open[i]), majors.queens(b, i)
			w.images.put(lowLines, major.low, last)
			if split > 0 {
				w.images.put(highLines, major.high, last)
			}
			for partner := w.table[cell] >> 1; partner != 0; partner = w.minors[partner-1].before {
				w.images.put(minorLines, w.minors[partner-1].columns, last)
				if !lend(w.reflections[cell]) {
					return false
				}
			}
			if parallel.Stopped(w.stop) {
				return false
			}
		}
	}
	return true
}

// markCells notes the cells that have a major placement and stand for some images, and which.
func (w *lister) markCells(t task, u arm, majors *stage) {
	table, reflections := &w.table, &w.reflections
	for _, b := range majors.batches {
		for _, cell := range b.Open[:b.Len] {
			table[uint16(cell)] = hasMajor
		}
	}
	for i, c := range t.c {
		s, part := w.shareOf(t, c, u), uint16(w.part(i))
		for _, cell := range t.cells[:s.tied] {
			table[part|cell] = 0
		}
		for _, cell := range t.cells[s.tied:s.above] {
			reflections[part|cell] = s.atTie
		}
		for _, cell := range t.cells[s.above:] {
			reflections[part|cell] = s.aboveTie
		}
	}
}

// linkMinors adds each minor placement to its cell, if that is marked.
func (w *lister) linkMinors(minors *stage) {
	w.minors = w.minors[:0]
	for at := range minors.batches {
		b := &minors.batches[at]
		for _, i := range w.matching(b.Page, hasMajor) {
			cell := &w.table[uint16(b.Open[i])]
			w.minors = append(w.minors, linkedPlacement{minors.queens(b, i).low, *cell >> 1})
			*cell = uint32(len(w.minors))<<1 | hasMajor
		}
	}
}

// matching returns the placements of a page whose cell has one of some bits. Picking them out
// first spares a branch that could not be predicted.
func (w *lister) matching(page *kernel.Page, bits uint32) []uint32 {
	table, matched, count := &w.table, &w.matched, uint(0)
	for i, cell := range page.Open[:page.Len] {
		matched[count%kernel.PageSize] = uint32(i)
		count += word.NonEmpty(table[uint16(cell)] & bits)
	}
	return matched[:count]
}
