package exact

import (
	"context"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/sweep"
)

// Count returns the number of solutions. Progress is as for a [parallel.Queue].
func (g *Graph) Count(ctx context.Context, kind kernel.Kind, workers int, progress func(float64)) (uint64, error) {
	all := slices.Collect(func(yield func(task) bool) { g.eachTask(workers, ctx.Done(), yield) })
	countTasks := func(tasks iter.Seq[int], stop <-chan struct{}, add func(uint64)) {
		w := walker{position: newPosition(g), kind: kind, stop: stop}
		for i := range tasks {
			var count uint64
			w.walkTask(all[i], func(batch sweep.Batch) bool {
				count += uint64(batch.Len)
				return true
			})
			add(count)
		}
	}
	return parallel.Sum(ctx, len(all), workers, progress, countTasks)
}

// List calls yield with the solutions, a few to a slice, until that returns false or the context
// is done. The graph must have an open row. The order does not depend on kind or workers.
func (g *Graph) List(ctx context.Context, kind kernel.Kind, workers int, yield func(solutions []int32) bool) {
	stream := parallel.NewStream(ctx, workers, func(stop <-chan struct{}) parallel.Worker[task, []int32] {
		w := walker{position: newPosition(g), kind: kind, stop: stop}
		return func(t task, send func([]int32) bool) { w.list(t, send) }
	})
	defer stream.Close()
	own := walker{position: newPosition(g), kind: kind, stop: ctx.Done()}
	if g.eachTask(workers, ctx.Done(), func(t task) bool {
		if stream.Asleep() {
			return own.list(t, yield)
		}
		return stream.Deal(t, yield)
	}) {
		stream.Drain(yield)
	}
}

// eachTask visits the tasks of a count or a listing, and reports whether it got to their end.
func (g *Graph) eachTask(workers int, stop <-chan struct{}, visit func(task) bool) bool {
	p := newPosition(g)
	return p.split(nil, workers*tasksPerWorker, p.isLeaf, stop, visit)
}

const (
	// fewRows take well under a millisecond, however open they are.
	fewRows = 10
	// tasksPerWorker is enough to even out tasks of very different sizes.
	tasksPerWorker = 64
)

// isLeaf reports whether a position is a solution, or better left to a sweep.
// With more than fewRows left it first branches twice, so that workers have tasks to share.
func (p *position) isLeaf(depth int) bool {
	missing := p.missing()
	return missing == 0 || p.n <= sweep.MaxSize && (missing <= fewRows || missing <= sweep.MaxRows && depth >= 2)
}

// A walker visits every solution. Its choices depend on the position alone, so
// the order is the same however the search is split.
type walker struct {
	position
	kind  kernel.Kind
	stop  <-chan struct{}
	swept [sweep.MaxRows]sweep.Row // room for the remainder
}

// walkTask calls visit with each batch of the task's solutions, and reports whether it got to their end.
func (w *walker) walkTask(t task, visit func(sweep.Batch) bool) bool {
	return w.within(t, func() bool { return w.walk(len(t), visit) })
}

func (w *walker) list(t task, send func([]int32) bool) bool {
	return w.walkTask(t, func(batch sweep.Batch) bool { return send(w.columnsOf(batch)) })
}

func (w *walker) walk(depth int, visit func(sweep.Batch) bool) bool {
	switch {
	case parallel.Stopped(w.stop):
		return false
	case !w.isLeaf(depth):
		return w.branch(w.tightestLine(), func(square) bool { return w.walk(depth+1, visit) })
	case w.missing() == 0:
		return visit(sweep.Batch{Len: 1})
	}
	return sweep.Search(w.kind, w.remainder(), w.stop, visit)
}

// remainder returns the rows that are left, as a sweep takes them.
func (w *walker) remainder() []sweep.Row {
	rows := w.swept[:0]
	for i, index := range w.Rows {
		if w.supplies[i]&filled != 0 {
			continue
		}
		row := sweep.Row{Index: index}
		for _, s := range w.squaresOf(line(i)) {
			row.Open |= uint32(w.open[s]) << w.column(s)
		}
		rows = append(rows, row)
	}
	return rows
}

// columnsOf returns a batch's solutions, one after another, each with a column for every open row.
func (w *walker) columnsOf(batch sweep.Batch) []int32 {
	solutions := slices.Repeat(w.columns(), batch.Len)
	var boards [sweep.MaxBatch * sweep.MaxSize]uint8
	sweep.Columns(boards[:], w.n, batch)
	for at, row := range w.Rows {
		for i := 0; i < batch.Len && w.supplies[at]&filled == 0; i++ {
			solutions[i*len(w.Rows)+at] = int32(boards[i*w.n+row])
		}
	}
	return solutions
}
