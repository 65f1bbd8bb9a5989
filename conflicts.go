package nqueens

import (
	"iter"

	"github.com/nqueens/nqueens/internal/complete/conditions"
)

// Attacks reports whether queens on s and t would share a row, a column or a diagonal.
func (s Square) Attacks(t Square) bool { return conditions.Attacks(s, t) }

// Conflicts yields each pair of queens that attack each other, the upper one first, even if another
// stands between them. It takes time in proportion to the rows and the pairs, which come in no set
// order. A column off the board is just a square.
func (b Board) Conflicts() iter.Seq2[Square, Square] {
	return func(yield func(Square, Square) bool) {
		queenAt := func(row int) Square { return Square{row, b[row]} }
		above := make([]int, len(b)) // for each row, that of the next queen up the current line, or -1
		for upper, lower := range neighbours(len(b), len(b), queenAt) {
			for above[lower] = upper; upper >= 0; upper = above[upper] {
				// Far off the board, an overflow can give two diagonals one number.
				if s, t := queenAt(upper), queenAt(lower); s.Attacks(t) && !yield(s, t) {
					return
				}
			}
		}
	}
}

// neighbours goes through some queens once for each direction. It yields the index of the latest
// queen before on the same line, or -1, and that of the queen itself.
func neighbours(n, queens int, queenAt func(i int) Square) iter.Seq2[int, int] {
	return func(yield func(earlier, later int) bool) {
		// These hold 1 plus the latest index on each line. The map is for lines off the board, and for few queens.
		table, others := make([]int32, min(2*n, 32*queens)), map[int]int32{}
		for direction := range conditions.Directions {
			for i := range queens {
				var latest int32
				if line := conditions.LineOf(queenAt(i), direction, n); uint(line) < uint(len(table)) {
					latest, table[line] = table[line], int32(i+1)
				} else {
					latest, others[line] = others[line], int32(i+1)
				}
				if !yield(int(latest-1), i) {
					return
				}
			}
			clear(table)
			clear(others)
		}
	}
}
