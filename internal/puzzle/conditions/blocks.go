package conditions

import (
	"iter"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// A tile is 64 squares of each of a few rows. Tiles are numbered as they are read: across, and then down.
type tile [tileRows]uint64

const tileRows = 8

// blocks holds the tiles that have a blocked square.
type blocks struct {
	stride int64    // the tiles across the board
	cols   word.Set // those with a blocked square, which spares most lookups; nil if there are none
	tiles  map[int64]*tile
	table  []*tile // the same and quicker, once they are many enough to pay for it, unless the board is huge
}

func (b *blocks) number(row, at int) int64 { return int64(uint(row)/tileRows)*b.stride + int64(at) }

func (b *blocks) tile(row, at int) *tile {
	if b.table != nil {
		return b.table[b.number(row, at)]
	}
	return b.tiles[b.number(row, at)]
}

// Block closes a square.
func (c *Conditions) Block(row, col int) {
	at := int(uint(col) / 64)
	t := c.blocked.tile(row, at)
	if t == nil {
		t = c.addTile(c.blocked.number(row, at))
	}
	t[uint(row)%tileRows] |= 1 << (uint(col) % 64)
	c.blocked.cols.Add(col)
	c.BlockCalls++
}

func (c *Conditions) addTile(number int64) *tile {
	const placesPerTile = 32  // the table then takes about twice the memory of the tiles
	const maxPlaces = 1 << 22 // filling a larger table would take long, and nothing can stop that
	b, t := &c.blocked, new(tile)
	if b.tiles == nil {
		b.tiles, b.cols = map[int64]*tile{}, word.NewSet(c.N)
	}
	b.tiles[number] = t
	if places := b.number(c.N+tileRows-1, 0); b.table != nil {
		b.table[number] = t
	} else if places <= min(maxPlaces, placesPerTile*int64(len(b.tiles))) {
		b.table = make([]*tile, places)
		for number, t := range b.tiles {
			b.table[number] = t
		}
	}
	return t
}

// Blocked reports whether a square is closed.
func (c *Conditions) Blocked(row, col int) bool {
	return c.blocked.cols != nil && c.blockedWord(row, col/64)>>(col%64)&1 != 0
}

// blockedWord returns a bit for each of 64 squares of a row, from column 64·at on, that is closed.
func (c *Conditions) blockedWord(row, at int) uint64 {
	if c.blocked.cols != nil && c.blocked.cols[at] != 0 {
		if t := c.blocked.tile(row, at); t != nil {
			return t[uint(row)%tileRows]
		}
	}
	return 0
}

// BlockedByRow returns the number of closed squares of each row that has any, or too few once stop is closed.
func (c *Conditions) BlockedByRow(stop <-chan struct{}) map[int]int {
	counts := map[int]int{}
	for first, squares := range c.blockedWords(stop) {
		counts[first.Row] += word.Len(squares)
	}
	return counts
}

// blockedWords yields each word of closed squares with its first square, in any order, until stop is closed.
func (c *Conditions) blockedWords(stop <-chan struct{}) iter.Seq2[Square, uint64] {
	return func(yield func(Square, uint64) bool) {
		for number, t := range c.blocked.tiles {
			top, left := int(number/c.blocked.stride)*tileRows, int(number%c.blocked.stride)*64
			for i, squares := range t {
				if squares != 0 && (parallel.Stopped(stop) || !yield(Square{Row: top + i, Col: left}, squares)) {
					return
				}
			}
		}
	}
}
