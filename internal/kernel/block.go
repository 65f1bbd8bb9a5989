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
	// blockRoom lets a vector start at the last position.
	blockRoom = BlockSize + 32
)

// A Lane is a set of columns. A narrow one serves only boards of up to 16 columns, but a vector holds twice as many.
type Lane interface{ Narrow | Wide }

// The two widths of a Lane.
type (
	Narrow = uint16
	Wide   = uint32
)

// A Block holds positions that have the same rows filled, as one array for each
// field so that a vector loads many of them. Bit c of a lane speaks of column c
// of the next row to fill.
type Block[L Lane] struct {
	Columns [blockRoom]L // holds no queen yet
	Left    [blockRoom]L // attacked along a diagonal that runs down to the left
	Right   [blockRoom]L // attacked along a diagonal that runs down to the right
	Free    [blockRoom]L // to be tried: from 1 to MaxMoves squares
	Link    [blockRoom]L // how it came from a position of the block before: see Follow
	Len     int
	_       [7]uint64 // keeps an array of blocks on cache lines
}

// A link has the index of a position's parent, and the column of the queen that was added to that.
//
// A narrow link is 16 times the index, plus the column. A wide one is the queen's bit as a float32, whose
// exponent is the column, with the index in the empty mantissa: every CPU converts a vector, but few
// count its zeros.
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
