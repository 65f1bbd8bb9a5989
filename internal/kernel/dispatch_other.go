//go:build purego || !(amd64 || arm64)

package kernel

// Best returns the fastest kind that runs here.
func Best() Kind { return Go }

// Supported reports whether this CPU and this build can run k.
func (k Kind) Supported() bool { return k == Go }

func (Kind) expand(dst, src *Block, from int, ahead *Lookahead) (next int) {
	return expandGo(dst, src, from, ahead)
}

func (Kind) grow(dst, src, scratch *Page, from, to int, row *Row) {
	growGo(dst, src, scratch, from, to, row)
}

func (Kind) endings(dst *Endings, src, scratch *Page, from, to int, rows *[2]Row) {
	endingsGo(dst, src, scratch, from, to, rows)
}

func (Kind) add(t *Table, e *Endings, weight uint32) (placements int) { return addGo(t, e, weight) }

func (Kind) sum(t *Table, e *Endings) (total uint64) { return sumGo(t, e) }
