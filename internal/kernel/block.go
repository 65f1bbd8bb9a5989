package kernel

import (
	"math"
	"unsafe"

	"github.com/nqueens/nqueens/internal/word"
)

const (
	// BlockSize is the most positions that a Block holds.
	BlockSize = 1024
	// MaxMoves is the most free squares that a position may have.
	MaxMoves = 16
	// blockRoom is the length of a Block's arrays. The extra elements keep a whole vector within the array even if
	// it is loaded or stored at the last position.
	blockRoom = BlockSize + 32
)

// A Lane is one element of a vector, and holds a set of columns. Narrow lanes serve only boards of up to 16
// columns, but a vector holds twice as many of them.
type Lane interface{ Narrow | Wide }

// The two widths of a Lane.
type (
	Narrow = uint16
	Wide   = uint32
)

// A Block holds positions: partly filled boards, which here all have the same rows filled. It has one array for
// each field, so that one vector can load that field of many positions. In every field but Link, bit c stands for
// the square in column c of the next row to fill.
type Block[L Lane] struct {
	Columns [blockRoom]L // the columns that hold no queen yet
	Left    [blockRoom]L // attacked along a diagonal that runs down to the left
	Right   [blockRoom]L // attacked along a diagonal that runs down to the right
	Free    [blockRoom]L // the squares on which to try a queen: from 1 to MaxMoves of them
	Link    [blockRoom]L // the position's parent and its last queen: see newLink and Follow
	Len     int
	_       [7]uint64 // pads a Block to whole cache lines, so that blocks in an array stay aligned
}

// newLink returns a position's link, which packs two things into one lane: the index of the position's parent in
// the block before, and the column of the queen that was added to the parent.
//
// A narrow link is 16 times the index, plus the column. A wide link starts as the queen's bit, converted to a
// float32. That is a power of two, so its exponent gives the column, and its mantissa is zero and has room for the
// index. The conversion is used because every vector instruction set has it, while few can count the zero bits in
// each lane.
func newLink[L Lane](parent uint16, queen uint32) L {
	if unsafe.Sizeof(L(0)) == 2 {
		return L(parent<<4) | L(word.First(queen))
	}
	return L(math.Float32bits(float32(int32(queen)))) | L(parent)
}

// Follow returns the index of the parent that a link names, and the column of the queen.
func Follow[L Lane](link L) (parent, column uint) {
	if unsafe.Sizeof(link) == 2 {
		return uint(link) >> 4 % BlockSize, uint(link) % 16
	}
	return uint(link) % BlockSize, (uint(link)>>23 - 127) % 32
}
