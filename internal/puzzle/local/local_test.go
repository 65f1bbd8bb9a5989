package local

import (
	"math/rand/v2"
	"testing"

	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/testkit"
)

// A staircase of given queens makes the greedy pass leave a few rows in a
// hundred empty. Repairing them must still take a bounded amount of work a row.
func TestRepairIsLinear(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, n := range []int{10_000, 100_000, 400_000} {
		for _, offset := range []int{0, n / 4, n * 45 / 100} {
			given := conditions.New(n)
			for i := range n / 10 {
				given.Place(offset+i, offset+(2*i+1)%(n/10|1))
			}
			search := New(given, rand.PCG{}, nil)
			if outcome := search.Repair(20 * int64(n)); outcome != Solved {
				t.Errorf("n=%d, offset %d: %d rows are still empty", n, offset, len(search.empty))
			}
		}
	}
}

func TestClosedAndTightColumns(t *testing.T) {
	testkit.FailAfterAMinute(t)
	const n = 20_000
	for open, want := range map[int]Outcome{-1: Unsolvable, 0: Solved, n / 3: Solved} {
		given := conditions.New(n)
		for row := range n {
			if row != open {
				given.Block(row, n/2)
			}
		}
		if got := New(given, rand.PCG{}, nil).Repair(20 * n); got != want {
			t.Errorf("only row %d is open: got outcome %d, want %d", open, got, want)
		}
	}
}

// band leaves open the n+1 middle diagonals, and returns the n that every solution uses.
func band(n int) (given *conditions.Conditions, needed []int) {
	given = conditions.New(n)
	for i := range n * n {
		if row, col := i/n, i%n; max(row-col, col-row) > n/2 {
			given.Block(row, col)
		} else if row*col == 0 && row != col {
			needed = append(needed, row-col)
		}
	}
	return given, needed
}

func TestWeightsSolveABand(t *testing.T) {
	testkit.FailAfterAMinute(t)
	const n = 120
	given, needed := band(n)
	search := NewWeighted(given, nil, needed, nil)
	if search.Repair(400_000*n) != Solved {
		t.Fatalf("%d queens are still missing", search.missing)
	}
	if len(search.empty) > 0 {
		t.Errorf("the lines %v are still listed as empty", search.empty)
	}
	for row, col := range search.Board {
		if given.Blocked(row, col) || !given.Place(row, col) {
			t.Fatalf("row %d of %v is wrong", row, search.Board)
		}
	}
}

func TestStoppedSearchesDoNoMoreWork(t *testing.T) {
	testkit.FailAfterAMinute(t)
	given, needed := band(120)
	stop := make(chan struct{})
	search, weighted := New(given, rand.PCG{}, stop), NewWeighted(given, nil, needed, stop)
	close(stop)
	search.Repair(1 << 16)
	weighted.Repair(1 << 16)
	if placed := len(New(given, rand.PCG{}, stop).filled); search.work > 0 || weighted.moves > 0 || placed > 0 {
		t.Errorf("after the stop: %d squares, %d moves, %d queens", search.work, weighted.moves, placed)
	}
}
