package scheme1

import "math/bits"

const (
	// leafSize is the most words that a leaf holds.
	leafSize = 512
	// A leaf reads the low bits of a word as up to maxChunks chunks of chunkBits.
	chunkBits, maxChunks = 7, 8
	chunkMask            = 1<<chunkBits - 1

	// marked is a bit outside the chunks, for a half that is a tie.
	marked = 1 << markedBit

	markedBit, absentBit = 62, 63
)

// A members is a set of a leaf's words. Word i is bit i/8 of element i%8.
type members [leafSize / 64]uint64

// A leaf holds words so that one query is tested against all of them at once,
// with a table lookup for each chunk:
//
//	query     ··· 0000101 0000010
//	                 │       └─ tables[0][0b010]: the words without bit 1
//	                 └───────── tables[1][0b101]: the words without bits 7 and 9
//
// The words that are in every such set share no bit with the query.
type leaf struct {
	tables  [maxChunks][1 << chunkBits]members
	holders [64]members // the words that have each bit
	chunks  int
}

// load fills l with at most leafSize words, for queries whose chunks have no bit outside live.
func (l *leaf) load(words []uint64, live uint64) {
	for i := range leafSize {
		w := uint64(1) << absentBit
		if i < len(words) {
			w = words[i]
		}
		l.holders[i/8][i%8] = w
	}
	transpose(&l.holders)

	l.chunks = max(1, (bits.Len64(live)+chunkBits-1)/chunkBits)
	for c := range l.chunks {
		table := &l.tables[c]
		for i, absent := range &l.holders[absentBit] {
			table[0][i] = ^absent
		}
		// Each bit doubles the table.
		for bit := range bits.Len64(live >> (c * chunkBits) & chunkMask) {
			h := &l.holders[c*chunkBits+bit]
			for x := range 1 << bit {
				from, to := &table[x], &table[1<<bit|x]
				to[0], to[1], to[2], to[3] = from[0]&^h[0], from[1]&^h[1], from[2]&^h[2], from[3]&^h[3]
				to[4], to[5], to[6], to[7] = from[4]&^h[4], from[5]&^h[5], from[6]&^h[6], from[7]&^h[7]
			}
		}
	}
}

// transpose transposes eight 64×64 bit matrices, one in each lane, by swapping
// ever smaller blocks across the diagonal.
func transpose(rows *[64]members) {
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

// probe counts each pair of a query and a word of l that share no bit of the
// chunks: twice, or once if either is marked.
func (l *leaf) probe(queries []uint64) (sum uint64) {
	tables := l.tables[1:l.chunks]
	for _, query := range queries {
		t, rest := &l.tables[0][query&chunkMask], query
		a, b, c, d, e, f, g, h := t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7]
		for i := range tables {
			rest >>= chunkBits
			t = &tables[i][rest&chunkMask]
			a, b, c, d, e, f, g, h = a&t[0], b&t[1], c&t[2], d&t[3], e&t[4], f&t[5], g&t[6], h&t[7]
		}
		if a|b|c|d|e|f|g|h == 0 {
			continue // as most queries do
		}
		isMarked := -(query >> markedBit & 1) // every bit, or none
		for i, fit := range &(members{a, b, c, d, e, f, g, h}) {
			sum += uint64(bits.OnesCount64(fit) + bits.OnesCount64(fit&^(l.holders[markedBit][i]|isMarked)))
		}
	}
	return sum
}
