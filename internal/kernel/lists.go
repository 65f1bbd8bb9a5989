package kernel

import "slices"

// Slack is the capacity that a list of words needs beyond its length, so that a
// kernel can read and write whole vectors.
const Slack = 8

// Combine appends x|y to dst for each x of xs and y of ys that share no bit, in
// an order that depends on the kind. Both lists need Slack, and the result has it.
// The caller bounds len(xs)*len(ys).
//
//go:noinline
func (k Kind) Combine(dst, xs, ys []uint64) []uint64 {
	if len(xs) > len(ys) {
		xs, ys = ys, xs // the longer list fills vectors better
	}
	if len(xs) == 0 {
		return slices.Grow(dst, Slack)
	}
	needSlack(ys)
	dst = slices.Grow(dst, len(xs)*len(ys)+Slack)
	return dst[:len(dst)+k.combine(dst[len(dst):cap(dst)], xs, ys)]
}

func combineGo(dst, xs, ys []uint64) (kept int) {
	for _, x := range xs {
		for _, y := range ys {
			dst[kept] = x | y
			kept += int(1 - nonzero(x&y))
		}
	}
	return kept
}

// Select appends to dst, in order, each word w of src for which w&mask == want.
// The two may start at one address. The list src needs Slack, and the result has it.
// The caller bounds len(src).
//
//go:noinline
func (k Kind) Select(dst, src []uint64, mask, want uint64) []uint64 {
	dst = slices.Grow(dst, len(src)+Slack)
	if len(src) == 0 {
		return dst
	}
	needSlack(src)
	return dst[:len(dst)+k.choose(dst[len(dst):cap(dst)], src, mask, want)]
}

func chooseGo(dst, src []uint64, mask, want uint64) (kept int) {
	for _, w := range src {
		dst[kept] = w
		kept += int(1 - nonzero(w&mask^want))
	}
	return kept
}

func needSlack(words []uint64) {
	if cap(words)-len(words) < Slack {
		panic("kernel: a list has no slack")
	}
}
