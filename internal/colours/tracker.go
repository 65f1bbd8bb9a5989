package colours

import (
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/word"
)

// A tracker is a search that can tell where a position's queens stand.
//
// The kernels keep only the lines that queens have taken. But compare a position with its
// ancestor of three rows before. They differ in the columns and diagonals of three queens, and
// in each of those rows just one square is on three such lines: that of the row's own queen.
// Any other square would need its three lines from three other queens, and there are only two.
//
// So a tracker goes in stages of up to three rows. Before each it works out the queens of every
// position, and writes the position's number into spare bits of its diagonals, which the kernels
// hand down. After the last, only the placements that find a partner need their queens.
type tracker struct {
	*workspace
	stages  [2 + MaxList/stageRows]stage // the first has no rows
	filled  int                          // the last stage in use
	between [stageRows + 1]level         // the positions after each row of a stage
}

const stageRows = 3

// A stage is the positions after a few more rows.
type stage struct {
	step
	batches []batch
	known   []ancestor // the array behind each batch's own
}

// A step is the rows of a stage. Their queens are all in columns of one parity.
type step struct {
	rows   [stageRows]kernel.Row // only the last len are used
	len    int
	parity uint64
}

// A batch is a page of positions whose ancestors were on one page.
type batch struct {
	*kernel.Page
	ancestors []ancestor // by the numbers that the positions have inherited
	own       []ancestor // the positions themselves, once they have numbers of their own
}

// An ancestor is a position whose queens are known.
type ancestor struct {
	open, rising, falling uint32
	queens                placement
}

// A placement is the columns of one colour's queens, in five bits for each row. The row
// filled last has the lowest bits, and only a colour with over half of the queens needs high.
type placement struct{ low, high uint64 }

const (
	columnBits = 5
	lowRows    = MaxList / 2
	lowBits    = lowRows * columnBits
)

// then returns p with the columns of more queens, which take some bits.
func (p placement) then(columns uint64, bits uint) placement {
	return placement{(p.low<<(bits%64) | columns) % (1 << lowBits), p.high<<(bits%64) | p.low>>((lowBits-bits)%64)}
}

// A position's number takes the top byte of each set of diagonals, which need MaxList bits.
const numberShift, diagonalBits = MaxList, 1<<MaxList - 1

// start forgets the earlier positions, and begins again from some sets of open columns.
func (t *tracker) start(open []uint32) {
	t.drop(0)
	first := &t.stages[0]
	first.known = append(first.known, ancestor{}) // the roots all descend from the empty board
	first.batches = append(first.batches, batch{Page: t.roots(open), ancestors: first.known})
}

// drop forgets the stages from first on, and keeps their pages for reuse.
func (t *tracker) drop(first int) {
	for i := first; i <= t.filled; i++ {
		s := &t.stages[i]
		for _, b := range s.batches {
			t.spare = append(t.spare, b.Page)
		}
		s.batches, s.known = s.batches[:0], s.known[:0]
	}
	t.filled = max(first-1, 0)
}

// fill returns the stage that has a queen in each of the rows. It skips the stages that the call before had too.
func (t *tracker) fill(list *rowList) *stage {
	at := 0
	for parity, rows := range [...][]kernel.Row{even: list.rows[:list.inEvenColumns], odd: list.rows[list.inEvenColumns:]} {
		for len(rows) > 0 {
			next := step{len: (len(rows)-1)%stageRows + 1, parity: uint64(parity)} // a short stage comes first, where positions are few
			rows = rows[copy(next.rows[stageRows-next.len:], rows):]
			if at++; at > t.filled || t.stages[at].step != next {
				t.drop(at)
				t.advance(next)
			}
		}
	}
	return &t.stages[at]
}

// advance adds a stage.
func (t *tracker) advance(next step) {
	from, to := &t.stages[t.filled], &t.stages[t.filled+1]
	to.step = next
	t.filled++
	for i := range from.batches {
		b := &from.batches[i]
		if b.own == nil {
			from.number(b)
		}
		t.between[0] = append(t.between[0][:0], b.Page)
		for row := range next.len {
			t.between[row+1] = t.grow(t.between[row+1][:0], t.between[row], &to.rows[stageRows-next.len+row])
			if row > 0 {
				t.spare = append(t.spare, t.between[row]...)
			}
		}
		for _, page := range t.between[next.len] {
			to.batches = append(to.batches, batch{Page: page, ancestors: b.own})
		}
	}
}

// number makes a batch's positions ancestors: it works out their queens, and numbers them.
func (s *stage) number(b *batch) {
	start := len(s.known)
	for i := range uint32(b.Len) {
		s.known = append(s.known, ancestor{b.Open[i], b.Rising[i], b.Falling[i], s.queens(b, i)})
		b.Rising[i] = b.Rising[i]&diagonalBits | i<<numberShift
		b.Falling[i] = b.Falling[i]&diagonalBits | i>>8<<numberShift
	}
	b.own = s.known[start:]
}

// queens returns those of position i of a batch, which must still have its ancestor's number.
func (s *stage) queens(b *batch, i uint32) placement {
	rising, falling := b.Rising[i], b.Falling[i]
	from := &b.ancestors[rising>>numberShift|falling>>numberShift<<8]
	columns := b.Open[i] ^ from.open ^ s.rows[stageRows-1].Toggle
	rising, falling = rising^from.rising, falling^from.falling
	columnIn := func(row *kernel.Row) uint64 {
		queen := columns & (rising >> (row.Rising % 32)) & (falling >> (row.Falling % 32))
		return 2*uint64(word.First(queen|1<<15)) + s.parity
	}
	// It is quicker to read three rows always, and drop those that a short stage lacks.
	added, bits := columnIn(&s.rows[0])<<(2*columnBits)|columnIn(&s.rows[1])<<columnBits|columnIn(&s.rows[2]), uint(s.len*columnBits)
	return from.queens.then(added&(1<<(bits%64)-1), bits)
}
