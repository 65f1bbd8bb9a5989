package nqueens

import (
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/kernel/kerneltest"
)

func TestIteratorsMatchNaive(t *testing.T) {
	for n := range 11 {
		want := naive(n, nil)
		least := slices.DeleteFunc(slices.Clone(want), func(b Board) bool { return !slices.Equal(b, naiveImages(b)[0]) })
		kerneltest.Each(t, func(t *testing.T, kind kernel.Kind) {
			check(t, fmt.Sprintf("All(%d)", n), collect(all(kind, n)), want)
			check(t, fmt.Sprintf("Unique(%d)", n), collect(unique(kind, n)), least)
		})
	}
}

func TestIteratorsMatchPublishedCounts(t *testing.T) {
	kerneltest.Each(t, func(t *testing.T, kind kernel.Kind) {
		for n, want := range published[:pick(15, 12)] {
			check(t, fmt.Sprintf("All(%d)", n), drain(all(kind, n)), want.all)
			check(t, fmt.Sprintf("Unique(%d)", n), drain(unique(kind, n)), want.unique)
		}
	})
}

func TestFirstBoards(t *testing.T) {
	// Published first solutions; those up to n = 12 are from OEIS A141843.
	firsts := []Board{
		{0},
		{1, 3, 0, 2},
		{0, 2, 4, 1, 3},
		{1, 3, 5, 0, 2, 4},
		{0, 2, 4, 6, 1, 3, 5},
		{0, 4, 7, 5, 2, 6, 1, 3},
		{0, 2, 5, 7, 1, 3, 8, 6, 4},
		{0, 2, 5, 7, 9, 4, 8, 1, 3, 6},
		{0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9},
		{0, 2, 4, 7, 9, 11, 5, 10, 1, 6, 8, 3},
		{0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10},
		{0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 17, 23, 25, 29, 24, 30, 27, 31, 26, 28, 15, 18, 9, 7, 16, 11, 20, 6, 13, 22, 19, 21},
	}
	for _, want := range firsts[:len(firsts)-pick(0, 1)] {
		kerneltest.Each(t, func(t *testing.T, kind kernel.Kind) {
			check(t, "All", firstOf(all(kind, len(want))), want)
		})
		check(t, "Unique", firstOf(Unique(len(want))), want)
	}
}

// Past 16 rows the walk and the sweep take turns.
func TestAllMatchesTextbookOnLargeBoards(t *testing.T) {
	kerneltest.Each(t, func(t *testing.T, kind kernel.Kind) {
		for _, n := range []int{16, 17, 18, 21, 25} {
			count := pick(3000, 100) * 16 / n
			check(t, fmt.Sprintf("n=%d", n), take(all(kind, n), count), take(textbookAll(n), count))
		}
	})
}

// take returns the first count values, at least one, and then breaks.
func take[T any](values iter.Seq[T], count int) (taken []T) {
	for v := range values {
		if taken = append(taken, v); len(taken) == count {
			break
		}
	}
	return taken
}

func checkBreaks[T any](t *testing.T, values iter.Seq[T], equal func(a, b T) bool) {
	t.Helper()
	want := slices.Collect(values)
	for count := 1; count <= len(want); count++ {
		if got := take(values, count); !slices.EqualFunc(got, want[:count], equal) {
			t.Fatalf("a break after %d: got %v, want %v", count, got, want[:count])
		}
	}
}

func TestBreakAtEveryPosition(t *testing.T) {
	checkBreaks(t, All(9), slices.Equal)
	checkBreaks(t, Unique(10), slices.Equal)
	checkBreaks(t, Trace(5), func(a, b Step) bool { return a == b })
}

func FuzzEarlyStop(f *testing.F) {
	for n := range uint8(20) {
		f.Add(n, uint16(n)*37)
	}
	f.Fuzz(func(t *testing.T, size uint8, stop uint16) {
		n, count := int(size%20), int(stop%2000)+1
		want := take(textbookAll(n), count)
		kerneltest.Each(t, func(t *testing.T, kind kernel.Kind) {
			if got := take(all(kind, n), count); !slices.EqualFunc(got, want, slices.Equal) {
				check(t, "boards", got, want)
			}
		})
	})
}

func TestPullTwoAtOnce(t *testing.T) {
	boards := All(9)
	first, stopFirst := iter.Pull(boards)
	defer stopFirst()
	second, stopSecond := iter.Pull(boards)
	defer stopSecond()
	for _, want := range append(naive(9, nil), nil) {
		a, _ := first()
		b, _ := second()
		check(t, "boards", []Board{a, b}, []Board{want, want})
	}
}

func TestPanicInLoopBody(t *testing.T) {
	boom, boards := errors.New("boom"), All(9)
	got := panicOf(func() {
		for b := range boards {
			if b[0] == 3 {
				panic(boom)
			}
		}
	})
	if got != boom {
		t.Errorf("got panic %v, want %v", got, boom)
	}
	check(t, "a second range", collect(boards), naive(9, nil))
}

func TestCallerOwnsBoards(t *testing.T) {
	check(t, "collected", slices.Collect(All(6)), naive(6, nil))
	for _, boards := range []iter.Seq[Board]{All(9), Unique(9)} {
		var got []Board
		for b := range boards {
			got = append(got, slices.Clone(b))
			_ = append(b, -1)
			clear(b)
		}
		check(t, "scribbled on", got, collect(boards))
	}
}

func TestAllIsSmallAndStartsNoGoroutine(t *testing.T) {
	goroutines, seen := runtime.NumGoroutine(), 0
	for range All(20) {
		if seen++; seen < 1000 {
			continue
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // empties the pools that other tests filled
		runtime.ReadMemStats(&stats)
		if stats.HeapAlloc > 8<<20 || runtime.NumGoroutine() > goroutines {
			t.Errorf("%d bytes and %d goroutines are live; there were %d", stats.HeapAlloc, runtime.NumGoroutine(), goroutines)
		}
		break
	}
}
