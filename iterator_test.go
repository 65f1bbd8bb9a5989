package nqueens

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/testkit"
)

func TestIteratorsMatchNaive(t *testing.T) {
	for n := range 11 {
		want := naive(n, nil)
		least := slices.DeleteFunc(slices.Clone(want), func(b Board) bool { return !slices.Equal(b, naiveImages(b)[0]) })
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			check(t, fmt.Sprintf("All(%d)", n), collect(from(kind, n, nil)), want)
			check(t, fmt.Sprintf("Unique(%d)", n), collect(unique(kind, n)), least)
		})
	}
}

func TestIteratorsMatchPublishedCounts(t *testing.T) {
	onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
		for n, want := range published[:testkit.Pick(15, 12)] {
			check(t, fmt.Sprintf("All(%d)", n), drain(from(kind, n, nil)), want.all)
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
	for _, want := range firsts[:len(firsts)-testkit.Pick(0, 1)] {
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			check(t, "All", firstOf(from(kind, len(want), nil)), want)
		})
		check(t, "Unique", firstOf(Unique(len(want))), want)
	}
}

// Past 16 rows the walk and the sweep take turns.
func TestAllMatchesTextbookOnLargeBoards(t *testing.T) {
	onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
		for _, n := range []int{15, 16, 17, 18, 21, 25} {
			count := testkit.Pick(3000, 100) * 16 / n
			check(t, fmt.Sprintf("n=%d", n), take(from(kind, n, nil), count), take(textbookAll(n), count))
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
	checkBreaks(t, From(9, Board{3, 5, 0, 4}), slices.Equal)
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
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			if got := take(from(kind, n, nil), count); !slices.EqualFunc(got, want, slices.Equal) {
				check(t, "boards", got, want)
			}
		})
	})
}

func FuzzFrom(f *testing.F) {
	var solutions [11][]Board
	for n := range solutions {
		solutions[n] = naive(n, nil)
		for i := range uint16(12) {
			f.Add(uint8(n), i*37, uint8(i), []byte{})
			f.Add(uint8(n), i*41, uint8(i), []byte{byte(i), 3})
			f.Add(uint8(n), i*43, uint8(i), []byte{[]byte{255, 128, 127, 64, 32, 0}[i%6]})
		}
	}
	// A start is the first rows of a solution, and then any numbers.
	f.Fuzz(func(t *testing.T, size uint8, solution uint16, rows uint8, tail []byte) {
		n := int(size) % len(solutions)
		boards, start := solutions[n], Board{}
		if len(boards) > 0 {
			start = append(start, boards[int(solution)%len(boards)][:min(int(rows), n)]...)
		}
		for _, b := range tail {
			extremes := map[byte]int{127: math.MaxInt, 128: math.MinInt}
			start = append(start, cmp.Or(extremes[b], int(int8(b))))
		}
		first, _ := slices.BinarySearchFunc(boards, start, slices.Compare)
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			if got := collect(from(kind, n, start)); !slices.EqualFunc(got, boards[first:], slices.Equal) {
				check(t, fmt.Sprintf("From(%d, %d)", n, start), got, boards[first:])
			}
		})
	})
}

func TestFromResumesLargeBoards(t *testing.T) {
	for _, n := range []int{16, 17, 21} {
		boards := take(textbookAll(n), 200)
		for i := 0; i < 190; i += 19 {
			check(t, "a page", take(From(n, boards[i]), 10), boards[i:i+10])
			check(t, "the next page", take(From(n, append(boards[i], 0)), 10), boards[i+1:i+11])
		}
	}
	last := must(One(MaxAll))
	check(t, "the widest board", firstOf(From(MaxAll, last)), last)
	check(t, "past the last board", firstOf(From(MaxAll, Board{MaxAll})), nil)
}

// The last boards have queens in the last columns of the top rows, whose diagonals leave a narrow lane at once.
func TestTheLastBoardsMirrorTheFirst(t *testing.T) {
	for _, n := range []int{15, 16, 17} {
		want := take(textbookAll(n), 500)
		slices.Reverse(want)
		for _, b := range want {
			for row, col := range b {
				b[row] = n - 1 - col
			}
		}
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			checkSameBoards(t, fmt.Sprint("n=", n), collect(from(kind, n, want[0])), want)
		})
	}
}

