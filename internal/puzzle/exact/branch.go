package exact

import (
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
)

// branch tries a queen on each open square of a line. It places that queen and those that it forces, calls visit
// unless that is a dead end, and takes them back. It returns false as soon as visit does.
func (p *position) branch(l line, visit func(queen square) bool) bool {
	m := p.mark()
	for _, queen := range p.squaresOf(l) {
		if p.open[queen] == 0 {
			continue
		}
		goesOn := !p.place(queen) || visit(queen)
		if p.undo(m); !goesOn {
			return false
		}
	}
	return true
}

// A task is a part of the search: all the positions that follow from placing these queens.
type task []square

// within places the task's queens, calls visit, takes the queens back, and returns the result of visit.
func (p *position) within(t task, visit func() bool) bool {
	defer p.undo(p.mark())
	for _, queen := range t {
		p.place(queen)
	}
	return visit()
}

// split divides the search below t into about count tasks, and calls visit with each in search order. It reports
// whether it got through them all. It branches on the tightest line, and if that has m squares, divides each
// branch into count/m tasks. It does not divide a position with fewRows or fewer rows left to fill.
func (p *position) split(t task, count, fewRows int, stop <-chan struct{}, visit func(task) bool) bool {
	if count <= 1 || p.missing() <= fewRows {
		return visit(slices.Clone(t))
	}
	l := p.tightestLine()
	choices := int(p.supplies[l])
	return p.branch(l, func(queen square) bool {
		return !parallel.Stopped(stop) && p.split(append(t, queen), (count+choices-1)/choices, fewRows, stop, visit)
	})
}

// tasks splits the whole search, and returns the tasks.
func (p *position) tasks(count, fewRows int, stop <-chan struct{}) []task {
	return slices.Collect(func(yield func(task) bool) { p.split(nil, count, fewRows, stop, yield) })
}
