package exact

import (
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
		if p.undo(m); !more {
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

// split divides the search, in order, into at least so many tasks if it can.
// It leaves whole a position that is a leaf after so many choices.
func (p *position) split(count int, isLeaf func(depth int) bool, stop <-chan struct{}) []task {
	tasks := []task{nil}
	for divided := true; divided && len(tasks) < count && !parallel.Stopped(stop); {
		var finer []task
		divided = false
		for i, t := range tasks {
			if len(finer)+len(tasks)-i >= count || parallel.Stopped(stop) {
				return append(finer, tasks[i:]...)
			}
			p.within(t, func() {
				if isLeaf(len(t)) {
					finer = append(finer, t)
					return
				}
				divided = true
				p.branch(p.narrowest(), func(queen square) bool {
					finer = append(finer, append(slices.Clip(t), queen))
					return true
				})
			})
		}
		tasks = finer
	}
	return tasks
}
