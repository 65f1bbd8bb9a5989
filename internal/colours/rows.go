package colours

import "github.com/nqueens/nqueens/internal/kernel"

// A rowList is the rows of one colour, in the order of filling.
type rowList struct {
	rows          []kernel.Row
	numbers       []uint8 // of the rows, from the top
	inEvenColumns int     // how many rows, at the start, have their queens in even columns
}

// listSquares sets the squares of each row, for each parity of their columns.
func (pl *plan) listSquares() {
	for parity, columns := range pl.centreOut {
		for row := range pl.n {
			// A colour has every other diagonal, so its own are numbered by half of
			// row + column, and of n - row + column.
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

// majorRows returns the major colour's rows, which are good until its next call.
func (w *workspace) majorRows(t task, u arm) *rowList {
	w.listRows(&w.majorList, t.pParity, t.p.lines, u.lines)
	return &w.majorList
}

// minorRows is majorRows for the other colour.
func (w *workspace) minorRows(t task, u arm) *rowList {
	w.listRows(&w.minorList, 1-t.pParity, ^u.lines, ^t.p.lines)
	// The major's table index is the odd columns that it leaves free. Invert the
	// minor's free columns at its last row, so that both colours use the same index.
	w.toggleAfter(&w.minorList)
	return &w.minorList
}

// listRows takes the rows inEven, which have the given parity and their queens in even columns, and
// then the rows inOdd. Rows near the centre go first, because they have the fewest free squares.
func (pl *plan) listRows(dst *rowList, parity int, inEven, inOdd uint16) {
	dst.rows, dst.numbers = dst.rows[:0], dst.numbers[:0]
	for columns, lines := range [...]uint16{even: inEven, odd: inOdd} {
		for _, row := range pl.centreOut[parity^columns] {
			if lines>>(row/2)&1 != 0 {
				dst.rows = append(dst.rows, pl.squares[columns][row])
				dst.numbers = append(dst.numbers, uint8(row))
			}
		}
		// The first rows use up the colour's even columns, which leaves a position's Open at 0. The
		// last of them sets all its bits again, and from then on they stand for the odd columns.
		if columns == even {
			dst.inEvenColumns = len(dst.rows)
			pl.toggleAfter(dst)
		}
	}
}

// toggleAfter makes the last row so far invert the open columns.
func (pl *plan) toggleAfter(dst *rowList) {
	if len(dst.rows) > 0 {
		dst.rows[len(dst.rows)-1].Toggle ^= pl.allColumns(odd)
	}
}
