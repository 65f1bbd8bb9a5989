package journal

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/big"
	"runtime"
	"sync"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/cmd/nqueens/internal/files"
	"github.com/nqueens/nqueens/internal/parallel"
)

// finish counts and saves the parts that are missing, and returns the total.
func (j *journal) finish(ctx context.Context, workers int, progress func(float64)) (*big.Int, error) {
	if cores := runtime.GOMAXPROCS(0); workers == 0 || workers > cores {
		workers = cores
	}
	// On a large board, one part has too few tasks to keep many cores busy, so several parts run at once.
	atOnce := min(workers, j.whole.Of-len(j.saved))
	counting, fail := context.WithCancelCause(ctx)
	defer fail(nil)

	var mu sync.Mutex // guards j and done
	done := float64(len(j.saved))
	advance := func(parts float64) {
		mu.Lock()
		defer mu.Unlock()
		done += parts
		progress(min(1, done/float64(j.whole.Of)))
	}
	advance(0)
	savedBefore, queue := maps.Clone(j.saved), parallel.Queue{Len: j.whole.Of}
	parallel.Do(counting, atOnce, func(ctx context.Context, worker int) {
		for index := range queue.Tasks(worker, ctx.Done()) {
			if savedBefore[index] {
				continue
			}
			part, reported := j.whole, 0.0
			part.Index = index
			tally, err := part.Count(ctx, nqueens.Workers(workers/atOnce), nqueens.Progress(func(share float64) {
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
		advice := fmt.Sprintf(", with %d of %d parts saved: run it again to go on", len(j.saved), j.whole.Of)
		return nil, files.Error{Cause: err, After: advice}
	}
	return nqueens.MergeBig(j.tallies...)
}
