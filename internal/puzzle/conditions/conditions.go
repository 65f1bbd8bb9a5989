// Package conditions records the placed queens and blocked squares of a puzzle,
// in memory that grows with the board's side and with its blocked squares, not with its area.
package conditions

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// Diagonals records the diagonals of a board that hold a queen.
type Diagonals struct {
	offset int // added to row-col, so that every falling diagonal has a positive number
	// Both sets have a bit for each diagonal. Going one square down a column leads to the next bit in each,
	// which lets AttackedBelow read 64 squares at once.
	rising, falling word.Set
}

// Attackers returns how many of a square's two diagonals hold a queen.
func (d *Diagonals) Attackers(row, col int) (count int) {
	if d.rising.Has(row + col) {
		count++
	}
	if d.falling.Has(row - col + d.offset) {
		count++
	}
	return count
}

// AttackedBelow looks at 64 squares of a column, from row downwards. Bit i of the result is set if the square in
// row+i shares a diagonal with a queen.
func (d *Diagonals) AttackedBelow(row, col int) uint64 {
	return d.rising.Window(row+col) | d.falling.Window(row-col+d.offset)
}

// Add records a queen.
func (d *Diagonals) Add(row, col int) {
	d.rising.Add(row + col)
	d.falling.Add(row - col + d.offset)
}

// Remove forgets a queen.
func (d *Diagonals) Remove(row, col int) {
	d.rising.Remove(row + col)
	d.falling.Remove(row - col + d.offset)
}

// Conditions are the placed queens and the blocked squares of one puzzle. Every square passed to a method must
// be on the board.
type Conditions struct {
	N          int
	BlockCalls int // how often Block has been called
	queens     int
	rows, cols word.Set
	diagonals  Diagonals
	blocked    blocks
}

// New returns an n×n board with no conditions.
func New(n int) *Conditions {
	const window = 64
	return &Conditions{
		N: n, rows: word.NewSet(n + window), cols: word.NewSet(n + window),
		diagonals: Diagonals{n + window, word.NewSet(2*n + window), word.NewSet(2*n + 3*window)},
		blocked:   blocks{stride: int64(n+63) / 64},
	}
}

// Place adds a queen, and reports false instead if its square is blocked or attacked.
func (c *Conditions) Place(row, col int) bool {
	if !c.Open(row, col) {
		return false
	}
	c.queens++
	c.rows.Add(row)
	c.cols.Add(col)
	c.diagonals.Add(row, col)
	return true
}

// Transposed returns the conditions with rows and columns swapped. The result shares memory with c, so no more
// queens may be placed on either. If stop is closed it returns early, and some squares that should be closed are
// then left open.
func (c *Conditions) Transposed(stop <-chan struct{}) *Conditions {
	t := New(c.N)
	t.queens, t.rows, t.cols, t.diagonals.rising = c.queens, c.cols, c.rows, c.diagonals.rising
	for i := 0; i < len(c.diagonals.falling) && !parallel.StoppedAt(i, stop); i++ {
		for d := range c.diagonals.falling[i : i+1].All {
			t.diagonals.falling.Add(2*c.diagonals.offset - (64*i + d))
		}
	}
	for first, squares := range c.blockedWords(stop) {
		for ; squares != 0; squares = word.Rest(squares) {
			t.Block(first.Col+word.First(squares), first.Row)
		}
	}
	return t
}

// OpenAcross looks at 64 squares of a row that has no queen. Bit i of the result is set if the square in column
// 64·at+i may take a queen.
func (c *Conditions) OpenAcross(row, at int) uint64 {
	d, col := &c.diagonals, 64*at
	attacked := d.rising.Window(row+col) | bits.Reverse64(d.falling.Window(row-col-63+d.offset))
	return word.Below[uint64](c.N-col) &^ (c.cols[at] | attacked | c.blockedWord(row, at))
}

// Open reports whether a square may take a queen.
func (c *Conditions) Open(row, col int) bool {
	return c.diagonals.Attackers(row, col) == 0 && !c.rows.Has(row) && !c.cols.Has(col) && !c.Blocked(row, col)
}

// Missing returns the number of queens still to place.
func (c *Conditions) Missing() int { return c.N - c.queens }

// OpenRows yields the rows without a queen, in order.
func (c *Conditions) OpenRows() iter.Seq[int] { return c.without(c.rows) }

// OpenCols yields the columns without a queen, in order.
func (c *Conditions) OpenCols() iter.Seq[int] { return c.without(c.cols) }

func (c *Conditions) without(taken word.Set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for first := 0; first < c.N; first += 64 {
			for open := ^taken[first/64] & word.Below[uint64](c.N-first); open != 0; open = word.Rest(open) {
				if !yield(first + word.First(open)) {
					return
				}
			}
		}
	}
}

// OpenRowsBelow looks at 64 rows, from row downwards. Bit i of the result is set if row+i is on the board and
// has no queen.
func (c *Conditions) OpenRowsBelow(row int) uint64 {
	if row >= c.N {
		return 0
	}
	return ^c.rows.Window(row) & word.Below[uint64](c.N-row)
}

// Diagonals returns a copy of the diagonals that hold a queen.
func (c *Conditions) Diagonals() Diagonals {
	return Diagonals{c.diagonals.offset, slices.Clone(c.diagonals.rising), slices.Clone(c.diagonals.falling)}
}
