package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/nqueens/nqueens/internal/kernel"
)

// With AVX-512, the block's array of free squares is read as one long string of bits, and a move is the number of
// a set bit in it. So a move's high bits are the index of a position, and its low bits are a column. Drawn for
// lanes of 4 bits, with column 0 on the left:
//
//	Free     0110   1000   1011
//	moves     1 2   4      8 10 11
//
// To list the moves, 64 bits of that array at a time are used as the mask of a compress instruction, on a vector
// of the bytes 0 to 63. That leaves the numbers of the set bits at the front of the vector.

// A laneWidth has what differs between narrow and wide lanes.
type laneWidth struct {
	columnBits                                       int // how many bits of a move hold the column
	loadBlock                                        func(param string) blockFields
	loadMoves, loadMask                              func(src, dst Op) // a vector of moves; one lane's mask
	spread, subtract, shiftBy, shiftLeft, shiftRight func(...Op)
	permute, test                                    func(...Op)
	compress                                         func(src, mask, dst Op)
}

var narrowLanes = laneWidth{
	columnBits: 4, loadBlock: loadBlock[kernel.Narrow],
	loadMoves: func(src, dst Op) { VMOVDQU64(src, dst) }, loadMask: KMOVW,
	spread: VPBROADCASTW, subtract: VPSUBW, shiftBy: VPSRLW, shiftLeft: VPSLLVW, shiftRight: VPSRLVW,
	permute: VPERMW, test: VPTESTMW, compress: VPCOMPRESSW_Z,
}

var wideLanes = laneWidth{
	columnBits: 5, loadBlock: loadBlock[kernel.Wide],
	loadMoves: func(src, dst Op) { VPMOVZXWD(src, dst) }, loadMask: KMOVD,
	spread: VPBROADCASTD, subtract: VPSUBD, shiftBy: VPSRLD, shiftLeft: VPSLLVD, shiftRight: VPSRLVD,
	permute: VPERMD, test: VPTESTMD, compress: VPCOMPRESSD_Z,
}

func (w laneWidth) bits() int { return 1 << w.columnBits }

// everyByte is the bytes 0 to 63.
var everyByte = func() Mem {
	table := GLOBL("everyByte", RODATA|NOPTR)
	for i := range 64 {
		DATA(i, U8(i))
	}
	return table
}()

// constant returns a new vector with value in each lane. spread is the broadcast instruction to use, which decides
// the width of the lanes.
func constant(spread func(...Op), value int) VecVirtual {
	scalar, x := GP32(), ZMM()
	MOVL(U32(value), scalar)
	spread(scalar, x)
	return x
}

