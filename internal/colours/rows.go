package colours

import "github.com/nqueens/nqueens/internal/kernel"

// A rowList is the rows that hold one colour's queens, in the order in which the search fills them.
type rowList struct {
	rows          []kernel.Row
	numbers       []uint8 // each row's number on the board, from 0 at the top
	inEvenColumns int     // how many rows, at the start, have their queens in even columns
}

// listSquares fills in pl.squares. For each row, that describes its squares in even columns, which are all of one
// colour, and its squares in odd columns, which are of the other.
func (pl *plan) listSquares() {
	for parity, columns := range pl.centreOut {
		for row := range pl.n {
			// Diagonals are usually numbered row + column in one direction, and n - row + column in the other. One
			// colour has only every other diagonal, so those numbers are halved.
			r := &pl.squares[parity][row]
			r.Rising, r.Falling = uint32(row+parity)/2, uint32(pl.n-row+parity)/2
			for _, col := range columns {
				if pl.symmetric() || pl.open[row]>>col&1 != 0 {
					r.Open |= 1 << (col / 2)
				}
			}
		}
	}
}

// majorRows returns the major colour's rows. The next call overwrites the result.
func (w *workspace) majorRows(t task, u arm) *rowList {
	w.listRows(&w.majorList, t.pParity, t.p.lines, u.lines)
	return &w.majorList
}

// minorRows is majorRows for the other colour.
func (w *workspace) minorRows(t task, u arm) *rowList {
	w.listRows(&w.minorList, 1-t.pParity, ^u.lines, ^t.p.lines)
	// A major placement's index in the table is the odd columns that it leaves free. Its partners are the minor
	// placements that take exactly those columns. So invert the minor colour's free columns after its last row:
	// then partners have the same index.
	w.toggleAfter(&w.minorList)
	return &w.minorList
}

// listRows sets dst to the rows of one colour. First come the rows inEven, which have the given parity and whose
// queens go in even columns. Then come the rows inOdd, which have the other parity and whose queens go in odd
// columns. Within each set, rows near the centre go first, because they have the fewest free squares.
func (pl *plan) listRows(dst *rowList, parity int, inEven, inOdd uint16) {
	dst.rows, dst.numbers = dst.rows[:0], dst.numbers[:0]
	for columns, lines := range [...]uint16{even: inEven, odd: inOdd} {
		for _, row := range pl.centreOut[parity^columns] {
			if lines>>(row/2)&1 != 0 {
				dst.rows = append(dst.rows, pl.squares[columns][row])
				dst.numbers = append(dst.numbers, uint8(row))
			}
		}
		// A position has one word, Open, for both kinds of column. The rows inEven use up the colour's even
		// columns, which leaves no column in Open. So the last of those rows inverts the bits, and from then on
		// they stand for the odd columns, all of which are still free.
		if columns == even {
			dst.inEvenColumns = len(dst.rows)
			pl.toggleAfter(dst)
		}
	}
}

// toggleAfter makes the search invert a position's open columns once it has filled the row that is now last in
// dst.
func (pl *plan) toggleAfter(dst *rowList) {
	if len(dst.rows) > 0 {
		dst.rows[len(dst.rows)-1].Toggle ^= pl.allColumns(odd)
	}
}
