package nqueens

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
)

// key is a board of up to 16 rows as one number, in the order of All.
func key(b Board) (k uint64) {
	for _, col := range b {
		k = k<<4 | uint64(col)
	}
	return k
}

func keysOf(boards iter.Seq[Board]) (keys []uint64) {
	for b := range boards {
		keys = append(keys, key(b))
	}
	return keys
}

// visited returns the sorted keys of what the loops see, if each stops after limit boards.
// It gets past the limit that Workers has, so that one core tests the parallel code too.
func visited(t *testing.T, s settings, n, limit int) (keys []uint64) {
	var mu sync.Mutex
	check(t, "error", s.visit(t.Context(), n, func(boards iter.Seq[Board]) error {
		var mine []uint64
		for b := range boards {
			if len(b) != n || cap(b) != n {
				return fmt.Errorf("a board of length %d and capacity %d", len(b), cap(b))
			}
			if mine = append(mine, key(b)); len(mine) == limit {
				break
			}
		}
		mu.Lock()
		defer mu.Unlock()
		keys = append(keys, mine...)
		return nil
	}), nil)
	slices.Sort(keys)
	return keys
}

func TestVisitSeesTheBoardsOfAll(t *testing.T) {
	for n := range pick(16, 15) {
		want := keysOf(All(n))
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			got := visited(t, settings{kind: kind, workers: 1 + (n+int(kind))%3}, n, noLimit)
			check(t, fmt.Sprint("the same boards at n=", n), slices.Equal(got, want), true)
		})
	}
}

// checksum ignores the order of the boards.
func checksum(boards iter.Seq[Board]) (sum uint64) {
	for b := range boards {
		k := key(b) * 0x9e3779b97f4a7c15
		sum += k * (k>>32 | 1)
	}
	return sum
}

// visitSum adds up what measure makes of each worker's boards.
func visitSum(ctx context.Context, n int, measure func(iter.Seq[Board]) uint64, opts ...Option) (uint64, error) {
	var sum atomic.Uint64
	err := Visit(ctx, n, func(boards iter.Seq[Board]) error {
		sum.Add(measure(boards))
		return nil
	}, opts...)
	if err != nil {
		return 0, err
	}
	return sum.Load(), nil
}

// length is drain for boards that are lent.
func length(boards iter.Seq[Board]) (count uint64) {
	for range boards {
		count++
	}
	return count
}

func TestVisitLargerBoards(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	check(t, "checksum of 16", must(visitSum(t.Context(), 16, checksum)), checksum(All(16)))
	for _, n := range []int{17, 18} {
		check(t, "total", must(visitSum(t.Context(), n, length)), published[n].all)
	}
}

func FuzzVisit(f *testing.F) {
	var solutions [minColourVisit + 1][]uint64
	for n := range solutions {
		solutions[n] = keysOf(All(n))
		f.Add(uint8(n), uint8(n), uint16(n*n*n))
		f.Add(uint8(n), uint8(n+1), uint16(n%3))
	}
	f.Fuzz(func(t *testing.T, size, workers uint8, stop uint16) {
		n, limit, s := int(size)%len(solutions), int(stop)+1, settings{kind: kernel.Best(), workers: 1 + int(workers%5)}
		got, all := visited(t, s, n, limit), solutions[n]
		if len(got) < min(limit, len(all)) || len(got) > s.workers*limit {
			t.Errorf("%d workers that stop after %d saw %d of %d boards", s.workers, limit, len(got), len(all))
		}
		for i, k := range got {
			if _, found := slices.BinarySearch(all, k); !found || i > 0 && k == got[i-1] {
				t.Fatalf("%x is no solution, or came twice", k)
			}
		}
	})
}

// One loop ends early. The others would take a month, unless that stops them.
func TestOneLoopEndsAVisit(t *testing.T) {
	leavesNoGoroutine(t)
	boom := errors.New("boom")
	type ending struct {
		Err, Panic error
		Returned   bool
	}
	inside := func(end func() error) func(iter.Seq[Board]) error {
		return func(boards iter.Seq[Board]) error {
			for range boards {
				return end()
			}
			return errors.New("no board came")
		}
	}
	for name, test := range map[string]struct {
		loop func(iter.Seq[Board]) error
		want ending
	}{
		"breaks":       {inside(func() error { return nil }), ending{Returned: true}},
		"fails":        {inside(func() error { return boom }), ending{Err: boom, Returned: true}},
		"panics":       {inside(func() error { panic(boom) }), ending{Panic: boom}},
		"calls Goexit": {inside(func() error { runtime.Goexit(); return nil }), ending{}},
		"never ranges": {func(iter.Seq[Board]) error { return nil }, ending{Returned: true}},
	} {
		for _, workers := range []int{1, 3} {
			for odd := range int32(workers) { // the caller's own loop is one of these
				var loops atomic.Int32
				var got ending
				done := make(chan struct{})
				go func() {
					defer close(done)
					defer func() { got.Panic, _ = recover().(error) }()
					got.Err = settings{kind: kernel.Best(), workers: workers}.visit(t.Context(), MaxVisit, func(boards iter.Seq[Board]) error {
						if loops.Add(1)-1 == odd {
							return test.loop(boards)
						}
						length(boards)
						return nil
					})
					got.Returned = true
				}()
				if <-done; got != test.want || int(loops.Load()) != workers {
					t.Errorf("one of %d loops %s: got %+v from %d loops", workers, name, got, loops.Load())
				}
			}
		}
	}
}

func TestVisitEndsWithItsContext(t *testing.T) {
	for _, n := range []int{9, 13, 15, 18, 20, MaxVisit} {
		ctx, cancel := context.WithCancel(t.Context())
		seen := 0
		err := Visit(ctx, n, func(boards iter.Seq[Board]) error {
			for range boards {
				if seen++; seen == 2000 || n < 13 {
					cancel()
				}
			}
			return nil
		}, Workers(1), Progress(func(done float64) { check(t, "finished", done == 1, false) }))
		if cancel(); err != context.Canceled || seen > 2000+7 {
			t.Errorf("n=%d: %v after %d boards", n, err, seen)
		}
	}
}

func TestALoopRangesOnce(t *testing.T) {
	progress := Progress(func(done float64) { check(t, "finished", done == 1, false) })
	again := must(visitSum(t.Context(), 13, func(boards iter.Seq[Board]) uint64 {
		firstOf(boards)
		return length(boards)
	}, Workers(1), progress))
	check(t, "boards of a second range", again, 0)
}

func TestScribblingOnALentBoard(t *testing.T) {
	for n := range minColourVisit + 1 {
		check(t, "boards", must(visitSum(t.Context(), n, func(boards iter.Seq[Board]) (count uint64) {
			for b := range boards {
				for row := range b {
					b[row] = math.MinInt + row
				}
				count++
			}
			return count
		})), published[n].all)
	}
}

func TestVisitMakesNoGarbage(t *testing.T) {
	n := pick(16, 14)
	if got := testing.AllocsPerRun(1, func() { must(visitSum(t.Context(), n, length, Workers(1))) }); got > 400 {
		t.Errorf("%v allocations for %d boards", got, published[n].all)
	}
}
