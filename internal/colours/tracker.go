package colours

import (
	"slices"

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
	// A short stage repeats its last row. Reading one queen twice is quicker than a loop.
	rows    [stageRows]kernel.Row
	numbers [stageRows]uint8 // of those rows, from the top
	len     int
	parity  uint8 // of the columns
}

// A batch is a page of positions whose ancestors were on one page.
type batch struct {
	*kernel.Page
	step      *step      // the rows filled since the ancestors
	ancestors []ancestor // by the numbers that the positions have inherited
	own       []ancestor // the positions themselves, once they have numbers of their own
}

// An ancestor is a position whose queens are known.
type ancestor struct {
	open, rising, falling uint32
	queens                queenLists
}

// Diagonals need only MaxList bits, so a position's number has its low byte above the rising ones, and its
// high byte above the falling ones.
const numberShift, diagonalBits = MaxList, 1<<MaxList - 1

// start forgets the earlier positions, and begins again from some sets of open columns.
func (t *tracker) start(open []uint32) {
	t.drop(0)
	first := &t.stages[0]
	first.known = append(first.known, ancestor{}) // the roots all descend from the empty board
	first.batches = append(first.batches, batch{Page: t.roots(open), step: &first.step, ancestors: first.known})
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

// fill returns the positions that have a queen in each of the rows. It skips the stages that the call before had too.
// All lists since start must be of one length: the last stage is then never one that was renumbered.
func (t *tracker) fill(list *rowList) []batch {
	at, row := 0, 0
	for parity, end := range [...]int{even: list.inEvenColumns, odd: len(list.rows)} {
		for row < end {
			// A short stage comes first, where positions are few.
			next := step{len: (end-row-1)%stageRows + 1, parity: uint8(parity)}
			for i := range stageRows {
				from := row + min(i, next.len-1)
				next.rows[i], next.numbers[i] = list.rows[from], list.numbers[from]
			}
			row += next.len
			if at++; at > t.filled || t.stages[at].step != next {
				t.drop(at)
				t.advance(next)
			}
		}
	}
	return t.stages[at].batches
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
			t.between[row+1] = t.grow(t.between[row+1][:0], t.between[row], &to.rows[row])
			if row > 0 {
				t.spare = append(t.spare, t.between[row]...)
			}
		}
		for _, page := range t.between[next.len] {
			to.batches = append(to.batches, batch{Page: page, step: &to.step, ancestors: b.own})
		}
	}
}

// number makes a batch's positions ancestors: it works out their queens, and numbers them.
func (s *stage) number(b *batch) {
	s.known, b.own = extend(s.known, b.Len)
	for i := range uint32(b.Len) {
		a := &b.own[i]
		a.open, a.rising, a.falling = b.Open[i], b.Rising[i], b.Falling[i]
		b.queens(&a.queens, i)
		b.Rising[i] = a.rising&diagonalBits | i<<numberShift
		b.Falling[i] = a.falling&diagonalBits | i>>8<<numberShift
	}
}

// queens sets dst to those of position i of a batch, which must still have its ancestor's number.
func (b *batch) queens(dst *queenLists, i uint32) {
	s := b.step
	rising, falling := b.Rising[i], b.Falling[i]
	from := &b.ancestors[rising>>numberShift|falling>>numberShift<<8]
	*dst = from.queens
	if s.len == 0 { // a root
		return
	}
	// These are the lines that the stage's queens have taken.
	columns := b.Open[i] ^ from.open ^ s.rows[stageRows-1].Toggle
	rising, falling = rising^from.rising, falling^from.falling
	columnIn := func(row *kernel.Row) uint8 {
		queen := columns & (rising >> (row.Rising % 32)) & (falling >> (row.Falling % 32))
		return 2*uint8(word.First(queen|1<<15)) + s.parity // with bit 15, First needs no test for 0
	}
	dst.put(s.numbers[0], columnIn(&s.rows[0]))
	dst.put(s.numbers[1], columnIn(&s.rows[1]))
	dst.put(s.numbers[2], columnIn(&s.rows[2]))
}

// extend returns s with more elements, and those. They are not cleared.
func extend[T any](s []T, more int) (whole, added []T) {
	whole = slices.Grow(s, more)[:len(s)+more]
	return whole, whole[len(s):]
}
