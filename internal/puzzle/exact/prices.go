package exact

import (
	"math"

	"github.com/nqueens/nqueens/internal/parallel"
)

// A Pricing looks for a proof that a puzzle has no solution.
//
// Give each column and each diagonal a price, the diagonals' not negative, and let a square cost
// the prices of its three lines. A solution pays for each column once and for each diagonal at most
// once, so it pays at most the sum of all prices. It also pays at least for the cheapest square of
// each row. If that is more, there is no solution. Every argument that counts lines is a case of this.
//
// To find the prices, each round spreads one queen over each row, favouring the cheap squares, and
// raises the price of each line that gets more than one queen. If the prices come to rest, such
// fractions of queens fit the puzzle, and there is no proof. Floats only propose prices: the proof
// is checked in integers, where no rounding can refute a solvable puzzle.
//
// It takes 40 bytes for each line of the graph, and none for a square.
type Pricing struct {
	*Graph
	stop    <-chan struct{}
	lines   []pricedLine
	rounds  int
	runUp   float64 // the rounds since the prices last turned back
	credit  int64   // squares that may still be looked at
	settled bool    // more rounds would find no proof
}

type pricedLine struct {
	price  float64
	ahead  float64 // the price, carried on the way that it is going
	weight float64 // falls as the price rises
	queens float64 // that the rows have spread on it
	whole  int64   // the price in a proof
}

const (
	// A square's three lines all move at once, so each takes only about a third of the step that it needs.
	priceStep = 0.4
	// A proof is tried every proofRounds, and hardly any takes more than maxRounds.
	proofRounds, maxRounds = 8, 2048
	// lineWork is what a line's logarithm and exponential cost, in squares.
	lineWork = 10
	// The prices are at rest once all lines together have less than this excess of queens.
	restingExcess = 0.01
)

// NewPricing returns a pricing that gives up once stop is closed.
func (g *Graph) NewPricing(stop <-chan struct{}) *Pricing {
	return &Pricing{Graph: g, stop: stop, lines: make([]pricedLine, len(g.starts)-1)}
}

// Refutes goes on for about budget more squares, and reports whether it has found a proof.
func (p *Pricing) Refutes(budget int64) bool {
	work := int64(len(p.squares) + lineWork*len(p.lines))
	for p.credit += budget; p.credit >= work && !p.settled && !parallel.Stopped(p.stop); p.credit -= work {
		p.spread()
		excess := p.adjust()
		p.rounds++
		if p.rounds%proofRounds == 0 && p.proves() {
			return true
		}
		p.settled = excess < restingExcess || math.IsNaN(excess) || p.rounds == maxRounds
	}
	return false
}

// spread shares out one queen over the squares of each row.
func (p *Pricing) spread() {
	lines := p.lines
	for i := range lines {
		lines[i].weight, lines[i].queens = math.Exp(-lines[i].ahead), 0
	}
	for row := line(0); int(row) < len(p.Rows) && !parallel.Stopped(p.stop); row++ {
		total := 0.0
		for _, i := range p.squaresOf(row) {
			s := &p.squares[i]
			total += lines[s.col].weight * lines[s.rising].weight * lines[s.falling].weight
		}
		scale := 1 / total
		for _, i := range p.squaresOf(row) {
			s := &p.squares[i]
			col, rising, falling := &lines[s.col], &lines[s.rising], &lines[s.falling]
			share := scale * col.weight * rising.weight * falling.weight
			col.queens, rising.queens, falling.queens = col.queens+share, rising.queens+share, falling.queens+share
		}
	}
}

// adjust moves each price towards where its line would get one queen, and returns the excess of queens.
// Prices gather speed for as long as they keep their direction (Nesterov's momentum), which cuts
// thousands of rounds to tens.
func (p *Pricing) adjust() (excess float64) {
	const leastQueens = 0.1 // so that an empty line's price falls no faster than others
	momentum, progress := p.runUp/(p.runUp+3), 0.0
	for i := len(p.Rows); i < len(p.lines); i++ {
		l := &p.lines[i]
		next := l.ahead + priceStep*math.Log(max(l.queens, leastQueens))
		if p.isDiagonal(i) {
			next = max(next, 0)
		}
		excess += max(l.queens-1, 0)
		progress += (next - l.ahead) * (next - l.price)
		l.price, l.ahead = next, next+momentum*(next-l.price)
	}
	if p.runUp++; progress < 0 {
		p.runUp = 0
	}
	return excess
}

func (g *Graph) isDiagonal(l int) bool { return l >= g.needed }

// proves reports whether the prices show that there is no solution. Whatever they are,
// NaN included, they become whole numbers too small for any sum to overflow.
func (p *Pricing) proves() bool {
	const unit, limit = 1 << 24, 1 << 36
	var mostPaid, leastPaid int64
	for i := len(p.Rows); i < len(p.lines); i++ {
		l := &p.lines[i]
		l.whole = min(max(int64(l.price*unit), -limit), limit)
		if p.isDiagonal(i) {
			l.whole = max(l.whole, 0)
		}
		mostPaid += l.whole
	}
	for row := range line(len(p.Rows)) {
		if parallel.Stopped(p.stop) {
			return false
		}
		cheapest := int64(3 * limit)
		for _, i := range p.squaresOf(row) {
			s := &p.squares[i]
			cheapest = min(cheapest, p.lines[s.col].whole+p.lines[s.rising].whole+p.lines[s.falling].whole)
		}
		leastPaid += cheapest
	}
	return leastPaid > mostPaid
}
