package narrow

import (
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// The slopes of the lines that may cross a row or a column.
const across, rising, falling = 0, 1, -1

// A matching gives each line of a side a target of its own: a line that crosses it
// at an open square. Targets are numbered so that those of one line are consecutive.
type matching struct {
	*side
	slope int // of the targets

	n       int
	targets []int       // of each line
	owners  map[int]int // of each target that is taken
	taken   word.Set
	seen    word.Set // the targets that a search has been through
	settled word.Set // the targets of the finished groups
	stack   []int    // the lines of the groups that are not finished
}

// newSet has room for 2n targets, and for a window of 64 that starts in the last word of a line.
func (m *matching) newSet() word.Set { return word.NewSet(2*m.n + 128) }

// first returns the number of the target that crosses line i at its first square.
func (m *matching) first(i int) int {
	if m.slope == falling {
		return m.n - m.lines[i]
	}
	return m.slope * m.lines[i]
}

// next returns the first target of line i, from word at on, that is not in a set, and its word; or -1.
func (m *matching) next(i, at int, without word.Set) (target, foundAt int) {
	for first, squares := m.first(i), m.squares[i]; at < len(squares); at++ {
		if squares[at] != 0 {
			if w := squares[at] &^ without.Window(first+64*at); w != 0 {
				return first + 64*at + word.First(w), at
			}
		}
	}
	return -1, at
}

// filter blocks the squares that are in no matching, and reports false if there is none at all.
func (m matching) filter(g *grid) (possible bool) {
	m.n, m.targets, m.owners = g.given.N, make([]int, len(m.lines)), make(map[int]int, len(m.lines))
	m.taken, m.seen, m.settled = m.newSet(), m.newSet(), m.newSet()
	for i := range m.lines {
		clear(m.seen)
		if !m.assign(i) {
			return false
		}
		if parallel.Stopped(g.stop) {
			return true
		}
	}
	clear(m.seen)
	for i, target := range m.targets {
		if !m.seen.Has(target) {
			m.visit(g, i)
		}
	}
	if !parallel.Stopped(g.stop) {
		m.settle(g, 0)
	}
	return true
}

// assign finds line i a target, if need be by moving other lines to other targets (Kuhn's method).
func (m *matching) assign(i int) bool {
	target, _ := m.next(i, 0, m.taken)
	for at := 0; target < 0; {
		var wanted int
		wanted, at = m.next(i, at, m.seen)
		if wanted < 0 {
			return false
		}
		m.seen.Add(wanted)
		if m.assign(m.owners[wanted]) {
			target = wanted
		}
	}
	m.taken.Add(target)
	m.targets[i], m.owners[target] = target, i
	return true
}

// visit sorts lines into groups that can pass their targets round among themselves. These are
// the strongly connected components, found by Tarjan's method. It returns the lowest
// place on the stack that line i leads to, or -1 if it leads to a free target: such
// lines stay on the stack, and make up the last group.
func (m *matching) visit(g *grid, i int) (lowest int) {
	place := len(m.stack)
	m.stack = append(m.stack, i)
	m.seen.Add(m.targets[i])
	if free, _ := m.next(i, 0, m.taken); free >= 0 || parallel.Stopped(g.stop) {
		return -1
	}
	for lowest < place && !m.crosses(i, m.targets[m.stack[lowest]]) {
		lowest++
	}
	for target, at := m.next(i, 0, m.seen); target >= 0; target, at = m.next(i, at, m.seen) {
		lowest = min(lowest, m.visit(g, m.owners[target]))
	}
	if lowest == place {
		m.settle(g, place)
	}
	return lowest
}

func (m *matching) crosses(i, target int) bool {
	crossing := target - m.first(i)
	return 0 <= crossing && crossing < m.n && m.squares[i].Has(crossing)
}

// settle finishes the group on top of the stack. Its lines cannot have the targets
// of an earlier group, which needs them all for itself.
func (m *matching) settle(g *grid, place int) {
	for _, i := range m.stack[place:] {
		for at, squares := range m.squares[i] {
			if lost := squares & m.settled.Window(m.first(i)+64*at); lost != 0 {
				g.block(m.side, i, at, lost)
			}
		}
		if parallel.Stopped(g.stop) {
			break
		}
	}
	for _, i := range m.stack[place:] {
		m.settled.Add(m.targets[i])
	}
	m.stack = m.stack[:place]
}
