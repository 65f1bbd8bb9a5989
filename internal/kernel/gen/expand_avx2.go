package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/nqueens/nqueens/internal/kernel"
)

// With AVX2, a move has the index of a position in its high bits, and the rank of one of the position's free
// squares in its low rankBits bits. The lowest free square has rank 0, the next has rank 1, and so on. Written as
// index:rank, the moves of three positions are:
//
//	Free     0110    1000    1011
//	moves   0:0 0:1   1:0   2:0 2:1 2:2
const rankBits = 4

// commonRanks is how many low bits pickByRank can drop before it has to loop. Ranks up to this are the common
// ones, and cause no mispredicted branch.
const commonRanks = 3

// everyRank is a table of the ranks from 0 to MaxMoves-1. Those are the moves that position 0 would have if it had
// the most free squares possible.
var everyRank = func() Mem {
	table := GLOBL("everyRank", RODATA|NOPTR)
	for rank := range kernel.MaxMoves {
		DATA(2*rank, U16(rank))
	}
	return table
}()

func (v avx2) expand() {
	Implement("expandAVX2")
	dst, src := loadBlock[kernel.Wide]("dst"), loadBlock[kernel.Wide]("src")
	moves := AllocLocal(2 * (kernel.BlockSize + kernel.MaxMoves))
	count := listRanks(src, moves)
	distance, open := spreadLookahead(func(src Op) VecVirtual { return spread32(v, src) })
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
		x := load(v, array.Idx(first, 4)) // on Zen 3, VPERMD is half as fast from memory
		VPERMD(x, lane, x)
		return x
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
	repeatPlace(dst, mask, kept, done, count, v.lanes())
}

// listRanks is listMoves for AVX2.
func listRanks(src blockFields, moves Mem) (count GPVirtual) {
	Comment("Write every rank for each position, and advance past those that it has.")
	next, squares := GP64(), GP64()
	Load(Param("from"), next)
	ranks, step := YMM(), YMM()
	VMOVQ(next, ranks.AsX())
	VPBROADCASTW(ranks.AsX(), ranks)
	VPSLLW(U8(rankBits), ranks, ranks)
	VPOR(everyRank, ranks, ranks)
	MOVL(U32(1<<rankBits), squares.As32())
	VMOVD(squares.As32(), step.AsX())
	VPBROADCASTW(step.AsX(), step)
	count = listMoves(src, next, func(free Mem, positions int, count GPVirtual, label string) {
		for i := range positions {
			stored := fmt.Sprint(label, "stored", i)
			POPCNTL(free.Offset(4*i), squares.As32())
			// Store only the first eight moves, and all 16 only if the position has more. Eight are nearly always
			// enough, and the shorter store crosses a cache line less often.
			VMOVDQU(ranks.AsX(), moves.Idx(count, 2))
			CMPL(squares.As32(), U8(8))
			JLE(LabelRef(stored))
			VMOVDQU(ranks, moves.Idx(count, 2))
			Label(stored)
			VPADDW(step, ranks, ranks)
			ADDQ(squares, count)
		}
	})

	Comment("Zero the unused lanes, so that they do not prolong the loop.")
	VPXOR(ranks, ranks, ranks)
	VMOVDQU(ranks, moves.Idx(count, 2))
	return count
}

// pickByRank returns, in each lane, the set bit of free that has the given rank, where the lowest has rank 0.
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
	VPTEST(rank, rank)
	JNZ(LabelRef("drop"))
	v.andNot(free, apply(v, VPSUBD, one, free), free)
	return free
}
