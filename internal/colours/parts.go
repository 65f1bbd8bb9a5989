package colours

import (
	"github.com/nqueens/nqueens/internal/kernel"
)

// MaxList is the largest board that can be listed.
const MaxList = 24

// A Listing is all the solutions of a board with no square blocked. It divides them into the same tasks as a count
// does. Workers may share it.
type Listing struct {
	plan *plan
	kind kernel.Kind
}

// NewListing returns the listing of the n×n board.
func NewListing(n int, kind kernel.Kind) *Listing { return &Listing{newPlan(n, nil, nil), kind} }

// A Part is one share of a listing, and is made of pieces. A piece is a whole task, or a task limited to some
// consecutive choices of u.
type Part struct {
	*Listing
	cuts   int // into how many pieces each task is cut
	pieces assignment
}

// minPieces is how many pieces a part needs so that slow and quick pieces even out. Cutting finer would waste
// time: a task's choices of u share much of their search, and each piece has to repeat the shared work.
const minPieces = 256

// Part divides the listing into parts 0 to of-1, of about equal cost, and returns part index.
func (l *Listing) Part(index, of int) Part {
	// Unless there is only one part, cut each task at least in two. Then, if there are two parts, each gets half
	// of every task, which keeps their costs close.
	cuts := min(of, 2+minPieces*of/l.plan.tasks)
	return Part{l, cuts, deal(cuts*l.plan.tasks, index, of)}
}

// piece returns the task of one of the part's pieces, and which choices of u the piece has.
func (p Part) piece(i int) (task, []arm) {
	number := p.pieces.task(i)
	t, cut := p.plan.task(number/p.cuts), int64(number%p.cuts)
	start := func(cut int64) int64 { return cut * int64(len(t.u)) / int64(p.cuts) }
	return t, t.u[start(cut):start(cut+1)]
}
