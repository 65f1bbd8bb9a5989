package exact

import (
	"math"
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/internal/word"
)

// MaxPackedWords is the most words that a packed position may take. A larger one is quicker to search with a
// byte for each square. Tests lower it.
var MaxPackedWords = 32

// A packing says how to store a position of a small graph in a few words. Copying those for each move is quicker
// than undoing the move afterwards. Each row and each column has a field of bits, one for each of its squares,
// which is set while the square is open. Above each field is a guard bit (marked ^), which is set until the line
// has its queen:
//
//	 row 2    row 1     row 0
//	1 0 0 1   0 0 0   1 1 0 1 0     Row 0 has two squares left, row 1 has its queen,
//	^         ^       ^             and row 2 has one square left.
//
// One subtraction takes 1 from every field of a word. A field that is all zeros has to borrow from its guard,
// which clears the guard. So a few operations find all the lines of a word that have no square left.
type packing struct {
	layout     []fields
	owners     []int32  // for each bit, the square that it stands for; for a guard bit, the line
	bodies     []uint64 // for each guard bit, the mask of its field
	unattacked []uint64 // for each square, masks that clear the squares and guards of its four lines
}

// fields describes the fields of one word: lows has the lowest bit of each, and guards has their guard bits.
type fields struct{ lows, guards uint64 }

// rest returns w without the lowest square of each field. An empty field loses its guard instead.
func (f fields) rest(w uint64) uint64 { return w & ((w | f.guards) - f.lows) }

// emptyGuards returns the guard bits of the lines that have no queen in w, and whose field in squares is empty.
// With squares = w those are the lines with no square left, and with squares = rest(w) the lines with at most one.
func (f fields) emptyGuards(w, squares uint64) uint64 {
	return w & f.guards &^ ((squares | f.guards) - f.lows)
}

// pack returns the graph's packing, or nil if it is too large for one.
func (g *Graph) pack() *packing {
	p, lines, end := new(packing), line(g.needed), 0
	var lowest []int // the lowest bit of each line's field
	for l := range lines {
		size := len(g.squaresOf(l))
		if end+size >= 64*len(p.layout) { // no field may span two words
			end, p.layout = 64*len(p.layout), append(p.layout, fields{})
		}
		if size >= 64 || len(p.layout) > MaxPackedWords {
			return nil
		}
		p.layout[end/64].lows |= 1 << (end % 64)
		p.layout[end/64].guards |= 1 << ((end + size) % 64)
		lowest, end = append(lowest, end), end+size+1
	}
	words := len(p.layout)
	p.owners, p.bodies = make([]int32, 64*words), make([]uint64, 64*words)
	p.unattacked = slices.Repeat([]uint64{math.MaxUint64}, words*len(g.squares))
	places := make([][2]int, len(g.squares)) // each square's bit in its row's field, and in its column's
	for l, first := range lowest {
		members := g.squaresOf(line(l))
		for i, s := range members {
			p.owners[first+i], places[s][l/len(g.Rows)] = s, first+i
		}
		guard := first + len(members)
		p.owners[guard], p.bodies[guard] = line(l), word.Below[uint64](len(members))<<(first%64)
	}
	onLine := make(word.Set, words)
	for l := range line(len(g.starts) - 1) {
		clear(onLine)
		for _, s := range g.squaresOf(l) {
			onLine.Add(places[s][0])
			onLine.Add(places[s][1])
		}
		if l < lines {
			onLine.Add(lowest[l] + len(g.squaresOf(l)))
		}
		for _, s := range g.squaresOf(l) {
			for i, w := range onLine {
				p.unattacked[int(s)*words+i] &^= w
			}
		}
	}
	return p
}

// searchPacked does the same job as search, on a packed copy of the position.
func (f *finder) searchPacked() (exhausted bool) {
	p := f.packed
	stack := make([]uint64, len(p.layout)*(f.missing()+1))
	for i, fields := range p.layout {
		stack[i] = fields.guards<<1 - fields.lows // every square and every guard
		for _, queen := range f.queens {
			stack[i] &= p.unattacked[int(queen)*len(p.layout)+i]
		}
	}
	defer func(queens int) { f.queens = f.queens[:queens] }(len(f.queens))
	return f.descend(stack)
}

