package kernel

import (
	"math/bits"
	"unsafe"
)

const (
	// LeafSize is the most words that a Leaf holds.
	LeafSize = 512
	// A Leaf reads the low bits of a word as MinChunks to MaxChunks chunks of ChunkBits.
	ChunkBits, MinChunks, MaxChunks = 7, 4, 8

	// Marked is a bit outside the chunks. Probe counts the words without it once more.
	Marked = 1 << markedBit

	markedBit, absentBit = 62, 63
	chunkMask            = 1<<ChunkBits - 1
)

// A Members is a set of a Leaf's words. Word i is bit i/8 of element i%8.
type Members [LeafSize / 64]uint64

// A Leaf holds words so that one query is tested against all of them at once,
// with a table lookup for each chunk:
//
//	query     ··· 0000101 0000010
//	                 │       └─ Tables[0][0b010]: the words without bit 1
//	                 └───────── Tables[1][0b101]: the words without bits 7 and 9
//
// The words that are in every such set share no bit with the query.
type Leaf struct {
	Tables  [MaxChunks][1 << ChunkBits]Members
	Holders [64]Members // the words that have each bit
	Chunks  int
}

// Load fills l with at most LeafSize words, for queries whose chunks have no bit
// outside live. A chunk's table is only as long as its highest live bit requires.
//
//go:noinline
func (k Kind) Load(l *Leaf, words []uint64, live uint64) {
	if len(words) > LeafSize || live>>(MaxChunks*ChunkBits) != 0 {
		panic("kernel: the words do not fit a leaf")
	}
	flat := l.flatHolders()
	absent := flat[copy(flat, words):]
	for i := range absent {
		absent[i] = 1 << absentBit
	}
	k.transpose(&l.Holders)

	l.Chunks = max(MinChunks, (bits.Len64(live)+ChunkBits-1)/ChunkBits)
	for c := range l.Chunks {
		table := &l.Tables[c]
		for i, absent := range &l.Holders[absentBit] {
			table[0][i] = ^absent
		}
		if width := bits.Len64(live >> (c * ChunkBits) & chunkMask); width > 0 {
			k.tabulate(table, l.Holders[c*ChunkBits:][:width])
		}
	}
}

func (l *Leaf) flatHolders() []uint64 { return unsafe.Slice(&l.Holders[0][0], LeafSize) }

// transposeGo transposes eight 64×64 bit matrices, one in each lane, by swapping
// ever smaller blocks across the diagonal.
func transposeGo(rows *[64]Members) {
	mask := uint64(1<<32 - 1)
	for size := 32; size > 0; size, mask = size/2, mask^mask<<(size/2) {
		for i := 0; i < len(rows); i = (i + size + 1) &^ size {
			upper, lower := &rows[i], &rows[i+size]
			for lane := range upper {
				differ := (upper[lane]>>(size&63) ^ lower[lane]) & mask
				upper[lane] ^= differ << (size & 63)
				lower[lane] ^= differ
			}
		}
	}
}

// tabulateGo doubles a table, starting from its entry 0, once for each bit.
func tabulateGo(table *[1 << ChunkBits]Members, holders []Members) {
	for bit := range holders {
		h := &holders[bit]
		for x := range 1 << bit {
			from, to := &table[x], &table[1<<bit|x]
			to[0], to[1], to[2], to[3] = from[0]&^h[0], from[1]&^h[1], from[2]&^h[2], from[3]&^h[3]
			to[4], to[5], to[6], to[7] = from[4]&^h[4], from[5]&^h[5], from[6]&^h[6], from[7]&^h[7]
		}
	}
}

// Probe counts the pairs of a query and a word of l that share no bit of the
// chunks: all of them, and those whose word is not Marked. The caller bounds len(queries).
//
//go:noinline
func (k Kind) Probe(l *Leaf, queries []uint64) (all, unmarked uint64) {
	if l.Chunks < MinChunks || l.Chunks > MaxChunks {
		panic("kernel: the leaf is not loaded")
	}
	if len(queries) == 0 {
		return 0, 0
	}
	return k.probe(l, queries, &l.Holders[markedBit])
}

func probeGo(l *Leaf, queries []uint64, marked *Members) (all, unmarked uint64) {
	tables := l.Tables[1:l.Chunks]
	for _, query := range queries {
		t := &l.Tables[0][query&chunkMask]
		a, b, c, d, e, f, g, h := t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7]
		for i := range tables {
			query >>= ChunkBits
			t = &tables[i][query&chunkMask]
			a, b, c, d, e, f, g, h = a&t[0], b&t[1], c&t[2], d&t[3], e&t[4], f&t[5], g&t[6], h&t[7]
		}
		if a|b|c|d|e|f|g|h == 0 {
			continue // as most queries do
		}
		for i, fit := range &(Members{a, b, c, d, e, f, g, h}) {
			all += uint64(bits.OnesCount64(fit))
			unmarked += uint64(bits.OnesCount64(fit &^ marked[i]))
		}
	}
	return all, unmarked
}
