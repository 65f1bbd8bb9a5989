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

// release returns the worker's memory to a pool, for a later count to reuse.
func (w *worker) release() {
	w.major.drop(0)
	w.minor.drop(0)
	workspaces.Put(w.n, w.workspace)
}

// count returns what a task adds to the count: its solutions, each weighted by how many images it stands for.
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

// start begins both colours' searches afresh, with the even columns that the task gives to each.
func (w *worker) start(t task) {
	major, minor := w.evenColumns(t)
	w.major.start(major[:len(t.c)])
	w.minor.start(minor[:len(t.c)])
}

// countWith returns what the task's solutions with the given u add to the count. Each major placement adds
// fullWeight to its cell of the table. The cells that stand for fewer images are scaled down. Then each minor
// placement adds its cell to the total.
func (w *worker) countWith(t task, u arm) (total uint64) {
	if w.skips(t, u) {
		return 0
	}
	// A cell's 32 bits cannot overflow: even at n = 30 there are only some 2×10⁷ placements, and they are spread
	// over thousands of cells.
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

// scale changes some cells of the table for the task's i-th c, so that each placement counted in them is worth
// weight instead of fullWeight.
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
