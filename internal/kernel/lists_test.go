package kernel_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/kernel/kerneltest"
)

// sparseWords returns guarded words with about an eighth of the bits of among,
// followed by slack that a kernel must not take for words.
func sparseWords(t *testing.T, rng *rand.Rand, count, slack int, among uint64) []uint64 {
	words := guarded[uint64](t, count+slack, rng.IntN(4) > 0)
	for i := range words {
		words[i] = rng.Uint64() & rng.Uint64() & rng.Uint64() & among
	}
	return words[:count]
}

func FuzzLists(f *testing.F) {
	for i, length := range []uint8{0, 1, 3, 4, 5, 7, 8, 9, 16, 17, 200} {
		f.Add(uint64(i), length, uint8(i))
		f.Add(uint64(i), length, uint8(1))
	}
	f.Fuzz(func(t *testing.T, seed uint64, xCount, yCount uint8) {
		kerneltest.Each(t, func(t *testing.T, kind kernel.Kind) {
			rng := rand.New(rand.NewPCG(seed, 0))
			xs := sparseWords(t, rng, int(xCount), kernel.Slack, ^uint64(0))
			ys := sparseWords(t, rng, int(yCount), kernel.Slack, ^uint64(0))

			want := []uint64{0}
			for _, x := range xs {
				for _, y := range ys {
					if x&y == 0 {
						want = append(want, x|y)
					}
				}
			}
			got := kind.Combine(guarded[uint64](t, 1+len(xs)*len(ys)+kernel.Slack, true)[:1], xs, ys)
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(got, want) {
				t.Errorf("Combine (-want +got):\n%s", cmp.Diff(want, got))
			}

			bit := uint64(1) << rng.IntN(64)
			value := bit & rng.Uint64()
			want = slices.DeleteFunc(slices.Clone(xs), func(w uint64) bool { return w&bit != value })
			if got := kind.Select(xs[:0], xs, bit, value); !slices.Equal(got, want) {
				t.Errorf("Select in place (-want +got):\n%s", cmp.Diff(want, got))
			}
		})
	})
}

func FuzzLeaf(f *testing.F) {
	for i, size := range []uint16{0, 1, 7, 8, 9, 63, 64, 65, 511, 512} {
		for _, width := range []uint8{0, 28, 29, 35, 42, 49, 56} {
			f.Add(uint64(i), size, width)
		}
	}
	f.Fuzz(func(t *testing.T, seed uint64, size uint16, width uint8) {
		kerneltest.Each(t, func(t *testing.T, kind kernel.Kind) {
			rng := rand.New(rand.NewPCG(seed, 0))
			live := (uint64(1)<<(width%57) - 1) & (rng.Uint64() | rng.Uint64() | rng.Uint64())
			words := sparseWords(t, rng, int(size)%(kernel.LeafSize+1), 0, live|kernel.Marked)
			queries := sparseWords(t, rng, rng.IntN(100), 0, live|kernel.Marked)
			var want, got [2]uint64
			for _, w := range words {
				for _, q := range queries {
					if w&q&live == 0 {
						want[0]++
						want[1] += 1 - w/kernel.Marked
					}
				}
			}
			leaf := &guarded[kernel.Leaf](t, 1, seed%2 == 0)[0]
			kind.Load(leaf, words, live)
			if got[0], got[1] = kind.Probe(leaf, queries); got != want {
				t.Errorf("got %d pairs in all and unmarked, want %d", got, want)
			}
		})
	})
}
