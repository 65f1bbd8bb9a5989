package nqueens

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/kernel/kerneltest"
)

func TestCountsMatchPublished(t *testing.T) {
	for n, want := range published[:pick(18, 15)] {
		check(t, fmt.Sprintf("Count(%d)", n), must(Count(t.Context(), n)), want.all)
		check(t, fmt.Sprintf("CountUnique(%d)", n), must(CountUnique(t.Context(), n)), want.unique)
	}
}

func TestCountOnEveryKernel(t *testing.T) {
	kerneltest.Each(t, func(t *testing.T, kind kernel.Kind) {
		for n, want := range published[:pick(17, 15)] {
			for _, workers := range []int{1, 2, 7} {
				s, name := settings{kind: kind, workers: workers}, fmt.Sprintf("n=%d, %d workers", n, workers)
				check(t, name, must(s.count(t.Context(), n)), want.all)
				if n < minColours {
					check(t, name+", by colour", must(Shard{N: n, Of: 1}.Count(t.Context(), withKernel(kind), Workers(workers))).Count, want.all)
				}
			}
		}
	})
}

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
	"scheme 1": func(ctx context.Context, n int, opts ...Option) (uint64, error) {
		tally, err := Shard{N: n, Of: 2, Scheme: 1}.Count(ctx, opts...)
		return tally.Count, err
	},
	"Shard.Count": func(ctx context.Context, n int, opts ...Option) (uint64, error) {
		tally, err := Shard{N: n, Of: 2}.Count(ctx, opts...)
		return tally.Count, err
	},
}

func TestProgressRises(t *testing.T) {
	for name, count := range counters {
		for _, n := range []int{0, 8, pick(16, 13)} {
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

// leavesNoGoroutine fails the test if it ends with more goroutines than it has now.
func leavesNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	t.Cleanup(func() {
		// A goroutine that has signalled its end may still be on its way out.
		for range 1000 {
			if runtime.NumGoroutine() <= before {
				return
			}
			time.Sleep(time.Millisecond)
		}
		t.Errorf("%d goroutines are left; there were %d", runtime.NumGoroutine(), before)
	})
}

// These counts would take from seconds to years.
func TestCountsCanBeCancelled(t *testing.T) {
	leavesNoGoroutine(t)
	for name, count := range counters {
		for n := 20; n <= pick(MaxCount, 21); n++ {
			ctx, cancel := context.WithTimeout(t.Context(), time.Duration(n%4)*7*time.Millisecond)
			got, err := count(ctx, n)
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
		Count(t.Context(), pick(22, 17), Progress(func(done float64) {
			if done > 0 {
				panic(boom)
			}
		}))
	})
	if got != boom {
		t.Errorf("got panic %v, want %v", got, boom)
	}
}
