package local

import (
	"math/rand/v2"
	"testing"

	"github.com/nqueens/nqueens/internal/conditions"
)

// A staircase of given queens makes the greedy pass leave a few rows in a
// hundred empty. Repairing them must still take a bounded amount of work a row.
func TestRepairIsLinear(t *testing.T) {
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