// descend searches from the packed position at the start of stack, and uses the rest of stack for the positions
// that follow from it. Its result is as for search.
func (f *finder) descend(stack []uint64) (exhausted bool) {
	if !f.goesOn() {
		return false
	}
	p, queens := f.packed, len(f.queens)
	position, next := stack[:len(p.layout)], stack[len(p.layout):]
	guard := f.likeliestGuard(position)
	for open := position[guard/64] & p.bodies[guard]; open != 0; open = word.Rest(open) {
		if f.placePacked(next, position, p.owners[guard&^63+word.First(open)]) && !f.descend(next) {
			return false
		}
		f.queens = f.queens[:queens]
	}
	return true
}

// placePacked adds a queen to position, and then every queen that this forces, and writes the result to next. It
// reports false at a dead end.
func (f *finder) placePacked(next, position []uint64, queen square) bool {
	for p := f.packed; ; position = next {
		f.placed++
		f.queens = append(f.queens, queen)
		dead, at := closeAttacked(next, position, p.unattacked[int(queen)*len(p.layout):], p.layout)
		if dead {
			f.countFailure(next)
			return false
		}
		if at < 0 {
			return true
		}
		// The forced square is the highest bit under its line's guard.
		guard := word.Lowest(p.layout[at].emptyGuards(next[at], p.layout[at].rest(next[at])))
		queen = p.owners[64*at+bits.Len64(next[at]&(guard-1))-1]
	}
}

// countFailure counts a failure for the first line that has run out of squares.
func (f *finder) countFailure(position []uint64) {
	for i, fields := range f.packed.layout {
		if empty := fields.emptyGuards(position[i], position[i]); empty != 0 {
			f.failures[f.packed.owners[64*i+word.First(empty)]]++
			return
		}
	}
}

// closeAttacked writes to next the bits of a position that are unattacked. It reports whether a line has run out
// of squares, and returns the index of the last word that has a line with one square left, or -1. It is kept
// from being inlined because the loop would then run out of registers.
//
//go:noinline
func closeAttacked(next, position, unattacked []uint64, layout []fields) (dead bool, at int) {
	next, position, unattacked, at = next[:len(layout)], position[:len(layout)], unattacked[:len(layout)], -1
	var empty uint64
	for i, f := range layout {
		w := position[i] & unattacked[i]
		next[i] = w
		rest := f.rest(w) // an empty line loses its guard here
		empty |= (w ^ rest) & f.guards
		if f.emptyGuards(rest, rest) != 0 {
			at = i
		}
	}
	return empty != 0, at
}

// likeliestGuard does the job of likeliestToFail for a packed position, and returns the index of the line's
// guard bit. If any lines have just two squares left, it chooses among those alone.
func (f *finder) likeliestGuard(position []uint64) int {
	const guardBits = 16 // a score keeps its guard in the low bits, so that max finds both
	p, best := f.packed, uint64(0)
	for i, fields := range p.layout {
		pairs := fields.emptyGuards(position[i], fields.rest(fields.rest(position[i])))
		for ; pairs != 0; pairs = word.Rest(pairs) {
			guard := 64*i + word.First(pairs)
			best = max(best, uint64(f.failures[p.owners[guard]])<<guardBits|uint64(guard))
		}
	}
	if best == 0 {
		for i, w := range position {
			for open := w & p.layout[i].guards; open != 0; open = word.Rest(open) {
				guard := 64*i + word.First(open)
				risk := uint64(f.failures[p.owners[guard]]) << 8 / uint64(max(1, word.Len(w&p.bodies[guard])))
				best = max(best, risk<<guardBits|uint64(guard))
			}
		}
	}
	return int(best % (1 << guardBits))
}
