// Package kernel holds the kernels: the inner loops of the searches in packages sweep and colours. It is the only
// package with code for particular CPUs.
//
// Each loop is a method of [Kind]. The method checks its buffers in Go, and then runs either assembly or the
// assembly's Go twin: a plain Go function that defines what the assembly must do.
//
// Go cannot preempt a goroutine while it runs assembly, so every call does a bounded amount of work. For the same
// reason the methods are not inlined: the check that Go puts at the start of a function gives the scheduler its
// chance to run something else.
package kernel

import "slices"

//go:generate go run -C gen -tags purego . -out ../kernel_amd64.s

// A Kind is a set of kernels for one instruction set. The zero Kind is Go.
type Kind uint8

// The kinds, from the narrowest vectors to the widest.
const (
	Go Kind = iota
	NEON
	AVX2
	AVX512
)

// kernels are the loops of one Kind. Each architecture's dispatch file has a table of them, named kinds.
type kernels struct {
	expand       func(dst, src *Block[Wide], from int, ahead *Lookahead) (next int)
	expandNarrow func(dst, src *Block[Narrow], from int, ahead *Lookahead) (next int)
	grow         func(dst, src, scratch *Page, from, to int, row *Row)
	endings      func(dst *Endings, src, scratch *Page, from, to int, rows *[2]Row)
	add          func(t *Table, e *Endings, weight uint32) (placements int)
	sum          func(t *Table, e *Endings) (total uint64)
}

// Kinds returns the kinds that run here.
func Kinds() []Kind {
	return slices.DeleteFunc([]Kind{Go, NEON, AVX2, AVX512}, func(k Kind) bool { return !k.Supported() })
}

func (k Kind) String() string {
	return [...]string{Go: "go", NEON: "neon", AVX2: "avx2", AVX512: "avx512"}[k]
}
