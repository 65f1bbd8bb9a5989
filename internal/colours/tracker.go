package colours

import (
	"slices"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/word"
)

// A tracker is a search that can tell where a position's queens stand.
//
// The kernels keep only the lines that the queens take. But compare a position with its
// ancestor of three rows before: the lines in which they differ are those of three queens,
// and each row has just one square on a column and two diagonals of those.
//
//	ancestor   new columns   new diagonals   the new queen of each row
//	. . . .      . x x x         x x x x          . . . .
//
// So the tracker goes in stages of up to three rows. After each but the last it works out
// the queens of every position, and writes the position's number into spare bits of its
// diagonals, which the kernels hand down to its descendants. In the last stage, by far the
// largest, only the placements that find a partner need their queens.
type tracker struct {
	*workspace
	stages  [maxStages]stage
	filled  int // the last stage that is in use; stage 0 has the roots
	between [stageRows]level
}

const stageRows, maxStages = 3, 2 + MaxList/3

// A stage is the positions after a few more rows, all of one quarter of the board.
type stage struct {
	step
	batches []batch
	known   []ancestor // the memory of the batches' own lists
}

// A step is the rows that a stage fills.
type step struct {
	rows                 [stageRows]kernel.Row
	len                  int
	rowParity, colParity uint32
}

// A batch is positions whose ancestors were on one page.
type batch struct {
	*kernel.Page
	ancestors []ancestor // by the numbers that the positions have inherited
	own       []ancestor // the positions themselves, once they are numbered
}

// An ancestor is a position whose queens are known.
type ancestor struct {
	open, rising, falling uint32
	queens                Queens
}

// A number takes the top byte of both sets of diagonals, which need MaxList bits each.
const numberShift, diagonalBits = 24, 1<<24 - 1

// start forgets the earlier positions, and begins again from some sets of open columns.
func (t *tracker) start(open []uint32) {
	t.drop(0)
	roots := &t.stages[0]
	roots.known = roots.known[:0]
	for _, columns := range open {
		roots.known = append(roots.known, ancestor{open: columns})
	}
	roots.batches = append(roots.batches, batch{Page: t.roots(open), own: roots.known})
	number(roots.batches[0].Page)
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

// fill returns the stage that has a queen in each of the rows, of which the first has the given
// parity and the last few are in odd columns. It skips the stages that the call before had too.
func (t *tracker) fill(rows []kernel.Row, rowParity, inOddColumns int) *stage {
	inEvenColumns, at := len(rows)-inOddColumns, 0
	for colParity, quarter := range [...][]kernel.Row{even: rows[:inEvenColumns], odd: rows[inEvenColumns:]} {
		for len(quarter) > 0 {
			// The short stage comes first, where positions are few.
			next := step{len: (len(quarter)-1)%stageRows + 1, rowParity: uint32(rowParity ^ colParity), colParity: uint32(colParity)}
			quarter = quarter[copy(next.rows[:next.len], quarter):]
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
			from.makeAncestors(b)
		}
		t.between[0] = append(t.between[0][:0], b.Page)
		pages := t.between[0]
		for row := range next.len {
			grown := t.grow(t.between[1+row%2][:0], pages, &to.rows[row])
			if row > 0 {
				t.spare = append(t.spare, pages...)
			}
			pages, t.between[1+row%2] = grown, grown
		}
		for _, page := range pages {
			to.batches = append(to.batches, batch{Page: page, ancestors: b.own})
		}
	}
}

// makeAncestors works out the queens of a batch's positions, and numbers them.
func (s *stage) makeAncestors(b *batch) {
	start := len(s.known)
	s.known = slices.Grow(s.known, b.Len)[:start+b.Len]
	own := s.known[start:]
	for i := range own {
		own[i] = ancestor{b.Open[i], b.Rising[i], b.Falling[i], s.queens(b, i)}
	}
	b.own = own
	number(b.Page)
}

func number(page *kernel.Page) {
	for i := range uint32(page.Len) {
		page.Rising[i] = page.Rising[i]&diagonalBits | i<<numberShift
		page.Falling[i] = page.Falling[i]&diagonalBits | i>>8<<numberShift
	}
}

// queens returns those of position i of a batch, unless that has been numbered.
func (s *stage) queens(b *batch, i int) Queens {
	if s.len == 0 {
		return Queens{}
	}
	rising, falling := b.Rising[i], b.Falling[i]
	from := &b.ancestors[rising>>numberShift|falling>>numberShift<<8]
	columns := b.Open[i] ^ from.open ^ s.rows[s.len-1].Toggle
	rising, falling = rising^from.rising, falling^from.falling
	var added uint64
	for i := range s.rows[:s.len] {
		row := &s.rows[i]
		queen := columns & (rising >> (row.Rising % 32)) & (falling >> (row.Falling % 32))
		added |= (uint64(word.First(queen))<<1 | uint64(s.colParity)) << ((row.Rising - s.rowParity&s.colParity) * columnBits % 64)
	}
	if s.rowParity == even {
		return Queens{from.queens.even | added, from.queens.odd}
	}
	return Queens{from.queens.even, from.queens.odd | added}
}
