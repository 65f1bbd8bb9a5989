package nqueens

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"
)

func TestOne(t *testing.T) {
	for n := range 1000 {
		b, err := One(n)
		if n == 2 || n == 3 {
			check(t, "ErrNoSolution", errors.Is(err, ErrNoSolution), true)
		} else if err != nil || b == nil || len(b) != n || b.Validate() != nil {
			t.Fatalf("One(%d) = %d, %v", n, []int(b), err)
		}
	}
}

func TestRandomIsValid(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 1500 {
		n := i % 300
		b, err := Random(n, rng)
		if n == 2 || n == 3 {
			check(t, "ErrNoSolution", errors.Is(err, ErrNoSolution), true)
		} else if err != nil || solves(b, Puzzle{N: n}) != nil {
			t.Fatalf("Random(%d) = %d, %v", n, []int(b), err)
		}
	}
}

func TestRandomReachesEverySolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, n := range []int{4, 6, 8} {
		var boards []Board
		for range 3000 {
			boards = append(boards, must(Random(n, rng)))
		}
		slices.SortFunc(boards, slices.Compare)
		check(t, "boards", slices.CompactFunc(boards, slices.Equal), naive(n, nil))
	}
}

// The board may change with the method, but never with the platform.
func TestRandomFollowsItsSeed(t *testing.T) {
	check(t, "seeded", must(Random(12, rand.New(rand.NewPCG(5, 6)))), Board{4, 8, 5, 11, 1, 3, 0, 9, 7, 2, 10, 6})
	check(t, "two fresh seeds agree", slices.Equal(must(Random(100, nil)), must(Random(100, nil))), false)
}

func TestRandomMemory(t *testing.T) {
	const n = 1_000_000
	var b Board
	if used := testkit.BytesAllocated(func() { b = must(Random(n, nil)) }); used > 16*n {
		t.Errorf("allocated %d bytes for %d queens", used, n)
	}
	check(t, "fault", b.Validate(), nil)
}
