package colours

import (
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
)

// A worker counts tasks, one at a time.
type worker struct {
	*workspace
	major, minor search
}

// newWorker returns a worker that gives up, with a wrong count, once stop is closed.
func (pl *plan) newWorker(kind kernel.Kind, stop <-chan struct{}) *worker {
	space := pl.newWorkspace(kind, stop)
	return &worker{workspace: space, major: search{workspace: space}, minor: search{workspace: space}}
}

// release hands the worker's memory on to a later count.
func (w *worker) release() {
	w.major.drop(0)
	w.minor.drop(0)
	workspaces.Put(w.workspace)
}

// count returns the value of a task.
func (w *worker) count(t task) (total uint64) {
	w.start(t)
	for _, u := range t.u {
		if parallel.Stopped(w.stop) {
			break
		}
		total += w.countWith(t, u)
	}
	if !w.symmetric() {
		return total / fullWeight // each solution stands only for itself
	}
	return total
}

// start gives both colours their even columns.
func (w *worker) start(t task) {
	major, minor := w.evenColumns(t)
	w.major.start(major[:len(t.c)])
	w.minor.start(minor[:len(t.c)])
}

// countWith returns the value of the task's solutions that have the given u.
func (w *worker) countWith(t task, u arm) (total uint64) {
	if w.skips(t, u) {
		return 0
	}
	// No cell can overflow: even at n = 30, thousands of cells share some 2×10⁷ placements.
	placements := 0
	w.major.finish(w.majorRows(t, u), func(e *kernel.Endings) { placements += w.kind.Add(&w.table, e, fullWeight) })
	if placements == 0 {
		return 0
	}
	for i, c := range t.c {
		s := w.shareOf(t, c, u)
		w.scale(i, t.cells[:s.tieStart], 0)
		w.scale(i, t.cells[s.tieStart:s.tieEnd], weight(s.atTie))
		w.scale(i, t.cells[s.tieEnd:], weight(s.aboveTie))
	}
	w.minor.finish(w.minorRows(t, u), func(e *kernel.Endings) { total += w.kind.Sum(&w.table, e) })
	clear(w.table[:w.tableOffset(len(t.c))])
	return total
}

// scale changes some cells of the table, for the task's i-th c, from the full weight to another.
func (w *worker) scale(i int, cells []uint16, weight uint32) {
	table, offset := &w.table, uint16(w.tableOffset(i))
	switch weight {
	case fullWeight:
	case 0:
		for _, cell := range cells {
			table[offset|cell] = 0
		}
	default:
		for _, cell := range cells {
			table[offset|cell] = table[offset|cell] / fullWeight * weight
		}
	}
}
