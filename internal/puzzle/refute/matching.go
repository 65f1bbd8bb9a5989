package refute

import (
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// The slopes of the lines that may cross a row or a column.
const across, rising, falling = 0, 1, -1

// match reports false if the lines of a side cannot each have a crossing line of their own, of every slope.
func (s side) match(stop <-chan struct{}) bool {
	fails := func(slope int) bool { return !matching{side: s, slope: slope}.exists(stop) }
	return !slices.ContainsFunc([]int{across, rising, falling}, fails)
}

// A matching gives each line of a side a target of its own: a line that crosses it
// at an open square. Targets are numbered so that those of one line are consecutive.
type matching struct {
	side
	slope int // of the targets

	owners map[int]int // the line of each target that is taken
	taken  word.Set
	seen   word.Set // the targets that a search has been through
}

// newSet has room for 2n targets, and for a window of 64 that starts in the last word of a line.
func (m *matching) newSet() word.Set { return word.NewSet(2*m.n + 128) }

// first returns the number of the target that crosses line i at its first square.
func (m *matching) first(i int) int {
	if m.slope == falling {
		return m.n - m.lines[i].number
	}
	return m.slope * m.lines[i].number
}

// next returns the first target of line i, from word at on, that is not in a set, and its word; or -1.
func (m *matching) next(i, at int, without word.Set) (target, foundAt int) {
	for first, squares := m.first(i), m.lines[i].open; at < len(squares); at++ {
		if squares[at] != 0 {
			if w := squares[at] &^ without.Window(first+64*at); w != 0 {
				return first + 64*at + word.First(w), at
			}
		}
	}
	return -1, at
}

// exists reports whether every line can have a target, or else that stop was closed first.
func (m matching) exists(stop <-chan struct{}) bool {
	m.owners, m.taken, m.seen = make(map[int]int, len(m.lines)), m.newSet(), m.newSet()
	for i := 0; i < len(m.lines) && !parallel.Stopped(stop); i++ {
		clear(m.seen)
		if !m.assign(i) {
			return false
		}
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
	m.owners[target] = i
	return true
}
