package nqueens

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/nqueens/nqueens/internal/complete/testkit"
)

// naiveAttacks works in numbers that cannot overflow.
func naiveAttacks(s, t Square) bool {
	apart := func(a, b int) *big.Int { return new(big.Int).Sub(big.NewInt(int64(a)), big.NewInt(int64(b))) }
	return s.Row == t.Row || s.Col == t.Col || apart(s.Row, t.Row).CmpAbs(apart(s.Col, t.Col)) == 0
}

// nearAnEnd returns a number within a few of 0, or of the least or the greatest int.
func nearAnEnd(rng *rand.Rand, spread int) int {
	return []int{0, 0, -spread, math.MinInt, math.MaxInt - spread}[rng.IntN(5)] + rng.IntN(spread+1)
}

func TestAttacks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 5000 {
		s, u := Square{nearAnEnd(rng, 3), nearAnEnd(rng, 3)}, Square{nearAnEnd(rng, 3), nearAnEnd(rng, 3)}
		if s.Attacks(u) != naiveAttacks(s, u) {
			t.Fatalf("%v attacks %v: got %v", s, u, s.Attacks(u))
		}
	}
}

func FuzzConflicts(f *testing.F) {
	for i := range uint8(60) {
		f.Add(uint64(i), i, i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, seed uint64, size uint8, onBoard bool) {
		rng, b := rand.New(rand.NewPCG(seed, 0)), make(Board, size%30)
		got, want := map[[2]Square]int{}, map[[2]Square]int{}
		for row := range b {
			if b[row] = rng.IntN(len(b)); !onBoard {
				b[row] = nearAnEnd(rng, len(b))
			}
			for above := range row {
				if pair := [2]Square{{above, b[above]}, {row, b[row]}}; naiveAttacks(pair[0], pair[1]) {
					want[pair]++
				}
			}
		}
		for range b.Conflicts() {
			break
		}
		for upper, lower := range b.Conflicts() {
			got[[2]Square{upper, lower}]++
		}
		check(t, "pairs", got, want)
	})
}

// Comparing every pair of rows would take minutes.
func TestConflictsOfALargeBoard(t *testing.T) {
	b, pairs := must(One(testkit.Pick(1_000_000, 10_000))), 0
	b[0] = b[1]
	for upper := range b.Conflicts() {
		check(t, "the upper row", upper.Row, 0)
		pairs++
	}
	check(t, "from one to three pairs", 1 <= pairs && pairs <= 3, true)
}
