package exact

import (
	"iter"
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
)

// branch tries each open square of a line, and calls visit on what follows from
// it unless that is a dead end. It returns false as soon as visit does.
func (p *position) branch(l line, visit func(queen square) bool) bool {
	m, more := p.mark(), true
	for _, queen := range p.squaresOf(l) {
		if p.open[queen] == 0 {
			continue
		}
		if p.place(queen) {
			more = visit(queen)
		}
		p.undo(m)
		if !more {
			break
		}
	}
	p.forget(m)
	return more
}

// A task is the part of a search below some choices of queens.
type task []square

// within calls visit with the task's queens placed.
func (p *position) within(t task, visit func()) {
	m := p.mark()
	for _, queen := range t {
		p.place(queen)
	}
	visit()
	p.undo(m)
	p.forget(m)
}

// split divides the search, in order, into about count tasks. A position that is to give k
// tasks branches on a line of m squares, and each branch then gives k/m. It stops early where
// isLeaf holds, which gets the number of branchings so far.
func (p *position) split(count int, isLeaf func(depth int) bool, stop <-chan struct{}) iter.Seq[task] {
	return func(yield func(task) bool) {
		var divide func(t task, share int) bool
		divide = func(t task, share int) bool {
			if share <= 1 || isLeaf(len(t)) {
				return yield(slices.Clone(t))
			}
			l := p.tightestLine()
			choices := int(p.supplies[l].count())
			return p.branch(l, func(queen square) bool {
				return !parallel.Stopped(stop) && divide(append(t, queen), (share+choices-1)/choices)
			})
		}
		divide(nil, count)
	}
}
