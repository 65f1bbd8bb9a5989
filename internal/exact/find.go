package exact

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"github.com/nqueens/nqueens/internal/parallel"
)

const (
	// soloWork is how many queens are placed before other workers are worth waking.
	soloWork = 1 << 13
	// InterludeWork is about how many queens are placed between two interludes.
	InterludeWork = 1 << 10
)

// Find returns a solution, or nil if there is none or the context is done.
// Now and then it calls interlude, on the caller's goroutine, and gives up if that returns false.
func (g *Graph) Find(ctx context.Context, workers int, interlude func() bool) []int32 {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	first := newFinder(g, ctx.Done())
	first.interlude = func() {
		if !interlude() {
			cancel()
		}
	}
	if workers > 1 {
		first.limit = soloWork
	}
	if exhausted := first.search(); exhausted || first.solution != nil || ctx.Err() != nil {
		return first.solution
	}

	first.limit = math.MaxInt64
	// More tasks would be chosen blind to the dead ends below, and cost more than they even out.
	tasks := slices.Collect(first.split(12*workers, func(int) bool { return first.missing() == 0 }, ctx.Done()))
	learned := slices.Clone(first.failures)
	var next atomic.Int64
	var solution atomic.Value
	parallel.Do(ctx, min(workers, len(tasks)), func(ctx context.Context, worker int) {
		f := first
		if worker > 0 {
			f = newFinder(g, ctx.Done())
			copy(f.failures, learned)
		}
		for i := next.Add(1) - 1; i < int64(len(tasks)) && ctx.Err() == nil; i = next.Add(1) - 1 {
			if f.within(tasks[i], func() { f.search() }); f.solution != nil {
				solution.Store(f.solution)
				cancel()
			}
		}
	})
	found, _ := solution.Load().([]int32)
	return found
}

// A finder branches where it has failed before: on the line with the most dead
// ends for each open square. That is Boussemart, Hemery, Lecoutre and Sais's
// dom/wdeg, and it halves the search.
type finder struct {
	position
	solution      []int32
	stop          <-chan struct{}
	limit         int64
	interlude     func()
	nextInterlude int64
	urgency       [1 << countBits]float32 // of a line, by its count: 0 once it is filled
}

func newFinder(g *Graph, stop <-chan struct{}) *finder {
	f := &finder{position: newPosition(g), stop: stop, limit: math.MaxInt64, interlude: func() {}, nextInterlude: InterludeWork}
	for count := range len(g.Rows) + 1 {
		f.urgency[count] = 1 / float32(count)
	}
	return f
}

// search reports whether it went through every position below without a solution.
func (f *finder) search() (exhausted bool) {
	if f.missing() == 0 {
		f.solution = f.columns()
		return false
	}
	if f.placed >= f.nextInterlude {
		f.nextInterlude = f.placed + InterludeWork
		f.interlude()
	}
	if f.placed >= f.limit || parallel.Stopped(f.stop) {
		return false
	}
	return f.branch(f.likeliestToFail(), func(square) bool { return f.search() })
}

func (f *finder) likeliestToFail() (best line) {
	var highest float32
	failures := f.failures[:len(f.supplies)]
	for l, s := range f.supplies {
		if score := failures[l] * f.urgency[s.count()]; score > highest {
			best, highest = line(l), score
		}
	}
	return best
}
