package colours

import "github.com/nqueens/nqueens/internal/kernel"

// A rowLister lists the rows of a colour, as the kernels take them.
type rowLister struct {
	*plan
	squares [2][MaxSize]kernel.Row // by the parity of their columns, and by row
	list    [MaxSize]kernel.Row
}

func (pl *plan) newRowLister() rowLister {
	l := rowLister{plan: pl}
	for parity, columns := range pl.centreOut {
		for row := range pl.n {
			// A colour has every other diagonal, so its own are numbered by half of
			// row + column, and of n - row + column.
			r := &l.squares[parity][row]
			r.Rising, r.Falling = uint32(row+parity)/2, uint32(pl.n-row+parity)/2
			for _, col := range columns {
				if pl.symmetric() || pl.open[row]>>col&1 != 0 {
					r.Open |= 1 << (col / 2)
				}
			}
		}
	}
	return l
}

// majorRows returns the major colour's rows in the order of filling, and how many,
// at the end, are in odd columns. The result is good until the next call.
func (l *rowLister) majorRows(t task, u arm) (rows []kernel.Row, inOddColumns int) {
	return l.rows(t.pParity, t.p.lines, u.lines)
}

// minorRows is majorRows for the other colour.
func (l *rowLister) minorRows(t task, u arm) (rows []kernel.Row, inOddColumns int) {
	rows, inOddColumns = l.rows(1-t.pParity, ^u.lines, ^t.p.lines)
	// The major's table index is the odd columns that it leaves free. Invert the
	// minor's free columns at its last row, so that both colours use the same index.
	if len(rows) > 0 {
		rows[len(rows)-1].Toggle ^= l.allColumns(odd)
	}
	return rows, inOddColumns
}

// rows lists the rows inEven, which have the given parity and their queens in even columns, and
// then the rows inOdd. Rows near the centre go first, because they have the fewest free squares.
func (l *rowLister) rows(parity int, inEven, inOdd uint16) (rows []kernel.Row, inOddColumns int) {
	rows = l.list[:0]
	for _, row := range l.centreOut[parity] {
		if inEven>>(row/2)&1 != 0 {
			rows = append(rows, l.squares[even][row])
		}
	}
	// Those rows use up the colour's even columns, which leaves a position's Open at 0.
	// The last of them sets all its bits again, and from then on they stand for the odd columns.
	inEvenColumns := len(rows)
	if inEvenColumns > 0 {
		rows[inEvenColumns-1].Toggle = l.allColumns(odd)
	}
	for _, row := range l.centreOut[1-parity] {
		if inOdd>>(row/2)&1 != 0 {
			rows = append(rows, l.squares[odd][row])
		}
	}
	return rows, len(rows) - inEvenColumns
}
