// Package refute proves that a puzzle has no solution, mostly by counting its lines.
//
// In a solution, each open row has a column of its own, a rising diagonal of its own and a falling diagonal of
// its own. Likewise each open column has its own diagonal of each kind. Each of those five pairings is a
// matching, in the sense of graph theory. If the open squares do not allow one of them, there is no solution:
//
//	x x . .
//	x x . .     Blocked squares are "x". Three rows have only two columns between them.
//	x x . .
//	. . . .
//
// Shapes such as bands, triangles and diamonds can fail for another reason: the numbers of their diagonals
// cannot add up to the right total (sums.go). And lines with very few open squares may pass all those tests and
// still contradict each other, so they are given to a short exact search.
//
// A search of the whole puzzle would take exponential time to discover any of this. Here a line is a set of
// bits, handled 64 at a time, so a puzzle of n rows usually takes a few times n²/64 steps.
package refute

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/exact"
	"github.com/nqueens/nqueens/internal/word"
)

// These are variables so that tests can lower them.
var (
	// With fewer than MinSquares open squares, exact search is quick anyway, so Run does not try to refute the
	// puzzle.
	MinSquares = 256
	// MaxSideWords is the most 64-bit words that the rows may take, and the columns may take as many again. A
	// puzzle with more blocked squares than that is allowed one word for each.
	MaxSideWords = 1 << 22
	// The tight lines get a search of their own only if there are at least MinTightRows open rows. With fewer, a
	// search of the whole puzzle soon finds those lines itself.
	MinTightRows = 128
)

// A Result is what has been proved about a puzzle. If Unsolvable is false, there may or may not be a solution.
type Result struct {
	Unsolvable bool
	// The diagonals that every solution uses, as row+col and as row-col.
	Rising, Falling []int
}

// Run tries to prove that a puzzle has no solution, and notes diagonals that any solution must use. If stop is
// closed it returns early, with what it has proved so far.
func Run(given *conditions.Conditions, stop <-chan struct{}) Result {
	return run(given, MaxSideWords, stop)
}

// ByFewLines reports whether the heavily blocked lines alone prove that there is no solution. It makes Run's
// tests on just those lines, so its time grows with the board's side and its number of blocked squares, and not
// with its area. If so many squares are blocked that this would be no quicker than Run, it returns false without
// trying.
func ByFewLines(given *conditions.Conditions, stop <-chan struct{}) bool {
	return linesIn(given.BlockCalls, given.N) < given.Missing() && run(given, 0, stop).Unsolvable
}

func run(given *conditions.Conditions, maxSideWords int, stop <-chan struct{}) (known Result) {
	rows := load(given, maxSideWords, stop)
	isWhole := len(rows.lines) == given.Missing()
	if isWhole && rows.squares < MinSquares {
		return Result{}
	}
	if !rows.match(stop) || isWhole && !known.checkSums(rows, slices.Collect(given.OpenCols())) {
		return Result{Unsolvable: true}
	}
	// The columns are slow to load, so they come second: if the rows refute the puzzle, that work is saved.
	cols := load(given.Transposed(stop), maxSideWords, stop)
	if !cols.match(stop) {
		return Result{Unsolvable: true}
	}
	known.Unsolvable = given.Missing() >= MinTightRows &&
		exact.Contradict(given.N, rows.tightLines(inRow), cols.tightLines(inColumn), stop)
	return known
}

// A side holds some or all of the open rows of a puzzle, or of its open columns. The same code serves for both,
// because the columns are the rows of the transposed puzzle.
type side struct {
	n       int // the board's size
	lines   []line
	squares int // the open squares of all the lines together
}

type line struct {
	number  int
	open    word.Set // its open squares: for a row their columns, and for a column their rows
	squares int
}

// tightLines returns the open squares of each line that has at least one, but only a few.
func (s side) tightLines(squareAt func(line, crossing int) square) (tight [][]square) {
	const few = 16
	for _, l := range s.lines {
		if 0 < l.squares && l.squares <= few {
			var squares []square
			for crossing := range l.open.All {
				squares = append(squares, squareAt(l.number, crossing))
			}
			tight = append(tight, squares)
		}
	}
	return tight
}

type square = geometry.Square

func inRow(row, col int) square    { return square{Row: row, Col: col} }
func inColumn(col, row int) square { return square{Row: row, Col: col} }

// load returns the rows that chooseRows picks, or none once stop is closed.
func load(given *conditions.Conditions, maxWords int, stop <-chan struct{}) side {
	rows, words := chooseRows(given, maxWords, stop), (given.N+63)/64
	s, room := side{n: given.N, lines: make([]line, len(rows))}, make(word.Set, len(rows)*words)
	for i, row := range rows {
		l := line{number: row, open: room[i*words:][:words]}
		for at := range words {
			if parallel.StoppedAt(i*words+at, stop) {
				return side{}
			}
			l.open[at] = given.OpenAcross(row, at)
			l.squares += word.Len(l.open[at])
		}
		s.lines[i], s.squares = l, s.squares+l.squares
	}
	return s
}

// chooseRows returns all the open rows if they fit the memory allowed. Otherwise it returns as many of the
// heavily blocked ones as fit, the most blocked first.
func chooseRows(given *conditions.Conditions, maxWords int, stop <-chan struct{}) (rows []int) {
	// A word for each blocked square is always allowed, since the caller's input already takes two for each.
	fit := linesIn(max(maxWords, given.BlockCalls), given.N)
	if given.Missing() <= fit {
		return slices.Collect(given.OpenRows())
	}
	// A row seldom runs short of squares if its blocked ones number less than 1/share of the open columns.
	const share = 8
	blocked := given.BlockedByRow(stop)
	for row, squares := range blocked {
		if isOpen := given.OpenRowsBelow(row)&1 != 0; isOpen && squares >= given.Missing()/share {
			rows = append(rows, row)
		}
	}
	slices.SortFunc(rows, func(a, b int) int { return cmp.Or(blocked[b]-blocked[a], a-b) })
	return rows[:min(len(rows), fit)]
}

// linesIn returns how many lines of n squares fit a number of words.
func linesIn(words, n int) int { return words / (n/64 + 1) }