func TestFromCopiesItsStart(t *testing.T) {
	start := Board{2}
	boards := From(4, start)
	start[0] = 0
	check(t, "boards", collect(boards), []Board{{2, 0, 3, 1}})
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

// everyIterator has an iterator for each search that lends boards, with the puzzle that they solve.
func everyIterator(t *testing.T) map[string]solvedBy {
	boardsOf := func(pairs iter.Seq2[Board, error]) iter.Seq[Board] {
		return func(yield func(Board) bool) { pairs(func(b Board, _ error) bool { return yield(b) }) }
	}
	completions := func(p Puzzle, workers int) solvedBy {
		return solvedBy{p, boardsOf(p.All(testkit.Deadline(t), withWorkers(workers)))}
	}
	blocked := func(n int) Puzzle { return Puzzle{N: n, Blocked: []Square{{3, 3}}} }
	return map[string]solvedBy{
		"All":                         {Puzzle{N: 8}, All(8)},
		"From":                        {Puzzle{N: 9}, From(9, Board{2})},
		"Unique":                      {Puzzle{N: 10}, Unique(10)},
		"Puzzle.From":                 {blocked(9), boardsOf(blocked(9).From(testkit.Deadline(t), Board{2}))},
		"Puzzle.All, small":           completions(blocked(8), 1),
		"Puzzle.All, by exact search": completions(blocked(11), 1),
		"Puzzle.All, on workers":      completions(blocked(12), 3),
		"Puzzle.All, empty":           completions(Puzzle{N: 12}, 3),
		"Puzzle.All, 20 rows":         completions(planted(rand.New(rand.NewPCG(1, 0)), 20, 6, 0), 1),
		"Puzzle.All, 70 rows":         completions(planted(rand.New(rand.NewPCG(1, 0)), 70, 53, 0), 3),
	}
}

type solvedBy struct {
	puzzle Puzzle
	boards iter.Seq[Board]
}

func TestCallerOwnsBoards(t *testing.T) {
	for name, it := range everyIterator(t) {
		t.Run(name, func(t *testing.T) {
			var want []Board
			for b := range it.boards {
				if err := solves(b, it.puzzle); err != nil || cap(b) != len(b) {
					t.Fatalf("%v has room for %d rows, and the fault %v", []int(b), cap(b), err)
				}
				want = append(want, slices.Clone(b))
				clear(append(b, -1))
				clear(b)
			}
			check(t, "there are several boards", len(want) > 2, true)

			collected := make(chan []Board)
			for range 2 {
				go func() { collected <- slices.Collect(it.boards) }()
			}
			for range 2 {
				checkSameBoards(t, "collected by two goroutines at once", <-collected, want)
			}

			var pulled [2][]Board
			first, stopFirst := iter.Pull(it.boards)
			defer stopFirst()
			second, stopSecond := iter.Pull(it.boards)
			defer stopSecond()
			for a, ok := first(); ok; a, ok = first() {
				b, _ := second()
				pulled[0], pulled[1] = append(pulled[0], a), append(pulled[1], b)
			}
			checkSameBoards(t, "pulled in turn", slices.Concat(pulled[:]...), slices.Concat(want, want))
		})
	}
}

func TestAKeptBoardHoldsOnlyItself(t *testing.T) {
	iterators := everyIterator(t)
	for _, name := range []string{"Puzzle.All, empty", "Puzzle.All, on workers"} {
		var kept []Board
		before, seen := liveBytes(), 0
		for b := range iterators[name].boards {
			if seen++; seen%20 == 0 {
				kept = append(kept, b)
			}
		}
		// A board of 12 rows takes up to 128 bytes, and its slice 24. With its 19 neighbours it would take 1,900.
		if each := (liveBytes() - before) / int64(len(kept)); each > 400 {
			t.Errorf("%s: each kept board holds %d bytes", name, each)
		}
		runtime.KeepAlive(kept)
	}
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // empties the pools
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestIteratorsAreSmallAndStartNoGoroutine(t *testing.T) {
	for _, boards := range []iter.Seq[Board]{All(20), From(20, Board{9, 0, 5})} {
		goroutines, before, seen := runtime.NumGoroutine(), liveBytes(), 0
		for range boards {
			if seen++; seen < 1000 {
				continue
			}
			if held := liveBytes() - before; held > 1e6 || runtime.NumGoroutine() > goroutines {
				t.Errorf("%d bytes are held and %d goroutines live; there were %d", held, runtime.NumGoroutine(), goroutines)
			}
			break
		}
	}
}
