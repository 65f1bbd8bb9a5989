package kernel

import "github.com/nqueens/nqueens/internal/word"

// A Lookahead describes the next three rows to fill. A new position is dropped unless each of them still has a
// free square, since otherwise it cannot lead to a solution.
type Lookahead [3]struct {
	// Distance is a number of rows, under 32. For the first of the three, it is how far that row is below the row
	// just filled. For the other two, it is how far they are below the first.
	Distance uint32
	Open     uint32 // the squares that may hold a queen
}

// Expand fills dst with the children of src's positions, in lexicographic order. A child is a position with one
// more queen, on one of its free squares. Those that fail the lookahead are left out. Expand starts at position
// from, stops when dst might overflow, and returns the index of the first position that it did not expand.
//
//go:noinline
func (k Kind) Expand(dst, src *Block[Wide], from int, ahead *Lookahead) (next int) {
	checkExpand(from, src.Len)
	return kinds[k].expand(dst, src, from, ahead)
}

// HasNarrow reports whether k has assembly for ExpandNarrow, which is then faster than Expand.
func (k Kind) HasNarrow() bool { return k == AVX512 }

// ExpandNarrow is Expand in lanes of 16 bits. If HasNarrow is false for k, it runs the Go twin.
//
//go:noinline
func (k Kind) ExpandNarrow(dst, src *Block[Narrow], from int, ahead *Lookahead) (next int) {
	checkExpand(from, src.Len)
	return kinds[k].expandNarrow(dst, src, from, ahead)
}

func checkExpand(from, positions int) {
	if from < 0 || from >= positions || positions > BlockSize {
		panic("kernel: Expand outside the block")
	}
}

func expandGo[L Lane](dst, src *Block[L], from int, ahead *Lookahead) (next int) {
	step, second, third := ahead[0].Distance%32, &ahead[1], &ahead[2]
	moves, kept := 0, uint(0)
	for next = from; next < src.Len && moves <= BlockSize-MaxMoves; next++ {
		parent := uint16(next) % BlockSize
		for queens := uint32(src.Free[parent]); queens != 0; queens, moves = word.Rest(queens), moves+1 {
			queen, child := word.Lowest(queens), kept%BlockSize
			columns := uint32(src.Columns[parent]) ^ queen
			left, right := (uint32(src.Left[parent])|queen)>>step, (uint32(src.Right[parent])|queen)<<step
			free := columns &^ (left | right) & ahead[0].Open
			dst.Columns[child], dst.Left[child], dst.Right[child] = L(columns), L(left), L(right)
			dst.Free[child], dst.Link[child] = L(free), newLink[L](parent, queen)

			// Every child is written, but only those that pass the lookahead are counted, so the next child
			// overwrites one that fails. That avoids a branch that is hard to predict. The min is 0 if any row has
			// no free square.
			free = min(free, columns&^(left>>(second.Distance%32)|right<<(second.Distance%32))&second.Open)
			free = min(free, columns&^(left>>(third.Distance%32)|right<<(third.Distance%32))&third.Open)
			kept += word.NonEmpty(free)
		}
	}
	dst.Len = int(kept)
	return next
}
