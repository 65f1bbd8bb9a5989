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
	// Neighbouring tasks tend to share work, so they are dealt a few at a time.
	d := dealer{tasks: s.Tasks, hand: min(32, 1+s.Tasks/s.Workers/256)}
	var reported time.Time
	Do(ctx, min(s.Workers, s.Tasks), func(ctx context.Context, worker int) {
		count := s.NewWorker(ctx.Done())
		var counts []uint64
		for {
			first, end, done := d.exchange(counts)
			if first == end {
				return
			}
			if worker == 0 && s.Progress != nil && time.Since(reported) >= progressInterval {
				s.Progress(float64(done) / float64(s.Tasks))
				reported = time.Now()
			}
			counts = counts[:0]
			for task := first; task < end; task++ {
				if ctx.Err() != nil {
					return
				}
				counts = append(counts, count(task))
			}
		}
	})
	if err := cmp.Or(ctx.Err(), d.err); err != nil {
		return 0, err
	}
	return d.total, nil
}

// A dealer hands out tasks and adds up their counts.
type dealer struct {
	tasks, hand int

	mu          sync.Mutex
	dealt, done int
	total       uint64
	err         error
}

// exchange takes the counts of a worker's last hand and deals it the next, which is empty at the end.
func (d *dealer) exchange(counts []uint64) (first, end, done int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, count := range counts {
		if d.err == nil {
			d.total, d.err = Add(d.total, count)
		}
	}
	d.done += len(counts)
	first = d.dealt
	if d.err == nil {
		d.dealt = min(first+d.hand, d.tasks)
	}
	return first, d.dealt, d.done
}
