package scheme1

import (
	"slices"
	"sort"

	"github.com/nqueens/nqueens/internal/word"
)

// MaxSize is the largest board whose diagonals fit a word.
const MaxSize = 28

// An arm is a set of the lines on one side of the centre: bit i stands for the
// one that has i others between itself and the centre.
//
// A solution has four. The west and east arms are the columns whose queen is in
// the top half, and the north and south arms the rows whose queen is on the left.
// The symmetries of the square exchange arms and complement them.
type arm = uint16

// A task is the solutions with given west and east arms.
//
// On an even board, or with a queen on the centre, mirror and flip make west the
// least of the two arms and their complements. Transposing exchanges those with
// north and south, so a task skips the solutions in which one of them is less
// still. The others count twice, or once if it is a tie.
//
// Any other solution of an odd board has a cross: a queen in the middle row and
// another in the middle column. The middle row goes with the top half. A flip puts
// the middle column's queen there too, transposing makes it the one further from
// the centre, and the mirror makes west at most east.
//
// Tallies that users have stored depend on the order and meaning of the tasks.
type task struct {
	west, east arm
	cross      bool
}

// A run is the consecutive tasks that differ only in their west arm.
type run struct {
	east  arm
	cross bool
	first int
}

// A plan divides the count of one board into tasks. Workers may share it.
type plan struct {
	n, half int
	full    arm
	arms    [][]arm  // by number of members, each in rising order
	rank    []uint16 // of each arm among those
	byClass [][]arm  // the same without the middle line, in order of class
	runs    []run
	tasks   int

	layout                    layout
	plain, offCentre, crossed corners
}

// newPlan returns the plan for a board of 0 to MaxSize rows.
func newPlan(n int) *plan {
	half, lines := n/2, (n+1)/2 // the middle line is bit half of an arm
	p := &plan{n: n, half: half, full: word.Below[arm](half), layout: newLayout(n)}
	p.arms, p.rank = make([][]arm, lines+1), make([]uint16, 1<<lines)
	for a := range arm(1 << lines) {
		peers := &p.arms[word.Len(a)]
		p.rank[a] = uint16(len(*peers))
		*peers = append(*peers, a)
	}

	for _, peers := range p.arms {
		peers = slices.Clone(below(peers, p.full+1))
		slices.SortStableFunc(peers, func(a, b arm) int { return int(p.class(a)) - int(p.class(b)) })
		p.byClass = append(p.byClass, peers)
	}

	// Multiplying by an odd number scatters the runs, so that any stretch of the
	// tasks is a fair sample of their costs.
	const scatter = 0x9e37
	for i := range arm(1 << half) {
		east := i * scatter & p.full
		if n%2 == 1 {
			p.addRun(east, true, east)
		}
		p.addRun(east, false, p.class(east))
	}
	p.addQuadrants()
	return p
}

func (p *plan) addRun(east arm, cross bool, lastWest arm) {
	if tasks := len(below(p.arms[p.half-word.Len(east)], lastWest+1)); tasks > 0 {
		p.runs = append(p.runs, run{east, cross, p.tasks})
		p.tasks += tasks
	}
}

func (p *plan) task(index int) task {
	r := p.runs[sort.Search(len(p.runs), func(i int) bool { return p.runs[i].first > index })-1]
	return task{p.arms[p.half-word.Len(r.east)][index-r.first], r.east, r.cross}
}

// class returns the lesser of an arm and its complement.
func (p *plan) class(a arm) arm { return min(a, a^p.full) }

// weight returns how many tasks t stands for under mirror and flip.
func (p *plan) weight(t task) uint64 {
	switch {
	case p.half == 0:
		return 1
	case t.west == t.east, t.west == t.east^p.full && !t.cross:
		return 2
	}
	return 4
}

// below returns the start of a sorted list, up to but without limit.
func below(arms []arm, limit arm) []arm {
	count, _ := slices.BinarySearch(arms, limit)
	return arms[:count]
}
