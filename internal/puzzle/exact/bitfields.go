package exact

import (
	"math"
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/internal/word"
)

// MaxFieldWords is the most words that a position may take in bit fields. A larger one is quicker to search with a
// byte for each square. Tests lower it.
var MaxFieldWords = 32

// A fieldLayout says how to store a position of a small graph in a few words. Copying those for each move is quicker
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
type fieldLayout struct {
	words      []fieldMasks
	owners     []int32  // for each bit, the square that it stands for; for a guard bit, the line
	bodies     []uint64 // for each guard bit, the mask of its field
	unattacked []uint64 // for each square, masks that clear the squares and guards of its four lines
}

// fieldMasks describes the fields of one word: lows has the lowest bit of each, and guards has their guard bits.
type fieldMasks struct{ lows, guards uint64 }

// rest returns w without the lowest square of each field. An empty field loses its guard instead.
func (f fieldMasks) rest(w uint64) uint64 { return w & ((w | f.guards) - f.lows) }

// emptyGuards returns the guard bits of the lines that have no queen in w, and whose field in squares is empty.
// With squares = w those are the lines with no square left, and with squares = rest(w) the lines with at most one.
func (f fieldMasks) emptyGuards(w, squares uint64) uint64 {
	return w & f.guards &^ ((squares | f.guards) - f.lows)
}

// layOutFields returns the graph's fieldLayout, or nil if it is too large for one.
func (g *Graph) layOutFields() *fieldLayout {
	p, lines, end := new(fieldLayout), line(g.needed), 0
	var lowest []int // the lowest bit of each line's field
	for l := range lines {
		size := len(g.squaresOf(l))
		if end+size >= 64*len(p.words) { // no field may span two words
			end, p.words = 64*len(p.words), append(p.words, fieldMasks{})
		}
		if size >= 64 || len(p.words) > MaxFieldWords {
			return nil
		}
		p.words[end/64].lows |= 1 << (end % 64)
		p.words[end/64].guards |= 1 << ((end + size) % 64)
		lowest, end = append(lowest, end), end+size+1
	}
	words := len(p.words)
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

// searchInFields does the same job as search, on a copy of the position in bit fields.
func (b *backtracker) searchInFields() (exhausted bool) {
	p := b.layout
	stack := make([]uint64, len(p.words)*(b.missing()+1))
	for i, fields := range p.words {
		stack[i] = fields.guards<<1 - fields.lows // every square and every guard
		for _, queen := range b.queens {
			stack[i] &= p.unattacked[int(queen)*len(p.words)+i]
		}
	}
	defer func(queens int) { b.queens = b.queens[:queens] }(len(b.queens))
	return b.descend(stack)
}

// descend searches from the position at the start of stack, and uses the rest of stack for the positions
// that follow from it. Its result is as for search.
func (b *backtracker) descend(stack []uint64) (exhausted bool) {
	if !b.goesOn() {
		return false
	}
	p, queens := b.layout, len(b.queens)
	position, next := stack[:len(p.words)], stack[len(p.words):]
	guard := b.likeliestGuard(position)
	for open := position[guard/64] & p.bodies[guard]; open != 0; open = word.Rest(open) {
		if b.placeInFields(next, position, p.owners[guard&^63+word.First(open)]) && !b.descend(next) {
			return false
		}
		b.queens = b.queens[:queens]
	}
	return true
}

// placeInFields adds a queen to position, and then every queen that this forces, and writes the result to next. It
// reports false at a dead end.
func (b *backtracker) placeInFields(next, position []uint64, queen square) bool {
	for p := b.layout; ; position = next {
		b.placed++
		b.queens = append(b.queens, queen)
		dead, at := closeAttacked(next, position, p.unattacked[int(queen)*len(p.words):], p.words)
		if dead {
			b.countFailure(next)
			return false
		}
		if at < 0 {
			return true
		}
		// The forced square is the highest bit under its line's guard.
		guard := word.Lowest(p.words[at].emptyGuards(next[at], p.words[at].rest(next[at])))
		queen = p.owners[64*at+bits.Len64(next[at]&(guard-1))-1]
	}
}

// countFailure counts a failure for the first line that has run out of squares.
func (b *backtracker) countFailure(position []uint64) {
	for i, fields := range b.layout.words {
		if empty := fields.emptyGuards(position[i], position[i]); empty != 0 {
			b.failures[b.layout.owners[64*i+word.First(empty)]]++
			return
		}
	}
}

// closeAttacked writes to next the bits of a position that are unattacked. It reports whether a line has run out
// of squares, and returns the index of the last word that has a line with one square left, or -1. It is kept
// from being inlined because the loop would then run out of registers.
//
//go:noinline
func closeAttacked(next, position, unattacked []uint64, layout []fieldMasks) (dead bool, at int) {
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

// likeliestGuard does the job of likeliestToFail for a position in bit fields, and returns the index of the line's
// guard bit. If any lines have just two squares left, it chooses among those alone.
func (b *backtracker) likeliestGuard(position []uint64) int {
	const guardBits = 16 // a score keeps its guard in the low bits, so that max finds both
	p, best := b.layout, uint64(0)
	for i, fields := range p.words {
		pairs := fields.emptyGuards(position[i], fields.rest(fields.rest(position[i])))
		for ; pairs != 0; pairs = word.Rest(pairs) {
			guard := 64*i + word.First(pairs)
			best = max(best, uint64(b.failures[p.owners[guard]])<<guardBits|uint64(guard))
		}
	}
	if best == 0 {
		for i, w := range position {
			for open := w & p.words[i].guards; open != 0; open = word.Rest(open) {
				guard := 64*i + word.First(open)
				risk := uint64(b.failures[p.owners[guard]]) << 8 / uint64(max(1, word.Len(w&p.bodies[guard])))
				best = max(best, risk<<guardBits|uint64(guard))
			}
		}
	}
	return int(best % (1 << guardBits))
}
