package colours

import (
	"sync"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/word"
)

// A Lister finds the solutions of a part, as they are asked for. Where a count multiplies the two
// colours' placements in each cell, it pairs them, and each pair stands for up to eight boards.
//
// In each cell of its table, bit 0 says that a major placement is there. The other bits
// hold the index in minors of the cell's latest minor placement, or 0.
type Lister struct {
	*workspace
	major, minor tracker
	reflections  [1 << 16]symmetry // of each cell
	matched      [kernel.PageSize]uint32
	minors       []linkedMinor // the first is unused, so that 0 can mean none
	majors       []placement   // of one batch, those with a partner
	pairs        []pair        // of one round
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

// A linkedMinor is a minor placement, in a list of those that have one cell.
type linkedMinor struct {
	queens placement
	next   uint32
}

var listers = sync.Pool{New: func() any { return new(Lister) }}

// Open returns a Lister at the start of the part.
func (p Part) Open() *Lister {
	w, space := listers.Get().(*Lister), p.plan.newWorkspace(p.kind, nil)
	w.workspace, w.major.workspace, w.minor.workspace = space, space, space
	w.source, w.nextPiece, w.untried, w.unpaired, w.unwritten, w.pairs = p, 0, nil, nil, nil, w.pairs[:0]
	w.out.n, w.out.mirror = uint(p.plan.n), NewMirror(p.plan.n)
	return w
}

// Close hands the Lister's memory on to a later call. If it is left out, the memory is garbage.
func (w *Lister) Close() {
	w.clearTable()
	w.major.drop(0)
	w.minor.drop(0)
	workspaces.Put(w.workspace)
	listers.Put(w)
}

func (w *Lister) clearTable() { clear(w.table[:w.tableOffset(len(w.piece.c))]) }

// Next returns some more boards, which are good until its next call, or none at the end.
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

// pairMajors sets pairs to the major placements of a batch, each with its first partner.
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

// nextPartners gives each of the pairs its next minor placement, and drops those that have no more.
// Going in such rounds, as the kernels do, leaves no branch to mispredict.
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

// markCells notes the cells that have a major placement and stand for some images, and which.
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

// linkMinors adds each minor placement to its cell, if that is marked.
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

// matching returns the placements of a page whose cell has one of some bits. Picking them out
// first spares a branch that could not be predicted.
func (w *Lister) matching(page *kernel.Page, bits uint32) []uint32 {
	table, matched, count := &w.table, &w.matched, uint(0)
	for i, cell := range page.Open[:page.Len] {
		matched[count%kernel.PageSize] = uint32(i)
		count += word.NonEmpty(table[uint16(cell)] & bits)
	}
	return matched[:count]
}
