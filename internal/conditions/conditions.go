// Package conditions records the placed queens and blocked squares of a puzzle,
// in memory that grows with the board's side and not with its area.
package conditions

import (
	"iter"
	"slices"

	"github.com/nqueens/nqueens/internal/word"
)

// Diagonals records the diagonals of a board that hold a queen.
type Diagonals struct {
	n int
	// Both are numbered so that the square below another has the next bit.
	rising, falling word.Set
}

// Attackers returns how many of a square's two diagonals hold a queen.
func (d *Diagonals) Attackers(row, col int) (count int) {
	if d.rising.Has(row + col) {
		count++
	}
	if d.falling.Has(row - col + d.n) {
		count++
	}
	return count
}

// AttackedBelow returns a bit for each of 64 squares of a column, from row down,
// that is on a diagonal with a queen.
func (d *Diagonals) AttackedBelow(row, col int) uint64 {
	return d.rising.Window(row+col) | d.falling.Window(row-col+d.n)
}

// Add records a queen.
func (d *Diagonals) Add(row, col int) {
	d.rising.Add(row + col)
	d.falling.Add(row - col + d.n)
}

// Remove forgets a queen.
func (d *Diagonals) Remove(row, col int) {
	d.rising.Remove(row + col)
	d.falling.Remove(row - col + d.n)
}

// Conditions are those of one puzzle. Every square given must be on the board.
type Conditions struct {
	N          int
	queens     int
	rows, cols word.Set
	diagonals  Diagonals
	blocked    map[[2]int32]uint64 // by row and by column/64
	small      [32]uint32          // each row's queen, on a board of at most 32 rows
}

// New returns an n×n board with no conditions.
func New(n int) *Conditions {
	const window = 64
	return &Conditions{
		N: n, rows: word.NewSet(n + window), cols: word.NewSet(n),
		diagonals: Diagonals{n, word.NewSet(2*n + window), word.NewSet(2*n + window)},
	}
}

// Place adds a queen, and reports false instead if an earlier one attacks it.
func (c *Conditions) Place(row, col int) bool {
	if c.attacked(row, col) {
		return false
	}
	c.queens++
	if c.N <= len(c.small) {
		c.small[row] = 1 << col
	}
	c.rows.Add(row)
	c.cols.Add(col)
	c.diagonals.Add(row, col)
	return true
}

func (c *Conditions) attacked(row, col int) bool {
	return c.diagonals.Attackers(row, col) > 0 || c.rows.Has(row) || c.cols.Has(col)
}

// Block closes a square.
func (c *Conditions) Block(row, col int) {
	if c.blocked == nil {
		c.blocked = map[[2]int32]uint64{}
	}
	c.blocked[[2]int32{int32(row), int32(col / 64)}] |= 1 << (col % 64)
}

// Blocked reports whether a square is closed.
func (c *Conditions) Blocked(row, col int) bool {
	return c.blocked != nil && c.isInBlocked(row, col)
}

func (c *Conditions) isInBlocked(row, col int) bool {
	return c.blocked[[2]int32{int32(row), int32(col / 64)}]>>(col%64)&1 != 0
}

// Open reports whether a square may take a queen.
func (c *Conditions) Open(row, col int) bool { return !c.attacked(row, col) && !c.Blocked(row, col) }

// Squares returns, for each row of a board of at most 32, the squares on which a
// solution may have its queen: bit c stands for column c.
func (c *Conditions) Squares() []uint32 {
	squares := slices.Clone(c.small[:c.N])
	for row := range c.OpenRows() {
		for col := range c.OpenCols() {
			if c.Open(row, col) {
				squares[row] |= 1 << col
			}
		}
	}
	return squares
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

// OpenRowsBelow returns a bit for each of 64 rows, from row down, that is on the board and has no queen.
func (c *Conditions) OpenRowsBelow(row int) uint64 {
	if row >= c.N {
		return 0
	}
	return ^c.rows.Window(row) & word.Below[uint64](c.N-row)
}

// Diagonals returns a copy of the diagonals that hold a queen.
func (c *Conditions) Diagonals() Diagonals {
	return Diagonals{c.N, slices.Clone(c.diagonals.rising), slices.Clone(c.diagonals.falling)}
}
