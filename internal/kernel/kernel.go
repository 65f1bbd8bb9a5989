// Package kernel holds the inner loops of the engines, and is the one place
// that knows the CPU.
//
// Each loop is a method of [Kind]. It checks its buffers in Go and then runs
// either assembly or the assembly's Go twin, which defines what it must do.
// Assembly is never preempted, so every call does a bounded amount of work, and
// the methods are not inlined: their prologues let the scheduler in.
package kernel

import "slices"

//go:generate go run -C gen -tags purego . -out ../kernel_amd64.s

// A Kind is a set of kernels for one instruction set. The zero Kind is Go.
type Kind uint8

// The kinds, by the width of their vectors.
const (
	Go Kind = iota
	NEON
	AVX2
	AVX512
)

// kernels are the loops of one Kind. Each architecture has a table of them, kinds.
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
