package kernel

import "github.com/nqueens/nqueens/internal/word"

// A Lookahead names the rows in which a new position must have a free square to
// be worth keeping. The first is the next row to fill.
type Lookahead [3]struct {
	// Distance is under 32. The first row's is from the row just filled, and the
	// others' are from the first.
	Distance uint32
	Open     uint32 // the squares that may hold a queen
}

// Expand fills dst with the children of src's positions, in lexicographic order,
// leaving out those that fail the lookahead. It starts at position from, stops
// when dst might overflow, and returns the first position that it did not take.
//
//go:noinline
func (k Kind) Expand(dst, src *Block[Wide], from int, ahead *Lookahead) (next int) {
	checkExpand(from, src.Len)
	return kinds[k].expand(dst, src, from, ahead)
}

// HasNarrow reports whether k gains by ExpandNarrow.
func (k Kind) HasNarrow() bool { return k == AVX512 }

// ExpandNarrow is Expand in lanes of 16 bits. Any kind but those of HasNarrow runs the Go twin.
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

			// Writing every child and counting only those that live spares a branch that is hard to predict.
			free = min(free, columns&^(left>>(second.Distance%32)|right<<(second.Distance%32))&second.Open)
			free = min(free, columns&^(left>>(third.Distance%32)|right<<(third.Distance%32))&third.Open)
			kept += word.NonEmpty(free)
		}
	}
	dst.Len = int(kept)
	return next
}
