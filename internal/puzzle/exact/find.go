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
	first := newFinder(g, g.pack(), ctx.Done())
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
	const tasksPerFinder = 12
	tasks := first.tasks(tasksPerFinder*workers, 0, ctx.Done())
	learned := slices.Clone(first.failures)
	queue := parallel.Queue{Len: len(tasks)}
	var solution atomic.Value
	parallel.Do(ctx, min(workers, len(tasks)), func(ctx context.Context, worker int) {
		f := first
		if worker > 0 {
			f = newFinder(g, first.packed, ctx.Done())
			copy(f.failures, learned)
		}
		for i := range queue.Tasks(worker, ctx.Done()) {
			f.within(tasks[i], f.search)
			if f.solution != nil {
				solution.Store(f.solution)
				cancel()
			}
		}
		// Keep giving the other methods their turns while the other workers finish.
		for worker == 0 && !queue.Finished() && !parallel.Stopped(ctx.Done()) {
			f.othersTurn()
		}
	})
	found, _ := solution.Load().([]int32)
	return found
}

// A finder searches for one solution. It branches on the line with the highest ratio of past dead ends to open
// squares, since that line is the likeliest to expose a dead end early. This is the dom/wdeg heuristic of
// Boussemart, Hemery, Lecoutre and Sais, and it halves the search.
type finder struct {
	position
	solution   []int32
	stop       <-chan struct{}
	limit      int64
	othersTurn func()
	nextTurn   int64
	packed     *packing // nil for a large graph
}

func newFinder(g *Graph, packed *packing, stop <-chan struct{}) *finder {
	return &finder{
		position: newPosition(g), packed: packed,
		stop: stop, limit: math.MaxInt64, othersTurn: func() {}, nextTurn: TurnWork,
	}
}

// search looks for a solution that extends the current position. It returns true if it has tried everything and
// there is none, and false if it has found one or had to stop.
func (f *finder) search() (exhausted bool) {
	if f.packed != nil {
		return f.searchPacked()
	}
	return f.goesOn() && f.branch(f.likeliestToFail(), func(square) bool { return f.search() })
}

// goesOn reports whether the search should continue. If the position is a solution, it stores that and reports
// false. It also gives the other methods their turn when that is due.
func (f *finder) goesOn() bool {
	if f.missing() == 0 {
		f.solution = f.columns(nil)
		return false
	}
	if f.placed >= f.nextTurn {
		f.nextTurn = f.placed + TurnWork
		f.othersTurn()
	}
	return f.placed < f.limit && !parallel.Stopped(f.stop)
}

// likeliestToFail returns the line with the highest ratio of past dead ends to open squares, or -1 if every line
// that needs a queen has one.
func (f *finder) likeliestToFail() line {
	best, bestFailures, bestSupply := line(-1), int64(0), int64(1)
	for l, s := range f.supplies[:f.needed] {
		if failures := int64(f.failures[l]); s < filled && failures*bestSupply > bestFailures*int64(s) {
			best, bestFailures, bestSupply = line(l), failures, int64(s)
		}
	}
	return best
}
