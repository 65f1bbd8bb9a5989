package nqueens

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/testkit"
)

func TestSolveAnswersLeetCode51(t *testing.T) {
	for n, want := range []string{
		`[[]]`, `[["Q"]]`, `[]`, `[]`,
		`[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]`,
	} {
		check(t, fmt.Sprintf("Solve(%d)", n), string(must(json.Marshal(must(Solve(n))))), want)
	}
}

func naiveRows(n int) [][]string {
	boards := [][]string{}
	for _, b := range naive(n, nil) {
		rows := []string{}
		for _, col := range b {
			rows = append(rows, strings.Repeat(".", col)+"Q"+strings.Repeat(".", n-1-col))
		}
		boards = append(boards, rows)
	}
	return boards
}

func TestSolveMatchesNaive(t *testing.T) {
	for n := range minParallelSolve + 1 {
		want := naiveRows(n)
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			for _, workers := range []int{1, 2, 1000} {
				if got := solve(kind, n, workers); !slices.EqualFunc(got, want, slices.Equal) {
					check(t, fmt.Sprintf("n=%d, %d workers", n, workers), got, want)
				}
			}
		})
	}
}

func TestSolveFollowsAll(t *testing.T) {
	sizes := []int{12, 13, MaxSolve}
	if !testkit.IsLong() {
		sizes = sizes[:1]
	}
	for _, n := range sizes {
		boards := must(Solve(n))
		check(t, "count", uint64(len(boards)), published[n].all)
		rows := make([]string, n)
		for col := range rows {
			rows[col] = strings.Repeat(".", col) + "Q" + strings.Repeat(".", n-1-col)
		}
		for b := range All(n) {
			if !slices.EqualFunc(boards[0], b, func(row string, col int) bool { return row == rows[col] }) {
				t.Fatalf("Solve(%d) has %q where All has %d", n, boards[0], []int(b))
			}
			boards = boards[1:]
		}
	}
}

func TestSolveSharesNothing(t *testing.T) {
	want := naiveRows(8)
	var callers sync.WaitGroup
	for range 8 {
		callers.Add(1)
		go func() {
			defer callers.Done()
			for range 20 {
				for i, board := range must(Solve(8)) {
					if !slices.Equal(board, want[i]) {
						t.Errorf("board %d is %q, want %q", i, board, want[i])
					}
					_ = append(board, "spills into the next board")
					clear(board)
				}
			}
		}()
	}
	callers.Wait()
}

func TestSolveAllocations(t *testing.T) {
	for _, n := range []int{8, 9} {
		if got := testing.AllocsPerRun(200, func() { must(Solve(n)) }); got > 8 {
			t.Errorf("Solve(%d) allocates %v times, want at most 8", n, got)
		}
	}
}

func TestSmallCallsDoNotKeepTheMemoryOfALargeOne(t *testing.T) {
	testkit.NeedsPools(t)
	for name, test := range map[string]struct {
		call         func(n int)
		small, large int
	}{
		"Solve":     {func(n int) { must(Solve(n)) }, 8, 13},
		"Count":     {func(n int) { must(Shard{N: n, Of: 1000}.Count(t.Context(), Workers(1))) }, 4, 20},
		"Unordered": {func(n int) { take(Split(n, 2)[0], 1) }, 4, 20},
	} {
		// A pool drops what has not been used between two collections.
		heldBySmallCalls := func() int64 {
			var stats runtime.MemStats
			for range 3 {
				test.call(test.small)
				runtime.GC()
			}
			runtime.ReadMemStats(&stats)
			return int64(stats.HeapAlloc)
		}
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // each core has its own part of a pool
		before := heldBySmallCalls()
		test.call(test.large)
		if more := heldBySmallCalls() - before; more > 200_000 {
			t.Errorf("%s: %d bytes more are held", name, more)
		}
	}
}
