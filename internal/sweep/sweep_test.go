package sweep

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
)

func emptyBoard(n int) (rows []Row) {
	all := uint32(1)<<n - 1
	for i := range n {
		rows = append(rows, Row{i, all})
	}
	return rows
}

func TestRowsWithGapsAndClosedSquares(t *testing.T) {
	// Of the six orders of three columns, 0 2 1 and 1 2 0 have a queen on the closed
	// square, and 0 1 2 and 2 1 0 have two on a diagonal, in rows 0 and 1.
	// In 1 0 2 those rows clash too, which leaves 2 0 1.
	rows := []Row{{0, 0b111}, {1, 0b011}, {4, 0b111}}
	for _, kind := range kernel.Kinds() {
		got := firstBoards(5, 9, func(visit func(Batch) bool) { Search(kind, rows, always, visit) })
		if diff := cmp.Diff([]int{2, 0, 0, 0, 1}, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

// firstBoards returns about limit boards of n rows that a search finds, one after another.
func firstBoards(n, limit int, search func(visit func(Batch) bool)) (columns []int) {
	boards := new(Boards)
	search(func(batch Batch) bool {
		boards.Write(batch)
		for i := range batch.Len {
			columns = append(columns, boards.At(i, n)...)
		}
		return len(columns) < limit*n
	})
	return columns[:min(len(columns), limit*n)]
}

// Every kind has a narrow kernel to test, if only the Go twin.
func TestNarrowAndWideSweepsAgree(t *testing.T) {
	farApart := []Row{{0, 0x8421}, {2, 0x8421}, {15, 0x8421}, {31, 0x8421}}
	for _, rows := range [][]Row{emptyBoard(1), emptyBoard(8), emptyBoard(15), emptyBoard(16), farApart} {
		const limit = 2000
		n := rows[len(rows)-1].Index + 1
		want := firstBoards(n, limit, func(visit func(Batch) bool) { Search(kernel.Go, rows, always, visit) })
		for _, kind := range kernel.Kinds() {
			s := narrowSweeps.New().(*sweep[kernel.Narrow])
			got := firstBoards(n, limit, func(visit func(Batch) bool) { s.search(kind, rows, always, Batch{narrow: s}, visit) })
			if len(got) == 0 || !slices.Equal(got, want) {
				t.Errorf("%d rows, kernel %v: %d columns differ from the %d wanted", len(rows), kind, len(got), len(want))
			}
		}
	}
}

func TestOnlySixteenColumnsAreNarrow(t *testing.T) {
	for col, isNarrow := range map[int]bool{15: true, 16: false} {
		open := uint32(1 | 1<<col)
		for _, kind := range kernel.Kinds() {
			got := firstBoards(2, 9, func(visit func(Batch) bool) {
				Search(kind, []Row{{0, open}, {1, open}}, always, func(batch Batch) bool {
					if want := isNarrow && kind == kernel.AVX512; want != (batch.narrow != nil) {
						t.Errorf("column %d, kernel %v: narrow is not %v", col, kind, want)
					}
					return visit(batch)
				})
			})
			if want := []int{0, col, col, 0}; !slices.Equal(got, want) {
				t.Errorf("kernel %v: got %v, want %v", kind, got, want)
			}
		}
	}
}

func TestSearchEndsWhenTold(t *testing.T) {
	rows := emptyBoard(12)
	search := func(visit func(stop chan struct{}) bool) (found int, finished bool) {
		stop := make(chan struct{})
		finished = Search(kernel.Best(), rows, func() bool { return !parallel.Stopped(stop) }, func(batch Batch) bool {
			first := found == 0
			found += batch.Len
			return !first || visit(stop)
		})
		return found, finished
	}
	if found, finished := search(func(chan struct{}) bool { return true }); found != 14200 || !finished {
		t.Errorf("left alone: %d solutions, finished %v", found, finished)
	}
	if found, finished := search(func(chan struct{}) bool { return false }); found > MaxBatch || finished {
		t.Errorf("after false: %d solutions, finished %v", found, finished)
	}
	if found, finished := search(func(stop chan struct{}) bool { close(stop); return true }); found > StepsPerCheck*kernel.BlockSize || finished {
		t.Errorf("after a stop: %d solutions, finished %v", found, finished)
	}
}

func always() bool { return true }
