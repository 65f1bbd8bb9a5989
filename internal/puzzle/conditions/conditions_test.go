package conditions

import (
	"math/rand/v2"
	"testing"
)

func TestTransposingSwapsEverySquare(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, n := range []int{1, 9, 64, 130} {
		c := New(n)
		for range n / 3 {
			c.Block(rng.IntN(n), rng.IntN(n))
			c.Place(rng.IntN(n), rng.IntN(n))
		}
		transposed := c.Transposed(nil)
		for i := range n * n {
			if row, col := i/n, i%n; transposed.Open(col, row) != c.Open(row, col) || transposed.Missing() != c.Missing() {
				t.Fatalf("n=%d: (%d, %d) differs", n, row, col)
			}
		}
	}
}

func TestOpenAcrossAgreesWithOpen(t *testing.T) {
	const n = 130
	c, rng := New(n), rand.New(rand.NewPCG(1, 0))
	for range n / 3 {
		c.Block(rng.IntN(n), rng.IntN(n))
		c.Place(rng.IntN(n), rng.IntN(n))
	}
	for row := range c.OpenRows() {
		for col := range 3 * 64 {
			if got := c.OpenAcross(row, col/64)>>(col%64)&1 != 0; got != (col < n && c.Open(row, col)) {
				t.Fatalf("(%d, %d): got %v", row, col, got)
			}
		}
	}
}
