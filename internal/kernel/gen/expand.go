package main

import (
	"fmt"
	"unsafe"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/nqueens/nqueens/internal/kernel"
)

// A move is 16 bits: the index of a position, then the rank of one of its free squares.
//
//	Free     0110    1000    1011
//	moves   0:0 0:1   1:0   2:0 2:1 2:2
//
// Every position has a move, so a vector of moves needs at most a vector of
// positions, and one permutation gives each lane its parent.
const rankBits = 4

// commonRanks is how many ranks are handled without a branch.
const commonRanks = 3

// everyRank is the moves of position 0, if it had them all.
var everyRank = func() Mem {
	table := GLOBL("everyRank", RODATA|NOPTR)
	for rank := range kernel.MaxMoves {
		DATA(2*rank, U16(rank))
	}
	return table
}()

type blockFields struct{ columns, left, right, free, link, len Mem }

func loadBlock(param string) blockFields {
	var b kernel.Block
	base := Load(Param(param), GP64())
	return blockFields{
		columns: field(base, unsafe.Offsetof(b.Columns)),
		left:    field(base, unsafe.Offsetof(b.Left)),
		right:   field(base, unsafe.Offsetof(b.Right)),
		free:    field(base, unsafe.Offsetof(b.Free)),
		link:    field(base, unsafe.Offsetof(b.Link)),
		len:     field(base, unsafe.Offsetof(b.Len)),
	}
}

func expand(v isa) {
	Implement("expand" + v.name())
	dst, src := loadBlock("dst"), loadBlock("src")
	moves := AllocLocal(2 * (kernel.BlockSize + kernel.MaxMoves))
	count := listMoves(v, src, moves)

	var distance, open [len(kernel.Lookahead{})]VecVirtual
	ahead := Dereference(Param("ahead"))
	for row := range open {
		distance[row] = spread32(v, address(ahead.Index(row).Field("Distance")))
		open[row] = spread32(v, address(ahead.Index(row).Field("Open")))
	}
	one, rankMask := spread32(v, U32(1)), spread32(v, U32(1<<rankBits-1))
	done, kept := cleared(), cleared()

	Label("place")
	Comment("Give each lane its parent.")
	first, parent, rank, lane := GP64(), v.vector(), v.vector(), v.vector()
	MOVWQZX(moves.Idx(done, 2), first)
	SHRQ(U8(rankBits), first)
	VPMOVZXWD(moves.Idx(done, 2), parent)
	v.and(rankMask, parent, rank)
	VPSRLD(U8(rankBits), parent, parent)
	VPBROADCASTD(parent.AsX(), lane)
	VPSUBD(lane, parent, lane)
	inherit := func(array Mem) VecVirtual {
		return v.permuted(array.Idx(first, 4), lane)
	}
	queen := pickByRank(v, inherit(src.free), rank, one)

	Comment("Place the queen.")
	columns, left, right := inherit(src.columns), inherit(src.left), inherit(src.right)
	v.xor(queen, columns, columns)
	v.or(queen, left, left)
	VPSRLVD(distance[0], left, left)
	v.or(queen, right, right)
	VPSLLVD(distance[0], right, right)

	link := v.vector()
	VCVTDQ2PS(queen, link)
	v.or(parent, link, link)

	Comment("A child lives if each row of the lookahead has a free square.")
	free, alive := v.vector(), v.vector()
	v.move(left, free)
	v.clearBoth(columns, right, free)
	v.and(open[0], free, free)
	v.move(free, alive)
	for row := 1; row < len(open); row++ {
		later := apply(v, VPSRLVD, distance[row], left)
		v.clearBoth(columns, apply(v, VPSLLVD, distance[row], right), later)
		v.and(open[row], later, later)
		VPMINUD(later, alive, alive)
	}
	mask, compress := v.nonzero32(alive, firstLanes(count, v.lanes()))
	keep := func(x VecVirtual, array Mem) {
		compress(x)
		v.move(x, array.Idx(kept, 4))
	}
	keep(columns, dst.columns)
	keep(left, dst.left)
	keep(right, dst.right)
	keep(free, dst.free)
	keep(link, dst.link)
	POPCNTQ(mask, mask)
	ADDQ(mask, kept)
	ADDQ(U8(v.lanes()), done)
	SUBQ(U8(v.lanes()), count)
	JG(LabelRef("place"))

	MOVQ(kept, dst.len)
	leave()
}

// listMoves lists the moves of as many positions as surely fit, stores the
// kernel's result, and returns the number of moves.
func listMoves(v isa, src blockFields, moves Mem) (count GPVirtual) {
	Comment("Write every rank for each position, and advance past those that it has.")
	next, end, free := Load(Param("from"), GP64()), GP64(), GP64()
	MOVQ(src.len, end)
	ranks, step := YMM(), YMM()
	VMOVQ(next, ranks.AsX())
	VPBROADCASTW(ranks.AsX(), ranks)
	VPSLLW(U8(rankBits), ranks, ranks)
	VPOR(everyRank, ranks, ranks)
	MOVL(U32(1<<rankBits), free.As32())
	VMOVD(free.As32(), step.AsX())
	VPBROADCASTW(step.AsX(), step)
	count = cleared()

	for _, positions := range []int{4, 1} {
		again, enough, after := fmt.Sprint("list", positions), fmt.Sprint("listed", positions), GP64()
		Label(again)
		LEAQ(Mem{Base: next, Disp: positions}, after)
		CMPQ(after, end)
		JG(LabelRef(enough))
		CMPQ(count, U32(kernel.BlockSize-positions*kernel.MaxMoves))
		JG(LabelRef(enough))
		for i := range positions {
			POPCNTL(src.free.Idx(next, 4).Offset(4*i), free.As32())
			v.storeRanks(ranks, free, moves.Idx(count, 2), fmt.Sprintf("stored%dof%d", i+1, positions))
			VPADDW(step, ranks, ranks)
			ADDQ(free, count)
		}
		MOVQ(after, next)
		JMP(LabelRef(again))
		Label(enough)
	}

	Comment("Zero the unused lanes, so that they do not prolong the loop.")
	VPXOR(ranks, ranks, ranks)
	VMOVDQU(ranks, moves.Idx(count, 2))
	Store(next, Return("next"))
	return count
}

// pickByRank returns the rank-th lowest bit of each lane of free.
func pickByRank(v isa, free, rank, one VecVirtual) VecVirtual {
	Comment("Drop as many low bits as the rank says; the lowest that is left is the queen.")
	drop := func() {
		step := apply(v, VPMINUD, one, rank)
		VPSUBD(step, rank, rank)
		VPSUBD(step, free, step)
		v.and(step, free, free)
	}
	for range commonRanks - 1 {
		drop()
	}
	Label("drop")
	drop()
	v.jumpIfNonzero(rank, LabelRef("drop"))
	v.andNot(free, apply(v, VPSUBD, one, free), free)
	return free
}
