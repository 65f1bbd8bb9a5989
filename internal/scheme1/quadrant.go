package scheme1

import (
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// maxTabulated is the most columns whose placements a table stores.
const maxTabulated = 7

// A quadrant is a corner of the board, with its rows and columns numbered as in an arm.
type quadrant struct {
	lines    int
	middle   arm                              // the middle line, if the quadrant must use it
	queens   [MaxSize / 2][MaxSize / 2]uint64 // by column and row: a queen's diagonals, or 0 if closed
	crossing uint64                           // the bits that mean the same outside the quadrant
}

// A table lists the placements of queens on some columns of a quadrant, for each
// set of rows that they might use.
type table struct {
	quadrant *quadrant
	columns  arm
	late     arm      // the columns that are left out, to be added for each list
	starts   []uint32 // in words, by the rank of the rows
	words    []uint64
}

func (t *table) list(rank uint16) []uint64 { return t.words[t.starts[rank]:t.starts[rank+1]] }

// A tabler makes one worker's tables.
type tabler struct {
	plan    *plan
	stop    <-chan struct{}      // once closed, lists may come out short
	latest  map[*quadrant]*table // the next task often wants the same
	scratch table
}

// table returns a table that is good until the next call for the same quadrant.
func (b *tabler) table(q *quadrant, columns arm) *table {
	t := b.latest[q]
	if t == nil {
		t = new(table)
		b.latest[q] = t
	}
	if t.quadrant == nil || t.columns != columns {
		b.build(t, q, columns)
	}
	return t
}

// build adds one column after another, each time to every list so far.
func (b *tabler) build(t *table, q *quadrant, columns arm) {
	t.quadrant, t.starts = q, append(t.starts[:0], 0, 1)
	t.words = append(t.words[:0], 0)
	late := columns | q.middle
	for queens := 1; late != 0 && queens <= maxTabulated; queens++ {
		column := &q.queens[word.First(late)]
		late = word.Rest(late)
		next := &b.scratch
		next.quadrant, next.starts, next.words = q, append(next.starts[:0], 0), next.words[:0]
		for _, rows := range below(b.plan.arms[queens], 1<<q.lines) {
			wanted := late != 0 || rows&q.middle == q.middle
			if wanted && (len(next.words) < longList || !parallel.Stopped(b.stop)) {
				next.words = b.addColumn(next.words, t, column, rows)
			}
			next.starts = append(next.starts, uint32(len(next.words)))
		}
		*t, *next = *next, *t
	}
	t.columns, t.late = columns, late
	if late == 0 {
		q.keepCrossing(t.words)
	}
}

// addColumn is extend for one column.
func (b *tabler) addColumn(dst []uint64, t *table, column *[MaxSize / 2]uint64, rows arm) []uint64 {
	for rest := rows; rest != 0; rest = word.Rest(rest) {
		if queen := column[word.First(rest)]; queen != 0 {
			dst = appendUnions(dst, queen, t.list(b.plan.rank[rows^word.Lowest(rest)]))
		}
	}
	return dst
}

// appendUnions appends x|y for each y that shares no bit with x.
func appendUnions(dst []uint64, x uint64, ys []uint64) []uint64 {
	end := len(dst)
	dst = slices.Grow(dst, len(ys))[:end+len(ys)]
	for _, y := range ys {
		dst[end] = x | y
		if x&y == 0 {
			end++
		}
	}
	return dst[:end]
}

// extend appends the placements on rows that add a queen in each of more columns
// to one of t's, and both avoid and include the diagonals held.
func (b *tabler) extend(dst []uint64, t *table, more, rows arm, held uint64) []uint64 {
	if more == 0 {
		return appendUnions(dst, held, t.list(b.plan.rank[rows]))
	}
	queens := &t.quadrant.queens[word.First(more)]
	for rest := rows; rest != 0 && !parallel.Stopped(b.stop); rest = word.Rest(rest) {
		if queen := queens[word.First(rest)]; queen != 0 && queen&held == 0 {
			dst = b.extend(dst, t, word.Rest(more), rows^word.Lowest(rest), held|queen)
		}
	}
	return dst
}

// list returns t's placements on the rows, using scratch if they are not stored.
func (b *tabler) list(t *table, rows arm, scratch *[]uint64) []uint64 {
	rows |= t.quadrant.middle
	if t.late == 0 {
		return t.list(b.plan.rank[rows])
	}
	*scratch = b.extend((*scratch)[:0], t, t.late, rows, 0)
	t.quadrant.keepCrossing(*scratch)
	return *scratch
}

func (q *quadrant) keepCrossing(words []uint64) {
	for i := range words {
		words[i] &= q.crossing
	}
}
