package colours

import (
	"context"
	"encoding/binary"
	"sync/atomic"

	"github.com/nqueens/nqueens/internal/parallel"
)

// CountPrefixes sets counts, all 0 at first, to the number of solutions with each prefix.
// A prefix is the columns of the top rows, at most six, as the digits of a number in base n.
func (l *Listing) CountPrefixes(ctx context.Context, counts []uint64, rows, workers int, progress func(float64)) {
	whole := l.Part(0, 1)
	queue := parallel.Queue{Len: whole.pieces.len, Progress: progress}
	parallel.Do(ctx, workers, func(ctx context.Context, worker int) {
		counter := prefixCounter{uint(l.plan.n), uint(rows), counts, make([]uint8, (len(counts)+1)/2)}
		w := whole.Open()
		defer w.Close()
		for piece := range queue.Tasks(worker, ctx.Done()) {
			w.start(piece)
			for pairs := w.nextPairs(); len(pairs) > 0 && !parallel.Stopped(ctx.Done()); pairs = w.nextPairs() {
				counter.add(pairs)
			}
		}
		counter.flush()
	})
	for prefix := range len(counts) / 2 {
		counts[prefix] /= 2
		counts[len(counts)-1-prefix] = counts[prefix]
	}
}

// A prefixCounter is one worker's share of CountPrefixes.
//
// A board's mirror image has the prefix as far from the end as its own is from the start. So both
// are counted in the first half of the table, and shared out afterwards.
type prefixCounter struct {
	n, rows uint
	shared  []uint64
	// own has only the low byte of each count, so that it fits the core's cache. Carries go to shared.
	own []uint8
}

// add counts the prefix of each pair with each of its edges at the top.
func (c *prefixCounter) add(pairs []pair) {
	n := min(c.n, MaxList) // changes nothing, but spares the bounds checks
	own, last, unusedBits := c.own, int64(len(c.shared)-1), 8*(8-c.rows)%64
	count := func(eightRows uint64, boards uint8) {
		prefix := int64(inBase(uint64(n), eightRows>>unusedBits))
		toImage := last - 2*prefix
		prefix += toImage & (toImage >> 63) // the lesser of the two; min would be a branch that is hard to predict
		if own[prefix] += boards; own[prefix] < boards {
			atomic.AddUint64(&c.shared[prefix], 1<<8)
		}
	}
	forwards, backwards := binary.BigEndian, binary.LittleEndian // the first row must be in the highest byte
	for i := range pairs {
		p := &pairs[i]
		major, minor := p.major, &p.minor.queens
		count(forwards.Uint64(major[byRow:])|forwards.Uint64(minor[byRow:]), p.boards.top)
		count(backwards.Uint64(major[byRow+n-8:])|backwards.Uint64(minor[byRow+n-8:]), p.boards.bottom)
		count(forwards.Uint64(major[byColumn:])|forwards.Uint64(minor[byColumn:]), p.boards.left)
		count(backwards.Uint64(major[byColumn+n-8:])|backwards.Uint64(minor[byColumn+n-8:]), p.boards.right)
	}
}

// inBase returns the number in base n whose digits are the bytes of a word. It joins neighbouring
// bytes, all at once, and then neighbouring pairs, and then the two halves.
func inBase(n, digits uint64) uint64 {
	const lowBytes, lowPairs, lowHalf = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff
	pairs := digits>>8&lowBytes*n + digits&lowBytes
	halves := pairs>>16&lowPairs*(n*n) + pairs&lowPairs
	return halves>>32*(n*n*(n*n)) + halves&lowHalf
}

func (c *prefixCounter) flush() {
	for prefix, count := range c.own {
		if count != 0 {
			atomic.AddUint64(&c.shared[prefix], uint64(count))
		}
	}
}
