package parallel

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"sync"
	"time"
)

// ErrOverflow means that a sum does not fit 64 bits.
var ErrOverflow = errors.New("nqueens: the count does not fit 64 bits")

// Add returns x+y, or ErrOverflow.
func Add(x, y uint64) (uint64, error) {
	sum, carry := bits.Add64(x, y, 0)
	if carry != 0 {
		return 0, ErrOverflow
	}
	return sum, nil
}

// A Sum is a count that is the total over independent tasks.
type Sum struct {
	Tasks, Workers int
	// NewWorker returns a function that counts one task after another. That may
	// return anything once stop is closed.
	NewWorker func(stop <-chan struct{}) func(task int) uint64
	// Progress, if not nil, is told now and then what share of the tasks is done.
	// It runs on the caller's goroutine.
	Progress func(done float64)
}

const progressInterval = 10 * time.Millisecond

// Run returns the total, or the context's error.
func (s Sum) Run(ctx context.Context) (uint64, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	var (
		mu          sync.Mutex // guards these
		dealt, done int
		total       uint64
		overflow    error
	)
	deal := func() (task int, share float64, ok bool) {
		mu.Lock()
		defer mu.Unlock()
		dealt++
		return dealt - 1, float64(done) / float64(s.Tasks), dealt <= s.Tasks && overflow == nil
	}
	record := func(count uint64) {
		mu.Lock()
		defer mu.Unlock()
		done++
		if overflow == nil {
			total, overflow = Add(total, count)
		}
	}
	var reported time.Time
	Do(ctx, min(s.Workers, s.Tasks), func(ctx context.Context, worker int) {
		count := s.NewWorker(ctx.Done())
		for task, share, ok := deal(); ok && !Stopped(ctx.Done()); task, share, ok = deal() {
			if worker == 0 && s.Progress != nil && time.Since(reported) >= progressInterval {
				s.Progress(share)
				reported = time.Now()
			}
			record(count(task))
		}
	})
	if err := cmp.Or(ctx.Err(), overflow); err != nil {
		return 0, err
	}
	return total, nil
}
