// Package refute refutes puzzles by counting.
//
// A solution matches the open rows to distinct columns, to distinct rising diagonals and
// to distinct falling ones, and the open columns to both kinds of diagonal. If one of those five
// matchings does not exist, there is no solution:
//
//	x x . .
//	x x . .     Blocked squares are "x". Three rows have only two columns between them.
//	x x . .
//	. . . .
//
// Bands, triangles and diamonds fail another way, which sums.go has. Lines that are
// nearly closed may pass all that and still contradict each other, so those are searched.
//
// Search takes exponential time to see any of this. Here a line is a set of bits, and a
// puzzle of n rows usually takes a few times n²/64 steps.
package refute

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/exact"
	"github.com/nqueens/nqueens/internal/word"
)

// These are variables so that tests can lower them.
var (
	// MinSquares is the fewest open squares that a search could take long over.
	MinSquares = 256
	// MaxSideWords bounds the memory of the rows, and that of the columns, if few squares are blocked.
	MaxSideWords = 1 << 22
	// MinTightRows is the fewest open rows among which a search is slow to find a few tight lines.
	MinTightRows = 128
)

// A Result is what holds for every solution.
type Result struct {
	Unsolvable bool
	// The diagonals that every solution uses, as row+col and as row-col.
	Rising, Falling []int
}

// Run returns what it can tell of a puzzle. Once stop is closed it returns early, with what it knows so far.
func Run(given *conditions.Conditions, stop <-chan struct{}) Result {
	return run(given, MaxSideWords, stop)
}

// ByFewLines is Run on the mostly blocked lines alone, in time that grows with the board's side and its
// blocked squares. It declines a puzzle with so many of those that this would be no quicker.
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
	// The columns are slow to load, so the rows have had the chance to spare that.
	cols := load(given.Transposed(stop), maxSideWords, stop)
	if !cols.match(stop) {
		return Result{Unsolvable: true}
	}
	known.Unsolvable = given.Missing() >= MinTightRows &&
		exact.Contradict(given.N, rows.tightLines(inRow), cols.tightLines(inColumn), stop)
	return known
}

// A side is some of the open rows of a puzzle. The columns are the rows of the transposed puzzle.
type side struct {
	n       int // the board's size
	lines   []line
	squares int // of all of them
}

type line struct {
	number  int
	open    word.Set // its squares, by the number of the line that crosses it there
	squares int
}

// tightLines returns the squares of each line that has a few.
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

type square = conditions.Square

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

// chooseRows returns all open rows if they fit, and otherwise those that are mostly blocked.
func chooseRows(given *conditions.Conditions, maxWords int, stop <-chan struct{}) (rows []int) {
	fit := linesIn(max(maxWords, given.BlockCalls), given.N) // allow a word for each blocked square: its input took two
	if given.Missing() <= fit {
		return slices.Collect(given.OpenRows())
	}
	const share = 8 // a row with less than 1/share of its squares blocked is seldom short of any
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
