package journal

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/big"
	"runtime"
	"slices"
	"sync"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/cmd/nqueens/internal/files"
	"github.com/nqueens/nqueens/internal/parallel"
)

// Count counts the parts that the named journal lacks, and returns the total.
// Scheme 0 asks for the journal's own, or the newest. With 0 workers it uses every core.
func Count(ctx context.Context, name string, n, scheme, workers int, progress func(float64)) (*big.Int, error) {
	j := journal{whole: nqueens.Shard{N: n, Of: partsFor(n), Scheme: scheme}, tallies: map[int]nqueens.Tally{}}
	defer func() { j.file.Close() }() // harmless if it was never opened
	if err := j.open(name); err != nil {
		return nil, err
	}
	if cores := runtime.GOMAXPROCS(0); workers == 0 || workers > cores {
		workers = cores
	}
	// A large board's part is too few tasks for many cores, so parts run side by side.
	atOnce := max(1, min(workers, j.whole.Of-len(j.tallies)))
	counting, fail := context.WithCancelCause(ctx)
	defer fail(nil)

	var mu sync.Mutex // guards j and done
	done := float64(len(j.tallies))
	advance := func(parts float64) {
		mu.Lock()
		defer mu.Unlock()
		done += parts
		progress(min(1, done/float64(j.whole.Of)))
	}
	advance(0)
	saved, queue := maps.Clone(j.tallies), parallel.Queue{Len: j.whole.Of}
	parallel.Do(counting, atOnce, func(ctx context.Context, worker int) {
		for index := range queue.Tasks(worker, ctx.Done()) {
			if _, ok := saved[index]; ok {
				continue
			}
			var reported float64
			tally, err := j.part(index).Count(ctx, nqueens.Workers(workers/atOnce), nqueens.Progress(func(share float64) {
				advance(share - reported)
				reported = share
			}))
			if err == nil {
				mu.Lock()
				err = j.add(tally)
				mu.Unlock()
			}
			if err != nil {
				fail(err)
			}
		}
	})
	if err := cmp.Or(ctx.Err(), context.Cause(counting)); err != nil {
		return nil, files.Error{Cause: err, After: fmt.Sprintf(", with %d of %d parts saved: run it again to go on", len(j.tallies), j.whole.Of)}
	}
	return nqueens.MergeBig(slices.Collect(maps.Values(j.tallies))...)
}
