package kernel_test

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/kernel"
)

type child[L kernel.Lane] struct {
	Columns, Left, Right, Free L
	Parent, Column             uint
}

func width[L kernel.Lane]() int { return bits.OnesCount32(uint32(^L(0))) }

// children is what Expand must make of one position.
func children[L kernel.Lane](src *kernel.Block[L], parent int, ahead *kernel.Lookahead) (list []child[L]) {
	for col := range width[L]() {
		queen := L(1) << col
		c := child[L]{
			Columns: src.Columns[parent] ^ queen,
			Left:    (src.Left[parent] | queen) >> ahead[0].Distance,
			Right:   (src.Right[parent] | queen) << ahead[0].Distance,
			Parent:  uint(parent), Column: uint(col),
		}
		c.Free = c.Columns &^ c.Left &^ c.Right & L(ahead[0].Open)
		alive := src.Free[parent]&queen != 0 && c.Free != 0
		for _, row := range ahead[1:] {
			alive = alive && c.Columns&^(c.Left>>row.Distance)&^(c.Right<<row.Distance)&L(row.Open) != 0
		}
		if alive {
			list = append(list, c)
		}
	}
	return list
}

func FuzzExpand(f *testing.F)       { fuzzExpand(f, kernel.Kind.Expand) }
func FuzzExpandNarrow(f *testing.F) { fuzzExpand(f, kernel.Kind.ExpandNarrow) }

type expander[L kernel.Lane] func(k kernel.Kind, dst, src *kernel.Block[L], from int, ahead *kernel.Lookahead) int

func fuzzExpand[L kernel.Lane](f *testing.F, expand expander[L]) {
	for i, length := range []uint16{1, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 1007, 1008, 1009, 1010, 1023, 1024} {
		for _, moves := range []uint8{1, 3, 9, 16} {
			f.Add(uint64(i), length-1, moves-1)
		}
	}
	f.Fuzz(func(t *testing.T, seed uint64, length uint16, moves uint8) {
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			rng := rand.New(rand.NewPCG(seed, 0))
			src, dst := &guarded[kernel.Block[L]](t, 1, seed%2 == 0)[0], &guarded[kernel.Block[L]](t, 1, seed%2 == 0)[0]
			src.Len = int(length)%kernel.BlockSize + 1
			most := 1 + int(moves)%kernel.MaxMoves
			for i := range src.Free {
				src.Columns[i], src.Left[i], src.Right[i] = L(rng.Uint32()), L(rng.Uint32()), L(rng.Uint32())
				want := 1 + rng.IntN(most)
				if seed%5 == 4 { // fills the list of moves to its end
					want = most
				}
				for bits.OnesCount32(uint32(src.Free[i])) < want {
					src.Free[i] |= 1 << rng.IntN(width[L]())
				}
			}
			var ahead kernel.Lookahead
			for i := range ahead {
				farthest := []int{4, 4, 31}[seed%3] // far enough for a diagonal to fall off the lane
				ahead[i].Distance, ahead[i].Open = uint32(rng.IntN(farthest+1)), rng.Uint32()|rng.Uint32()
			}

			for from := 0; from < src.Len; {
				twinNext := expand(kernel.Go, dst, src, from, &ahead)
				*dst = kernel.Block[L]{}
				next := expand(kind, dst, src, from, &ahead)
				if next != twinNext || next <= from || dst.Len > kernel.BlockSize {
					t.Fatalf("from %d: stopped at %d with %d children; the twin stops at %d", from, next, dst.Len, twinNext)
				}
				var got, want []child[L]
				for i, link := range dst.Link[:dst.Len] {
					parent, column := kernel.Follow(link)
					got = append(got, child[L]{dst.Columns[i], dst.Left[i], dst.Right[i], dst.Free[i], parent, column})
				}
				for ; from < next; from++ {
					want = append(want, children(src, from, &ahead)...)
				}
				if !slices.Equal(got, want) {
					t.Fatalf("children (-want +got):\n%s", cmp.Diff(want, got))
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
