//go:build !purego

package kernel

// Supported reports whether this CPU and this build can run k.
// Go itself needs NEON on arm64.
func (k Kind) Supported() bool { return k == Go || k == NEON }

func (k Kind) tabulate(table *[1 << ChunkBits]Members, holders []Members) {
	switch k {
	case NEON:
		tabulateNEON(table, holders)
	default:
		tabulateGo(table, holders)
	}
}

func (k Kind) probe(l *Leaf, queries []uint64, marked *Members) (all, unmarked uint64) {
	switch k {
	case NEON:
		return probeNEON(l, queries, marked)
	default:
		return probeGo(l, queries, marked)
	}
}

//go:noescape
func tabulateNEON(table *[1 << ChunkBits]Members, holders []Members)

//go:noescape
func probeNEON(l *Leaf, queries []uint64, marked *Members) (all, unmarked uint64)
