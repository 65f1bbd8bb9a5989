package colours

import (
	"slices"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/word"
)

// A tracker is a search that can tell where a position's queens stand.
//
// The kernels record only which columns and diagonals are taken, not where the queens are. But the queens can be
// recovered by comparing a position with its ancestor, the position that it grew from three rows before. The two
// differ in the columns and diagonals of three queens. In each of the three rows, just one square has its column
// and both its diagonals among those lines: the square of that row's queen. Any other square of the row shares no
// line with that queen, and at most one with each of the other two, so it cannot have all three.
//
// So a tracker goes in stages of up to three rows. Before each stage it works out the queens of every position,
// gives the position a number, and writes that into spare bits of its diagonals. The kernels copy those bits to
// the position's descendants, which can therefore find their ancestor. After the last stage, queens are worked out
// only for the placements that have a partner of the other colour.
type tracker struct {
	*workspace
	stages  [2 + MaxList/stageRows]stage // the first has no rows
	filled  int                          // the last stage in use
	between [stageRows + 1]level         // the positions after each row of a stage
}

const stageRows = 3

// A stage is the positions that result from filling up to stageRows more rows than the stage before.
type stage struct {
	step
	batches []batch
	known   []ancestor // the storage for the own slices of all the batches
}

// A step is the rows of a stage. Their queens are all in columns of one parity.
type step struct {
	// If the stage has fewer than stageRows rows, the last is repeated to fill the arrays. Working out the same
	// queen twice is quicker than a loop of varying length.
	rows    [stageRows]kernel.Row
	numbers [stageRows]uint8 // each row's number on the board, from 0 at the top
	len     int
	parity  uint8 // of the columns
}

// A batch is a page of positions whose ancestors were on one page.
type batch struct {
	*kernel.Page
	step      *step      // the rows filled since the ancestors
	ancestors []ancestor // indexed by the number that a position has inherited
	own       []ancestor // the positions themselves, once they have numbers of their own
}

// An ancestor is a position whose queens are known.
type ancestor struct {
	open, rising, falling uint32
	queens                queenLists
}

// A position's diagonals need only the low MaxList bits of their two words, which leaves the top byte of each
// spare. The low byte of the position's number goes in the word of rising diagonals, and the high byte in that of
// the falling ones.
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

// fill returns the positions that have a queen in each of the rows. It reuses the stages that the previous call
// began with too.
//
// Every list since the call of start must have the same number of rows. That ensures that the stage returned has
// never had another built on it. Building on a stage overwrites its ancestors' numbers, which batch.queens needs.
func (t *tracker) fill(list *rowList) []batch {
	at, row := 0, 0
	for parity, end := range [...]int{even: list.inEvenColumns, odd: len(list.rows)} {
		for row < end {
			// If the rows do not divide into whole stages, the short stage goes first. Each stage's positions must
			// be numbered before the next, and early on there are few of them.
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

// number prepares a batch's positions to be the ancestors of the next stage. It works out and records their
// queens, and replaces the number that each has inherited with its own index in the batch.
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

// queens sets dst to the queens of position i of a batch. The position must still carry its ancestor's number, so
// the batch must not have been through stage.number.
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
		return 2*uint8(word.First(queen|1<<15)) + s.parity // bit 15 saves First's test for 0
	}
	dst.put(s.numbers[0], columnIn(&s.rows[0]))
	dst.put(s.numbers[1], columnIn(&s.rows[1]))
	dst.put(s.numbers[2], columnIn(&s.rows[2]))
}

// extend lengthens s by more elements, and returns both the whole slice and the added part. The added elements are
// not cleared, and may hold old values.
func extend[T any](s []T, more int) (whole, added []T) {
	whole = slices.Grow(s, more)[:len(s)+more]
	return whole, whole[len(s):]
}
