package refute

import (
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// The kinds of line that may cross a row or a column: one at right angles to it, or a diagonal of either kind.
const across, rising, falling = 0, 1, -1

// match reports whether, for each of the three slopes, every line of the side can be given a crossing line of
// its own. If not, the puzzle has no solution. It returns true if stop is closed first.
func (s side) match(stop <-chan struct{}) bool {
	fails := func(slope int) bool { return !matching{side: s, slope: slope}.exists(stop) }
	return !slices.ContainsFunc([]int{across, rising, falling}, fails)
}

// A matching gives each line of a side a target of its own. A target is a line of the given slope that crosses
// it at an open square. Targets are numbered so that consecutive squares of a line have consecutive targets,
// which lets 64 of them be tested at once.
type matching struct {
	side
	slope int // of the targets

	owners map[int]int // for each target that is taken, the index of the line that has it
	taken  word.Set
	seen   word.Set // the targets already tried while finding one for the current line
}

// newSet returns an empty set of targets. It has room for 2n of them, and enough beyond that to read 64 bits
// from wherever the last word of a line begins.
func (m *matching) newSet() word.Set { return word.NewSet(2*m.n + 128) }

// first returns the number of the target that crosses line i at its square 0, whether or not that is open.
func (m *matching) first(i int) int {
	if m.slope == falling {
		return m.n - m.lines[i].number
	}
	return m.slope * m.lines[i].number
}

// next returns the first target of line i that is not in without, or -1 if there is none. It starts at word at
// of the line's squares, and also returns the word at which it stopped, so that a caller can resume there.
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

// exists reports whether every line can have a target of its own. If stop is closed first it returns true, since
// nothing has been proved.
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
