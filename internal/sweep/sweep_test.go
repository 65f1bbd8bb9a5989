package sweep

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/kernel"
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
		var got []int
		Search(kind, rows, nil, func(batch Batch) bool {
			columns := make([]int, 5*batch.Len)
			Columns(columns, 5, batch)
			got = append(got, columns...)
			return true
		})
		if diff := cmp.Diff([]int{2, 0, 0, 0, 1}, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestSearchEndsWhenTold(t *testing.T) {
	rows := emptyBoard(12)
	search := func(visit func(stop chan struct{}) bool) (found int, finished bool) {
		stop := make(chan struct{})
		finished = Search(kernel.Best(), rows, stop, func(batch Batch) bool {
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
	if found, finished := search(func(stop chan struct{}) bool { close(stop); return true }); found > kernel.BlockSize || finished {
		t.Errorf("after a stop: %d solutions, finished %v", found, finished)
	}
}
