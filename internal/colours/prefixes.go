package colours

import (
	"context"
	"sync"

	"github.com/nqueens/nqueens/internal/parallel"
)

// CountPrefixes sets counts, all 0 at first, to the number of solutions with each prefix.
// A prefix is the columns of the top rows, as the digits of a number in base n.
func (l *Listing) CountPrefixes(ctx context.Context, counts []uint64, rows, workers int, progress func(float64)) {
	// A board's mirror image has the prefix as far from the end as its own is from the
	// start. So both are counted in the first half, and shared out afterwards.
	last := uint32(len(counts) - 1)
	var mu sync.Mutex // guards counts
	whole := l.Part(0, 1)
	queue := parallel.Queue{Len: whole.pieces.len, Progress: progress}
	parallel.Do(ctx, workers, func(ctx context.Context, worker int) {
		var found []weightedPrefix
		add := func() {
			mu.Lock()
			defer mu.Unlock()
			for _, f := range found {
				counts[min(f.prefix, last-f.prefix)] += uint64(f.boards)
			}
			found = found[:0]
		}
		defer add()
		w := whole.Open()
		defer w.Close()
		for piece := range queue.Tasks(worker, ctx.Done()) {
			w.start(piece)
			for pairs := w.nextPairs(); len(pairs) > 0; pairs = w.nextPairs() {
				if found = appendPrefixes(found, pairs, uint32(l.plan.n), uint32(rows)); len(found) >= minAdded {
					add()
				}
				if parallel.Stopped(ctx.Done()) {
					return
				}
			}
		}
	})
	for prefix := range uint32(len(counts) / 2) {
		counts[prefix] /= 2
		counts[last-prefix] = counts[prefix]
	}
}

// minAdded is how many prefixes are added at once, which spares the lock and overlaps the cache misses.
const minAdded = 1 << 11

type weightedPrefix struct {
	prefix uint32
	boards uint8
}

// appendPrefixes appends the prefix of each pair with each of its edges at the top.
func appendPrefixes(dst []weightedPrefix, pairs []pair, n, rows uint32) []weightedPrefix {
	for _, p := range pairs {
		var top, bottom, left, right uint32
		digit := func(at uint32) uint32 { return uint32(p.major[at] | p.minor.queens[at]) }
		for line := range rows {
			top, bottom = top*n+digit(byRow+line), bottom*n+digit(byRow+n-1-line)
			left, right = left*n+digit(byColumn+line), right*n+digit(byColumn+n-1-line)
		}
		dst = append(dst, weightedPrefix{top, p.boards.top}, weightedPrefix{bottom, p.boards.bottom},
			weightedPrefix{left, p.boards.left}, weightedPrefix{right, p.boards.right})
	}
	return dst
}
