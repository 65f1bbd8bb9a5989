package main

import (
	"fmt"
	"unsafe"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/nqueens/nqueens/internal/kernel"
)

// Expand has two passes. A move is a position together with one of its free squares. The first pass lists the
// moves of some positions, in 16 bits each. The second takes a vector of moves at a time, and makes the child that
// each leads to. Every position has at least one move, so the parents of a vector of moves are consecutive
// positions that fit in one vector. One load and one permutation therefore give each lane a field of its parent.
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

// A moveEmitter emits code that appends the moves of some consecutive positions to the list of moves, and adds their
// number to count, the list's length. free is the address of the first position's free squares. Any labels that it
// makes must begin with label.
type moveEmitter func(free Mem, positions int, count GPVirtual, label string)

// listMoves emits the first pass. Starting at position next, it lists moves for as long as their children are sure
// to fit in a block: four positions at a time, and then one at a time. It stores the index of the first position
// not listed as the kernel's result, and returns the register that holds the number of moves.
func listMoves(src blockFields, next GPVirtual, list moveEmitter) (count GPVirtual) {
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

// repeatPlace emits the end of the second pass's loop, and then the end of the kernel. mask has a bit for each
// child just stored in dst, and their number is added to kept. One vector of moves passes from count, the moves
// left, to done, and the loop goes back to the label "place" if any are left.
func repeatPlace(dst blockFields, mask, kept, done, count GPVirtual, lanes int) {
	POPCNTQ(mask, mask)
	ADDQ(mask, kept)
	ADDQ(U8(lanes), done)
	SUBQ(U8(lanes), count)
	JG(LabelRef("place"))
	MOVQ(kept, dst.len)
	leave()
}
