package conditions

import (
	"iter"

	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// A tile is a piece of the board, 64 columns wide and tileRows high, with a bit set for each blocked square.
// Tiles are numbered in reading order: across, and then down.
type tile [tileRows]uint64

const tileRows = 8

// blocks holds the tiles that have a blocked square.
type blocks struct {
	stride int64    // how many tiles there are across the board
	cols   word.Set // the columns with a blocked square, which saves most lookups; nil if there are none
	tiles  map[int64]*tile
	// table holds the same tiles by number, and is quicker than the map. It is nil until there are enough tiles
	// to justify its memory, and stays nil on a huge board.
	table []*tile
}

func (b *blocks) number(row, at int) int64 { return int64(uint(row)/tileRows)*b.stride + int64(at) }

func (b *blocks) tile(row, at int) *tile {
	if b.table != nil {
		return b.table[b.number(row, at)]
	}
	return b.tiles[b.number(row, at)]
}

// Block marks a square as blocked.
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
	const maxPlaces = 1 << 22 // a larger table would be slow to fill, and that cannot be cancelled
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

// Blocked reports whether a square is blocked.
func (c *Conditions) Blocked(row, col int) bool {
	return c.blocked.cols != nil && c.blockedWord(row, col/64)>>(col%64)&1 != 0
}

// blockedWord looks at 64 squares of a row. Bit i of the result is set if the square in column 64·at+i is
// blocked.
func (c *Conditions) blockedWord(row, at int) uint64 {
	if c.blocked.cols != nil && c.blocked.cols[at] != 0 {
		if t := c.blocked.tile(row, at); t != nil {
			return t[uint(row)%tileRows]
		}
	}
	return 0
}

// BlockedByRow returns the number of blocked squares in each row that has any. If stop is closed it returns
// early, and the counts may be too low.
func (c *Conditions) BlockedByRow(stop <-chan struct{}) map[int]int {
	counts := map[int]int{}
	for first, squares := range c.blockedWords(stop) {
		counts[first.Row] += word.Len(squares)
	}
	return counts
}

// blockedWords yields the blocked squares, as masks of 64 squares of a row, each with the square that its bit 0
// stands for. It skips empty masks, has no fixed order, and ends early if stop is closed.
func (c *Conditions) blockedWords(stop <-chan struct{}) iter.Seq2[geometry.Square, uint64] {
	return func(yield func(geometry.Square, uint64) bool) {
		for number, t := range c.blocked.tiles {
			top, left := int(number/c.blocked.stride)*tileRows, int(number%c.blocked.stride)*64
			for i, squares := range t {
				if squares != 0 && (parallel.Stopped(stop) || !yield(geometry.Square{Row: top + i, Col: left}, squares)) {
					return
				}
			}
		}
	}
}
