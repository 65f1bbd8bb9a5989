package colours

import (
	"iter"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// MaxList is the largest board that can be listed.
const MaxList = 24

// A Listing is the solutions of an empty board, divided into tasks. Workers may share it.
//
// It follows the count's plan. Where the count multiplies the two colours' placements in
// each cell, the listing pairs them, and each pair stands for up to eight boards.
type Listing struct {
	Tasks   int
	plan    *plan
	scatter func(int) int
	kind    kernel.Kind
}

// NewListing returns the listing of the n×n board.
func NewListing(n int, kind kernel.Kind) Listing {
	pl := newPlan(n, nil, nil)
	return Listing{pl.tasks, pl, scattering(pl.tasks), kind}
}

// A receiver takes solutions a colour at a time: a major placement, and then each of its partners.
type receiver interface {
	setMajor(rows []rowNumber, queens placement)
	// pair also gets the reflections whose choices make the boards that the solution stands
	// for. It returns whether it wants more.
	pair(rows []rowNumber, columns uint64, reflections symmetry) bool
}

// list hands on the solutions of some tasks. It ends early, and returns false, once
// the receiver wants no more or stop is closed.
func (l Listing) list(tasks iter.Seq[int], stop <-chan struct{}, to receiver) bool {
	w := l.plan.newLister(l.kind, stop)
	defer w.release()
	for i := range tasks {
		t := w.task(l.scatter(i))
		major, minor := w.evenColumns(t)
		w.major.start(major[:len(t.c)])
		w.minor.start(minor[:len(t.c)])
		for _, u := range t.u {
			if parallel.Stopped(stop) || !w.skips(t, u) && !w.listWith(t, u, to) {
				return false
			}
		}
	}
	return true
}

// A lister lists tasks, one at a time.
//
// In each cell of its table, bit 0 says that a major placement is there. The other bits
// hold 1 plus the index in minors of the cell's latest minor placement, or 0.
type lister struct {
	*workspace
	major, minor tracker
	minors       []linkedPlacement
	reflections  [1 << 16]symmetry // of each cell
	matched      [kernel.PageSize]uint32
}

const majorBit, minorBits = 1, ^uint32(1)

// A linkedPlacement has the number of the one before it in its cell, or 0.
type linkedPlacement struct {
	columns uint64
	before  uint32
}

func (pl *plan) newLister(kind kernel.Kind, stop <-chan struct{}) *lister {
	space := pl.newWorkspace(kind, stop)
	return &lister{workspace: space, major: tracker{workspace: space}, minor: tracker{workspace: space}}
}

// release hands the lister's memory on to a later call.
func (w *lister) release() {
	w.major.drop(0)
	w.minor.drop(0)
	workspaces.Put(w.workspace)
}

// listWith hands on the solutions of a task that have the given u, and reports whether it got to their end.
func (w *lister) listWith(t task, u arm, to receiver) bool {
	majors := w.major.fill(w.majorRows(t, u))
	if len(majors.batches) == 0 {
		return true
	}
	defer clear(w.table[:w.part(len(t.c))])
	w.markCells(t, u, majors)
	w.linkMinors(w.minor.fill(w.minorRows(t, u)))

	for at := range majors.batches {
		b := &majors.batches[at]
		for _, i := range w.matching(b.Page, minorBits) {
			cell := uint16(b.Open[i])
			to.setMajor(w.majorList.numbers, majors.queens(b, i))
			for partner := w.table[cell] >> 1; partner != 0; partner = w.minors[partner-1].before {
				if !to.pair(w.minorList.numbers, w.minors[partner-1].columns, w.reflections[cell]) || parallel.Stopped(w.stop) {
					return false
				}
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
			table[uint16(cell)] = majorBit
		}
	}
	for i, c := range t.c {
		s, part := w.shareOf(t, c, u), uint16(w.part(i))
		for _, cell := range t.cells[:s.tieStart] {
			table[part|cell] = 0
		}
		for _, cell := range t.cells[s.tieStart:s.tieEnd] {
			reflections[part|cell] = s.atTie
		}
		for _, cell := range t.cells[s.tieEnd:] {
			reflections[part|cell] = s.aboveTie
		}
	}
}

// linkMinors adds each minor placement to its cell, if that is marked.
func (w *lister) linkMinors(minors *stage) {
	w.minors = w.minors[:0]
	for at := range minors.batches {
		b := &minors.batches[at]
		for _, i := range w.matching(b.Page, majorBit) {
			cell := &w.table[uint16(b.Open[i])]
			w.minors = append(w.minors, linkedPlacement{minors.queens(b, i).low, *cell >> 1})
			*cell = uint32(len(w.minors))<<1 | majorBit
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
