package nqueens

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/internal/puzzle"
	"github.com/nqueens/nqueens/internal/sweep"
	"github.com/nqueens/nqueens/internal/word"
)

// A guide leads the walk of a puzzle out of dead branches. The walk fills the rows from the top, so it could
// spend hours below a path that a tight row further down has already doomed. Find fills the tightest lines
// first, and sees that at once. But where solutions are plenty, the walk is far quicker. So there are two rules:
//
//   - The walk earns credit with each solution, and spends it with each step. While it has none, the guide
//     asks Find about each path before the walk goes on from it.
//   - The guide cannot see into a sweep. So it ends a sweep that finds nothing for long, and the walk goes on
//     with sweeps of fewer rows.
type guide struct {
	ctx      context.Context
	puzzle   Puzzle
	solution Board // the last that Find gave, which shows that each of its prefixes can be completed

	credit      int
	barrenSteps int   // of the current sweep, since its start or its last solution
	stuckBelow  Board // the path above the sweep that the guide has ended, or nil
}

// lendGuided is walk.lend for a puzzle of up to MaxAll rows. It returns the puzzle's or the context's error.
func (p Puzzle) lendGuided(ctx context.Context, start Board, s settings, borrow borrower) error {
	if err := checkSize("Puzzle.From", p.N, MaxAll, "use Puzzle.All for a larger board"); err != nil {
		return err
	}
	inner := puzzle.Puzzle[Square](p)
	solution, err := inner.Find(ctx, s.forPuzzles)
	if solution == nil {
		return err
	}
	p.Queens, p.Blocked = slices.Clone(p.Queens), slices.Clone(p.Blocked) // the caller's loop may change its own
	g, w := guide{ctx: ctx, puzzle: p, solution: solution, credit: firstCredit}, newWalk(s.kind, p.N)
	w.open, w.stop, w.guide, w.warmUp = inner.Squares(), ctx.Done(), &g, firstBoardWarmUp
	room := make(Board, 0, MaxAll+1)
	lendBatch := func(boards *sweep.Boards, count int) bool {
		g.credit, g.barrenSteps = min(g.credit+count*creditPerBoard, 1<<30), 0
		start = append(append(room, boards.At(count-1, p.N)...), 0) // just past the batch's last board
		return w.lendEach(boards, count, borrow)
	}
	for !w.lendBatches(start, lendBatch) && g.stuckBelow != nil {
		if slices.Compare(g.stuckBelow, start) > 0 {
			start = g.stuckBelow
		}
		w.sweptRows, g.stuckBelow = p.N-len(g.stuckBelow)-1, nil
	}
	return ctx.Err()
}

// spend takes a step's credit, and reports whether there was any.
func (g *guide) spend() bool {
	if g.credit == 0 {
		return false
	}
	g.credit--
	return true
}

// allowsStep reports whether the sweep below a path may take one more step. Steps are numbered from 1.
func (g *guide) allowsStep(path []uint32, step int) bool {
	g.spend()
	if g.barrenSteps = min(g.barrenSteps+1, step); g.barrenSteps > maxBarrenSteps {
		g.stuckBelow = columnsOf(path)
	}
	return g.stuckBelow == nil
}

// isDeadEnd reports whether it has looked for a solution that begins with a path, and has found none.
func (g *guide) isDeadEnd(path []uint32) bool {
	if g.spend() {
		return false
	}
	prefix := columnsOf(path)
	if slices.Equal(prefix, g.solution[:len(prefix)]) {
		return false
	}
	below := Puzzle{N: g.puzzle.N, Queens: prefix.queens(), Blocked: g.puzzle.Blocked}
	for _, queen := range g.puzzle.Queens {
		if queen.Row >= len(prefix) {
			below.Queens = append(below.Queens, queen)
		}
	}
	solution, _ := below.Find(g.ctx, Workers(1)) // the walk sees for itself that the context has ended
	if solution != nil {
		g.solution = solution
	}
	return solution == nil
}

func columnsOf(path []uint32) Board {
	columns := make(Board, len(path))
	for row, queen := range path {
		columns[row] = word.First(queen)
	}
	return columns
}
