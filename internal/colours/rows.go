package colours

import "github.com/nqueens/nqueens/internal/kernel"

// A rowLister lists the rows of a colour, as the kernels take them.
type rowLister struct {
	*plan
	squares [2][MaxSize]kernel.Row // by the parity of their columns, and by row
}

// A rowList is the rows of one colour, in the order of filling.
type rowList struct {
	rows          []kernel.Row
	numbers       []rowNumber
	inEvenColumns int // how many rows, at the start, have their queens in even columns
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

// majorRows sets dst to the major colour's rows.
func (l *rowLister) majorRows(dst *rowList, t task, u arm) {
	l.list(dst, t.pParity, t.p.lines, u.lines)
}

// minorRows sets dst to the minor colour's rows.
func (l *rowLister) minorRows(dst *rowList, t task, u arm) {
	l.list(dst, 1-t.pParity, ^u.lines, ^t.p.lines)
	// The major's table index is the odd columns that it leaves free. Invert the
	// minor's free columns at its last row, so that both colours use the same index.
	l.toggleAfter(dst)
}

// list takes the rows inEven, which have the given parity and their queens in even columns, and
// then the rows inOdd. Rows near the centre go first, because they have the fewest free squares.
func (l *rowLister) list(dst *rowList, parity int, inEven, inOdd uint16) {
	dst.rows, dst.numbers = dst.rows[:0], dst.numbers[:0]
	for columns, lines := range [...]uint16{even: inEven, odd: inOdd} {
		for _, row := range l.centreOut[parity^columns] {
			if lines>>(row/2)&1 != 0 {
				dst.rows = append(dst.rows, l.squares[columns][row])
				dst.numbers = append(dst.numbers, rowNumber{uint8(row), uint8(l.n - 1 - row)})
			}
		}
		// The first rows use up the colour's even columns, which leaves a position's Open at 0. The
		// last of them sets all its bits again, and from then on they stand for the odd columns.
		if columns == even {
			dst.inEvenColumns = len(dst.rows)
			l.toggleAfter(dst)
		}
	}
}

// toggleAfter makes the last row so far invert the open columns.
func (l *rowLister) toggleAfter(dst *rowList) {
	if len(dst.rows) > 0 {
		dst.rows[len(dst.rows)-1].Toggle ^= l.allColumns(odd)
	}
}
