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

	"golang.org/x/sync/errgroup"

	"github.com/nqueens/nqueens"
)

// Count counts the parts that the named journal lacks, and returns the total.
// Scheme 0 asks for the journal's own, or the newest. With 0 workers it uses every core.
func Count(ctx context.Context, name string, n, scheme, workers int, progress func(float64)) (*big.Int, error) {
	j, err := open(name, n, scheme)
	if err != nil {
		return nil, err
	}
	defer j.file.Close()
	if cores := runtime.GOMAXPROCS(0); workers == 0 || workers > cores {
		workers = cores
	}
	// A large board's part is too few tasks for many cores, so parts run side by side.
	atOnce := max(1, min(workers, j.whole.Of-len(j.tallies)))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)

	var mu sync.Mutex // guards j and done
	done := float64(len(j.tallies))
	advance := func(parts float64) {
		mu.Lock()
		defer mu.Unlock()
		done += parts
		progress(min(1, done/float64(j.whole.Of)))
	}
	advance(0)
	saved := maps.Clone(j.tallies)
	for index := 0; index < j.whole.Of && groupCtx.Err() == nil; index++ {
		if _, ok := saved[index]; ok {
			continue
		}
		group.Go(func() error {
			var reported float64
			tally, err := j.part(index).Count(groupCtx, nqueens.Workers(workers/atOnce), nqueens.Progress(func(share float64) {
				advance(share - reported)
				reported = share
			}))
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			return j.add(tally)
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return nil, Error{Cause: err, After: fmt.Sprintf(", with %d of %d parts saved: run it again to go on", len(j.tallies), j.whole.Of)}
	}
	return nqueens.MergeBig(slices.Collect(maps.Values(j.tallies))...)
}
