package exact

import (
	"context"
	"iter"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle/small"
)

const (
	// A position with at most quickRows open rows is not split: it seldom takes a millisecond.
	quickRows = 12
	// tasksPerWorker is enough to even out tasks of very different sizes.
	tasksPerWorker = 64
	// A listing's order depends on its tasks, so their number must not depend on the workers.
	listedTasks = 256
	// The small search is quicker, but it ignores the graph's hint, so with many squares open it could take long
	// to find a solution. A listing therefore uses it only once at most maxSmallSquares squares are open.
	maxSmallSquares = 300
)

// Count returns the number of solutions. Progress is as for a [parallel.Queue].
func (g *Graph) Count(ctx context.Context, kind kernel.Kind, workers int, progress func(float64)) (uint64, error) {
	p := newPosition(g)
	all := p.tasks(workers*tasksPerWorker, quickRows, ctx.Done())
	countTasks := func(tasks iter.Seq[int], stop <-chan struct{}, add func(uint64)) {
		e := enumerator{position: newPosition(g), kind: kind, stop: stop}
		for i := range tasks {
			e.run(all[i], nil)
			add(e.count)
		}
	}
	return parallel.Sum(ctx, len(all), workers, progress, countTasks)
}

// List calls yield with the solutions, until yield returns false or the context is done. Each slice holds one or
// more solutions end to end, each as a column for each of Rows. The slice is reused, so yield must not keep it.
// The graph must have an open row. The order does not depend on kind or workers.
func (g *Graph) List(ctx context.Context, kind kernel.Kind, workers int, yield func(solutions []int32) bool) {
	const batchesAhead = 128
	stream := parallel.NewStream(ctx, workers, batchesAhead, func(stop <-chan struct{}) parallel.Worker[task, int32] {
		e := enumerator{position: newPosition(g), kind: kind, stop: stop}
		return func(t task, send func([]int32) bool) { e.run(t, send) }
	})
	defer stream.Close()
	dealer, own := newPosition(g), enumerator{position: newPosition(g), kind: kind, stop: ctx.Done()}
	if dealer.split(nil, listedTasks, quickRows, ctx.Done(), func(t task) bool {
		if stream.CallerRunsNext() {
			return own.run(t, yield)
		}
		return stream.Deal(t, yield)
	}) {
		stream.Drain(yield)
	}
}

// An enumerator visits every solution.
type enumerator struct {
	position
	kind  kernel.Kind
	stop  <-chan struct{}
	count uint64  // the solutions found so far in the current task
	batch []int32 // the buffer, reused, in which it sends solutions
}

// run counts a task's solutions, and sends them unless send is nil. It reports whether it got to their end.
func (e *enumerator) run(t task, send func([]int32) bool) bool {
	// The count affects the order in which the small search finds solutions, and that order must not depend on
	// which tasks this worker ran before.
	e.count = 0
	return e.within(t, func() bool { return e.enumerate(send) })
}

func (e *enumerator) enumerate(send func([]int32) bool) bool {
	switch {
	case parallel.Stopped(e.stop):
		return false
	case e.missing() == 0:
		e.count++
		e.batch = e.columns(e.batch)
		return send == nil || send(e.batch)
	case e.n <= small.MaxSize && (send == nil || len(e.squares)-len(e.closed) <= maxSmallSquares):
		return e.enumerateSmall(send)
	}
	return e.branch(e.tightestLine(), func(square) bool { return e.enumerate(send) })
}

// enumerateSmall does the same job as enumerate, using the small search.
func (e *enumerator) enumerateSmall(send func([]int32) bool) bool {
	loaded := small.New(e.n)
	defer loaded.Release()
	e.batch = e.columns(e.batch)
	for i, col := range e.batch {
		row := small.Row{Index: e.Rows[i]}
		for _, s := range e.squaresOf(line(i)) {
			row.Free |= uint64(e.open[s]) << e.column(s)
		}
		if loaded.Boards[row.Index] = int(col); e.supplies[i]&filled == 0 {
			loaded.Rows = append(loaded.Rows, row)
		}
	}
	search := small.Search{Puzzle: loaded, Kind: e.kind, Stop: e.stop, Count: e.count}
	if send != nil {
		search.Found = func(count int) bool {
			columns := e.batch[:0]
			for i := range count {
				board := loaded.Board(i)
				for _, row := range e.Rows {
					columns = append(columns, int32(board[row]))
				}
			}
			e.batch = columns
			return send(columns)
		}
	}
	isWhole := search.Run()
	e.count = search.Count
	return isWhole
}
