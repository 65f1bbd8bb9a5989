package colours

import (
	"iter"
	"slices"
	"sync"

	"github.com/nqueens/nqueens/internal/word"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
)

// MaxList is the largest board that can be listed.
const MaxList = 24

// A Listing is the solutions of an empty board, divided into tasks. Workers may share it.
//
// It follows the count's plan. Where the count multiplies the two colours' placements in
// each cell, the listing pairs them.
type Listing struct {
	plan *plan
	step int64
}

// NewListing returns the listing of the n×n board.
func NewListing(n int) Listing {
	pl := newPlan(n, nil, nil)
	return Listing{pl, scatteringStep(pl.tasks)}
}

// Tasks returns the number of tasks.
func (l Listing) Tasks() int { return l.plan.tasks }

// Each yields the solutions of some tasks, each with the reflections of which any choice makes
// another solution that it stands for. Once stop is closed it may leave some out.
func (l Listing) Each(tasks iter.Seq[int], kind kernel.Kind, stop <-chan struct{}, yield func(Queens, Symmetry) bool) bool {
	w := l.plan.newLister(kind, stop)
	defer w.release()
	for i := range tasks {
		// Task 0 is wide and has no solutions, so it goes last.
		if !w.list(l.plan.task(int(int64(i+1)*l.step%int64(l.plan.tasks))), yield) {
			return false
		}
	}
	return true
}

// A lister lists tasks, one at a time.
type lister struct {
	*workspace
	rowLister
	major, minor tracker

	// The minor colour's placements are numbered from 1, page after page, and chained by cell.
	// The workspace's table has the first of each cell.
	next        []uint32
	reflections [1 << 16]Symmetry // of each cell
	matched     [kernel.PageSize]uint16
}

func (pl *plan) newLister(kind kernel.Kind, stop <-chan struct{}) *lister {
	w := listers.Get().(*lister)
	w.workspace, w.rowLister = newWorkspace(kind, stop), pl.newRowLister()
	w.major.workspace, w.minor.workspace = w.workspace, w.workspace
	return w
}

var listers = sync.Pool{New: func() any { return new(lister) }}

// release hands the lister's memory on to a later call.
func (w *lister) release() {
	w.major.drop(0)
	w.minor.drop(0)
	workspaces.Put(w.workspace)
	listers.Put(w)
}

// list yields the solutions of a task, and reports whether it got to their end.
func (w *lister) list(t task, yield func(Queens, Symmetry) bool) bool {
	major, minor := w.evenColumns(t)
	w.major.start(major[:len(t.c)])
	w.minor.start(minor[:len(t.c)])
	for _, u := range t.u {
		if parallel.Stopped(w.stop) || !w.skips(t, u) && !w.listWith(t, u, yield) {
			return false
		}
	}
	return true
}

// listWith is list for the task's solutions that have the given u.
func (w *lister) listWith(t task, u arm, yield func(Queens, Symmetry) bool) bool {
	rows, inOddColumns := w.minorRows(t, u)
	minors := w.minor.fill(rows, 1-t.pParity, inOddColumns)
	if len(minors.batches) == 0 {
		return true
	}
	defer clear(w.table[:w.part(len(t.c))])
	w.chain(minors.batches)
	for i, c := range t.c {
		s, part := w.shareOf(t, c, u), uint16(w.part(i))
		for _, cell := range t.cells[:s.tied] {
			w.table[part|cell] = 0
		}
		for _, cell := range t.cells[s.tied:s.above] {
			w.reflections[part|cell] = s.atTie
		}
		for _, cell := range t.cells[s.above:] {
			w.reflections[part|cell] = s.aboveTie
		}
	}

	rows, inOddColumns = w.majorRows(t, u)
	majors := w.major.fill(rows, t.pParity, inOddColumns)
	for at := range majors.batches {
		b := &majors.batches[at]
		for _, i := range w.withPartners(b.Page) {
			major, cell := majors.queens(b, int(i)), uint16(b.Open[i])
			for partner := w.table[cell]; partner != 0; partner = w.next[partner-1] {
				minor := minors.queens(&minors.batches[(partner-1)/kernel.PageSize], int((partner-1)%kernel.PageSize))
				if !yield(Queens{major.even | minor.even, major.odd | minor.odd}, w.reflections[cell]) {
					return false
				}
			}
		}
	}
	return true
}

// chain links each placement to the one before it in its cell.
func (w *lister) chain(batches []batch) {
	w.next = slices.Grow(w.next[:0], len(batches)*kernel.PageSize)[:len(batches)*kernel.PageSize]
	table := &w.table
	for at, b := range batches {
		first := uint32(at*kernel.PageSize) + 1
		next := w.next[first-1:][:b.Len]
		for i, cell := range b.Open[:b.Len] {
			next[i], table[uint16(cell)] = table[uint16(cell)], first+uint32(i)
		}
	}
}

// withPartners returns the placements of a page whose cell has a chain. Most have
// none, and picking out the others first spares a branch that could not be predicted.
func (w *lister) withPartners(page *kernel.Page) []uint16 {
	table, matched, count := &w.table, &w.matched, uint(0)
	for i, cell := range page.Open[:page.Len] {
		matched[count%kernel.PageSize] = uint16(i)
		count += word.NonEmpty(table[uint16(cell)])
	}
	return matched[:count]
}
