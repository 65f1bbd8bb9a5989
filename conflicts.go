package nqueens

import (
	"iter"
	"slices"

	"github.com/nqueens/nqueens/internal/puzzle/conditions"
)

// Attacks reports whether queens on s and t would share a row, a column or a diagonal.
// So a square attacks itself.
func (s Square) Attacks(t Square) bool { return conditions.Attacks(s, t) }

// Conflicts yields each pair of queens that attack each other, the upper one first, even if another
// stands between them. A negative column is a row with no queen, and one past the board's edge is just a square.
//
// It takes time in proportion to the rows and the pairs, which come in no set order.
// Up to 64 rows it allocates nothing.
func (b Board) Conflicts() iter.Seq2[Square, Square] {
	return func(yield func(Square, Square) bool) { b.yieldConflicts(yield) }
}

const (
	// Up to tinyBoard rows, comparing every pair of queens is the quickest way.
	tinyBoard = 10
	// Up to smallBoard rows or queens, finding the conflicts allocates nothing.
	smallBoard = 64
)

func (b Board) yieldConflicts(yield func(Square, Square) bool) {
	n := len(b)
	switch {
	case n <= tinyBoard:
		b.compareRows(yield)
	case slices.Max(b) >= n && n <= smallBoard:
		b.compareRows(yield)
	case slices.Max(b) >= n: // there would be too many lines for a table
		Puzzle{N: n, Queens: b.queens()}.Conflicts()(yield)
	case n <= smallBoard:
		var room [chainsPerRow * smallBoard]int32
		b.followLines(room[:], yield)
	default:
		b.followLines(make([]int32, chainsPerRow*n), yield)
	}
}

// compareRows is Conflicts in quadratic time.
func (b Board) compareRows(yield func(Square, Square) bool) {
	for lower, col := range b {
		if col < 0 {
			continue
		}
		for upper, other := range b[:lower] {
			across, down := col-other, lower-upper
			isOnLine := across == 0 || across == down || across == -down
			if isOnLine && other >= 0 && !yield(Square{upper, other}, Square{lower, col}) {
				return
			}
		}
	}
}

// chainsPerRow is the room that followLines needs: for a column and four diagonals, and three links.
const chainsPerRow = 8

// followLines is Conflicts in linear time, for queens that are all on the board. The queens of each
// column and diagonal form a chain, from the lowest one up. In room, which must be all 0, a row is its number plus 1.
func (b Board) followLines(room []int32, yield func(Square, Square) bool) {
	n := len(b)
	lowest, above := room[:5*n], room[5*n:]
	for row, col := range b {
		if col < 0 {
			continue
		}
		for direction, line := range [...]int{col, n + row + col, 4*n + row - col} {
			upper := lowest[line]
			lowest[line], above[3*row+direction] = int32(row+1), upper
			for ; upper > 0; upper = above[3*int(upper-1)+direction] {
				if !yield(Square{int(upper - 1), b[upper-1]}, Square{row, col}) {
					return
				}
			}
		}
	}
}

// queens returns the square of each row that has a queen.
func (b Board) queens() []Square {
	queens := make([]Square, 0, len(b))
	for row, col := range b {
		if col >= 0 {
			queens = append(queens, Square{row, col})
		}
	}
	return queens
}

// Conflicts yields each pair of p.Queens that attack each other, in the order that they have there.
// Two queens on one square are a pair. It takes time in proportion to the queens and the pairs.
//
// It is for a game in progress, so the puzzle need not be valid. Blocked squares do not stop an attack.
func (p Puzzle) Conflicts() iter.Seq2[Square, Square] {
	return func(yield func(Square, Square) bool) {
		if len(p.Queens) > smallBoard {
			p.followLines(yield)
			return
		}
		for i, s := range p.Queens {
			for _, t := range p.Queens[i+1:] {
				if s.Attacks(t) && !yield(s, t) {
					return
				}
			}
		}
	}
}

// followLines is Conflicts in linear time. From each queen it follows its four lines at once, to keep the order.
func (p Puzzle) followLines(yield func(Square, Square) bool) {
	next := p.nextOnLines()
	for i, s := range p.Queens {
		ahead := next[i]
		for j := slices.Min(ahead[:]); j < len(p.Queens); j = slices.Min(ahead[:]) {
			// Far off the board, an overflow can give two diagonals one number.
			if t := p.Queens[j]; s.Attacks(t) && !yield(s, t) {
				return
			}
			for direction := range ahead {
				if ahead[direction] == j {
					ahead[direction] = next[j][direction]
				}
			}
		}
	}
}

// nextOnLines returns, for each queen and each direction, the index of the next queen on that line,
// or len(p.Queens) if there is none.
func (p Puzzle) nextOnLines() [][conditions.Directions]int {
	none := len(p.Queens)
	next := make([][conditions.Directions]int, none)
	// The table has the first queen so far of each line. The map is for lines off the board, and for a huge board.
	table, others := make([]int, 2*min(max(p.N, 0), 16*none)), map[int]int{}
	for direction := range conditions.Directions {
		for line := range table {
			table[line] = none
		}
		clear(others)
		for i, queen := range slices.Backward(p.Queens) {
			line := conditions.LineOf(queen, direction, p.N)
			if 0 <= line && line < len(table) {
				next[i][direction], table[line] = table[line], i
			} else if first, isKnown := others[line]; isKnown {
				next[i][direction], others[line] = first, i
			} else {
				next[i][direction], others[line] = none, i
			}
		}
	}
	return next
}
