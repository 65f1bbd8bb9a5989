//go:build purego || !(amd64 || arm64)

package kernel

// Supported reports whether this CPU and this build can run k.
func (k Kind) Supported() bool { return k == Go }

func (Kind) tabulate(table *[1 << ChunkBits]Members, holders []Members) {
	tabulateGo(table, holders)
}

func (Kind) probe(l *Leaf, queries []uint64, marked *Members) (all, unmarked uint64) {
	return probeGo(l, queries, marked)
}
