// Package scheme1 counts the shards of scheme 1 by joining half boards. It is here so
// that users can finish the counts they have begun; docs/formats.md defines the scheme.
//
// A task fixes the columns of the top half, and the bottom half has the rest. The two
// can then clash only on a diagonal that passes through row n/2, so a half is just a
// word with a bit for each such diagonal that it has a queen on:
//
//	. Q . . . .
//	. . . Q . .    a top on columns 1, 3 and 5
//	. . . . . Q
//	Q . . . . .  ← row n/2
//	. . Q . . .    a bottom on columns 0, 2 and 4
//	. . . . Q .
//
// The task lists its tops and its bottoms, and each pair that shares no bit is a solution.
// Joining partial boards is known from Evgeny Kluev's solver and, before it, deepgreen's.
package scheme1

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// MaxSize is the largest board for which the scheme is defined.
const MaxSize = 28

// Count returns the total of the tasks whose number leaves remainder index when
// divided by of. Progress is as for a [parallel.Queue].
func Count(ctx context.Context, n, index, of int, workers int, progress func(float64)) (uint64, error) {
	tasks, taskAt := numberTasks(n)
	if index >= tasks {
		return 0, nil
	}
	batchSize := 1 << min(n, 25) / 8 // halves to list at a time: often all, but 32 MB at most
	return parallel.Sum(ctx, (tasks-1-index)/of+1, workers, progress, func(tasks iter.Seq[int], stop <-chan struct{}, add func(uint64)) {
		w := worker{n, stop, make([]uint64, 0, batchSize), make([]uint64, 0, batchSize)}
		for i := range tasks {
			add(w.value(taskAt(index + i*of)))
		}
	})
}

// A task gives the columns of the top half as two arms, west and east of the centre. An arm
// is a set of the rows or columns on one side of the centre, with the nearest in bit 0.
type task struct {
	west, east uint64
	cross      bool // the board is odd, and has no queen on its centre
}

// class returns the lesser of an arm and its complement.
func class(n int, arm uint64) uint64 { return min(arm, arm^word.Below[uint64](n/2)) }

// lines returns the rows or columns in two arms, one before the centre and one after it.
func lines(n int, before, after uint64) uint64 {
	return bits.Reverse64(before)>>(64-n/2) | after<<(n-n/2)
}

// numberTasks returns how many tasks there are, and a function that finds one by its number.
// There may be millions, so it stores a single entry for each run that differs only in west.
func numberTasks(n int) (tasks int, taskAt func(number int) task) {
	h := n / 2
	wests := make([][]uint64, h+1) // the arms that go with an east arm of each size
	var runs []task                // in these, west is the run's upper limit
	for i := range uint64(1) << h {
		wests[h-word.Len(i)] = append(wests[h-word.Len(i)], i)
		east := 40503 * i % (1 << h)
		if n%2 == 1 {
			runs = append(runs, task{east, east, true})
		}
		runs = append(runs, task{class(n, east), east, false})
	}
	firsts := make([]int, len(runs)) // the number of each run's first task
	for i, run := range runs {
		length, _ := slices.BinarySearch(wests[word.Len(run.east)], run.west+1)
		firsts[i], tasks = tasks, tasks+length
	}
	return tasks, func(number int) task {
		next, _ := slices.BinarySearch(firsts, number+1)
		run, first := runs[next-1], firsts[next-1]
		return task{wests[word.Len(run.east)][number-first], run.east, run.cross}
	}
}

// A position is a part of the board that is being filled.
type position struct {
	rows, columns   uint64 // those that still need a queen
	rising, falling uint64 // the diagonals that have one, by col+row and col+MaxSize-row
}

// with returns p with one more queen.
func (p position) with(row, col int) position {
	return position{p.rows &^ (1 << row), p.columns &^ (1 << col), p.rising | 1<<(col+row), p.falling | 1<<(col+MaxSize-row)}
}

// word returns the squares of row n/2 that p's diagonals pass through, 32 bits for each direction.
func (p position) word(n int) uint64 {
	board := word.Below[uint64](n)
	return (p.rising>>(n/2)&board)<<32 | p.falling>>(MaxSize-n/2)&board
}

// starts appends the positions that a task's tops grow from, and returns the bottoms' too.
// They have no queens, except that on an odd board a top has those of the middle lines.
func starts(tops []position, n int, t task) ([]position, position) {
	h, all := n/2, word.Below[uint64](n/2)
	top := position{rows: lines(n, all, 0), columns: lines(n, t.west, t.east)}
	switch {
	case n%2 == 0:
		tops = append(tops, top)
	case !t.cross:
		tops = append(tops, top.with(h, h))
	default:
		for row := range h {
			nearer := word.Below[uint64](h - 1 - row) // the middle row's queen is nearer to the centre
			for free := lines(n, t.west&nearer, t.east&nearer); free != 0; free = word.Rest(free) {
				tops = append(tops, top.with(row, h).with(h, word.First(free)))
			}
		}
	}
	return tops, position{rows: lines(n, 0, all), columns: lines(n, all^t.west, all^t.east)}
}

