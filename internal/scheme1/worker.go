package scheme1

import (
	"context"
	"iter"
	"sort"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// Count returns the total of the tasks whose number leaves remainder index when
// divided by of. Progress is as for a [parallel.Sum].
func Count(ctx context.Context, n, index, of int, workers int, progress func(float64)) (uint64, error) {
	p := newPlan(n)
	if index >= p.tasks {
		return 0, nil
	}
	return parallel.Sum{
		Tasks: (p.tasks-1-index)/of + 1, Workers: workers, Progress: progress,
		NewWorker: func(stop <-chan struct{}) func(int) uint64 {
			w := p.newWorker(stop)
			return func(i int) uint64 { return w.count(index + i*of) }
		},
	}.Run(ctx)
}

// pieceSize is the length at which a list of halves is cut, to bound memory. A
// join adds up over pieces, though fewer and larger ones are quicker.
const pieceSize = 8 << 20

// A worker counts tasks, one at a time, and keeps its buffers between them.
type worker struct {
	tabler
	joiner        joiner
	pieceSize     int
	tops, bottoms []uint64
	wests, easts  []uint64
}

// newWorker returns a worker that gives up, with a wrong count, once stop is closed.
func (p *plan) newWorker(stop <-chan struct{}) *worker {
	return &worker{
		tabler:    tabler{plan: p, stop: stop, latest: map[*quadrant]*table{}},
		joiner:    joiner{live: p.layout.live, stop: stop},
		pieceSize: pieceSize,
	}
}

// count returns the number of solutions that a task stands for.
func (w *worker) count(index int) uint64 {
	t := w.plan.task(index)
	top, bottom := w.halves(t)
	return w.plan.weight(t) * w.join(top, bottom)
}

// A half is the ways to put a western placement beside an eastern one on the other rows.
type half struct {
	sides [2]struct{ west, east *table } // the second only if there is a cross
	rows  []arm                          // the choices for the western rows
	tie   int                            // the class of rows that makes a tie, or -1
}

func (w *worker) halves(t task) (top, bottom half) {
	p := w.plan
	quadrants, least := &p.plain, int(t.west)
	if t.cross {
		least = -1
	} else if p.n%2 == 1 {
		quadrants = &p.offCentre
	}
	newHalf := func(westCorner corner, west, east arm) half {
		rows := p.byClass[word.Len(west)]
		skipped := sort.Search(len(rows), func(i int) bool { return int(p.class(rows[i])) >= least })
		h := half{rows: rows[skipped:], tie: least}
		h.sides[0].west = w.table(&quadrants[westCorner], west)
		h.sides[0].east = w.table(&quadrants[westCorner|eastern], east)
		return h
	}
	top, bottom = newHalf(northWest, t.west, t.east), newHalf(southWest, t.west^p.full, t.east^p.full)
	if t.cross {
		top.sides[1] = top.sides[0]
		top.sides[0].west = w.table(&p.crossed[northWest], t.west)
		top.sides[1].east = w.table(&p.crossed[northEast], t.east)
	}
	return top, bottom
}

// join counts each solution made of the two halves twice, or once if it is a tie.
func (w *worker) join(top, bottom half) (sum uint64) {
	for tops := range w.pieces(top, &w.tops) {
		for bottoms, last := range w.pieces(bottom, &w.bottoms) {
			// A join is quicker with the shorter list second. But it overwrites
			// that list, so tops goes there only on its last use.
			if last && len(tops) < len(bottoms) {
				sum += w.joiner.join(bottoms, tops, 0)
			} else {
				sum += w.joiner.join(tops, bottoms, 0)
			}
		}
	}
	return sum
}

// pieces lists a half into buffer, and says of each piece whether it is the last.
// Ties are marked.
func (w *worker) pieces(h half, buffer *[]uint64) iter.Seq2[[]uint64, bool] {
	return func(yield func([]uint64, bool) bool) {
		*buffer = (*buffer)[:0]
		for _, rows := range h.rows {
			if len(*buffer) > longList && w.joiner.stopped() {
				return
			}
			if len(*buffer) >= w.pieceSize {
				if !yield(*buffer, false) {
					return
				}
				*buffer = (*buffer)[:0]
			}
			if room := w.pieceSize + w.pieceSize/8; len(*buffer) > room/16 && cap(*buffer) < room {
				// Growing by steps would make ever longer copies, which hold up the garbage collector.
				*buffer = append(make([]uint64, 0, room), *buffer...)
			}
			*buffer = w.appendHalves(*buffer, &h, rows)
		}
		yield(*buffer, true)
	}
}

func (w *worker) appendHalves(dst []uint64, h *half, rows arm) []uint64 {
	start := len(dst)
	for _, side := range &h.sides {
		if side.west == nil {
			continue
		}
		few, many := w.list(side.west, rows, &w.wests), w.list(side.east, rows^w.plan.full, &w.easts)
		if len(few) > len(many) {
			few, many = many, few
		}
		for _, x := range few {
			dst = appendUnions(dst, x, many)
		}
	}
	if int(w.plan.class(rows)) == h.tie {
		for i := start; i < len(dst); i++ {
			dst[i] |= marked
		}
	}
	return dst
}
