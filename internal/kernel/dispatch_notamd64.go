//go:build purego || !amd64

package kernel

func (Kind) expand(dst, src *Block, from int, ahead *Lookahead) (next int) {
	return expandGo(dst, src, from, ahead)
}

func (Kind) combine(dst, xs, ys []uint64) (kept int) {
	return combineGo(dst, xs, ys)
}

func (Kind) choose(dst, src []uint64, mask, want uint64) (kept int) {
	return chooseGo(dst, src, mask, want)
}

func (Kind) transpose(rows *[64]Members) {
	transposeGo(rows)
}
