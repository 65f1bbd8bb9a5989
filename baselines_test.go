package nqueens

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// These are what a careful user would write in place of the library, with the tricks that are well known.

// A textbook is the usual recursive bitboard search. It calls visit with each solution until that returns false.
type textbook struct {
	columns []int
	visit   func(columns []int) bool
}

func (t *textbook) search(row int, free, open, left, right uint64) bool {
	for ; free != 0; free &= free - 1 {
		queen := free & -free
		t.columns[row] = bits.TrailingZeros64(queen)
		open, left, right := open^queen, (left|queen)>>1, (right|queen)<<1
		if open == 0 {
			return t.visit(t.columns)
		}
		if next := open &^ (left | right); next != 0 && !t.search(row+1, next, open, left, right) {
			return false
		}
	}
	return true
}

// textbookFrom searches with the top queen on some squares.
func textbookFrom(n int, top uint64, visit func(columns []int) bool) {
	if n == 0 {
		visit(nil)
	}
	(&textbook{make([]int, n), visit}).search(0, top, 1<<n-1, 0, 0)
}

// textbookMirrored searches the left half of the top row. It says whether a solution's mirror image is left out.
func textbookMirrored(n int, visit func(columns []int, hasImage bool)) {
	textbookFrom(n, 1<<((n+1)/2)-1, func(columns []int) bool {
		visit(columns, 2*columns[0] != n-1)
		return true
	})
}

// textbookSolve shares the strings of its rows, and mirrors half of the solutions.
func textbookSolve(n int) [][]string {
	var boards, images [][]string
	rows := make([]string, n)
	for col := range rows {
		rows[col] = strings.Repeat(".", col) + "Q" + strings.Repeat(".", n-1-col)
	}
	textbookMirrored(n, func(columns []int, hasImage bool) {
		both := make([]string, 2*n)
		for row, col := range columns {
			both[row], both[n+row] = rows[col], rows[n-1-col]
		}
		if boards = append(boards, both[:n:n]); hasImage {
			images = append(images, both[n:])
		}
	})
	slices.Reverse(images)
	return append(boards, images...)
}

// textbookAll lets 64 boards share an allocation, which is quicker than one for each.
func textbookAll(n int) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		var room Board
		textbookFrom(n, 1<<n-1, func(columns []int) bool {
			if len(room) == 0 {
				room = make(Board, 64*n)
			}
			board := room[:n:n]
			room = room[copy(board, columns):]
			return yield(board)
		})
	}
}

// textbookCount searches the left half of the top row, and keeps no board.
func textbookCount(n int) (total uint64) {
	for col := range (n + 1) / 2 {
		queen, images := uint32(1)<<col, uint64(min(2, n-2*col))
		total += images * countBelow((1<<n-1)^queen, queen>>1, queen<<1)
	}
	return total
}

func countBelow(open, left, right uint32) (sum uint64) {
	for free := open &^ (left | right); free != 0; free &= free - 1 {
		queen := free & -free
		open, left, right := open^queen, (left|queen)>>1, (right|queen)<<1
		if open == 0 {
			sum++
		} else if open&^(left|right) != 0 {
			sum += countBelow(open, left, right)
		}
	}
	return sum
}

// plainConflicts compares every pair of rows.
func plainConflicts(b Board) (pairs int) {
	for i, col := range b {
		for j := i + 1; j < len(b); j++ {
			if apart := b[j] - col; apart == 0 || apart == j-i || apart == i-j {
				pairs++
			}
		}
	}
	return pairs
}

// A plainSolver is what the author of a game would write: a word for each open row, the row with
// the fewest squares first, and no more than two solutions. It checks nothing, and keeps no board.
type plainSolver struct{ room [64 * 65 / 2]plainRow }

type plainRow struct {
	free  uint64
	index int
}

func (h *plainSolver) isUnique(p Puzzle) bool {
	var rising, falling [2]uint64
	rows, cols := uint64(1)<<p.N-1, uint64(1)<<p.N-1
	for _, q := range p.Queens {
		up, down := uint(q.Row+q.Col), uint(63-q.Row+q.Col)
		rows, cols = rows^1<<q.Row, cols^1<<q.Col
		rising[up/64%2] |= 1 << (up % 64)
		falling[down/64%2] |= 1 << (down % 64)
	}
	open := h.room[:0]
	for ; rows != 0; rows &= rows - 1 {
		r := uint(bits.TrailingZeros64(rows)) % 64
		attacked := rising[0]>>r | rising[1]<<(63-r)<<1 | falling[0]>>(63-r) | falling[1]<<r<<1
		open = append(open, plainRow{cols &^ attacked, int(r)})
	}
	return stillWanted(open, h.room[len(open):], 2) == 1
}

func stillWanted(rows, room []plainRow, wanted int) int {
	if len(rows) == 0 {
		return wanted - 1
	}
	fewest, last := 1<<20, len(rows)-1
	for i, r := range rows {
		fewest = min(fewest, 64*bits.OnesCount64(r.free)+i)
	}
	rows[fewest%64], rows[last] = rows[last], rows[fewest%64]
	for free := rows[last].free; free != 0 && wanted > 0; free &= free - 1 {
		queen := free & -free
		for i, r := range rows[:last] {
			distance := uint(max(r.index-rows[last].index, rows[last].index-r.index)) % 64
			room[i] = plainRow{r.free &^ (queen | queen<<distance | queen>>distance), r.index}
		}
		wanted = stillWanted(room[:last], room[last:], wanted)
	}
	return wanted
}
