// Package exact completes a puzzle by exhaustive search, over its open rows and
// columns only.
//
// Every open row and column needs a queen, so the search keeps count of the open squares of each. A line with
// one square left takes its queen at once, and a line with none is a dead end. Only when no queen is forced does
// the search branch: it picks a line with few squares, and tries each in turn. Here "x" is a blocked square, and
// the numbers are the counts:
//
//	x . . x   2       x Q - x        Placing Q rules out the squares marked "-".
//	. . . .   4       - - - .   1    That leaves the second row one square,
//	. x . .   3   →   . x . -   2    which then leaves the third row one,
//	. . . x   3       . - . x   2    and so on to the solution.
//	3 3 4 2           2   2 1
//
// The time is exponential at worst: completion is NP-complete (Gent, Jefferson
// and Nightingale, 2017).
package exact

import (
	"slices"

	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/word"
)

const (
	// maxBytes bounds the memory of a graph and the searches that Find makes on it.
	maxBytes = 512 << 20
	// The bytes for each open square: in the graph, and in each search.
	graphBytes, searchBytes = 32, 5
	maxSquares              = maxBytes / (graphBytes + searchBytes)
	// With more than maxRows open rows, finding the open squares would keep local search waiting for too long.
	maxRows = 8192
)

func (g *Graph) maxWorkers() int { return (maxBytes/max(1, len(g.squares)) - graphBytes) / searchBytes }

// A square is an index into a graph's open squares. A line is an index into its lines, which are numbered with
// the open rows first, then the open columns, then the diagonals that have an open square.
type (
	square = int32
	line   = int32
)

// A Graph is the open squares of a puzzle and the lines through them. Searches may share it.
type Graph struct {
	// Rows lists the open rows of the board. This package gives a solution as one column for each of them.
	Rows []int

	n       int
	cols    []int
	needed  int // lines 0 to needed-1, the rows and columns, must each have a queen
	squares []squareLines
	starts  []int32  // where the squares of each line begin in members
	members []square // the squares of line 0, then those of line 1, and so on
}

type squareLines struct{ row, col, rising, falling line }

// NewGraph returns the graph of a puzzle. It returns nil if the graph would be too large, or if stop is closed.
// hint is nil or a known solution. Its squares come first in their lines, so a search tries them first.
func NewGraph(given *conditions.Conditions, hint []int, stop <-chan struct{}) *Graph {
	if given.Missing() > maxRows {
		return nil
	}
	g := &Graph{Rows: slices.Collect(given.OpenRows()), n: given.N, cols: slices.Collect(given.OpenCols())}
	open, count := word.NewSet(len(g.Rows)*len(g.cols)), 0
	for r, row := range g.Rows {
		for c, col := range g.cols {
			if given.Open(row, col) {
				open.Add(r*len(g.cols) + c)
				count++
			}
		}
		if parallel.Stopped(stop) || count > maxSquares {
			return nil
		}
	}
	// Only the diagonals with an open square become lines: on a huge board those may be few.
	g.needed, g.squares = 2*len(g.Rows), make([]squareLines, 0, count)
	lines := numbering{g.n, line(g.needed), make(map[int64]line, min(2*count, 4*g.n))}
	add := func(r, c int) {
		s := geometry.Square{Row: g.Rows[r], Col: g.cols[c]}
		rising, falling := lines.of(s, geometry.Rising), lines.of(s, geometry.Falling)
		g.squares = append(g.squares, squareLines{line(r), line(len(g.Rows) + c), rising, falling})
	}
	for r := 0; hint != nil && r < len(g.Rows); r++ {
		c, _ := slices.BinarySearch(g.cols, hint[g.Rows[r]])
		add(r, c)
		open.Remove(r*len(g.cols) + c)
	}
	for i := range open.All {
		add(i/len(g.cols), i%len(g.cols))
		if parallel.StoppedAt(len(g.squares), stop) {
			return nil
		}
	}
	g.listMembers(lines.next, stop)
	if parallel.Stopped(stop) {
		return nil
	}
	return g
}

// A numbering gives each line of the n×n board its number in a graph, in the order in which the lines are first
// met.
type numbering struct {
	n     int
	next  line
	known map[int64]line
}

func (m *numbering) of(s geometry.Square, direction int) line {
	key := geometry.Directions*int64(geometry.LineOf(s, direction, m.n)) + int64(direction)
	l, isKnown := m.known[key]
	if !isKnown {
		l, m.known[key] = m.next, m.next
		m.next++
	}
	return l
}

// listMembers fills in starts and members, by a counting sort of the squares into their lines.
func (g *Graph) listMembers(lines line, stop <-chan struct{}) {
	g.starts = make([]int32, lines+1)
	for i, s := range g.squares {
		if parallel.StoppedAt(i, stop) {
			return
		}
		for _, l := range s.all() {
			g.starts[l]++
		}
	}
	for l := range lines {
		g.starts[l+1] += g.starts[l]
	}
	g.members = make([]square, 4*len(g.squares))
	for i, s := range slices.Backward(g.squares) {
		if parallel.StoppedAt(i, stop) {
			return
		}
		for _, l := range s.all() {
			g.starts[l]--
			g.members[g.starts[l]] = square(i)
		}
	}
}

func (s squareLines) all() [4]line { return [...]line{s.row, s.col, s.rising, s.falling} }

// Width returns the mean number of open squares in a row. The work of placing a queen is in proportion to it.
func (g *Graph) Width() int { return len(g.squares) / max(1, len(g.Rows)) }

func (g *Graph) squaresOf(l line) []square { return g.members[g.starts[l]:g.starts[l+1]] }

// column returns the column of a square on the board.
func (g *Graph) column(s square) int { return g.cols[int(g.squares[s].col)-len(g.Rows)] }
