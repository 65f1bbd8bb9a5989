package local

import (
	"math/rand/v2"
	"testing"

	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/testkit"
)

// A row and a column have one square each, which the queens placed so far may attack twice.
func TestALineWithOneSquareIsNotClosed(t *testing.T) {
	testkit.FailAfterAMinute(t)
	solution := []int{0, 4, 7, 5, 2, 6, 1, 3}
	n := len(solution)
	for seed := range uint64(300) {
		given, rng := conditions.New(n), rand.New(rand.NewPCG(seed, 0))
		tight := rng.IntN(n)
		for i := range n * n {
			if row, col := i/n, i%n; col != solution[row] && (row == tight || col == solution[(tight+3)%n]) {
				given.Block(row, col)
			}
		}
		search := New(given, *rand.NewPCG(seed, 0), nil)
		search.columnDueAt = 0
		for budget := range int64(40) {
			if search.Repair(budget) == Unsolvable {
				t.Fatalf("seed %d: refuted on a budget of %d", seed, budget)
			}
		}
	}
}

func TestAClosedLineIsUnsolvable(t *testing.T) {
	testkit.FailAfterAMinute(t)
	const n = 50
	row, column := conditions.New(n), conditions.New(n)
	for i := range n {
		row.Block(7, i)
		column.Block(i, 7)
	}
	if got := New(row, rand.PCG{}, nil).Repair(1 << 11); got != Unsolvable { // before any column is due
		t.Errorf("a closed row: got outcome %d", got)
	}
	if got := New(column, rand.PCG{}, nil).Repair(1 << 16); got != Unsolvable {
		t.Errorf("a closed column: got outcome %d", got)
	}
}

// A stop ends the pass over a long line, and nothing is known of its other squares.
func TestAStoppedLineIsNotClosed(t *testing.T) {
	testkit.FailAfterAMinute(t)
	const n = 20_000
	given := conditions.New(n)
	for i := range n {
		given.Block(7, i)
		given.Block(i, 7)
	}
	for name, fill := range map[string]func(*Search) bool{"row": (*Search).fillRow, "column": (*Search).fillColumn} {
		stop := make(chan struct{})
		search := New(given, rand.PCG{}, stop)
		search.empty, search.unused = []int32{7}, []int32{7}
		close(stop)
		if possible := fill(search); !possible || search.work > n/2 {
			t.Errorf("a %s: possible is %v, after %d squares", name, possible, search.work)
		}
	}
}
