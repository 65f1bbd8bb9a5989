package narrow

import (
	"math/rand/v2"
	"testing"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/exact"
	"github.com/nqueens/nqueens/internal/complete/testkit"
)

// contradict reports whether the tight lines of two sides do.
func contradict(rows, cols side) bool {
	return exact.Contradict(rows.n, rows.tightLines(inRow), cols.tightLines(inColumn), nil)
}

// With so many tight lines, the search runs out of queens on some of these puzzles.
func TestTightLinesKeepAPlantedSolution(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for seed := range uint64(testkit.Pick(200, 6)) {
		rng, n := rand.New(rand.NewPCG(seed, 0)), 30+int(seed%6)*8
		solution := someSolution(rng, n)
		rows, cols := sides(blocking(n, func(r, c int) bool { return c != solution[r] && rng.IntN(n) >= 5 }))
		if contradict(rows, cols) {
			t.Errorf("seed %d: a solvable puzzle was refuted", seed)
		}
	}
}

// Three lines that make up a 3×3 board pass every matching.
func TestTightRowsAndColumnsContradict(t *testing.T) {
	testkit.FailAfterAMinute(t)
	n := MinTightRows
	rows := func(r, c int) bool { return r >= 70 && r < 73 && (c < 90 || c >= 93) }
	columns := func(r, c int) bool { return rows(c, r) }
	for name, blocked := range map[string]func(r, c int) bool{"rows": rows, "columns": columns} {
		if !Run(blocking(n, blocked), nil).Unsolvable {
			t.Errorf("the %s were not refuted", name)
		}
	}
}

// Each row has its queen's square, and those that the queen of the next row attacks. Only the last
// row is forced at first, and the others follow one by one.
func TestAChainOfForcedQueensIsFollowed(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, n := range []int{8, 65, 200} {
		solution := someSolution(rand.New(rand.NewPCG(1, 0)), n)
		for _, lost := range []int{-1, 0, n / 2} {
			rows, _ := sides(blocking(n, func(r, c int) bool {
				isAttacked := r+1 < n && conditions.Attacks(square{r, c}, square{r + 1, solution[r+1]})
				return !isAttacked && (c != solution[r] || r == lost)
			}))
			if possible := !contradict(rows, side{}); possible != (lost < 0) {
				t.Errorf("%v without the square of row %d: possible is %v", solution, lost, possible)
			}
		}
	}
}

func TestARowAndAColumnShareAQueenOrContradict(t *testing.T) {
	for crossing, want := range map[int]bool{9: true, 20: false, 21: true} {
		rows, cols := sides(blocking(40, func(r, c int) bool {
			return r == 9 && c != 1 || crossing == 9 && c == 1 && r != 9 || crossing != 9 && c == 12 && r != crossing
		}))
		if got := !contradict(rows, cols); got != want {
			t.Errorf("with the column's queen in row %d: got %v", crossing, got)
		}
	}
}

// A stop can end the matchings before they have refuted a closed line.
func TestAClosedLineIsNotSearched(t *testing.T) {
	rows, _ := sides(blocking(40, func(r, c int) bool { return r == 7 || r == 9 && c > 15 || r == 11 && c > 16 }))
	if tight := rows.tightLines(inRow); len(tight) != 1 || tight[0][0].Row != 9 {
		t.Errorf("got %v", tight)
	}
}
