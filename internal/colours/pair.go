package colours

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// A placement is some queens, written twice in a byte each. A line with no queen has 0. For n = 4:
//
//	0 … 0    1 3 0 2 0 … 0    2 0 3 1 0 … 0
//	padding  byRow: columns   byColumn: rows
//
// Read forwards or backwards, those give the solution with each of its four edges at the top. The
// zeros before each let it be read backwards a word at a time.
type placement [3 * MaxList]uint8

// Where the two lists of a placement begin.
const byRow, byColumn = MaxList, 2 * MaxList

// queenLists is a placement without its padding, which is quicker to keep and to copy.
type queenLists [2 * MaxList]uint8

func (p *placement) lists() *queenLists { return (*queenLists)(p[byRow:]) }

func (q *queenLists) put(row, col uint8) { q[row], q[MaxList+uint(col)] = col, row }

// A pair is a solution, as a placement of each colour.
type pair struct {
	major  *placement
	minor  *linkedMinor
	boards boardCounts
}

// boardCounts says how many boards a solution stands for with each edge at the top: 0, 1, or 2 with the mirror image.
type boardCounts struct{ top, bottom, left, right uint8 }

// boardsOf has the boardCounts of each set of reflections. A transposition turns
// a flip that comes before it into a mirror, and a mirror into a flip.
var boardsOf = [everyReflection + 1]boardCounts{
	identity:               {top: 1},
	mirror:                 {top: 2},
	flip:                   {top: 1, bottom: 1},
	mirror | flip:          {top: 2, bottom: 2},
	transposition:          {top: 1, left: 1},
	mirror | transposition: {top: 2, left: 1, right: 1},
	flip | transposition:   {top: 1, bottom: 1, left: 2},
	everyReflection:        {top: 2, bottom: 2, left: 2, right: 2},
}

// Columns is a board: in memory, a byte with the column of each row, and then zeros. Unlike an
// array it is passed in registers, where one instruction works on eight rows.
type Columns struct{ a, b, c uint64 }

// columnsOf returns the board that has those bytes.
func columnsOf(bytes *[MaxList]uint8) Columns {
	words := binary.NativeEndian
	return Columns{words.Uint64(bytes[0:]), words.Uint64(bytes[8:]), words.Uint64(bytes[16:])}
}

// Bytes returns the memory of c.
func (c *Columns) Bytes() *[MaxList]uint8 { return (*[MaxList]uint8)(unsafe.Pointer(c)) }

func (c Columns) with(d Columns) Columns { return Columns{c.a | d.a, c.b | d.b, c.c | d.c} }

func (c Columns) reversed() Columns {
	return Columns{bits.ReverseBytes64(c.c), bits.ReverseBytes64(c.b), bits.ReverseBytes64(c.a)}
}

// A Mirror reflects boards of one size. It has the last column in each row.
type Mirror Columns

// NewMirror returns the Mirror of the n×n board.
func NewMirror(n int) Mirror {
	var last [MaxList]uint8
	for row := range n {
		last[row] = uint8(n - 1)
	}
	return Mirror(columnsOf(&last))
}

// Image returns c with left and right swapped.
func (m Mirror) Image(c Columns) Columns { return Columns{m.a - c.a, m.b - c.b, m.c - c.c} }

// A boardWriter turns pairs into the boards that they stand for.
type boardWriter struct {
	n      uint
	mirror Mirror
	boards [batchPairs * fullWeight]Columns
}

// batchPairs is the most pairs to write at once. Their boards stay in the cache.
const batchPairs = 32

// write returns the boards of up to batchPairs pairs. To spare the branches it writes
// all eight images of each, and the next overwrites any that is not wanted.
func (w *boardWriter) write(pairs []pair) []Columns {
	n, count := min(w.n, MaxList), uint(0) // min changes nothing, but spares the bounds checks
	put := func(c Columns, wanted uint8) {
		w.boards[count], w.boards[count+1] = c, w.mirror.Image(c)
		count += uint(wanted)
	}
	for i := range pairs {
		p := &pairs[i]
		major, minor := p.major, &p.minor.queens
		put(major.from(byRow).with(minor.from(byRow)), p.boards.top)
		put(major.from(n).with(minor.from(n)).reversed(), p.boards.bottom)
		put(major.from(byColumn).with(minor.from(byColumn)), p.boards.left)
		put(major.from(byRow+n).with(minor.from(byRow+n)).reversed(), p.boards.right)
	}
	return w.boards[:count]
}

// from returns MaxList bytes of p.
func (p *placement) from(start uint) Columns { return columnsOf((*[MaxList]uint8)(p[start:])) }
