package kernel_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/kernel"
)

type child struct {
	Columns, Left, Right, Free uint32
	Parent, Column             int
}

// children is what Expand must make of one position.
func children(src *kernel.Block, parent int, ahead *kernel.Lookahead) (list []child) {
	for col := range 32 {
		queen := uint32(1) << col
		c := child{src.Columns[parent] ^ queen, (src.Left[parent] | queen) >> ahead[0].Distance, (src.Right[parent] | queen) << ahead[0].Distance, 0, parent, col}
		c.Free = c.Columns &^ c.Left &^ c.Right & ahead[0].Open
		alive := src.Free[parent]&queen != 0
		alive = alive && c.Free != 0
		for _, row := range ahead[1:] {
			alive = alive && c.Columns&^(c.Left>>row.Distance)&^(c.Right<<row.Distance)&row.Open != 0
		}
		if alive {
			list = append(list, c)
		}
	}
	return list
}

func FuzzExpand(f *testing.F) {
	for i, length := range []uint16{1, 7, 8, 9, 15, 16, 17, 63, 64, 1007, 1008, 1009, 1010, 1023, 1024} {
		for _, moves := range []uint8{1, 3, 9, 16} {
			f.Add(uint64(i), length-1, moves-1)
		}
	}
	f.Fuzz(func(t *testing.T, seed uint64, length uint16, moves uint8) {
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			rng := rand.New(rand.NewPCG(seed, 0))
			src, dst := &guarded[kernel.Block](t, 1, seed%2 == 0)[0], &guarded[kernel.Block](t, 1, seed%2 == 0)[0]
			src.Len = int(length)%kernel.BlockSize + 1
			for i := range src.Free {
				src.Columns[i], src.Left[i], src.Right[i] = rng.Uint32(), rng.Uint32(), rng.Uint32()
				for want := 1 + rng.IntN(1+int(moves)%kernel.MaxMoves); bits.OnesCount32(src.Free[i]) < want; {
					src.Free[i] |= 1 << rng.IntN(32)
				}
			}
			var ahead kernel.Lookahead
			for i := range ahead {
				ahead[i].Distance, ahead[i].Open = uint32(rng.IntN(5)), rng.Uint32()|rng.Uint32()
			}

			for from := 0; from < src.Len; {
				twinNext := kernel.Go.Expand(dst, src, from, &ahead)
				*dst = kernel.Block{}
				next := kind.Expand(dst, src, from, &ahead)
				if next != twinNext || next <= from || dst.Len > kernel.BlockSize {
					t.Fatalf("from %d: stopped at %d with %d children; the twin stops at %d", from, next, dst.Len, twinNext)
				}
				var got, want []child
				for i, link := range dst.Link[:dst.Len] {
					got = append(got, child{dst.Columns[i], dst.Left[i], dst.Right[i], dst.Free[i], link.Parent(), link.Column()})
				}
				for ; from < next; from++ {
					want = append(want, children(src, from, &ahead)...)
				}
				if diff := cmp.Diff(want, got, cmp.Comparer(func(a, b child) bool { return a == b })); diff != "" {
					t.Fatalf("children (-want +got):\n%s", diff)
				}
			}
		})
	})
}

// onEachKernel runs test as a subtest for each kind that runs here.
func onEachKernel(t *testing.T, test func(t *testing.T, kind kernel.Kind)) {
	for _, kind := range kernel.Kinds() {
		t.Run("kernel="+kind.String(), func(t *testing.T) { test(t, kind) })
	}
}
