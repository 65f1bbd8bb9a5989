package conditions

import "github.com/nqueens/nqueens/internal/word"

// A tile is 64 squares of each of a few rows.
type tile [tileRows]uint64

const tileRows = 8

// blocks holds the blocked squares, 64 of a row to a word. It keeps tiles of them
// in a map, until they are many enough to pay for a table of the whole board.
type blocks struct {
	n, stride int
	cols      word.Set // those with a blocked square, which spares most lookups; nil if there are none
	sparse    map[[2]int32]*tile
	dense     []uint64
}

func tileKey(row, at int) [2]int32 { return [2]int32{int32(row / tileRows), int32(at)} }

func (b *blocks) add(row, at int, squares uint64) {
	if b.dense == nil {
		b.addSparse(row, at, squares)
	} else {
		b.dense[row*b.stride+at] |= squares
	}
	b.cols[at] |= squares
}

func (b *blocks) addSparse(row, at int, squares uint64) {
	words, wordsPerTile := int64(b.n)*int64(b.stride), int64(12) // what a tile takes in a map
	if words <= 1<<22 {
		wordsPerTile = 128 // a small table only has to be as quick to clear as the tiles were to add
	}
	if b.cols == nil {
		b.cols = word.NewSet(b.n)
	}
	if int64(len(b.sparse)+1)*wordsPerTile >= words {
		dense := make([]uint64, b.n*b.stride)
		for place, w := range b.words {
			dense[place[0]*b.stride+place[1]] = w
		}
		dense[row*b.stride+at] |= squares
		b.dense, b.sparse = dense, nil
		return
	}
	t := b.sparse[tileKey(row, at)]
	if t == nil {
		t = new(tile)
		if b.sparse == nil {
			b.sparse = map[[2]int32]*tile{}
		}
		b.sparse[tileKey(row, at)] = t
	}
	t[row%tileRows] |= squares
}

func (b *blocks) word(row, at int) uint64 {
	if b.dense != nil {
		return b.dense[row*b.stride+at]
	}
	if b.cols != nil && b.cols[at] != 0 {
		if t := b.sparse[tileKey(row, at)]; t != nil {
			return t[row%tileRows]
		}
	}
	return 0
}

// words yields each word that has a blocked square, with its row and its number in that row.
func (b *blocks) words(yield func(place [2]int, w uint64) bool) {
	for key, t := range b.sparse {
		for i, w := range t {
			if w != 0 && !yield([2]int{int(key[0])*tileRows + i, int(key[1])}, w) {
				return
			}
		}
	}
	for i, w := range b.dense {
		if w != 0 && !yield([2]int{i / b.stride, i % b.stride}, w) {
			return
		}
	}
}
