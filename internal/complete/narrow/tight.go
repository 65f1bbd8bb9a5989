package narrow

import (
	"cmp"
	"slices"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

type square = conditions.Square

const (
	// A line is tight if it has at most tightSquares. Only the maxTight tightest are searched,
	// so that a set of them is one word.
	tightSquares, maxTight = 16, 64
	// maxTightQueens bounds that search to some milliseconds.
	maxTightQueens = 1 << 11
)

// tightLinesFit searches the few rows and columns that are nearly closed, as if the board
// had no others, and reports false if they cannot all have a queen.
func tightLinesFit(rows, cols side, stop <-chan struct{}) bool {
	lines := slices.Concat(
		rows.tightLines(func(row, col int) square { return square{Row: row, Col: col} }),
		cols.tightLines(func(col, row int) square { return square{Row: row, Col: col} }))
	lines = placeForced(lines, rows.n, stop)
	slices.SortStableFunc(lines, func(a, b []square) int { return cmp.Compare(len(a), len(b)) })
	lines, queens := lines[:min(len(lines), maxTight)], maxTightQueens
	return contradiction(lines, word.Below[uint64](len(lines)), &queens) == 0
}

// tightLines returns the squares of each tight line.
func (s side) tightLines(squareAt func(line, crossing int) square) (tight [][]square) {
	for _, l := range s.lines {
		if l.squares <= tightSquares {
			var squares []square
			for crossing := range l.open.All {
				squares = append(squares, squareAt(l.number, crossing))
			}
			tight = append(tight, squares)
		}
	}
	return tight
}

// placeForced gives a queen to each line with one square, and returns what is left of the
// others. Forced lines may be many, and would crowd those out of the search.
func placeForced(lines [][]square, n int, stop <-chan struct{}) [][]square {
	board, queens := conditions.New(n), map[square]bool{}
	isAttacked := func(s square) bool { return !board.Open(s.Row, s.Col) && !queens[s] }
	isForced := func(squares []square) bool { return len(squares) == 1 }
	for again := true; again && !parallel.Stopped(stop); {
		again = false
		for i := range lines {
			if lines[i] = slices.DeleteFunc(lines[i], isAttacked); !isForced(lines[i]) {
				continue
			}
			if queen := lines[i][0]; board.Place(queen.Row, queen.Col) {
				queens[queen], again = true, true
			}
		}
	}
	return slices.DeleteFunc(lines, isForced)
}

// contradiction returns some of the lines without a queen that cannot all get one, or 0 if it
// finds none before it runs out of queens to try.
func contradiction(lines [][]square, empty uint64, queens *int) (culprits uint64) {
	if empty == 0 {
		return 0
	}
	tightest := word.First(empty)
	for i, squares := range lines {
		if empty>>i&1 != 0 && len(squares) < len(lines[tightest]) {
			tightest = i
		}
	}
	culprits = 1 << tightest
	for _, queen := range lines[tightest] {
		if *queens--; *queens < 0 {
			return 0
		}
		isAttacked := func(s square) bool { return conditions.Attacks(queen, s) }
		rest, filled, attacked := slices.Clone(lines), uint64(0), uint64(0)
		for i, squares := range lines {
			if slices.Contains(squares, queen) {
				filled |= 1 << i
			} else if slices.ContainsFunc(squares, isAttacked) {
				rest[i], attacked = slices.DeleteFunc(slices.Clone(squares), isAttacked), attacked|1<<i
			}
		}
		below := contradiction(rest, empty&^filled, queens)
		if below&attacked == 0 {
			return below // this queen has no part in it, so the others would fare no better
		}
		culprits |= below
	}
	return culprits
}
