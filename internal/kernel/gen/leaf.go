package main

import (
	"fmt"
	"unsafe"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/nqueens/nqueens/internal/kernel"
)

// A kernel.Members is one vector of AVX-512, or two of AVX2.
const membersShift, membersBytes = 6, 1 << 6

// loadMembers returns new vectors, read from src.
func loadMembers(v isa, src Mem) (parts []VecVirtual) {
	for offset := 0; offset < membersBytes; offset += v.bytes() {
		parts = append(parts, load(v, src.Offset(offset)))
	}
	return parts
}

// transpose makes two passes over the rows. Each holds eight rows in registers
// for three of the six block sizes.
func transpose(v isa) {
	Implement("transpose" + v.name())
	for _, stride := range []int{8, 1} {
		masks := map[int]VecVirtual{}
		for _, step := range []int{4, 2, 1} {
			// 0x5555…, 0x3333…, 0x0f0f… and so on: the lower block of each pair.
			mask, word := v.vector(), GP64()
			MOVQ(U64(^uint64(0)/(1<<(step*stride)+1)), word)
			VMOVQ(word, mask.AsX())
			VPBROADCASTQ(mask.AsX(), mask)
			masks[step] = mask
		}
		base, groups := Load(Param("rows"), GP64()), GP64()
		MOVQ(U32(8), groups)
		group := fmt.Sprint("stride", stride)
		Label(group)
		for part := 0; part < membersBytes; part += v.bytes() {
			swapBlocks(v, Mem{Base: base, Disp: part}, stride, masks)
		}
		ADDQ(U32(8/stride*membersBytes), base)
		DECQ(groups)
		JNZ(LabelRef(group))
	}
	leave()
}

func swapBlocks(v isa, first Mem, stride int, masks map[int]VecVirtual) {
	var rows [8]VecVirtual
	for i := range rows {
		rows[i] = load(v, first.Offset(i*stride*membersBytes))
	}
	for _, step := range []int{4, 2, 1} {
		for i := 0; i < len(rows); i = (i + step + 1) &^ step {
			upper, lower, differ := rows[i], rows[i+step], v.vector()
			VPSRLQ(U8(step*stride), upper, differ)
			v.xor(lower, differ, differ)
			v.and(masks[step], differ, differ)
			v.xor(differ, lower, lower)
			VPSLLQ(U8(step*stride), differ, differ)
			v.xor(differ, upper, upper)
		}
	}
	for i, row := range rows {
		v.move(row, first.Offset(i*stride*membersBytes))
	}
}

func tabulate(v isa) {
	Implement("tabulate" + v.name())
	table, filled := Load(Param("table"), GP64()), GP64()
	holders, bitsLeft := loadSlice("holders")
	MOVQ(U32(membersBytes), filled)

	Label("bit")
	holder, from, end := loadMembers(v, Mem{Base: holders}), GP64(), GP64()
	MOVQ(table, from)
	LEAQ(Mem{Base: table, Index: filled, Scale: 1}, end)
	Label("entry")
	for i, part := range holder {
		entry := v.vector()
		v.andNot(Mem{Base: from, Disp: i * v.bytes()}, part, entry)
		v.move(entry, Mem{Base: from, Index: filled, Scale: 1, Disp: i * v.bytes()})
	}
	ADDQ(U8(membersBytes), from)
	CMPQ(from, end)
	JNE(LabelRef("entry"))
	ADDQ(filled, filled)
	ADDQ(U8(membersBytes), holders)
	DECQ(bitsLeft)
	JNZ(LabelRef("bit"))
	leave()
}

// probe has a loop of its own for each number of chunks.
func probe(v isa) {
	Implement("probe" + v.name())
	leaf := Load(Param("l"), GP64())
	queries, end := loadSlice("queries")
	LEAQ(Mem{Base: queries, Index: end, Scale: 8}, end)
	marked := loadMembers(v, Mem{Base: Load(Param("marked"), GP64())})
	all, unmarked, countBits := zero(v), zero(v), v.bitCounter()

	for chunks := kernel.MinChunks; chunks <= kernel.MaxChunks; chunks++ {
		label := func(name string) string { return fmt.Sprint(name, chunks) }
		CMPQ(field(leaf, unsafe.Offsetof(kernel.Leaf{}.Chunks)), U8(chunks))
		JNE(LabelRef(label("not")))
		Label(label("query"))
		fit := lookUp(v, leaf, Mem{Base: queries}, chunks)
		v.skipIfEmpty(fit, LabelRef(label("next")))
		for i, part := range fit {
			rest := v.vector()
			v.andNot(part, marked[i], rest)
			countBits(part)
			VPADDQ(part, all, all)
			countBits(rest)
			VPADDQ(rest, unmarked, unmarked)
		}
		Label(label("next"))
		ADDQ(U8(8), queries)
		CMPQ(queries, end)
		JNE(LabelRef(label("query")))
		JMP(LabelRef("done"))
		Label(label("not"))
	}
	Comment("The caller has checked the number of chunks.")
	UD2()

	Label("done")
	Store(v.sum64(all), Return("all"))
	Store(v.sum64(unmarked), Return("unmarked"))
	leave()
}

// lookUp returns the members of the leaf that share no bit with the query at src.
func lookUp(v isa, leaf Register, src Mem, chunks int) []VecVirtual {
	query := GP64()
	MOVQ(src, query)
	entry := func(chunk int) Mem {
		offset := GP64()
		RORXQ(U8((chunk*kernel.ChunkBits-membersShift)&63), query, offset)
		ANDL(U32((1<<kernel.ChunkBits-1)<<membersShift), offset.As32())
		return Mem{Base: leaf, Index: offset, Scale: 1, Disp: chunk * membersBytes << kernel.ChunkBits}
	}
	fit := loadMembers(v, entry(0))
	for chunk := 1; chunk < chunks; chunk++ {
		members := entry(chunk)
		for i, part := range fit {
			v.and(members.Offset(i*v.bytes()), part, part)
		}
	}
	return fit
}
