package colours

import (
	"context"
	"sync"

	"github.com/nqueens/nqueens/internal/parallel"
)

// CountPrefixes sets counts, all 0 at first, to the number of solutions with each prefix.
// A prefix is the columns of the top rows, as the digits of a number in base n.
func (l Listing) CountPrefixes(ctx context.Context, counts []uint64, rows, workers int, progress func(float64)) {
	// A board's mirror image has the prefix as far from the end as its own is from the
	// start. So both are counted in the first half, and shared out afterwards.
	last := uint32(len(counts) - 1)
	var mu sync.Mutex // guards counts
	add := func(found []weightedPrefix) {
		mu.Lock()
		defer mu.Unlock()
		for _, f := range found {
			counts[min(f.prefix, last-f.prefix)] += uint64(f.boards)
		}
	}
	queue := parallel.Queue{Len: l.Tasks, Progress: progress}
	parallel.Do(ctx, workers, func(ctx context.Context, worker int) {
		to := newPrefixer(l.plan.n, rows, add)
		l.list(queue.Tasks(worker, ctx.Done()), ctx.Done(), to)
		add(to.found)
	})
	for prefix := range uint32(len(counts) / 2) {
		counts[prefix] /= 2
		counts[last-prefix] = counts[prefix]
	}
}

// topEdge says which edge each symmetry brings to the top: the top, the bottom, the left or the right.
// The two symmetries that bring the same edge give mirror images.
var topEdge = [everyReflection + 1]int{0, 0, 1, 1, 2, 3, 2, 3}

// A prefixer is the receiver that needs no boards: an image's prefix is a sum, with a term for each queen.
type prefixer struct {
	terms  [MaxSize][MaxSize]prefixes     // of a queen on each square
	boards [everyReflection + 1][4]uint32 // how many images have each edge on top, by the reflections
	major  prefixes
	found  []weightedPrefix // adding many at once spares the lock, and overlaps the cache misses
	add    func([]weightedPrefix)
}

// prefixes has a number for each edge, two to a word.
type prefixes struct{ upright, transposed uint64 }

type weightedPrefix struct{ prefix, boards uint32 }

func newPrefixer(n, rows int, add func([]weightedPrefix)) *prefixer {
	p := &prefixer{add: add, found: make([]weightedPrefix, 0, 1<<11)}
	for line, unit := rows-1, uint64(1); line >= 0; line, unit = line-1, unit*uint64(n) {
		for across := range n {
			term := uint64(across) * unit
			p.terms[line][across].upright += term << 32
			p.terms[n-1-line][across].upright += term
			p.terms[across][line].transposed += term << 32
			p.terms[across][n-1-line].transposed += term
		}
	}
	for reflections := range everyReflection + 1 {
		for choice := range reflections.choices {
			p.boards[reflections][topEdge[choice]]++
		}
	}
	return p
}

// plus returns sum with the terms of the queens of up to lowRows rows.
func (p *prefixer) plus(sum prefixes, rows []rowNumber, columns uint64) prefixes {
	for i := len(rows) - 1; i >= 0; i, columns = i-1, columns>>columnBits {
		term := p.terms[rows[i].row%MaxSize][columns%(1<<columnBits)]
		sum = prefixes{sum.upright + term.upright, sum.transposed + term.transposed}
	}
	return sum
}

func (p *prefixer) setMajor(rows []rowNumber, queens placement) {
	high := max(len(rows)-lowRows, 0)
	p.major = p.plus(p.plus(prefixes{}, rows[:high], queens.high), rows[high:], queens.low)
}

func (p *prefixer) pair(rows []rowNumber, columns uint64, reflections symmetry) bool {
	sum, boards := p.plus(p.major, rows, columns), &p.boards[reflections]
	p.found = append(p.found,
		weightedPrefix{uint32(sum.upright >> 32), boards[0]}, weightedPrefix{uint32(sum.upright), boards[1]},
		weightedPrefix{uint32(sum.transposed >> 32), boards[2]}, weightedPrefix{uint32(sum.transposed), boards[3]})
	if len(p.found) == cap(p.found) {
		p.add(p.found)
		p.found = p.found[:0]
	}
	return true
}
