package narrow

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/testkit"
	"github.com/nqueens/nqueens/internal/word"
)

// canFill is a plain search for a queen on each of the chosen lines. Two lines may share one.
func canFill(lines [][]square, chosen uint64, queens ...square) bool {
	if chosen == 0 {
		return true
	}
	return slices.ContainsFunc(lines[word.First(chosen)], func(s square) bool {
		attacks := func(queen square) bool { return queen != s && conditions.Attacks(queen, s) }
		return !slices.ContainsFunc(queens, attacks) && canFill(lines, word.Rest(chosen), append(queens, s)...)
	})
}

// someLines returns some rows and columns of a board with few open squares.
func someLines(rng *rand.Rand) (lines [][]square) {
	const n = 9
	all := make([][]square, 2*n)
	for _, i := range rng.Perm(n * n)[:3*n] {
		s := square{i / n, i % n}
		all[s.Row], all[n+s.Col] = append(all[s.Row], s), append(all[n+s.Col], s)
	}
	for _, i := range rng.Perm(2 * n)[:4+rng.IntN(8)] {
		if len(all[i]) > 1 {
			lines = append(lines, all[i])
		}
	}
	return lines
}

// The culprits must contradict each other without the other lines, however soon the queens run out.
func TestAContradictionHoldsOnEveryBudget(t *testing.T) {
	testkit.FailAfterAMinute(t)
	rng, verdicts := rand.New(rand.NewPCG(1, 0)), map[bool]int{}
	for range 300 {
		lines := someLines(rng)
		all := word.Below[uint64](len(lines))
		for budget, left := 0, -1; left < 0 && budget < maxTightQueens; budget++ {
			left = budget
			culprits := contradiction(lines, all, &left)
			if culprits != 0 && canFill(lines, culprits) {
				t.Fatalf("with %d queens to try, lines %b of %v are said to contradict", budget, culprits, lines)
			}
			if left >= 0 && culprits == 0 && !canFill(lines, all) {
				t.Fatalf("with %d queens to spare, the contradiction in %v is missed", left, lines)
			}
		}
		verdicts[canFill(lines, all)]++
	}
	if len(verdicts) != 2 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

// With so many tight lines, the search runs out of queens on some of these puzzles.
func TestTightLinesKeepAPlantedSolution(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for seed := range uint64(testkit.Pick(200, 6)) {
		rng, n := rand.New(rand.NewPCG(seed, 0)), 30+int(seed%6)*8
		solution := someSolution(rng, n)
		rows, cols := sides(blocking(n, func(r, c int) bool { return c != solution[r] && rng.IntN(n) >= 5 }))
		if !tightLinesFit(rows, cols, nil) {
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
// row is forced at first, and the others follow one by one, far past what one search can hold.
func TestAChainOfForcedQueensIsFollowed(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, n := range []int{8, 65, 200} {
		solution := someSolution(rand.New(rand.NewPCG(1, 0)), n)
		for _, lost := range []int{-1, 0, n / 2} {
			rows, _ := sides(blocking(n, func(r, c int) bool {
				isAttacked := r+1 < n && conditions.Attacks(square{r, c}, square{r + 1, solution[r+1]})
				return !isAttacked && (c != solution[r] || r == lost)
			}))
			if possible := tightLinesFit(rows, side{}, nil); possible != (lost < 0) {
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
		if got := tightLinesFit(rows, cols, nil); got != want {
			t.Errorf("with the column's queen in row %d: got %v", crossing, got)
		}
	}
}
