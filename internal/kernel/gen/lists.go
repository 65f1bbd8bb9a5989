package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A collector appends the chosen lanes of vectors to the parameter dst.
type collector struct {
	isa
	dst  Register
	kept GPVirtual
}

func newCollector(v isa) collector {
	return collector{v, Load(Param("dst").Base(), GP64()), cleared()}
}

func (c collector) add(words VecVirtual, mask GPVirtual, compress func(VecVirtual)) {
	compress(words)
	c.move(words, Mem{Base: c.dst, Index: c.kept, Scale: 8})
	POPCNTQ(mask, mask)
	ADDQ(mask, c.kept)
}

// eachVector emits a loop over a list that is not empty, with the lanes that are in it.
func eachVector(v isa, param string, body func(words VecVirtual, among Register)) {
	list, left := loadSlice(param)
	lanes := v.bytes() / 8
	Label("vector")
	body(load(v, Mem{Base: list}), v.lanes64(firstLanes(left, lanes)))
	ADDQ(U8(v.bytes()), list)
	SUBQ(U8(lanes), left)
	JG(LabelRef("vector"))
}

func combine(v isa) {
	Implement("combine" + v.name())
	out := newCollector(v)
	xs, count := loadSlice("xs")
	eachVector(v, "ys", func(ys VecVirtual, among Register) {
		i := cleared()
		Label("word")
		x := spread64(v, Mem{Base: xs, Index: i, Scale: 8})
		mask, compress := v.disjoint64(x, ys, among)
		v.or(ys, x, x)
		out.add(x, mask, compress)
		INCQ(i)
		CMPQ(i, count)
		JL(LabelRef("word"))
	})
	Store(out.kept, Return("kept"))
	leave()
}

func choose(v isa) {
	Implement("choose" + v.name())
	out := newCollector(v)
	tested, want := spread64(v, address(Param("mask"))), spread64(v, address(Param("want")))
	eachVector(v, "src", func(words VecVirtual, among Register) {
		differ := v.vector()
		v.xor(want, words, differ)
		mask, compress := v.disjoint64(differ, tested, among)
		out.add(words, mask, compress)
	})
	Store(out.kept, Return("kept"))
	leave()
}
