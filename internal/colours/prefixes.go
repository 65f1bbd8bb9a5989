package colours

import (
	"context"
	"sync"

	"github.com/nqueens/nqueens/internal/parallel"
)

// CountPrefixes sets counts to the number of solutions with each prefix, unless the context is done.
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
	queue := parallel.Queue{Len: l.Tasks(), Progress: progress}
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

// unmirrored has one of each two symmetries whose boards are each other's mirror image.
var unmirrored = [4]symmetry{identity, flip, transposition, mirror | transposition}

// A prefixer is the receiver that needs no boards: an image's prefix is a sum, with a term for each queen.
type prefixer struct {
	terms  [MaxSize][MaxSize]prefixes     // of a queen on each square
	boards [everyReflection + 1][4]uint32 // how many each unmirrored image stands for, by the reflections
	major  prefixes
	found  []weightedPrefix // adding many at once spares the lock, and overlaps the cache misses
	add    func([]weightedPrefix)
}

// prefixes has the number of each unmirrored image, two to a word.
type prefixes struct{ upright, transposed uint64 }

type weightedPrefix struct{ prefix, boards uint32 }

func newPrefixer(n, rows int, add func([]weightedPrefix)) *prefixer {
	p, alone := &prefixer{add: add, found: make([]weightedPrefix, 0, 1<<11)}, new(images)
	for square := range n * n {
		row, col := square/n, square%n
		alone.put([]line{{uint8(row), uint8(n - 1 - row)}}, uint64(col), uint8(n-1))
		var terms [4]uint64
		for i, s := range unmirrored {
			for _, digit := range alone[s][:rows] {
				terms[i] = terms[i]*uint64(n) + uint64(digit)
			}
			clear(alone[s][:n])
		}
		p.terms[row][col] = prefixes{terms[0]<<32 | terms[1], terms[2]<<32 | terms[3]}
	}
	for reflections := range everyReflection + 1 {
		for choice := range reflections.choices {
			// After a transposition, it is an earlier flip that mirrors the board.
			p.boards[reflections][[...]int{0, 0, 1, 1, 2, 3, 2, 3}[choice]]++
		}
	}
	return p
}

// plus returns sum with the terms of the queens of up to lowRows rows.
func (p *prefixer) plus(sum prefixes, rows []line, columns uint64) prefixes {
	for i := len(rows) - 1; i >= 0; i, columns = i-1, columns>>columnBits {
		term := p.terms[rows[i].row%MaxSize][columns%(1<<columnBits)]
		sum = prefixes{sum.upright + term.upright, sum.transposed + term.transposed}
	}
	return sum
}

func (p *prefixer) setMajor(rows []line, queens placement) {
	high := max(len(rows)-lowRows, 0)
	p.major = p.plus(p.plus(prefixes{}, rows[:high], queens.high), rows[high:], queens.low)
}

func (p *prefixer) pair(rows []line, columns uint64, reflections symmetry) bool {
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