// A worker counts tasks one at a time. Once stop is closed it gives up, with a wrong count.
type worker struct {
	n             int
	stop          <-chan struct{}
	tops, bottoms []uint64 // empty buffers, whose capacity is the size of a batch
}

// These spare bits mark a tie: a half whose arm of rows has the task's west arm as its class.
const topTie, bottomTie = 1 << 62, 1 << 63

// value returns what a task is worth: 8 for each solution, or 4 if either half is a tie.
func (w *worker) value(t task) (sum uint64) {
	if w.n < 2 && !t.cross {
		return 1
	}
	topStarts, bottomStart := starts(make([]position, 0, 128), w.n, t)
	w.halves(t, topStarts, topTie, w.tops, func(tops []uint64) {
		untiedTops, tiedTops := split(tops, topTie)
		w.halves(t, []position{bottomStart}, bottomTie, w.bottoms, func(bottoms []uint64) {
			sum += 4 * w.join(tiedTops, bottoms, 0)
			untied, tied := split(bottoms, bottomTie)
			sum += 4*w.join(untiedTops, tied, 0) + 8*w.join(untiedTops, untied, 0)
		})
	})
	if t.west == t.east || !t.cross && t.west == class(w.n, t.east) {
		return sum / 2 // a mirror or a half turn takes this task to itself
	}
	return sum
}

// halves lists the words of a task's tops or bottoms, and passes them to use in batches.
// For each arm of rows, it fills the left quarter on those and the right one on the others.
// Like halves, two quarters fit if their words share no bit, other than the start's own.
func (w *worker) halves(t task, starts []position, tieBit uint64, batch []uint64, use func([]uint64)) {
	lefts, rights := make([]uint64, 0, 4096), make([]uint64, 0, 4096) // mostly enough, so no garbage
	for _, start := range starts {
		left, right, shared := start, start, start.word(w.n)
		left.columns &= word.Below[uint64](w.n / 2)
		right.columns &^= left.columns
		for arm := range uint64(1) << (w.n / 2) {
			left.rows = start.rows & lines(w.n, arm, arm)
			right.rows = start.rows &^ left.rows
			// The arm must have a row for each left column, and none that has a queen already.
			usable := word.Len(left.rows) == word.Len(left.columns) && word.Len(arm) == word.Len(left.rows)
			if !usable || !t.cross && class(w.n, arm) < t.west {
				continue
			}
			if parallel.Stopped(w.stop) {
				return
			}
			var tie uint64
			if !t.cross && class(w.n, arm) == t.west {
				tie = tieBit
			}
			lefts, rights = w.fill(lefts[:0], left), w.fill(rights[:0], right)
			for _, l := range lefts {
				for _, r := range rights {
					if l&r == shared {
						batch = append(batch, l|r|tie)
					}
					if len(batch) == cap(batch) {
						use(batch)
						batch = batch[:0]
					}
				}
			}
		}
	}
	use(batch)
}

// fill appends the word of each way to complete p, found by backtracking.
func (w *worker) fill(words []uint64, p position) []uint64 {
	if p.rows == 0 {
		return append(words, p.word(w.n))
	}
	if word.Len(p.rows) > 7 && parallel.Stopped(w.stop) { // seven rows take under a millisecond
		return words
	}
	row := word.First(p.rows)
	for free := p.columns &^ (p.rising>>row | p.falling>>(MaxSize-row)); free != 0; free = word.Rest(free) {
		words = w.fill(words, p.with(row, word.First(free)))
	}
	return words
}

// join counts the pairs of a word from each list that share no bit, and reorders the lists.
// Each level of recursion takes one diagonal, and skips the pairs in which both words have it.
func (w *worker) join(long, short []uint64, depth int) (pairs uint64) {
	if len(long) < len(short) {
		long, short = short, long
	}
	const fewPairs = 2000 // it is quicker to test so few than to split them
	if int64(len(long))*int64(len(short)) <= fewPairs || depth == 2*w.n {
		for _, x := range short {
			for _, y := range long {
				if x&y == 0 {
					pairs++
				}
			}
		}
		return pairs
	}
	if parallel.Stopped(w.stop) {
		return 0
	}
	// Go along row n/2 from a third of the way, since central diagonals skip the most pairs.
	diagonal := uint64(1) << (depth%2*32 + (w.n/3+depth/2)%w.n)
	longWithout, longWith := split(long, diagonal)
	shortWithout, _ := split(short, diagonal)
	return w.join(longWith, shortWithout, depth+1) + w.join(longWithout, short, depth+1)
}

// split reorders words into those without a bit and those with it.
func split(words []uint64, bit uint64) (without, with []uint64) {
	end := 0
	for i, x := range words {
		words[i], words[end] = words[end], x
		if x&bit == 0 {
			end++
		}
	}
	return words[:end], words[end:]
}
