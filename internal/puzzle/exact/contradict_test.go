package exact

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/testkit"
)

// canFill is a plain search for a queen on each line. Two lines may share one.
func canFill(lines [][]geometry.Square, queens ...geometry.Square) bool {
	return len(lines) == 0 || slices.ContainsFunc(lines[0], func(s geometry.Square) bool {
		attacks := func(queen geometry.Square) bool { return queen != s && geometry.Attacks(queen, s) }
		return !slices.ContainsFunc(queens, attacks) && canFill(lines[1:], append(queens, s)...)
	})
}

// someLines returns some rows and columns of an n×n board with few open squares.
func someLines(rng *rand.Rand, n int) (rows, cols [][]geometry.Square) {
	rows, cols = make([][]geometry.Square, n), make([][]geometry.Square, n)
	for _, i := range rng.Perm(n * n)[:3*n] {
		s := geometry.Square{Row: i / n, Col: i % n}
		rows[s.Row], cols[s.Col] = append(rows[s.Row], s), append(cols[s.Col], s)
	}
	isLeftOut := func(squares []geometry.Square) bool { return len(squares) == 0 || rng.IntN(2) == 0 }
	return slices.DeleteFunc(rows, isLeftOut), slices.DeleteFunc(cols, isLeftOut)
}

// Running out of queens proves nothing, however soon it comes.
func TestAContradictionHoldsOnEveryBudget(t *testing.T) {
	testkit.FailAfterAMinute(t)
	const n, plenty = 9, 1 << 11
	rng, verdicts, stop := rand.New(rand.NewPCG(1, 0)), map[bool]int{}, make(chan struct{})
	close(stop)
	for range 300 {
		rows, cols := someLines(rng, n)
		want := !canFill(slices.Concat(rows, cols))
		verdicts[want]++
		for _, work := range []int{-2 * n, -6, -3, -1, 0, 2, 5, 10, plenty} {
			testkit.Change(t, &maxTrialQueens, work)
			got := Contradict(n, rows, cols, nil)
			if got && (!want || work == -2*n) || work == plenty && got != want || Contradict(n, rows, cols, stop) {
				t.Fatalf("with %d queens to try, or stopped, rows %v and columns %v: got %v", work, rows, cols, got)
			}
		}
	}
	if len(verdicts) != 2 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}
