package nqueens

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"sync"
	"testing"
	"time"
)

// Many calls run at once and are cancelled at random moments. Each must give its
// right answer or the context's error, and nothing in between.
func TestConcurrentCallsUnderCancellation(t *testing.T) {
	leavesNoGoroutine(t)
	rng := rand.New(rand.NewPCG(1, 0))
	corner, tight, wide := Puzzle{N: 12, Blocked: []Square{{0, 0}}}, planted(rng, 40, 0, 0.84), planted(rng, 3000, 300, 0)
	completions := uint64(len(naiveCompletions(corner)))

	equals := func(want uint64) func(uint64, error) error {
		return func(got uint64, err error) error {
			if err == nil && got != want || err != nil && got != 0 {
				return errors.New("a wrong or partial count")
			}
			return err
		}
	}
	find := func(p Puzzle) func(context.Context, Option) error {
		return func(ctx context.Context, workers Option) error {
			b, err := p.Find(ctx, workers)
			if err != nil {
				return err
			}
			return solves(b, p)
		}
	}
	list := func(p Puzzle, want uint64) func(context.Context, Option) error {
		return func(ctx context.Context, workers Option) error {
			boards, err := listed(p.All(ctx, workers), noLimit)
			if err != nil {
				return err
			}
			return equals(want)(uint64(len(boards)), nil)
		}
	}
	calls := map[string]func(ctx context.Context, workers Option) error{
		"Count": func(ctx context.Context, w Option) error { return equals(published[13].all)(Count(ctx, 13, w)) },
		"CountUnique": func(ctx context.Context, w Option) error {
			return equals(published[14].unique)(CountUnique(ctx, 14, w))
		},
		"Puzzle.Count": func(ctx context.Context, w Option) error { return equals(completions)(corner.Count(ctx, w)) },
		"All":          list(corner, completions),
		"All, empty":   list(Puzzle{N: 11}, published[11].all),
		"Find, tight":  find(tight),
		"Find, wide":   find(wide),
	}

	var callers sync.WaitGroup
	for name, call := range calls {
		for _, workers := range []int{1, 2, math.MaxInt} {
			callers.Add(1)
			go func() {
				defer callers.Done()
				for range pick(40, 3) {
					// From a microsecond to a quarter of a second, evenly by magnitude.
					ctx, cancel := context.WithTimeout(t.Context(), time.Duration(math.Exp2(10+18*rand.Float64())))
					if err := call(ctx, Workers(workers)); err != nil && err != context.DeadlineExceeded {
						t.Errorf("%s with %d workers: %v", name, workers, err)
					}
					cancel()
				}
			}()
		}
	}
	callers.Wait()
}
