package colours

import (
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/pool"
	"github.com/nqueens/nqueens/internal/word"
)

// A Lister finds the solutions of a part, as they are asked for. A major and a minor placement that have the same
// cell of the table are partners: together they make a solution. A count only multiplies their numbers, but a
// Lister forms every such pair, and each pair stands for up to eight boards.
//
// So its table holds no counts. Bit 0 of a cell says that some major placement has that cell. The other bits hold
// the head of a linked list of the cell's minor placements, as an index in minors, or 0 if there are none.
type Lister struct {
	*workspace
	major, minor tracker
	reflections  [1 << 16]symmetry // which images each cell's solutions stand for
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
// index of the next node in Lister.minors, or 0 at the end.
type linkedMinor struct {
	queens placement
	next   uint32
}

var listers pool.BySize[Lister]

// Open returns a Lister at the start of the part.
func (p Part) Open() *Lister {
	w, space := listers.Get(p.plan.n), p.plan.newWorkspace(p.kind, nil)
	w.workspace, w.major.workspace, w.minor.workspace = space, space, space
	w.source, w.nextPiece, w.untried, w.unpaired, w.unwritten, w.pairs = p, 0, nil, nil, nil, w.pairs[:0]
	w.out.n, w.out.mirror = uint(p.plan.n), NewMirror(p.plan.n)
	return w
}

// Close returns the Lister's memory to a pool, for a later Open to reuse. Calling it is optional: otherwise the
// garbage collector frees the memory.
func (w *Lister) Close() {
	w.clearTable()
	w.major.drop(0)
	w.minor.drop(0)
	n := w.n // once the workspace is in its pool, another goroutine may take it
	workspaces.Put(n, w.workspace)
	listers.Put(n, w)
}

func (w *Lister) clearTable() { clear(w.table[:w.tableOffset(len(w.piece.c))]) }

// Next returns some more boards, or none at the end of the part. The next call overwrites them.
func (w *Lister) Next() []Columns {
	if len(w.unwritten) == 0 {
		w.unwritten = w.nextPairs()
	}
	for ; len(w.unwritten) == 0; w.unwritten = w.nextPairs() {
		if w.nextPiece == w.source.pieces.len {
			return nil
		}
		w.start(w.nextPiece)
		w.nextPiece++
	}
	some := w.unwritten[:min(len(w.unwritten), batchPairs)]
	w.unwritten = w.unwritten[len(some):]
	return w.out.write(some)
}

// start begins a piece.
func (w *Lister) start(piece int) {
	w.clearTable()
	w.piece, w.untried = w.source.piece(piece)
	major, minor := w.evenColumns(w.piece)
	w.major.start(major[:len(w.piece.c)])
	w.minor.start(minor[:len(w.piece.c)])
}

// nextPairs returns some more solutions of the piece, or none at its end.
func (w *Lister) nextPairs() []pair {
	w.nextPartners()
	for len(w.pairs) == 0 {
		switch {
		case len(w.unpaired) > 0:
			w.pairMajors(&w.unpaired[0])
			w.unpaired = w.unpaired[1:]
		case len(w.untried) > 0:
			w.place(w.untried[0])
			w.untried = w.untried[1:]
		default:
			return nil
		}
	}
	return w.pairs
}

// place finds both colours' placements for one u.
func (w *Lister) place(u arm) {
	if w.skips(w.piece, u) {
		return
	}
	w.unpaired = w.major.fill(w.majorRows(w.piece, u))
	if len(w.unpaired) > 0 {
		w.clearTable()
		w.markCells(w.piece, u, w.unpaired)
		w.linkMinors(w.minor.fill(w.minorRows(w.piece, u)))
	}
}

// pairMajors sets w.pairs to one pair for each major placement of a batch that has a partner. The pair has the
// first minor placement in the cell's list, and nextPartners moves on to the others.
func (w *Lister) pairMajors(b *batch) {
	matched := w.matching(b.Page, minorBits)
	w.majors, _ = extend(w.majors[:0], len(matched))
	w.pairs, _ = extend(w.pairs[:0], len(matched))
	for at, i := range matched {
		cell := uint16(b.Open[i])
		b.queens(w.majors[at].lists(), i)
		w.pairs[at] = pair{&w.majors[at], &w.minors[w.table[cell]>>1], boardsOf[w.reflections[cell]]}
	}
}

// nextPartners moves each pair on to the next minor placement in its list, and drops the pairs that have reached
// the end. Following one list at a time would mispredict a branch at the end of each. Taking one step in all the
// lists at once, in rounds as the kernels do, avoids that.
func (w *Lister) nextPartners() {
	pairs, kept := w.pairs, uint(0)
	for i := range pairs {
		next := pairs[i].minor.next
		pairs[kept] = pairs[i]
		pairs[kept].minor = &w.minors[next]
		kept += word.NonEmpty(next)
	}
	w.pairs = pairs[:kept]
}

// markCells sets majorBit in each cell that has a major placement, unless the cell's solutions stand for nothing.
// It also records in w.reflections which images each cell's solutions stand for.
func (w *Lister) markCells(t task, u arm, majors []batch) {
	table, reflections := &w.table, &w.reflections
	for _, b := range majors {
		for _, cell := range b.Open[:b.Len] {
			table[uint16(cell)] = majorBit
		}
	}
	for i, c := range t.c {
		s, offset := w.shareOf(t, c, u), uint16(w.tableOffset(i))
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
func (w *Lister) linkMinors(minors []batch) {
	w.minors = append(w.minors[:0], linkedMinor{})
	for at := range minors {
		b := &minors[at]
		matched, first := w.matching(b.Page, majorBit), len(w.minors)
		w.minors, _ = extend(w.minors, len(matched))
		for at, i := range matched {
			minor, cell := &w.minors[first+at], &w.table[uint16(b.Open[i])]
			b.queens(minor.queens.lists(), i)
			minor.next, *cell = *cell>>1, uint32(first+at)<<1|majorBit
		}
	}
}

// matching returns the indexes of a page's placements whose cell of the table has any of the given bits set.
// Picking them out first, without a branch, saves the caller a test that the CPU could not predict.
func (w *Lister) matching(page *kernel.Page, bits uint32) []uint32 {
	table, matched, count := &w.table, &w.matched, uint(0)
	for i, cell := range page.Open[:page.Len] {
		matched[count%kernel.PageSize] = uint32(i)
		count += word.NonEmpty(table[uint16(cell)] & bits)
	}
	return matched[:count]
}
