package kernel

import (
	"math"

	"github.com/nqueens/nqueens/internal/word"
)

const (
	// BlockSize is the most positions that a Block holds.
	BlockSize = 1024
	// MaxMoves is the most free squares that a position may have.
	MaxMoves = 16
	// blockRoom lets a vector start at the last position.
	blockRoom = BlockSize + 16
)

// A Block holds positions that have the same rows filled, as one array for each
// field so that a vector loads many of them. Bit c of a word speaks of column c
// of the next row to fill.
type Block struct {
	Columns [blockRoom]uint32 // holds no queen yet
	Left    [blockRoom]uint32 // attacked along a diagonal that runs down to the left
	Right   [blockRoom]uint32 // attacked along a diagonal that runs down to the right
	Free    [blockRoom]uint32 // to be tried: from 1 to MaxMoves squares
	Link    [blockRoom]Link
	Len     int
	_       [7]uint64 // keeps an array of blocks on cache lines
}

// A Link tells how a position came from one in the block before. It is the new
// queen's bit as a float32, whose exponent is the column, with the parent's index
// in the empty mantissa: every CPU converts a vector, but few count its zeros.
type Link uint32

func newLink(parent uint16, queen uint32) Link {
	return Link(math.Float32bits(float32(int32(queen)))) | Link(parent)
}

// Parent returns the index of the earlier position.
func (l Link) Parent() int { return int(l % BlockSize) }

// Column returns the column of the queen that was added to it.
func (l Link) Column() int { return int((l>>23 - 127) % 32) }

// A Lookahead names the rows in which a new position must have a free square to
// be worth keeping. The first is the next row to fill.
type Lookahead [3]struct {
	// Distance is under 32. The first row's is from the row just filled, and the
	// others' are from the first.
	Distance uint32
	Open     uint32 // the squares that may hold a queen
}

// Expand fills dst with the children of src's positions, in lexicographic order,
// leaving out those that fail the lookahead. It starts at position from, stops
// when dst might overflow, and returns the first position that it did not take.
//
//go:noinline
func (k Kind) Expand(dst, src *Block, from int, ahead *Lookahead) (next int) {
	if from < 0 || from >= src.Len || src.Len > BlockSize {
		panic("kernel: Expand outside the block")
	}
	return kinds[k].expand(dst, src, from, ahead)
}

func expandGo(dst, src *Block, from int, ahead *Lookahead) (next int) {
	step, second, third := ahead[0].Distance%32, &ahead[1], &ahead[2]
	moves, kept := 0, uint(0)
	for next = from; next < src.Len && moves <= BlockSize-MaxMoves; next++ {
		parent := uint16(next) % BlockSize
		for queens := src.Free[parent]; queens != 0; queens, moves = word.Rest(queens), moves+1 {
			queen, child := word.Lowest(queens), kept%BlockSize
			columns := src.Columns[parent] ^ queen
			left, right := (src.Left[parent]|queen)>>step, (src.Right[parent]|queen)<<step
			free := columns &^ (left | right) & ahead[0].Open
			dst.Columns[child], dst.Left[child], dst.Right[child] = columns, left, right
			dst.Free[child], dst.Link[child] = free, newLink(parent, queen)

			// Writing every child and counting only those that live spares a branch that is hard to predict.
			free = min(free, columns&^(left>>(second.Distance%32)|right<<(second.Distance%32))&second.Open)
			free = min(free, columns&^(left>>(third.Distance%32)|right<<(third.Distance%32))&third.Open)
			kept += word.NonEmpty(free)
		}
	}
	dst.Len = int(kept)
	return next
}
