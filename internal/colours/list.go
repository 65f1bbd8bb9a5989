package colours

import (
	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/pool"
	"github.com/nqueens/nqueens/internal/word"
)

// A Cursor finds the solutions of a part, as they are asked for. A major and a minor placement that have the same
// cell of the table are partners: together they make a solution. A count only multiplies their numbers, but a
// Cursor forms every such pair, and each pair stands for up to eight boards.
//
// So its table holds no counts. Bit 0 of a cell says that some major placement has that cell. The other bits hold
// the head of a linked list of the cell's minor placements, as an index in minors, or 0 if there are none.
type Cursor struct {
	*workspace
	major, minor tracker
	reflections  [1 << 16]geometry.Symmetry // which images each cell's solutions stand for
	matched      [kernel.PageSize]uint32
	minors       []linkedMinor // the first is unused, so that 0 can mean none
	majors       []placement   // the major placements of one batch that have a partner
	pairs        []pair        // the solutions of the current round: see nextPartners
	out          boardWriter

	// What is left to do, from the largest unit to the smallest.
	source    Part
	nextPiece int
	piece     task
	untried   []arm   // the piece's choices of u
	unpaired  []batch // the major placements of one u
	unwritten []pair
}

const majorBit, minorBits = 1, ^uint32(1)

// A linkedMinor is a minor placement, as a node in the linked list of those that have the same cell. next is the
// index of the next node in Cursor.minors, or 0 at the end.
type linkedMinor struct {
	queens placement
	next   uint32
}

var cursors pool.BySize[Cursor]

// Open returns a Cursor at the start of the part.
func (p Part) Open() *Cursor {
	cur, space := cursors.Get(p.plan.n), p.plan.newWorkspace(p.kind, nil)
	cur.workspace, cur.major.workspace, cur.minor.workspace = space, space, space
	cur.source, cur.nextPiece, cur.untried, cur.unpaired, cur.unwritten, cur.pairs = p, 0, nil, nil, nil, cur.pairs[:0]
	cur.out.n, cur.out.mirror = uint(p.plan.n), NewMirror(p.plan.n)
	return cur
}

// Close returns the Cursor's memory to a pool, for a later Open to reuse. Calling it is optional: otherwise the
// garbage collector frees the memory.
func (cur *Cursor) Close() {
	cur.clearTable()
	cur.major.drop(0)
	cur.minor.drop(0)
	n := cur.n // once the workspace is in its pool, another goroutine may take it
	workspaces.Put(n, cur.workspace)
	cursors.Put(n, cur)
}

func (cur *Cursor) clearTable() { clear(cur.table[:cur.tableOffset(len(cur.piece.c))]) }

// Next returns some more boards, or none at the end of the part. The next call overwrites them.
func (cur *Cursor) Next() []Columns {
	if len(cur.unwritten) == 0 {
		cur.unwritten = cur.nextPairs()
	}
	for ; len(cur.unwritten) == 0; cur.unwritten = cur.nextPairs() {
		if cur.nextPiece == cur.source.pieces.len {
			return nil
		}
		cur.start(cur.nextPiece)
		cur.nextPiece++
	}
	some := cur.unwritten[:min(len(cur.unwritten), batchPairs)]
	cur.unwritten = cur.unwritten[len(some):]
	return cur.out.write(some)
}

// start begins a piece.
func (cur *Cursor) start(piece int) {
	cur.clearTable()
	cur.piece, cur.untried = cur.source.piece(piece)
	major, minor := cur.evenColumns(cur.piece)
	cur.major.start(major[:len(cur.piece.c)])
	cur.minor.start(minor[:len(cur.piece.c)])
}

// nextPairs returns some more solutions of the piece, or none at its end.
func (cur *Cursor) nextPairs() []pair {
	cur.nextPartners()
	for len(cur.pairs) == 0 {
		switch {
		case len(cur.unpaired) > 0:
			cur.pairMajors(&cur.unpaired[0])
			cur.unpaired = cur.unpaired[1:]
		case len(cur.untried) > 0:
			cur.place(cur.untried[0])
			cur.untried = cur.untried[1:]
		default:
			return nil
		}
	}
	return cur.pairs
}

