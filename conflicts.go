package nqueens

import (
	"iter"
	"slices"

	"github.com/nqueens/nqueens/internal/geometry"
)

// Attacks reports whether queens on s and t would share a row, a column or a diagonal.
// So a square attacks itself.
func (s Square) Attacks(t Square) bool { return geometry.Attacks(s, t) }

// Conflicts yields each pair of queens that attack each other, with the upper queen first. Two queens on
// one column or diagonal are a pair even if a third stands between them. A negative column means that the
// row has no queen. A column past the board's edge is no error: that queen attacks like any other.
//
// The pairs are those of the board as it stands when the loop begins, so the loop may move or lift queens.
// They come in no set order. The time taken is proportional to the number of rows plus the number of pairs.
// For a board of up to 64 rows, Conflicts allocates nothing.
func (b Board) Conflicts() iter.Seq2[Square, Square] {
	return func(yield func(Square, Square) bool) { b.yieldConflicts(yield) }
}

func (b Board) yieldConflicts(yield func(Square, Square) bool) {
	// Each method works on a copy, which the caller's loop cannot change.
	n := len(b)
	if n <= tinyBoard {
		var room [tinyBoard]int
		//lint:ignore S1001 for so few rows, a loop is quicker than the call that copy makes
		for row, col := range b {
			room[row] = col
		}
		Board(room[:n]).compareRows(yield)
		return
	}
	b = append(make(Board, 0, smallBoard), b...)
	switch isOffBoard := slices.Max(b) >= n; { // there would then be too many lines for a table
	case isOffBoard && n <= smallBoard:
		b.compareRows(yield)
	case isOffBoard:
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

// chainsPerRow is how many int32s followLines needs for each row of the board. Five are the starts of
// chains, since n rows come with n columns and fewer than 4n diagonals. The other three link the row's
// queen to the next one up its column and its two diagonals.
const chainsPerRow = 8

// followLines is Conflicts in linear time, for queens that are all on the board. It keeps the queens of
// each column and diagonal in a chain, a linked list that runs from the lowest queen upwards. The chains
// are stored in room, which must start as all 0. Row r is stored as r+1, so that 0 can mark the end of a
// chain.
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

// Conflicts yields each pair of p.Queens that attack each other, in the order in which they appear in
// p.Queens. Two queens on the same square count as a pair. The time taken is proportional to the number of
// queens plus the number of pairs.
//
// It is for a game in progress, so the puzzle need not be valid. Blocked squares do not stop an attack.
// As for a Board, the pairs are those of the queens as they stand when the loop begins.
func (p Puzzle) Conflicts() iter.Seq2[Square, Square] {
	return func(yield func(Square, Square) bool) {
		queens := append(make([]Square, 0, smallBoard), p.Queens...) // the caller's loop may change p.Queens
		if len(queens) > smallBoard {
			Puzzle{N: p.N, Queens: queens}.followLines(yield)
			return
		}
		for i, s := range queens {
			for _, t := range queens[i+1:] {
				if s.Attacks(t) && !yield(s, t) {
					return
				}
			}
		}
	}
}

// followLines is Conflicts in linear time. From each queen it follows the row, the column and both
// diagonals together, always taking the queen that comes next in p.Queens, so that the pairs come out in
// order.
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
func (p Puzzle) nextOnLines() [][geometry.Directions]int {
	none := len(p.Queens)
	next := make([][geometry.Directions]int, none)
	// The queens are visited from last to first, and table holds, for each line, the queen last seen on it.
	// The map does the same for lines that have no place in table: those off the board, and those of a board
	// that is huge for its number of queens.
	table, others := make([]int, 2*min(max(p.N, 0), 16*none)), map[int]int{}
	for direction := range geometry.Directions {
		for line := range table {
			table[line] = none
		}
		clear(others)
		for i, queen := range slices.Backward(p.Queens) {
			line := geometry.LineOf(queen, direction, p.N)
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
