package kernel_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
)

type position struct{ open, rising, falling uint32 }

func comparePositions(a, b position) int {
	return cmp.Or(cmp.Compare(a.open, b.open), cmp.Compare(a.rising, b.rising), cmp.Compare(a.falling, b.falling))
}

func positionsOf(p *kernel.Page) (list []position) {
	for i := range p.Len {
		list = append(list, position{p.Open[i], p.Rising[i], p.Falling[i]})
	}
	return list
}

// grown is what filling a row must make of some positions.
func grown(parents []position, row kernel.Row) (list []position) {
	for _, p := range parents {
		for col := range uint32(16) {
			queen := position{1 << col, 1 << (col + row.Rising), 1 << (col + row.Falling)}
			if queen.open&p.open&row.Open != 0 && queen.rising&p.rising == 0 && queen.falling&p.falling == 0 {
				list = append(list, position{p.open ^ queen.open ^ row.Toggle, p.rising | queen.rising, p.falling | queen.falling})
			}
		}
	}
	return list
}

// randomPage returns a guarded page with junk past its positions. Of their
// diagonals, one in 2^sparseness holds a queen.
func randomPage(t *testing.T, rng *rand.Rand, length int, sparseness uint8) *kernel.Page {
	p := &guarded[kernel.Page](t, 1, rng.IntN(2) == 0)[0]
	for i := range length + 16 {
		p.Open[i], p.Rising[i], p.Falling[i] = 0xffff, rng.Uint32(), rng.Uint32()
		if sparseness < 8 {
			p.Open[i] &= rng.Uint32() | rng.Uint32()
		}
		for range sparseness {
			p.Rising[i] &= rng.Uint32()
			p.Falling[i] &= rng.Uint32()
		}
	}
	p.Len = length
	return p
}

func addPageSeeds(f *testing.F) {
	for i, length := range []uint16{1, 7, 8, 9, 16, 17, 300, 1025, 2049} {
		for _, sparseness := range []uint8{0, 1, 3, 30}[:min(4, 10-i)] {
			f.Add(uint64(i), length-1, sparseness)
		}
	}
	f.Add(uint64(0), uint16(2100), uint8(30)) // every square is free, and fills what it may
}

func FuzzGrow(f *testing.F) {
	addPageSeeds(f)
	f.Fuzz(func(t *testing.T, seed uint64, length uint16, sparseness uint8) {
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			rng := rand.New(rand.NewPCG(seed, 0))
			src, dst, scratch := randomPage(t, rng, int(length%4096)+1, sparseness%32), randomPage(t, rng, 0, 0), randomPage(t, rng, 0, 0)
			row := kernel.Row{Rising: rng.Uint32N(17), Falling: rng.Uint32N(17), Open: 0xffff &^ uint32(seed*seed), Toggle: rng.Uint32N(1 << 16)}
			want := grown(positionsOf(src), row)
			var got []position
			for from := 0; from < src.Len; {
				if from = kind.Grow(dst, src, scratch, from, &row); dst.Full() || from == src.Len {
					got, dst.Len = append(got, positionsOf(dst)...), 0
				}
			}
			slices.SortFunc(got, comparePositions)
			slices.SortFunc(want, comparePositions)
			if !slices.Equal(got, want) {
				t.Errorf("got %d positions that are not the %d wanted", len(got), len(want))
			}
		})
	})
}

func FuzzLastTwoRows(f *testing.F) {
	addPageSeeds(f)
	f.Fuzz(func(t *testing.T, seed uint64, length uint16, sparseness uint8) {
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			rng := rand.New(rand.NewPCG(seed, 0))
			src, scratch := randomPage(t, rng, int(length%4096)+1, sparseness%32), randomPage(t, rng, 0, 0)
			endings, table := &guarded[kernel.Endings](t, 1, seed%2 == 0)[0], &guarded[kernel.Table](t, 1, seed%2 == 0)[0]
			var rows [2]kernel.Row
			for i, row := range rng.Perm(16)[:2] {
				rows[i] = kernel.Row{Rising: uint32(row) + 1, Falling: uint32(15 - row), Open: 0xffff &^ uint32(seed*seed*uint64(i+1))}
			}
			rows[1].Toggle = rng.Uint32N(1 << 16)

			const weight = 3
			want, wantPlaced, wantSum := new(kernel.Table), 0, uint64(0)
			for _, p := range grown(grown(positionsOf(src), rows[0]), rows[1]) {
				want[p.open] += weight
				wantPlaced++
			}
			want[kernel.NoCell] = 0
			for _, count := range want {
				wantSum += uint64(count) * uint64(count) / weight
			}

			placed, sum := 0, uint64(0)
			for from := 0; from < src.Len; {
				from = kind.FindEndings(endings, src, scratch, from, &rows)
				placed += kind.Add(table, endings, weight)
			}
			for from := 0; from < src.Len; {
				from = kind.FindEndings(endings, src, scratch, from, &rows)
				sum += kind.Sum(table, endings)
			}
			if placed != wantPlaced || sum != wantSum || !slices.Equal(table[:kernel.NoCell], want[:kernel.NoCell]) {
				t.Errorf("got %d placements and a sum of %d, want %d and %d, or the tables differ", placed, sum, wantPlaced, wantSum)
			}
		})
	})
}
