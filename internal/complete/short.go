package complete

import (
	"slices"
	"sync"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/sweep"
	"github.com/nqueens/nqueens/internal/word"
)

// The thresholds of the short way. Tests change the variables.
var (
	// It takes a puzzle with at most FewSquares open squares, or a 25th of that for each row of the board.
	// With more, workers and sweeps of more rows make the other methods quicker.
	FewSquares = 100
	// After looking at ShortWork rows it gives up, if it still can. The other methods are as slow to set up.
	ShortWork = 1 << 16
)

// A sweep makes up for its slow start from minSweptSquares on. It takes the rows in their
// order, which costs it dearly if they are more than maxSweptRows.
const minSweptSquares, maxSweptRows = 24, 12

// firstBoards answer the usual question: none, one or many? They share an allocation, and wait for no sweep.
const firstBoards = 2

// A shortSearch is backtracking on a small, with a word for each open row and no diagonals. It fills
// the row that has the fewest squares, or a column that has only one.
type shortSearch struct {
	*small
	// found gets each solution in the small's board, and returns whether it wants more. It is nil for a count.
	found  func() bool
	stop   <-chan struct{}
	count  int // of the solutions so far
	work   int // what is left of ShortWork
	gaveUp bool
}

// solve calls yield with each solution or, if that is nil, only counts them. If it gives up, it has yielded none.
func (s *small) solve(stop <-chan struct{}, yield func(board []int) bool) (count int, settled bool) {
	rows, all := s.openRows()
	most := max(FewSquares, s.n*FewSquares/25)
	if len(rows)*len(rows) > most && squaresIn(rows) > most {
		return 0, false
	}
	var boards []int
	search := shortSearch{small: s, stop: stop, work: ShortWork}
	if listed := 0; yield != nil {
		search.found = func() bool {
			if len(boards) == 0 { // as the list grows, more boards share an allocation
				boards = make([]int, s.n*min(max(listed, firstBoards), sweep.MaxBatch))
			}
			board := boards[:s.n:s.n] // clipped, so that appending to it cannot spill into the next
			for row, col := range s.board[:s.n] {
				board[row] = int(col)
			}
			boards, listed = boards[s.n:], listed+1
			return yield(board)
		}
	}
	search.fill(rows, s.cols, all)
	return search.count, !search.gaveUp
}

// fill gives queens to some rows and columns, and reports whether it got to the end. It uses up the
// rows, and the room after them.
func (s *shortSearch) fill(rows []openRow, cols uint64, all summary) bool {
	for len(rows) > 0 {
		if all.once != cols || all.tightest < 64 { // a column or a row has no square left
			return true
		}
		if s.work -= len(rows); s.work < 0 && !s.goesOn() {
			return false
		}
		if len(rows) == 1 { // the last queen attacks nothing
			s.board[rows[0].row&63] = uint8(word.First(cols))
			break
		}
		best, isForced := all.tightest%64, all.tightest < 2*64
		choices := rows[best].free
		if lone := word.Lowest(all.once &^ all.twice); !isForced && lone != 0 {
			choices, best = lone, 0
			for i, r := range rows { // just one row has that column
				best += i * int(word.NonEmpty(r.free&lone))
			}
		} else if !isForced && s.isForSweep(rows) {
			return s.sweep(rows)
		}
		at, last := rows[best].row, len(rows)-1
		rows[best], rows = rows[last], rows[:last]
		for next := rows[last:][:last]; word.Rest(choices) != 0; choices = word.Rest(choices) {
			if !s.fill(next, cols^word.Lowest(choices), s.put(next, rows, at, word.First(choices))) {
				return false
			}
		}
		cols, all = cols^choices, s.put(rows, rows, at, word.First(choices)) // the last choice is never undone
	}
	s.count++
	return s.found == nil || s.found()
}

// goesOn is asked whenever ShortWork is used up. Once a board is yielded, no other method can take over.
func (s *shortSearch) goesOn() bool {
	s.work, s.gaveUp = ShortWork, s.found == nil || s.count == 0
	return !s.gaveUp && !parallel.Stopped(s.stop)
}

// put places a queen, and writes to dst what it leaves of the other rows.
func (s *small) put(dst, rows []openRow, row, col int) (all summary) {
	row, col = row&63, col&63 // changes nothing, but spares the bounds checks
	s.board[row], dst, all = uint8(col), dst[:len(rows)], noRows
	safe := (*[64]uint64)(s.safe[col][64-row:])
	for i, r := range rows {
		r.free &= safe[r.row&63]
		dst[i], all = r, all.with(i, r.free)
	}
	return all
}

// A safeTable has, for a queen's column and 64 plus the rows down from it, the squares that it does not attack.
type safeTable [64][128]uint64

var theSafeTable = sync.OnceValue(func() *safeTable {
	table := new(safeTable)
	for col := range table {
		for i := range table[col] {
			queen, distance := uint64(1)<<col, max(i-64, 64-i)
			table[col][i] = ^(queen | queen<<distance | queen>>distance)
		}
	}
	return table
})

// isForSweep reports whether a sweep would be quicker, though it tries thousands of positions before it finds anything.
func (s *shortSearch) isForSweep(rows []openRow) bool {
	isPastFirst := s.found == nil || s.count >= firstBoards
	return isPastFirst && s.n <= sweep.MaxSize && len(rows) <= maxSweptRows && squaresIn(rows) >= minSweptSquares
}

// sweep is fill, done by a sweep.
func (s *shortSearch) sweep(rows []openRow) bool {
	swept := make([]sweep.Row, 0, sweep.MaxRows)
	for _, r := range rows {
		swept = append(swept, sweep.Row{Index: r.row, Open: uint32(r.free)})
	}
	slices.SortFunc(swept, func(a, b sweep.Row) int { return a.Index - b.Index })
	return sweep.Search(kernel.Best(), swept, nil, func(batch sweep.Batch) bool {
		if s.count += batch.Len; s.found == nil {
			return true
		}
		var boards [sweep.MaxBatch * sweep.MaxSize]uint8
		sweep.Columns(boards[:], s.n, batch)
		for i := range batch.Len {
			for _, row := range swept {
				s.board[row.Index] = boards[i*s.n+row.Index]
			}
			if !s.found() {
				return false
			}
		}
		return true
	})
}
