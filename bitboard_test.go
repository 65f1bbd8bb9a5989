package nqueens

import (
	"math"
	"slices"
	"testing"
)

func TestBitboardFollowsTheRules(t *testing.T) {
	for _, n := range []int{0, 1, 8, 31, 32, 33, 63, 64} {
		solution, b := must(One(n)), must(NewBitboard(n))
		for row, queen := range solution {
			check(t, "Size", b.Size(), n)
			check(t, "Row", b.Row(), row)
			check(t, "Solved", b.Solved(), false)
			var free uint64
			for col := range n {
				safe := true
				for r, c := range solution[:row] {
					safe = safe && c != col && c-col != row-r && col-c != row-r
				}
				if _, ok := b.Place(col); ok != safe {
					t.Fatalf("n=%d: Place(%d) in row %d is %v", n, col, row, ok)
				}
				if safe {
					free |= 1 << col
				}
			}
			check(t, "Free", b.Free(), free)
			b, _ = b.Place(queen)
		}
		if !b.Solved() || b.Free() != 0 || b.Row() != n {
			t.Errorf("n=%d: a full board is %+v", n, b)
		}
	}
}

func TestBitboardRefusesSquaresOffTheBoard(t *testing.T) {
	empty := must(NewBitboard(8))
	for _, col := range []int{math.MinInt, -64, -1, 8, 64, 65, math.MaxInt} {
		if b, ok := empty.Place(col); ok || b != empty {
			t.Errorf("Place(%d) = %+v, %v", col, b, ok)
		}
	}
}

func TestBitboardDoesNotAllocate(t *testing.T) {
	solution := must(One(64))
	check(t, "allocations", testing.AllocsPerRun(10, func() {
		b, _ := NewBitboard(64)
		for _, col := range solution {
			b, _ = b.Place(col)
		}
	}), 0)
}

func TestBacktrackMatchesNaive(t *testing.T) {
	for n := range 9 {
		boards := []Board{}
		emptyBitboard(n).backtrack(make(Board, n), func(b Board) bool {
			boards = append(boards, slices.Clone(b))
			return true
		})
		check(t, "boards", boards, naive(n, nil))
	}
}

func TestBitboardsAreEqualIfTheyAttackAlike(t *testing.T) {
	keys := map[Bitboard]bool{}
	for solution := range All(8) {
		b := must(NewBitboard(8))
		for _, col := range solution {
			b, _ = b.Place(col)
		}
		keys[b] = true
	}
	check(t, "keys", len(keys), 56)
}
