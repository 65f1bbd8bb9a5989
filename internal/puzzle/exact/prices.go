package exact

import (
	"math"

	"github.com/nqueens/nqueens/internal/parallel"
)

// A Pricing tries to prove by linear programming that a puzzle has no solution. That is what "refuted by prices"
// means.
//
// Give each column and each diagonal a price. A column's may be negative, but a diagonal's may not. Let a square
// cost the sum of the prices of its column and its two diagonals, and let a solution pay for the squares of its
// queens. A solution uses each column once and each diagonal at most once, so it pays at most the sum of all the
// prices. It also has a queen in each row, so it pays at least the sum of the rows' cheapest squares. If the
// second sum is greater than the first, no solution can exist. Every argument that counts lines, such as "these
// three rows have only two columns", is a special case of this one.
//
// The prices are found in rounds. Each round divides one queen among the squares of each row, giving larger
// fractions to the cheaper squares. It then raises the price of each line that has got more than one queen in
// all, and lowers the price of each that has got less. If no line gets too much, the prices stop changing: the
// puzzle can be solved with fractions of queens, so no proof of this kind exists. Floating point is used only to
// propose prices. The proof is checked in integers, so rounding can never make a solvable puzzle seem
// unsolvable.
//
// A Pricing takes 40 bytes for each line of the graph, and none for a square.
type Pricing struct {
	*Graph
	stop    <-chan struct{}
	lines   []pricedLine
	rounds  int
	runUp   float64 // the rounds since the prices last changed direction; momentum grows with it
	credit  int64   // squares that may still be looked at
	settled bool    // more rounds would find no proof
}

type pricedLine struct {
	price  float64
	ahead  float64 // the price, pushed further in the direction in which it is moving
	weight float64 // falls as the price rises
	queens float64 // the sum of the fractions of queens that this round has put on the line
	whole  int64   // the price as an integer, for checking a proof
}

const (
	// priceStep is the share of its full correction that a price makes in one round. The prices of a square's
	// three lines all move at once, so each should make only about a third.
	priceStep = 0.4
	// The prices are checked for a proof every proofRounds rounds. Pricing gives up after maxRounds, since
	// hardly any proof takes more.
	proofRounds, maxRounds = 8, 2048
	// lineWork is the cost of a line's logarithm and exponential in each round, as a number of squares looked
	// at.
	lineWork = 10
	// A line's excess is the amount by which it has more than one queen. Once the excesses of all lines add up
	// to less than restingExcess, the fractions are taken to fit, and pricing gives up.
	restingExcess = 0.01
)

// NewPricing returns a pricing that gives up once stop is closed.
func (g *Graph) NewPricing(stop <-chan struct{}) *Pricing {
	return &Pricing{Graph: g, stop: stop, lines: make([]pricedLine, len(g.starts)-1)}
}

// Refutes runs more rounds, looking at about budget more squares, and reports whether it has proved that there
// is no solution. A budget too small for a round is saved for the next call.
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

// adjust moves each price towards the value at which its line would get one queen, and returns the total excess
// of queens. Prices move faster for as long as they keep their direction (Nesterov's momentum), which cuts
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

// proves reports whether the prices show that there is no solution. It first turns each price, even a NaN, into
// an integer small enough that no sum can overflow.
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
