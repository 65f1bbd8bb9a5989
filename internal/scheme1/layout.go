package scheme1

import "github.com/nqueens/nqueens/internal/word"

// A layout gives a bit of the word to each diagonal that passes through the last
// row of the top half, by the column where it does.
type layout struct {
	rising, falling [MaxSize]uint64
	live            uint64 // the diagonals that go on into the bottom half
	spare           uint64
}

func newLayout(n int) (l layout) {
	// Dealing the diagonals out in turn keeps every chunk's table short.
	chunks := max(1, (2*(n-1)+chunkBits-1)/chunkBits)
	deal := func() uint64 {
		dealt := word.Len(l.live)
		bit := uint64(1) << (dealt%chunks*chunkBits + dealt/chunks)
		l.live |= bit
		return bit
	}
	for col := 1; col < n; col++ {
		l.rising[col] = deal()
	}
	for col := range n - 1 {
		l.falling[col] = deal()
	}
	const leftEdge, rightEdge = 1 << (maxChunks * chunkBits), 2 << (maxChunks * chunkBits)
	l.rising[0], l.falling[max(n-1, 0)] = leftEdge, rightEdge
	l.spare = ^(l.live | leftEdge | rightEdge)
	return l
}

// A corner is a quarter of the board.
type corner int

const (
	eastern corner = 1 << iota
	southern

	northWest, northEast, southWest, southEast corner = 0, eastern, southern, southern | eastern
)

type corners [4]quadrant

// addQuadrants draws the quadrants that the plan's tasks need.
func (p *plan) addQuadrants() {
	for c := range corner(len(p.plain)) {
		p.plain[c] = p.newQuadrant(c, p.half)
		if p.n%2 == 0 {
			continue
		}
		p.offCentre[c] = p.newQuadrant(c, p.half)
		for i := range p.half {
			p.offCentre[c].queens[i][i] = 0 // attacked from the centre
		}
		if c&southern == 0 {
			p.crossed[c] = p.newCrossedQuadrant(c)
		}
	}
}

func (p *plan) newQuadrant(c corner, lines int) quadrant {
	q := quadrant{lines: lines}
	// A diagonal that misses the seam still matters inside the quadrant. It wraps
	// round to the bit of one that misses the quadrant.
	diagonal := func(bits *[MaxSize]uint64, col int) uint64 {
		if 0 <= col && col < p.n {
			q.crossing |= bits[col]
		}
		return bits[(col+p.n)%p.n]
	}
	for i := range lines {
		for j := range lines {
			col, belowSeam := p.line(i, c&eastern != 0), p.line(j, c&southern != 0)-(p.n-1)/2
			q.queens[i][j] = diagonal(&p.layout.rising, col+belowSeam) | diagonal(&p.layout.falling, col-belowSeam)
		}
	}
	return q
}

// line returns the row or column for bit i of an arm before or after the centre.
func (p *plan) line(i int, after bool) int {
	switch {
	case i == p.half:
		return p.half
	case after:
		return p.n - p.half + i
	}
	return p.half - 1 - i
}

// newCrossedQuadrant returns a northern quadrant that also holds both queens of
// the cross, the middle column's further from the centre than the middle row's.
func (p *plan) newCrossedQuadrant(c corner) quadrant {
	middle := p.half
	q := p.newQuadrant(c, middle+1)
	q.middle = 1 << middle
	// A spare bit makes each square of the middle row attack the nearer squares of
	// the middle column. The word has one for each inner square; those at the ends need none.
	spare := p.layout.spare
	for i := 2; i < middle-1; i, spare = i+1, word.Rest(spare) {
		q.queens[i][middle] |= word.Lowest(spare)
		for nearer := range i {
			q.queens[middle][nearer] |= word.Lowest(spare)
		}
	}
	q.queens[middle][middle], q.queens[middle][0], q.queens[max(middle-1, 0)][middle] = 0, 0, 0
	return q
}
