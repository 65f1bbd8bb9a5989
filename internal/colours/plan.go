package colours

import (
	"cmp"
	"slices"
	"sort"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// MaxSize is the largest board whose diagonals of one colour fit 32 bits.
const MaxSize = 32

// The parities of rows and columns.
const even, odd = 0, 1

// An arm is a set of rows or of columns, all of one parity.
type arm struct {
	lines uint16 // bit i stands for line 2i, or 2i+1
	// number has a bit for each line too, with the line nearest to the centre in
	// the highest. Arms with close numbers agree on the rows that are filled first.
	number uint16
	// class is the same for an arm and for what a reflection makes of it: the lesser of their
	// numbers. So the eight images of a solution have the same four classes, in different orders.
	class    uint16
	ownImage bool // on an odd board, the mirror image is the arm itself
}

// A split is one way to share the queens between the colours.
type split struct {
	pParity int   // of the rows of p; those of u have the other
	p, c, u []arm // the choices for each arm, by rising number
	// cells has each v's index in the table, by rising class. That index, or cell, is
	// the set of odd columns that the major colour leaves free.
	cells []uint16
	// lesser[x] is how many v have a class under x.
	lesser   []uint16
	lopsided bool // the major colour has more queens than any solution gives it
}

// A run is the consecutive tasks that have the same p.
type run struct {
	task      // all of them, as one
	first int // the number of the first
}

// A task is the solutions with a given p, and one of a few c. Those are counted
// together, because on a small board one alone is too few positions for the kernels.
//
// Tallies that users have stored depend on the order and the values of the tasks:
// docs/formats.md defines them as scheme 2.
type task struct {
	*split
	p arm
	c []arm
}

// A plan divides a count into tasks. Workers may share it.
type plan struct {
	n int
	// open has the squares of each row that may take a queen. If it is nil they all
	// may, and the plan leaves out the solutions that symmetry accounts for.
	open      []uint32
	centreOut [2][]int               // the lines of each parity, nearest to the centre first
	squares   [2][MaxSize]kernel.Row // by the parity of their columns, and by row
	runs      []run
	tasks     int
}

// newPlan takes tens of milliseconds on the largest boards. Once stop is closed, it leaves tasks out.
func newPlan(n int, open []uint32, stop <-chan struct{}) *plan {
	pl := &plan{n: n, open: open}
	for line := range n {
		pl.centreOut[line%2] = append(pl.centreOut[line%2], line)
	}
	for _, lines := range pl.centreOut {
		distance := func(line int) int { return max(line, n-1-line) }
		slices.SortStableFunc(lines, func(a, b int) int { return distance(a) - distance(b) })
	}
	pl.listSquares()
	// The colour without the top left square always has equally many queens, k, in its two quarters.
	// So it is the major if 4k > n.
	for k := 0; k <= n/2 && !parallel.Stopped(stop); k++ {
		if pl.symmetric() && n%2 == 0 && 4*k > n {
			break // a mirror swaps the colours of an even board, so greater k only repeat the lesser
		}
		pl.addRuns(pl.newSplit(k))
	}
	return pl
}

func (pl *plan) symmetric() bool { return pl.open == nil }

// allColumns returns the set of the columns of one parity.
func (pl *plan) allColumns(parity int) uint32 { return word.Below[uint32](len(pl.centreOut[parity])) }

func (pl *plan) newSplit(k int) *split {
	s, sizes := &split{pParity: odd}, [2]int{k, k}
	if 4*k <= pl.n {
		s.pParity, sizes = even, [2]int{(pl.n+1)/2 - k, pl.n/2 - k}
	}
	s.lopsided = isLopsided(pl.n, sizes[even]+sizes[odd])
	arms := [2][]arm{pl.arms(even, sizes[even]), pl.arms(odd, sizes[odd])}
	s.p, s.c, s.u = arms[s.pParity], arms[even], arms[1-s.pParity]
	s.lesser = make([]uint16, pl.allColumns(odd)+2)
	byClass := func(a, b arm) int { return cmp.Compare(a.class, b.class) }
	for _, v := range slices.SortedFunc(slices.Values(arms[odd]), byClass) {
		s.cells = append(s.cells, uint16(pl.allColumns(odd))^v.lines)
		s.lesser[int(v.class)+1]++
	}
	for class := range s.lesser[1:] {
		s.lesser[class+1] += s.lesser[class]
	}
	if pl.symmetric() {
		// Of a solution and its reflection, take the one whose c has the lesser number. An odd
		// board has a second reflection to spend, on p.
		s.c = leastImages(s.c)
		if pl.n%2 == 1 {
			s.p = leastImages(s.p)
		}
	}
	return s
}

// isLopsided reports whether it is impossible for one colour to have that many of n queens. Such tasks
// are the slowest to search, and the largest.
//
// Number rows, columns and diagonals from the centre. Since (r+c)² + (r-c)² = 2r² + 2c², the squares of a
// solution's 2n diagonals add up to spread(n)/3. But those of m queens on one colour are at least 2 apart, so
// in each of the two directions they add up to spread(m)/3 or more.
func isLopsided(n, major int) bool {
	spread := func(m int) int { return m * (m*m - 1) }
	return 2*(spread(major)+spread(n-major)) > spread(n)
}

func leastImages(arms []arm) []arm {
	return slices.DeleteFunc(slices.Clone(arms), func(a arm) bool { return a.number != a.class })
}

// arms returns the arms of one parity that have size lines, by rising number.
func (pl *plan) arms(parity, size int) (arms []arm) {
	lines := pl.centreOut[parity]
	var bitOf [MaxSize]uint16
	for i, line := range lines {
		bitOf[line] = 1 << (len(lines) - 1 - i)
	}
	for number := range 1 << len(lines) {
		if word.Len(uint(number)) != size {
			continue
		}
		a, image := arm{number: uint16(number)}, uint16(0)
		for _, line := range lines {
			if a.number&bitOf[line] != 0 {
				a.lines |= 1 << (line / 2)
				image |= bitOf[pl.n-1-line]
			}
		}
		switch {
		case pl.n%2 == 1: // a reflection keeps each line's parity: the image is the reflected lines
		case 4*size == pl.n: // it swaps the colours, which have equally many queens: the image is the other lines
			image = a.number ^ word.Below[uint16](len(lines))
		default: // it swaps the colours, and the plan has no task for the result: the class is the number
			image = a.number
		}
		a.class, a.ownImage = min(a.number, image), a.number == image
		arms = append(arms, a)
	}
	return arms
}

func (pl *plan) addRuns(s *split) {
	for _, p := range s.p {
		c := s.c
		if pl.symmetric() && s.pParity == even { // a transposition swaps p and c, so take c no greater than p
			c = c[:sort.Search(len(c), func(i int) bool { return c[i].class > p.class })]
		}
		pl.runs = append(pl.runs, run{task{s, p, c}, pl.tasks})
		pl.tasks += (len(c) + pl.group() - 1) / pl.group()
	}
}

// group returns the most choices of c in one task.
func (pl *plan) group() int {
	switch {
	case pl.n <= 18:
		return maxGroup
	case pl.n <= 22:
		return maxGroup / 2
	}
	return 1 // the table of one fills the cache
}

const maxGroup = 8

// tableOffset returns where the table's part for a task's i-th c begins. The few c are searched
// together, and each position carries i in the bits above its open columns.
func (pl *plan) tableOffset(i int) uint32 { return uint32(i) << len(pl.centreOut[even]) }

// evenColumns returns the open columns with which each colour starts, for each c of a task.
func (pl *plan) evenColumns(t task) (major, minor [maxGroup]uint32) {
	for i, c := range t.c {
		major[i] = pl.tableOffset(i) | uint32(c.lines)
		minor[i] = major[i] ^ pl.allColumns(even)
	}
	return major, minor
}

func (pl *plan) task(index int) task {
	r := pl.runs[sort.Search(len(pl.runs), func(i int) bool { return pl.runs[i].first > index })-1]
	c := r.c[(index-r.first)*pl.group():]
	return task{r.split, r.p, c[:min(len(c), pl.group())]}
}
