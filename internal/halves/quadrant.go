package halves

import (
	"slices"
	"sync/atomic"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

const (
	// maxSharedSize is the largest board whose western tables are kept for other
	// tasks. Past it they are too many, and cheap beside a join.
	maxSharedSize = 19
	// maxTabulated is the most columns whose placements a table stores.
	maxTabulated = 7
)

// A quadrant is a corner of the board, with its rows and columns numbered as in an arm.
type quadrant struct {
	lines    int
	middle   arm                              // the middle line, if the quadrant must use it
	queens   [MaxSize / 2][MaxSize / 2]uint64 // by column and row: a queen's diagonals, or 0 if closed
	crossing uint64                           // the bits that mean the same outside the quadrant
	shared   []atomic.Pointer[table]          // by columns, or nil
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
	plan    *Plan
	kind    kernel.Kind
	stop    <-chan struct{}      // once closed, lists may come out short
	latest  map[*quadrant]*table // the next task often wants the same
	scratch table
	held    [1 + kernel.Slack]uint64
}

// table returns a table that is good until the next call for the same quadrant.
func (b *tabler) table(q *quadrant, columns arm) *table {
	if q.shared != nil {
		if t := q.shared[columns].Load(); t != nil {
			return t
		}
	}
	t := b.latest[q]
	if t == nil {
		t = new(table)
		b.latest[q] = t
	}
	if t.quadrant == nil || t.columns != columns {
		b.build(t, q, columns)
	}
	if q.shared != nil {
		words := append(make([]uint64, 0, len(t.words)+kernel.Slack), t.words...)
		q.shared[columns].Store(&table{q, columns, t.late, slices.Clone(t.starts), words})
	}
	return t
}

// build adds one column after another, each time to every list so far.
func (b *tabler) build(t *table, q *quadrant, columns arm) {
	t.quadrant, t.starts = q, append(t.starts[:0], 0, 1)
	t.words = append(slices.Grow(t.words[:0], 1+kernel.Slack), 0)
	late := columns | q.middle
	for queens := 1; late != 0 && queens <= maxTabulated; queens++ {
		column := &q.queens[word.First(late)]
		late = word.Rest(late)
		next := &b.scratch
		next.quadrant, next.starts, next.words = q, append(next.starts[:0], 0), next.words[:0]
		for _, rows := range below(b.plan.arms[queens], 1<<q.lines) {
			wanted := late != 0 || rows&q.middle == q.middle
			if wanted && (len(next.words) < callSize || !parallel.Stopped(b.stop)) {
				next.words = b.addColumn(next.words, t, column, rows)
			}
			next.starts = append(next.starts, uint32(len(next.words)))
		}
		*t, *next = *next, *t
	}
	t.columns, t.late, t.words = columns, late, slices.Grow(t.words, kernel.Slack)
	if late == 0 {
		q.keepCrossing(t.words)
	}
}

// addColumn is extend for one column. Its lists are too short for a kernel to pay.
func (b *tabler) addColumn(dst []uint64, t *table, column *[MaxSize / 2]uint64, rows arm) []uint64 {
	for rest := rows; rest != 0; rest = word.Rest(rest) {
		queen, list := column[word.First(rest)], t.list(b.plan.rank[rows^word.Lowest(rest)])
		if queen == 0 {
			continue
		}
		end := len(dst)
		dst = slices.Grow(dst, len(list))[:end+len(list)]
		for _, w := range list {
			dst[end] = w | queen
			if w&queen == 0 {
				end++
			}
		}
		dst = dst[:end]
	}
	return dst
}

// extend appends the placements on rows that add a queen in each of more columns
// to one of t's, and both avoid and include the diagonals held.
func (b *tabler) extend(dst []uint64, t *table, more, rows arm, held uint64) []uint64 {
	if more == 0 {
		b.held[0] = held
		return b.kind.Combine(dst, b.held[:1], t.list(b.plan.rank[rows]))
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
