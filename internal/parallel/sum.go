package parallel

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"sync"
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
	Progress  func(done float64) // as for a Queue
}

// Run returns the total, or the context's error.
func (s Sum) Run(ctx context.Context) (uint64, error) {
	var (
		mu       sync.Mutex // guards these
		total    uint64
		overflow error
	)
	record := func(count uint64) (ok bool) {
		mu.Lock()
		defer mu.Unlock()
		if overflow == nil {
			total, overflow = Add(total, count)
		}
		return overflow == nil
	}
	queue := Queue{Len: s.Tasks, Progress: s.Progress}
	Do(ctx, min(s.Workers, s.Tasks), func(ctx context.Context, worker int) {
		count := s.NewWorker(ctx.Done())
		for task := range queue.Tasks(worker, ctx.Done()) {
			if !record(count(task)) {
				return
			}
		}
	})
	if err := cmp.Or(ctx.Err(), overflow); err != nil {
		return 0, err
	}
	return total, nil
}
