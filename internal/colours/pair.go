package colours

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"github.com/nqueens/nqueens/internal/geometry"
)

// A placement records some queens twice over: a byte for each row holds its queen's column, and a byte for each
// column holds its queen's row. A row or column with no queen has 0, so a bitwise OR joins the placements of the
// two colours into a solution. For n = 4:
//
//	0 … 0    1 3 0 2 0 … 0    2 0 3 1 0 … 0
//	padding  byRow: columns   byColumn: rows
//
// Each list can be read forwards or backwards. The four readings give the solution as seen with each of its four
// edges at the top. A backward reading loads the MaxList bytes that end with the list, as whole words, and
// reverses them. That is why each list needs zeros before it.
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

// boardCounts says how many boards a solution stands for with each of its edges at the top. 0 is none, 1 is the
// board as read from the placement, and 2 is that board and its mirror image.
type boardCounts struct{ top, bottom, left, right uint8 }

// boardsOf has the boardCounts for each set of reflections that a share can name. To read it, note that flipping
// and then transposing is the same as transposing and then mirroring, and the other way round.
var boardsOf = [geometry.EveryReflection + 1]boardCounts{
	geometry.Identity:        {top: 1},
	mirror:                   {top: 2},
	flip:                     {top: 1, bottom: 1},
	mirror | flip:            {top: 2, bottom: 2},
	transposition:            {top: 1, left: 1},
	mirror | transposition:   {top: 2, left: 1, right: 1},
	flip | transposition:     {top: 1, bottom: 1, left: 2},
	geometry.EveryReflection: {top: 2, bottom: 2, left: 2, right: 2},
}

// Columns is a board. Its memory has a byte for each row, which holds the column of that row's queen, and zeros
// after the last row. It is a struct of words because Go passes that in registers, unlike an array, and there one
// instruction works on eight rows.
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

// A Mirror reflects boards of one size. It holds n-1 in the byte of every row, so subtracting a board from it
// turns each column c into n-1-c.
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

// write returns the boards that up to batchPairs pairs stand for. To avoid branches, it writes all eight images of
// each pair but advances only past those that are wanted, so later boards overwrite the others.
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

// from returns the MaxList bytes of p that begin at start.
func (p *placement) from(start uint) Columns { return columnsOf((*[MaxList]uint8)(p[start:])) }
