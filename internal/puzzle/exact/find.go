package exact

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"github.com/nqueens/nqueens/internal/parallel"
)

// These are variables so that tests can lower them.
var (
	// SoloWork is how many queens Find places on one worker before it starts the others. A shorter search would
	// not repay the cost of starting them.
	SoloWork int64 = 1 << 13
	// TurnWork is about how many queens are placed between two turns of the other methods.
	TurnWork int64 = 1 << 10
)

// Find returns a solution, or nil if there is none or the context is done. After about every TurnWork queens
// placed, it calls othersTurn, so that the caller can run other methods. That call is on the caller's goroutine,
// and Find gives up if it returns false.
func (g *Graph) Find(ctx context.Context, workers int, othersTurn func() bool) []int32 {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	first := newBacktracker(g, g.layOutFields(), ctx.Done())
	first.othersTurn = func() {
		if !othersTurn() {
			cancel()
		}
	}
	if workers = min(workers, g.maxWorkers()); workers > 1 {
		first.limit = SoloWork
	}
	if exhausted := first.search(); exhausted || first.solution != nil || ctx.Err() != nil {
		return first.solution
	}

	first.limit = math.MaxInt64
	// A search learns from its dead ends which lines to branch on, but split chooses lines without that
	// knowledge. So more tasks would mean more work in all.
	const tasksPerWorker = 12
	tasks := first.tasks(tasksPerWorker*workers, 0, ctx.Done())
	learned := slices.Clone(first.failures)
	queue := parallel.Queue{Len: len(tasks)}
	var solution atomic.Value
	parallel.Do(ctx, min(workers, len(tasks)), func(ctx context.Context, worker int) {
		b := first
		if worker > 0 {
			b = newBacktracker(g, first.layout, ctx.Done())
			copy(b.failures, learned)
		}
		for i := range queue.Tasks(worker, ctx.Done()) {
			b.within(tasks[i], b.search)
			if b.solution != nil {
				solution.Store(b.solution)
				cancel()
			}
		}
		// Keep giving the other methods their turns while the other workers finish.
		for worker == 0 && !queue.Finished() && !parallel.Stopped(ctx.Done()) {
			b.othersTurn()
		}
	})
	found, _ := solution.Load().([]int32)
	return found
}

// A backtracker searches for one solution. It branches on the line with the highest ratio of past dead ends to open
// squares, since that line is the likeliest to expose a dead end early. This is the dom/wdeg heuristic of
// Boussemart, Hemery, Lecoutre and Sais, and it halves the search.
type backtracker struct {
	position
	solution   []int32
	stop       <-chan struct{}
	limit      int64
	othersTurn func()
	nextTurn   int64
	layout     *fieldLayout // nil for a large graph
}

func newBacktracker(g *Graph, layout *fieldLayout, stop <-chan struct{}) *backtracker {
	return &backtracker{
		position: newPosition(g), layout: layout,
		stop: stop, limit: math.MaxInt64, othersTurn: func() {}, nextTurn: TurnWork,
	}
}

// search looks for a solution that extends the current position. It returns true if it has tried everything and
// there is none, and false if it has found one or had to stop.
func (b *backtracker) search() (exhausted bool) {
	if b.layout != nil {
		return b.searchInFields()
	}
	return b.goesOn() && b.branch(b.likeliestToFail(), func(square) bool { return b.search() })
}

// goesOn reports whether the search should continue. If the position is a solution, it stores that and reports
// false. It also gives the other methods their turn when that is due.
func (b *backtracker) goesOn() bool {
	if b.missing() == 0 {
		b.solution = b.columns(nil)
		return false
	}
	if b.placed >= b.nextTurn {
		b.nextTurn = b.placed + TurnWork
		b.othersTurn()
	}
	return b.placed < b.limit && !parallel.Stopped(b.stop)
}

// likeliestToFail returns the line with the highest ratio of past dead ends to open squares, or -1 if every line
// that needs a queen has one.
func (b *backtracker) likeliestToFail() line {
	best, bestFailures, bestSupply := line(-1), int64(0), int64(1)
	for l, s := range b.supplies[:b.needed] {
		if failures := int64(b.failures[l]); s < filled && failures*bestSupply > bestFailures*int64(s) {
			best, bestFailures, bestSupply = line(l), failures, int64(s)
		}
	}
	return best
}
