package exact

import (
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
)

// branch tries each open square of a line, and calls visit on what follows from
// it unless that is a dead end. It returns false as soon as visit does.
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

// A task is the part of a search below some choices of queens.
type task []square

// within returns what visit does with the task's queens placed.
func (p *position) within(t task, visit func() bool) bool {
	defer p.undo(p.mark())
	for _, queen := range t {
		p.place(queen)
	}
	return visit()
}

// split divides the search below t, in order, into about count tasks, and reports whether it got to
// their end. It branches on a line of m squares, and each branch then gives count/m tasks. It does not
// divide a position with only fewRows left.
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

// tasks returns what split makes of the whole search.
func (p *position) tasks(count, fewRows int, stop <-chan struct{}) []task {
	return slices.Collect(func(yield func(task) bool) { p.split(nil, count, fewRows, stop, yield) })
}
