package exact

import "slices"

// A supply is the number of open squares of a row or a column.
type supply int32

// filled is added to the supply of a line that has its queen or needs none. It is so large that such a line
// never seems to be short of squares.
const filled supply = 1 << 29

// isScarce returns 1 if at most one square is left, and otherwise 0, without a branch.
func (s supply) isScarce() int { return int(uint32(s-2) >> 31) }

// A position is a graph with some queens placed.
type position struct {
	*Graph
	open     []uint8  // for each square, 1 if it is still open and 0 if not
	supplies []supply // for each line
	queens   []square
	closed   []square // the squares no longer open, in the order in which they closed
	forced   []line   // lines that came down to one square, or to none
	failures []uint32 // for each needed line, 1 plus the times that it has run out of squares
	placed   int64    // queens ever placed: the measure of work
}

func newPosition(g *Graph) position {
	p := position{
		Graph: g, open: make([]uint8, len(g.squares)),
		supplies: append(make([]supply, g.needed), slices.Repeat([]supply{filled}, len(g.starts)-1-g.needed)...),
		failures: slices.Repeat([]uint32{1}, g.needed),
		// close and withdraw write an element before they decide to keep it, so these need one to spare.
		closed: make([]square, 0, len(g.squares)+1), forced: make([]line, 0, 2*g.needed+1),
	}
	for i, s := range g.squares {
		p.open[i] = 1
		p.supplies[s.row]++
		p.supplies[s.col]++
	}
	return p
}

// A mark records how far a search has got, so that undo can go back to that point.
type mark struct{ queens, closed int }

func (p *position) mark() mark { return mark{len(p.queens), len(p.closed)} }

func (p *position) undo(m mark) {
	all, supplies := p.squares, p.supplies
	for _, s := range p.closed[m.closed:] {
		p.open[s] = 1
		supplies[all[s].row]++
		supplies[all[s].col]++
	}
	for _, queen := range p.queens[m.queens:] {
		supplies[all[queen].row] -= filled
		supplies[all[queen].col] -= filled
	}
	p.queens, p.closed = p.queens[:m.queens], p.closed[:m.closed]
}

// missing returns the number of queens still to place.
func (p *position) missing() int { return len(p.Rows) - len(p.queens) }

// place puts a queen on an open square, and then every queen that this forces.
// It reports false at a dead end, which the caller must undo.
func (p *position) place(queen square) bool {
	p.forced = p.forced[:0]
	for next := 0; p.placeOne(queen); {
		for next < len(p.forced) && p.supplies[p.forced[next]] != 1 {
			next++
		}
		if next == len(p.forced) {
			return true
		}
		queen = p.lastSquare(p.forced[next])
	}
	return false
}

// lastSquare returns the one open square of a line.
func (p *position) lastSquare(l line) (last square) {
	for _, s := range p.squaresOf(l) {
		last += s * square(p.open[s])
	}
	return last
}

func (p *position) placeOne(queen square) bool {
	p.placed++
	p.queens = append(p.queens, queen)
	lines, start := p.squares[queen], len(p.closed)
	for _, l := range lines.all() {
		p.close(p.squaresOf(l))
	}
	p.supplies[lines.row] += filled
	p.supplies[lines.col] += filled
	checked := len(p.forced)
	p.withdraw(p.closed[start:])
	for _, l := range p.forced[checked:] {
		if p.supplies[l] == 0 {
			p.failures[l]++
			return false
		}
	}
	return true
}

// close closes those of the squares that are open. Like withdraw, it uses arithmetic in place of an if, because
// the CPU could not predict a branch that depends on the square.
func (p *position) close(squares []square) {
	open, closed, end := p.open, p.closed[:cap(p.closed)], len(p.closed)
	for _, s := range squares {
		closed[end] = s
		end += int(open[s])
		open[s] = 0
	}
	p.closed = p.closed[:end]
}

// withdraw subtracts newly closed squares from the supplies of their rows and columns. Each line that this
// leaves with one square or none is added to forced.
func (p *position) withdraw(squares []square) {
	all, supplies, forced, end := p.squares, p.supplies, p.forced[:cap(p.forced)], len(p.forced)
	for _, s := range squares {
		row, col := all[s].row, all[s].col
		inRow, inCol := supplies[row]-1, supplies[col]-1
		supplies[row], supplies[col] = inRow, inCol
		forced[end] = row
		end += inRow.isScarce()
		forced[end] = col
		end += inCol.isScarce()
	}
	p.forced = p.forced[:end]
}

// columns returns the column of the queen in each of Rows. The entry for a row with no queen yet means nothing.
// It reuses room if that is large enough.
func (p *position) columns(room []int32) []int32 {
	columns := slices.Grow(room[:0], len(p.Rows))[:len(p.Rows)]
	for _, queen := range p.queens {
		columns[p.squares[queen].row] = int32(p.column(queen))
	}
	return columns
}

// tightestLine returns the row or column with the fewest open squares, of those with no queen. On a tie it
// returns the first.
func (p *position) tightestLine() line {
	return line(slices.Index(p.supplies, slices.Min(p.supplies[:p.needed])))
}
