// Package narrow refutes puzzles by counting, and finds the queens that they force.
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
// Bands, triangles and diamonds fail another way, which sums.go has, and so do a few
// nearly closed lines that contradict each other, in tight.go.
//
// Search takes exponential time to see any of this. Here a line is a set of bits, and a
// puzzle of n rows usually takes a few times n²/64 steps.
package narrow

import (
	"cmp"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/parallel"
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

type square = conditions.Square

// A Result is what holds for every solution.
type Result struct {
	Unsolvable bool
	Forced     []square
	// The diagonals that every solution uses, as row+col and as row-col.
	Rising, Falling []int
}

// IsHuge reports whether the puzzle is so large that Run may leave out lines, to take time in
// proportion to the board's side and its blocked squares.
func IsHuge(given *conditions.Conditions) bool {
	return given.Missing() > linesIn(MaxSideWords, given.N)
}

// linesIn returns how many lines of n squares fit a number of words.
func linesIn(words, n int) int { return words / (n/64 + 1) }

// Run returns what it can tell of a puzzle, and places the forced queens on given. Once stop
// is closed it returns early, with what it knows so far.
func Run(given *conditions.Conditions, stop <-chan struct{}) Result {
	known := run(given, MaxSideWords, stop)
	for _, queen := range known.Forced {
		given.Place(queen.Row, queen.Col)
	}
	return known
}

// RefutesByFewLines is Run on the mostly blocked lines alone, as for a huge puzzle. It declines a
// puzzle with so many blocked squares that this would be no quicker.
func RefutesByFewLines(given *conditions.Conditions, stop <-chan struct{}) bool {
	return linesIn(given.BlockCalls, given.N) < given.Missing() && run(given, 0, stop).Unsolvable
}

func run(given *conditions.Conditions, maxSideWords int, stop <-chan struct{}) Result {
	g, missing := &grid{given: given, stop: stop}, given.Missing()
	if int64(missing)*int64(missing) < int64(MinSquares) {
		return Result{}
	}
	rows, cols := g.chooseLines(maxSideWords)
	whole := len(rows) == missing && len(cols) == missing
	open := g.rows.fill(rows, given.N, stop, given.OpenAcross)
	if whole && open < MinSquares {
		return Result{}
	}
	// The columns are slow to load, and the rows may spare that.
	if !g.rowsFit(whole, cols) {
		return Result{Unsolvable: true}
	}
	forcedByRows := len(g.Forced)
	g.loadColumns(cols)
	// With all lines there, matching the columns to rows would repeat the first matching.
	possible := g.match(&g.cols, rising, falling) && (whole || g.match(&g.cols, across))
	if !possible || len(g.Forced) > forcedByRows && !g.rowsFit(whole, cols) {
		return Result{Unsolvable: true}
	}
	return g.Result
}

// rowsFit reports false if the rows cannot all have a queen. The sums need the whole puzzle.
func (g *grid) rowsFit(whole bool, cols []int) bool {
	return g.match(&g.rows, across, rising, falling) && (!whole || parallel.Stopped(g.stop) || g.checkSums(cols))
}

// A grid is the open squares of a puzzle, by row and again by column.
type grid struct {
	Result
	given      *conditions.Conditions
	stop       <-chan struct{}
	rows, cols side
}

// A side is some of the open rows, or some of the open columns.
type side struct {
	lines   []int      // their numbers on the board, in order
	squares []word.Set // of each, by the number of the line that crosses it there
	counts  []int      // of those squares
	placed  []bool
}

// match places the forced queens, searches the tight lines, and tries the matchings of a side to the
// lines of some slopes. It reports false if any of that fails.
func (g *grid) match(s *side, slopes ...int) bool {
	if parallel.Stopped(g.stop) { // then the side may be only partly loaded
		return true
	}
	fails := func(slope int) bool { return !matching{side: s, slope: slope, n: g.given.N}.exists(g.stop) }
	return g.placeForced() && g.tightLinesFit() && !slices.ContainsFunc(slopes, fails)
}

func (g *grid) loadColumns(cols []int) {
	g.cols.fill(cols, g.given.N, g.stop, func(col, at int) uint64 { return g.given.SafeBelow(64*at, col) })
	seen := 0
	for row, col := range g.given.AllBlocked {
		g.cols.close(col, row)
		if parallel.StoppedAt(seen, g.stop) {
			return
		}
		seen++
	}
	for _, queen := range g.Forced {
		if parallel.Stopped(g.stop) { // then some columns may be missing
			return
		}
		g.cols.place(queen.Col, queen.Row)
	}
}

// chooseLines returns all open lines if they fit, and otherwise those that are mostly blocked.
// As bits, those take less memory than their blocked squares took as input.
func (g *grid) chooseLines(maxSideWords int) (rows, cols []int) {
	fit := linesIn(maxSideWords, g.given.N)
	if g.given.Missing() <= fit {
		return slices.Collect(g.given.OpenRows()), slices.Collect(g.given.OpenCols())
	}
	inRow, inCol, total := make([]int32, g.given.N), make([]int32, g.given.N), 0
	for row, col := range g.given.AllBlocked {
		inRow[row]++
		inCol[col]++
		total++
		if parallel.StoppedAt(total, g.stop) {
			return nil, nil
		}
	}
	fit = max(fit, linesIn(total, g.given.N)) // allow a word for each blocked square
	mostlyBlocked := func(open iter.Seq[int], blocked []int32) (lines []int) {
		for l := range open {
			if g.given.Missing() <= fit || int(blocked[l]) >= g.given.Missing()/8 {
				lines = append(lines, l)
			} else if parallel.StoppedAt(l, g.stop) {
				return nil
			}
		}
		slices.SortStableFunc(lines, func(a, b int) int { return cmp.Compare(blocked[b], blocked[a]) })
		return slices.Sorted(slices.Values(lines[:min(len(lines), fit)]))
	}
	return mostlyBlocked(g.given.OpenRows(), inRow), mostlyBlocked(g.given.OpenCols(), inCol)
}

func (s *side) fill(lines []int, n int, stop <-chan struct{}, open func(line, at int) uint64) (total int) {
	*s = side{lines, make([]word.Set, len(lines)), make([]int, len(lines)), make([]bool, len(lines))}
	words := (n + 63) / 64
	all := make(word.Set, len(lines)*words)
	for i, l := range lines {
		s.squares[i] = all[i*words:][:words]
		for at := 0; at < words; at++ {
			if parallel.StoppedAt(i*words+at, stop) {
				return total
			}
			s.squares[i][at] = open(l, at)
			s.counts[i] += word.Len(s.squares[i][at])
		}
		total += s.counts[i]
	}
	return total
}

// find returns the index of a line, if the side has it.
func (s *side) find(line int) (i int, ok bool) {
	if line < len(s.lines) && s.lines[line] == line {
		return line, true
	}
	return slices.BinarySearch(s.lines, line)
}

func (s *side) close(line, crossing int) {
	if i, ok := s.find(line); ok {
		s.closeAt(i, crossing)
	}
}

func (s *side) closeAt(i, crossing int) {
	if uint(crossing) < uint(64*len(s.squares[i])) && s.squares[i].Has(crossing) {
		s.squares[i].Remove(crossing)
		s.counts[i]--
	}
}

// squareAt returns where a line crosses line i of a side.
func (g *grid) squareAt(s *side, i, crossing int) square {
	if s == &g.cols {
		return square{Row: crossing, Col: s.lines[i]}
	}
	return square{Row: s.lines[i], Col: crossing}
}

// placeForced gives a queen to each line with one square left. It reports false if one has none.
func (g *grid) placeForced() bool {
	for again := true; again && !parallel.Stopped(g.stop); {
		again = false
		for _, s := range []*side{&g.rows, &g.cols} {
			for i, count := range s.counts {
				if count == 0 {
					return false
				}
				if count > 1 || s.placed[i] || parallel.Stopped(g.stop) {
					continue
				}
				queen := g.squareAt(s, i, slices.Collect(s.squares[i].All)[0])
				g.rows.place(queen.Row, queen.Col)
				g.cols.place(queen.Col, queen.Row)
				g.Forced, again = append(g.Forced, queen), true
			}
		}
	}
	return true
}

// place closes all squares that a queen attacks. Its own stays open, for the matchings.
func (s *side) place(line, crossing int) {
	for i, l := range s.lines {
		if distance := l - line; distance != 0 {
			s.closeAt(i, crossing)
			s.closeAt(i, crossing+distance)
			s.closeAt(i, crossing-distance)
		} else {
			clear(s.squares[i])
			s.squares[i].Add(crossing)
			s.counts[i], s.placed[i] = 1, true
		}
	}
}