func (v avx512) expand(name string, w laneWidth) {
	Implement(name)
	lanes := 512 / w.bits()
	dst, src := w.loadBlock("dst"), w.loadBlock("src")
	moves := alignedLocal(2 * (kernel.BlockSize + 32)) // a vector can start at the last move
	count := v.listBits(w, src, moves)
	distance, open := spreadLookahead(func(src Op) VecVirtual {
		x := ZMM()
		w.spread(src, x)
		return x
	})
	one, columnMask := constant(w.spread, 1), constant(w.spread, w.bits()-1)
	done, kept := cleared(), cleared()

	Label("place")
	Comment("Give each lane its parent.")
	first, move, firstParent := GP64(), ZMM(), ZMM()
	MOVWQZX(moves.Idx(done, 2), first)
	SHRQ(U8(w.columnBits), first)
	w.loadMoves(moves.Idx(done, 2), move)
	parent := apply(v, w.shiftBy, U8(w.columnBits), move)
	w.spread(first.As32(), firstParent)
	lane := apply(v, w.subtract, firstParent, parent)
	inherit := func(array Mem) VecVirtual { return apply(v, w.permute, array.Idx(first, src.laneBytes), lane) }

	Comment("Place the queen.")
	queen := apply(v, w.shiftLeft, apply(v, VPANDQ, columnMask, move), one)
	columns := apply(v, VPXORQ, queen, inherit(src.columns))
	left := apply(v, w.shiftRight, distance[0], apply(v, VPORQ, queen, inherit(src.left)))
	right := apply(v, w.shiftLeft, distance[0], apply(v, VPORQ, queen, inherit(src.right)))
	link := move
	if w.bits() == 32 {
		VCVTDQ2PS(queen, link)
		v.or(parent, link, link)
	}

	Comment("A child lives if each row of the lookahead has a free square.")
	alive, free := K(), ZMM()
	KMOVD(firstLanes(count, lanes).As32(), alive)
	v.move(left, free)
	v.clearBoth(columns, right, free)
	v.and(open[0], free, free)
	w.test(free, free, alive, alive)
	for row := 1; row < len(open); row++ {
		later := apply(v, w.shiftRight, distance[row], left)
		v.clearBoth(columns, apply(v, w.shiftLeft, distance[row], right), later)
		w.test(open[row], later, alive, alive)
	}
	keep := func(x VecVirtual, array Mem) {
		w.compress(x, alive, x)
		v.move(x, array.Idx(kept, dst.laneBytes))
	}
	keep(columns, dst.columns)
	keep(left, dst.left)
	keep(right, dst.right)
	keep(free, dst.free)
	keep(link, dst.link)
	mask := GP64()
	KMOVD(alive, mask.As32())
	repeatPlace(dst, mask, kept, done, count, lanes)
}

// listBits is listMoves for AVX-512.
func (v avx512) listBits(w laneWidth, src blockFields, moves Mem) (count GPVirtual) {
	next, firstBit := GP64(), ZMM() // firstBit has, in each 16 bits, the number of the next position's first bit
	Load(Param("from"), next)
	VPBROADCASTW(next.As32(), firstBit)
	VPSLLW(U8(w.columnBits), firstBit, firstBit)
	bytes := load(v, everyByte)
	steps := map[int]VecVirtual{64: constant(VPBROADCASTW, 64), w.bits(): constant(VPBROADCASTW, w.bits())}

	return listMoves(src, next, func(free Mem, positions int, count GPVirtual, label string) {
		maskBits := min(64, positions*w.bits())
		for at := 0; at < positions*w.bits(); at += maskBits {
			// Load the mask straight from memory. Moving it from a general register would use the same execution
			// port of the CPU as the compress instruction needs.
			mask, found, squares := K(), ZMM(), GP64()
			if maskBits == 64 {
				KMOVQ(free.Offset(at/8), mask)
				POPCNTQ(free.Offset(at/8), squares)
			} else {
				w.loadMask(free, mask)
				KMOVQ(mask, squares)
				POPCNTQ(squares, squares)
			}
			VPCOMPRESSB_Z(bytes, mask, found)
			storeLowerHalf := func(dst Mem) {
				some := ZMM()
				VPMOVZXBW(found.AsY(), some)
				v.move(apply(v, VPADDW, firstBit, some), dst)
			}
			storeLowerHalf(moves.Idx(count, 2))
			if mostMoves := maskBits / w.bits() * kernel.MaxMoves; mostMoves > 32 {
				stored := fmt.Sprint(label, "stored", at)
				CMPQ(squares, U8(32))
				JLE(LabelRef(stored))
				VEXTRACTI64X4(U8(1), found, found.AsY())
				storeLowerHalf(moves.Idx(count, 2).Offset(64))
				Label(stored)
			}
			VPADDW(steps[maskBits], firstBit, firstBit)
			ADDQ(squares, count)
		}
	})
}

// alignedLocal returns stack memory that starts on a cache line.
func alignedLocal(bytes int) Mem {
	start := GP64()
	LEAQ(AllocLocal(bytes+64).Offset(63), start)
	ANDQ(I32(-64), start)
	return Mem{Base: start}
}
