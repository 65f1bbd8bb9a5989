package small

import (
	"math/rand/v2"
	"testing"

	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/kernel"
)

type square = geometry.Square

// The queens lie anywhere on the largest board, so their diagonals are in both words.
func TestLoadLeavesTheSquaresThatNoQueenAttacks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	random := func() square { return square{Row: rng.IntN(MaxSize), Col: rng.IntN(MaxSize)} }
	for range 300 {
		a, b, blocked := random(), random(), random()
		p := Load(MaxSize, []square{a, b}, []square{blocked})
		if isValid := !geometry.Attacks(a, b) && a != blocked && b != blocked; isValid != (p != nil) {
			t.Fatalf("queens on %v and %v, and %v blocked: loaded is %v", a, b, blocked, p != nil)
		} else if !isValid {
			continue
		}
		for _, row := range p.Rows {
			for col := range MaxSize {
				s := square{Row: row.Index, Col: col}
				want := s != blocked && !geometry.Attacks(s, a) && !geometry.Attacks(s, b)
				if got := row.Free>>col&1 != 0; got != want || len(p.Rows) != MaxSize-2 {
					t.Fatalf("queens on %v and %v: %v is free: %v, in %d rows", a, b, s, got, len(p.Rows))
				}
			}
		}
		p.Release()
	}
}

func TestEmptyBoardsHaveTheirKnownCounts(t *testing.T) {
	for n, want := range []uint64{1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724} {
		search := Search{Puzzle: Load[square](n, nil, nil), Kind: kernel.Best()}
		if isWhole := search.Run(); !isWhole || search.Count != want {
			t.Errorf("n=%d: counted %d, and whole is %v", n, search.Count, isWhole)
		}
	}
}

func TestPositionsGrowAsTheCountDoes(t *testing.T) {
	// There are 160 times as many solutions.
	small, large := Load[square](12, nil, nil).Positions(), Load[square](15, nil, nil).Positions()
	if small < 14200 || large < 50*small || large > 500*small {
		t.Errorf("n=12 has %g, and n=15 %g", small, large)
	}
}
