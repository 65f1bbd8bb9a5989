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
	// SoloWork is how many queens are placed before other workers are worth waking.
	SoloWork int64 = 1 << 13
	// TurnWork is about how many queens are placed between two turns of the other methods.
	TurnWork int64 = 1 << 10
)

// Find returns a solution, or nil if there is none or the context is done.
// After each TurnWork it calls othersTurn, on the caller's goroutine, and gives up if that returns false.
func (g *Graph) Find(ctx context.Context, workers int, othersTurn func() bool) []int32 {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	first := newFinder(g, g.pack(), ctx.Done())
	first.othersTurn = func() {
		if !othersTurn() {
			cancel()
		}
	}
	workers = min(workers, g.maxWorkers())
	for _, work := range soloRuns(first.packed != nil, workers) {
		first.limit = first.placed + work
		exhausted := first.search()
		if exhausted || first.solution != nil || ctx.Err() != nil {
			return first.solution
		}
	}

	first.limit = math.MaxInt64
	// Splitting cannot use the dead ends that a search learns from, so more tasks would mean more work.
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

// soloRuns returns how many queens each search from the top may place, before the workers share out the rest.
func soloRuns(packed bool, workers int) (runs []int64) {
	const shortRuns, endless = 6, math.MaxInt64 / 2 // halved, so that adding to it cannot overflow
	if packed || workers > 1 {
		runs = []int64{SoloWork}
	}
	if packed {
		// Each restart keeps the counts of dead ends, so the long run starts on the lines that fail most.
		runs = append(runs, slices.Repeat([]int64{SoloWork / 8}, shortRuns)...)
	}
	if workers <= 1 {
		runs = append(runs, endless)
	}
	return runs
}

// A finder branches where it has failed before: on the line with the most dead
// ends for each open square. That is Boussemart, Hemery, Lecoutre and Sais's
// dom/wdeg, and it halves the search.
type finder struct {
	position
	solution   []int32
	stop       <-chan struct{}
	limit      int64
	othersTurn func()
	nextTurn   int64
	packed     *packing // nil for a large graph
	urgency    []uint16 // 1/squares in fixed point, to spare a division; the last, 0, is for a filled line
}

func newFinder(g *Graph, packed *packing, stop <-chan struct{}) *finder {
	f := &finder{
		position: newPosition(g), stop: stop, limit: math.MaxInt64, othersTurn: func() {}, nextTurn: TurnWork,
		packed: packed, urgency: make([]uint16, len(g.Rows)+2),
	}
	f.urgency[0] = math.MaxUint16
	for count := 1; count <= len(g.Rows); count++ {
		f.urgency[count] = uint16(math.MaxUint16 / count)
	}
	return f
}

// search reports whether it went through every position below without a solution.
func (f *finder) search() (exhausted bool) {
	if f.packed != nil {
		return f.searchPacked()
	}
	return f.goesOn() && f.branch(f.likeliestToFail(), func(square) bool { return f.search() })
}

// goesOn reports false at a solution, and when it is time to stop.
func (f *finder) goesOn() bool {
	if f.missing() == 0 {
		f.solution = f.columns()
		return false
	}
	if f.placed >= f.nextTurn {
		f.nextTurn = f.placed + TurnWork
		f.othersTurn()
	}
	return f.placed < f.limit && !parallel.Stopped(f.stop)
}

// risk is a line's dead ends so far, divided by its open squares.
func (f *finder) risk(l line, squares int) uint64 {
	return uint64(f.failures[l]) * uint64(f.urgency[min(squares, len(f.urgency)-1)])
}

func (f *finder) likeliestToFail() (best line) {
	var highest uint64
	for l, s := range f.supplies {
		if risk := f.risk(line(l), int(s)); risk > highest {
			best, highest = line(l), risk
		}
	}
	return best
}
