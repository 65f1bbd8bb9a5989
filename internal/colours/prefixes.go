package colours

import (
	"context"
	"encoding/binary"
	"sync/atomic"

	"github.com/nqueens/nqueens/internal/parallel"
)

// CountPrefixes counts the solutions that begin with each prefix. A prefix is the columns of the queens in the top
// rows of the board; rows says how many, at most six. Read as the digits of a number in base n, those columns are
// the prefix's index in counts, which must be all 0 at first.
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
// If a board's prefix has index i, its mirror image's has index len(counts)-1-i. The two prefixes have equally
// many solutions. So both are counted at the lesser index, in the first half of the table, and at the end
// CountPrefixes gives each of them half of that count.
type prefixCounter struct {
	n, rows uint
	shared  []uint64
	// own holds only the low byte of each of this worker's counts, so that it fits the core's cache. When a byte
	// overflows, 256 is added to the count in shared.
	own []uint8
}

// add counts the boards that the pairs stand for, reading each pair's prefix from each of its four edges.
func (c *prefixCounter) add(pairs []pair) {
	n := min(c.n, MaxList) // changes nothing, but spares the bounds checks
	own, last, unusedBits := c.own, int64(len(c.shared)-1), 8*(8-c.rows)%64
	count := func(eightRows uint64, boards uint8) {
		prefix := int64(inBase(uint64(n), eightRows>>unusedBits))
		toImage := last - 2*prefix
		// Take the lesser of the prefix and its mirror image. min would compile to a branch that is hard to
		// predict.
		prefix += toImage & (toImage >> 63)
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

// flush adds what is left in own to the shared counts.
func (c *prefixCounter) flush() {
	for prefix, count := range c.own {
		if count != 0 {
			atomic.AddUint64(&c.shared[prefix], uint64(count))
		}
	}
}
