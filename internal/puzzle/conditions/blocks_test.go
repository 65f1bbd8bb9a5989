package conditions

import (
	"maps"
	"math/rand/v2"
	"testing"
)

func TestBlockedSquaresSurviveTheMoveToATable(t *testing.T) {
	for _, test := range []struct {
		n, squares int
		table      bool
	}{{8, 5, true}, {1001, 50, false}, {1001, 5000, true}, {17_000, 10_000, false}} {
		c, want, rng := New(test.n), map[[2]int]bool{}, rand.New(rand.NewPCG(1, 0))
		for range test.squares {
			row, col := rng.IntN(test.n), rng.IntN(test.n)
			if c.Blocked(row, col) != want[[2]int{row, col}] {
				t.Fatalf("%+v: wrong about (%d, %d)", test, row, col)
			}
			c.Block(row, col)
			want[[2]int{row, col}] = true
		}
		got, byRow := map[[2]int]bool{}, c.BlockedByRow(nil)
		for square := range want {
			row, col := square[0], square[1]
			got[square] = c.Blocked(row, col) && c.OpenAcross(row, col/64)>>(col%64)&1 == 0
			byRow[row]--
		}
		for row, excess := range byRow {
			if excess != 0 {
				t.Fatalf("%+v: row %d is counted wrong by %d", test, row, excess)
			}
		}
		if !maps.Equal(got, want) || (c.blocked.table != nil) != test.table {
			t.Errorf("%+v: %d of %d squares; a table: %v", test, len(got), len(want), c.blocked.table != nil)
		}
	}
}

// Blocking in order makes the move to a table come among the squares of one word.
func TestNeighbouringBlocksSurviveTheMoveToATable(t *testing.T) {
	for n := 60; n < 200; n++ {
		c := New(n)
		for i := range n * n {
			if c.Block(i/n, i%n); !c.Blocked(i/n, max(i%n-1, 0)) {
				t.Fatalf("n=%d: blocking (%d, %d) opened the square before", n, i/n, i%n)
			}
		}
	}
}

// A table for so large a board would take 39 MB, and one for a larger board gigabytes, with nothing to stop it.
func TestAHugeBoardGetsNoTable(t *testing.T) {
	const n = 50_000
	c := New(n)
	for i := range 200_000 {
		c.Block(i%(n/tileRows)*tileRows, i/(n/tileRows)*64)
	}
	if c.blocked.table != nil || !c.Blocked(tileRows, 64) {
		t.Errorf("a table of %d places", len(c.blocked.table))
	}
}

// On the largest board, the numbers of tiles and of diagonals need more than 32 bits.
func TestTheFarCornersOfTheLargestBoard(t *testing.T) {
	const n = 100_000_000
	c := New(n)
	c.Block(n-1, n-1)
	c.Place(n-2, 0)
	if c.Open(n-1, n-1) || c.Open(0, n-2) || !c.Open(0, n-1) {
		t.Error("a square is closed or open that should not be")
	}
	if got := c.BlockedByRow(nil); !maps.Equal(got, map[int]int{n - 1: 1}) {
		t.Errorf("the blocked squares by row are %v", got)
	}
}
