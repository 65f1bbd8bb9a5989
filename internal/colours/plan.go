package colours

import (
	"cmp"
	"slices"
	"sort"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// MaxSize is the largest n that can be counted. The search keeps the diagonals of one colour and one direction in
// 32 bits, and a larger board has too many.
const MaxSize = 32

// The parities of rows and columns.
const even, odd = 0, 1

// An arm is a set of lines, either rows or columns, that are all even or all odd. The package comment shows the
// four arms of a solution: p, c, u and v.
type arm struct {
	lines uint16 // bit i stands for line 2i, or 2i+1
	// number is the same set with its bits in another order: the nearer a line is to the centre of the board, the
	// higher its bit. Rows are filled from the centre outwards, so arms with close numbers begin with the same
	// rows, and can share the start of a search.
	number uint16
	// class is the lesser of two numbers: the arm's own, and that of the arm which a reflection of the board turns
	// it into (see plan.arms). So a solution and all its rotations and reflections, its eight images, have the
	// same four classes, in different orders. Comparing the classes picks one image to stand for all.
	class uint16
	// ownImage says that reflecting the arm gives the same arm. It is used only if n is odd.
	ownImage bool
}

// A split is one choice of how many queens each colour has, with all the arms of the sizes that this implies.
type split struct {
	pParity int   // whether the rows of p are even or odd; those of u are the opposite
	p, c, u []arm // the choices for each arm, by rising number
	// cells lists where each choice of v is counted in the table, in order of rising class of v. Such an index
	// into the table is called a cell. It is the set of odd columns that the major colour leaves free: the
	// complement of v.
	cells []uint16
	// lesser[x] is how many choices of v have a class under x. So those of class x are
	// cells[lesser[x]:lesser[x+1]].
	lesser []uint16
	// lopsided says that no solution has so many queens on one colour, so the split need not be searched.
	lopsided bool
}

// A run is all the tasks of one split that have the same p. They have consecutive numbers. A plan stores runs, and
// cuts a task out of one when it is asked for.
type run struct {
	task      // the whole run as if it were one task, with every c
	first int // the number of its first task
}

// A task is a unit of work: the solutions that have a given p and any one of a few choices of c. Those choices are
// searched together because, on a small board, a single c gives too few positions to keep the kernels busy.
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
	// open has, for each row, the squares that may take a queen. If it is nil, every square may. The board is then
	// symmetric, so the plan leaves out most solutions and counts each through a rotation or reflection of it.
	open      []uint32
	centreOut [2][]int               // the lines of each parity, nearest to the centre first
	squares   [2][MaxSize]kernel.Row // by the parity of their columns, and by row
	runs      []run
	tasks     int
}

// newPlan returns the plan for the n×n board. That takes tens of milliseconds on the largest boards, so it can be
// interrupted: once stop is closed, it returns an incomplete plan.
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
	// Take the colour that the top left square does not have. In any solution it has as many queens in even rows
	// and odd columns as in odd rows and even columns. Call that number k. The colour has 2k of the n queens, so
	// it is the major colour if 4k > n.
	for k := 0; k <= n/2 && !parallel.Stopped(stop); k++ {
		if pl.symmetric() && n%2 == 0 && 4*k > n {
			// If n is even, reflecting the board swaps the colours. So the solutions with this k or a greater one
			// are mirror images of those with a smaller k, which stand for them.
			break
		}
		pl.addRuns(pl.newSplit(k))
	}
	return pl
}

// symmetric reports whether every square is open, so that the plan can use the symmetries of the board.
func (pl *plan) symmetric() bool { return pl.open == nil }

// allColumns returns the set of the columns of one parity.
func (pl *plan) allColumns(parity int) uint32 { return word.Below[uint32](len(pl.centreOut[parity])) }

// newSplit returns the split in which the colour without the top left square has 2k queens.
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
		// A solution and its reflection need not both be searched, so keep only the one whose c has the lesser
		// number. If n is odd, that reflection swaps left and right. Turning the board upside down then keeps each
		// square's colour too, so the choices of p are halved in the same way.
		s.c = leastImages(s.c)
		if pl.n%2 == 1 {
			s.p = leastImages(s.p)
		}
	}
	return s
}

// isLopsided reports whether the argument below rules out a solution in which the number of queens on one colour is
// major. That is worth knowing, because the tasks of such a split would take the most time and memory, and find
// nothing.
//
// Number the rows and columns from the centre of the board, so that a queen in row r and column c is on the
// diagonals r+c and r-c. Square those two numbers, and add them up over all n queens. Since (r+c)² + (r-c)² = 2r²
// + 2c², and each row and column has one queen, the total is the same for every solution: spread(n)/3.
//
// But the diagonals of one colour and one direction are at least 2 apart. So if a colour has m queens, their
// squared numbers add up to at least spread(m)/3 in each of the two directions. If these least sums, for both
// colours together, exceed the total, there is no solution.
func isLopsided(n, major int) bool {
	spread := func(m int) int { return m * (m*m - 1) }
	return 2*(spread(major)+spread(n-major)) > spread(n)
}

// leastImages returns the arms whose number is no greater than that of their reflection.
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
		// A reflection keeps each line's parity, so the image is the reflected lines, as worked out above.
		case pl.n%2 == 1:
		// n is even, so a reflection swaps the colours, and here they have equally many queens. The reflection
		// that leaves these lines in place gives the major colour the lines that the minor had: all the others.
		case 4*size == pl.n:
			image = a.number ^ word.Below[uint16](len(lines))
		// n is even, and the colours have different numbers of queens. A reflection swaps them, and so leads to a
		// split that a symmetric plan leaves out. There is no image to compare with, so the class is the number.
		default:
			image = a.number
		}
		a.class, a.ownImage = min(a.number, image), a.number == image
		arms = append(arms, a)
	}
	return arms
}

// addRuns adds the tasks of a split to the plan, as one run for each p.
func (pl *plan) addRuns(s *split) {
	for _, p := range s.p {
		c := s.c
		// If p is a set of even rows, transposing the board (rows become columns) swaps p and c. One of the two
		// solutions is enough, so keep only the c whose class is no greater than p's.
		if pl.symmetric() && s.pParity == even {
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
	// On these boards, the table for a single c already fills the cache.
	return 1
}

const maxGroup = 8

// tableOffset returns where the part of the table for a task's i-th c begins. A task's choices of c are searched
// together, so each position must remember which one it came from. It keeps this offset in the bits above its open
// columns, and the two together are its index in the table.
func (pl *plan) tableOffset(i int) uint32 { return uint32(i) << len(pl.centreOut[even]) }

// evenColumns returns, for each c of a task, the open columns with which each colour's search starts: c for the
// major colour, and the other even columns for the minor. Each set is labelled with its tableOffset.
func (pl *plan) evenColumns(t task) (major, minor [maxGroup]uint32) {
	for i, c := range t.c {
		major[i] = pl.tableOffset(i) | uint32(c.lines)
		minor[i] = major[i] ^ pl.allColumns(even)
	}
	return major, minor
}

// task returns the task with the given number, from 0 to pl.tasks-1.
func (pl *plan) task(index int) task {
	r := pl.runs[sort.Search(len(pl.runs), func(i int) bool { return pl.runs[i].first > index })-1]
	c := r.c[(index-r.first)*pl.group():]
	return task{r.split, r.p, c[:min(len(c), pl.group())]}
}
