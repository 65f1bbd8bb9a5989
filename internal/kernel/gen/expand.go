package main

import (
	"fmt"
	"unsafe"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/nqueens/nqueens/internal/kernel"
)

// Expand has two passes. The first lists the moves of some positions, in 16 bits each. The second makes
// a vector of those moves at a time. Every position has a move, so a vector of moves needs at most a vector
// of positions, and one permutation gives each lane its parent.
//
// AVX2 and AVX-512 list moves in different ways, so each has a file of its own.

// blockFields are the addresses in a kernel.Block.
type blockFields struct {
	columns, left, right, free, link, len Mem
	laneBytes                             uint8
}

func loadBlock[L kernel.Lane](param string) blockFields {
	var b kernel.Block[L]
	base := Load(Param(param), GP64())
	return blockFields{
		columns:   field(base, unsafe.Offsetof(b.Columns)),
		left:      field(base, unsafe.Offsetof(b.Left)),
		right:     field(base, unsafe.Offsetof(b.Right)),
		free:      field(base, unsafe.Offsetof(b.Free)),
		link:      field(base, unsafe.Offsetof(b.Link)),
		len:       field(base, unsafe.Offsetof(b.Len)),
		laneBytes: uint8(unsafe.Sizeof(b.Free[0])),
	}
}

// A lister appends to count moves those of some positions, whose free squares are at free.
// The labels that it makes must begin with label.
type lister func(free Mem, positions int, count GPVirtual, label string)

// listMoves lists the moves of as many positions as surely fit, from next on: four at a time, and then
// one at a time. It stores the kernel's result, and returns the number of moves.
func listMoves(src blockFields, next GPVirtual, list lister) (count GPVirtual) {
	count = cleared()
	for _, positions := range []int{4, 1} {
		again, enough, lastStart := fmt.Sprint("list", positions), fmt.Sprint("listed", positions), GP64()
		MOVQ(src.len, lastStart)
		SUBQ(U8(positions), lastStart)
		CMPQ(next, lastStart)
		JG(LabelRef(enough))
		Label(again)
		CMPQ(count, U32(kernel.BlockSize-positions*kernel.MaxMoves))
		JG(LabelRef(enough))
		list(src.free.Idx(next, src.laneBytes), positions, count, again)
		ADDQ(U8(positions), next)
		CMPQ(next, lastStart)
		JLE(LabelRef(again))
		Label(enough)
	}
	Store(next, Return("next"))
	return count
}

// spreadLookahead returns each field of the kernel's Lookahead in every lane of a vector.
func spreadLookahead(spread func(src Op) VecVirtual) (distance, open [len(kernel.Lookahead{})]VecVirtual) {
	ahead := Dereference(Param("ahead"))
	for row := range open {
		distance[row] = spread(address(ahead.Index(row).Field("Distance")))
		open[row] = spread(address(ahead.Index(row).Field("Open")))
	}
	return distance, open
}

// repeatPlace ends the loop at the label place, and then the kernel. The lanes of mask have been stored in dst.
func repeatPlace(dst blockFields, mask, kept, done, count GPVirtual, lanes int) {
	POPCNTQ(mask, mask)
	ADDQ(mask, kept)
	ADDQ(U8(lanes), done)
	SUBQ(U8(lanes), count)
	JG(LabelRef("place"))
	MOVQ(kept, dst.len)
	leave()
}
