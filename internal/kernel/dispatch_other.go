//go:build purego || !amd64

package kernel

// Supported reports whether this CPU and this build can run k.
func (k Kind) Supported() bool { return k == Go }

func (Kind) expand(dst, src *Block, from int, ahead *Lookahead) (next int) {
	return expandGo(dst, src, from, ahead)
}
