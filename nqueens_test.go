package nqueens

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/kernel/kerneltest"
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
		kerneltest.Each(t, func(t *testing.T, kind kernel.Kind) {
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
	if testing.Short() {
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

func TestSizeLimits(t *testing.T) {
	for _, test := range []struct {
		name    string
		limit   int
		instead string
		call    func(n int) error
	}{
		{"Solve", MaxSolve, "use All", func(n int) error { return errorOf(Solve(n)) }},
		{"All", MaxAll, "use One", func(n int) error { return panicOf(func() { All(n) }) }},
		{"From", MaxAll, "use One", func(n int) error { return panicOf(func() { From(n, nil) }) }},
		{"NewIndex", MaxIndex, "use From", func(n int) error { return errorOf(NewIndex(t.Context(), n)) }},
		{"Unique", MaxAll, "use One", func(n int) error { return panicOf(func() { Unique(n) }) }},
		{"Trace", MaxAll, "use One", func(n int) error { return panicOf(func() { Trace(n) }) }},
		{"NewBitboard", 64, "use One", func(n int) error { return errorOf(NewBitboard(n)) }},
		{"Count", MaxCount, "use One", func(n int) error { return errorOf(Count(t.Context(), n)) }},
		{"CountUnique", MaxCount, "use One", func(n int) error { return errorOf(CountUnique(t.Context(), n)) }},
		{"Shard", MaxShard, "use One", func(n int) error { return errorOf(Shard{N: n, Of: 1}.Count(t.Context())) }},
		{"Random", MaxSize, "", func(n int) error { return errorOf(Random(n, nil)) }},
		{"Puzzle", MaxSize, "", func(n int) error { return errorOf(Puzzle{N: n}.Find(t.Context())) }},
		{"One", MaxSize, "", func(n int) error { return errorOf(One(n)) }},
	} {
		for _, n := range []int{math.MinInt, -1, test.limit + 1, math.MaxInt} {
			err := test.call(n)
			if !errors.Is(err, ErrSize) {
				t.Fatalf("%s(%d): got %v, want ErrSize", test.name, n, err)
			}
			checkMentions(t, err, test.name, fmt.Sprintf("0 to %d, not %d", test.limit, n))
			if n > 0 {
				checkMentions(t, err, test.instead)
			}
		}
	}
}

func checkMentions(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}
