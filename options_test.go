package nqueens

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nqueens/nqueens/internal/testkit"
)

func TestOddOptions(t *testing.T) {
	for _, opt := range []Option{{}, Progress(nil), Workers(0), Workers(math.MinInt), Workers(math.MaxInt)} {
		check(t, "Count(13)", must(Count(t.Context(), 13, opt)), published[13].all)
	}
}

func TestWorkersAreFromOneToAllCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	cores := runtime.GOMAXPROCS(0) // WebAssembly has one, whatever it is told
	for asked, want := range map[int]int{0: cores, 1: 1, 3: min(3, cores), 5: cores} {
		check(t, fmt.Sprint("Workers ", asked), newSettings([]Option{Workers(asked)}).workers, want)
	}
}

// counters are the calls that take Progress, as functions of the board's size.
var counters = map[string]func(ctx context.Context, n int, opts ...Option) (uint64, error){
	"Count":       Count,
	"CountUnique": CountUnique,
	"NewIndex": func(ctx context.Context, n int, opts ...Option) (uint64, error) {
		x, err := NewIndex(ctx, min(n, MaxIndex), opts...)
		if x == nil {
			return 0, err
		}
		return x.Len(), err
	},
	"Puzzle.Count": func(ctx context.Context, n int, opts ...Option) (uint64, error) {
		return Puzzle{N: n, Blocked: []Square{{0, 0}}[:min(n, 1)]}.Count(ctx, opts...)
	},
	"Shard.Count": func(ctx context.Context, n int, opts ...Option) (uint64, error) {
		tally, err := Shard{N: n, Of: 2}.Count(ctx, opts...)
		return tally.Count, err
	},
}

func TestProgressRises(t *testing.T) {
	for name, count := range counters {
		for _, n := range []int{0, 8, testkit.Pick(16, 13)} {
			var reports []float64
			must(count(t.Context(), n, Progress(func(done float64) { reports = append(reports, done) })))
			if reports[0] != 0 || slices.Index(reports, 1) != len(reports)-1 || !slices.IsSorted(reports) {
				t.Errorf("%s, n=%d: progress %v", name, n, reports)
			}
		}
	}
}

// Each of these counts takes far longer than a report, and ends at the first one past 0.
func TestProgressComesBetweenTheEnds(t *testing.T) {
	for name, count := range counters {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := count(ctx, 18, Workers(1), Progress(func(done float64) {
			if 0 < done && done < 1 {
				cancel()
			}
		}))
		if cancel(); err != context.Canceled {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// These counts would take from seconds to years.
func TestCountsCanBeCancelled(t *testing.T) {
	leavesNoGoroutine(t)
	for name, count := range counters {
		for n := 20; n <= testkit.Pick(MaxCount, 21); n++ {
			ctx, cancel := context.WithTimeout(t.Context(), time.Duration(n%4)*7*time.Millisecond)
			var got uint64
			err := withinAMinute(t, func() (err error) {
				got, err = count(ctx, n)
				return err
			})
			cancel()
			if got != 0 || err != context.DeadlineExceeded {
				t.Errorf("%s, n=%d: got %d, %v", name, n, got, err)
			}
		}
	}
}

func TestPanicInProgressReachesTheCaller(t *testing.T) {
	leavesNoGoroutine(t)
	boom := errors.New("boom")
	got := panicOf(func() {
		Count(t.Context(), testkit.Pick(22, 17), Progress(func(done float64) {
			if done > 0 {
				panic(boom)
			}
		}))
	})
	if got != boom {
		t.Errorf("got panic %v, want %v", got, boom)
	}
}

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
				for range testkit.Pick(20, 2) {
					// From a microsecond to a quarter of a second, evenly by magnitude.
					ctx, cancel := context.WithTimeout(t.Context(), time.Duration(math.Exp2(10+18*rand.Float64())))
					if err := call(ctx, Workers(workers)); err != nil && err != context.DeadlineExceeded {
						t.Errorf("%s with %d workers: %v", name, workers, err)
					}
					cancel()
				}
				if err := call(t.Context(), Workers(workers)); err != nil {
					t.Errorf("%s with %d workers and no deadline: %v", name, workers, err)
				}
			}()
		}
	}
	callers.Wait()
}