// place finds both colours' placements for one u.
func (cur *Cursor) place(u arm) {
	if cur.skips(cur.piece, u) {
		return
	}
	cur.unpaired = cur.major.fill(cur.majorRows(cur.piece, u))
	if len(cur.unpaired) > 0 {
		cur.clearTable()
		cur.markCells(cur.piece, u, cur.unpaired)
		cur.linkMinors(cur.minor.fill(cur.minorRows(cur.piece, u)))
	}
}

// pairMajors sets cur.pairs to one pair for each major placement of a batch that has a partner. The pair has the
// first minor placement in the cell's list, and nextPartners moves on to the others.
func (cur *Cursor) pairMajors(b *batch) {
	matched := cur.matching(b.Page, minorBits)
	cur.majors, _ = extend(cur.majors[:0], len(matched))
	cur.pairs, _ = extend(cur.pairs[:0], len(matched))
	for at, i := range matched {
		cell := uint16(b.Open[i])
		b.queens(cur.majors[at].lists(), i)
		cur.pairs[at] = pair{&cur.majors[at], &cur.minors[cur.table[cell]>>1], boardsOf[cur.reflections[cell]]}
	}
}

// nextPartners moves each pair on to the next minor placement in its list, and drops the pairs that have reached
// the end. Following one list at a time would mispredict a branch at the end of each. Taking one step in all the
// lists at once, in rounds as the kernels do, avoids that.
func (cur *Cursor) nextPartners() {
	pairs, kept := cur.pairs, uint(0)
	for i := range pairs {
		next := pairs[i].minor.next
		pairs[kept] = pairs[i]
		pairs[kept].minor = &cur.minors[next]
		kept += word.NonEmpty(next)
	}
	cur.pairs = pairs[:kept]
}

// markCells sets majorBit in each cell that has a major placement, unless the cell's solutions stand for nothing.
// It also records in cur.reflections which images each cell's solutions stand for.
func (cur *Cursor) markCells(t task, u arm, majors []batch) {
	table, reflections := &cur.table, &cur.reflections
	for _, b := range majors {
		for _, cell := range b.Open[:b.Len] {
			table[uint16(cell)] = majorBit
		}
	}
	for i, c := range t.c {
		s, offset := cur.shareOf(t, c, u), uint16(cur.tableOffset(i))
		for _, cell := range t.cells[:s.tieStart] {
			table[offset|cell] = 0
		}
		for _, cell := range t.cells[s.tieStart:s.tieEnd] {
			reflections[offset|cell] = s.atTie
		}
		for _, cell := range t.cells[s.tieEnd:] {
			reflections[offset|cell] = s.aboveTie
		}
	}
}

// linkMinors adds each minor placement to the list of its cell, if markCells has marked that cell.
func (cur *Cursor) linkMinors(minors []batch) {
	cur.minors = append(cur.minors[:0], linkedMinor{})
	for at := range minors {
		b := &minors[at]
		matched, first := cur.matching(b.Page, majorBit), len(cur.minors)
		cur.minors, _ = extend(cur.minors, len(matched))
		for at, i := range matched {
			minor, cell := &cur.minors[first+at], &cur.table[uint16(b.Open[i])]
			b.queens(minor.queens.lists(), i)
			minor.next, *cell = *cell>>1, uint32(first+at)<<1|majorBit
		}
	}
}

// matching returns the indexes of a page's placements whose cell of the table has any of the given bits set.
// Picking them out first, without a branch, saves the caller a test that the CPU could not predict.
func (cur *Cursor) matching(page *kernel.Page, bits uint32) []uint32 {
	table, matched, count := &cur.table, &cur.matched, uint(0)
	for i, cell := range page.Open[:page.Len] {
		matched[count%kernel.PageSize] = uint32(i)
		count += word.NonEmpty(table[uint16(cell)] & bits)
	}
	return matched[:count]
}
