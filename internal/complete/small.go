package complete

import (
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/sweep"
	"github.com/nqueens/nqueens/internal/word"
)

// SmallSquares is the most open squares of a puzzle that goes the short way. That bounds
// its search to a fraction of a millisecond, which needs neither workers nor a look at the context.
var SmallSquares = 100

// A Small is a puzzle of at most 32 rows, in a few words. It is the short way for the puzzles
// that games ask about: setting up any other method would take longer than solving those.
//
// Its search fills the row with the fewest free squares first, and allocates nothing.
type Small struct {
	n          int
	rows, cols uint32 // that have no queen
	// A rising diagonal has the bit row + col, and a falling one 31 - row + col.
	rising, falling uint64
	blocked         [sweep.MaxSize]uint32
	board           [sweep.MaxSize]uint8
}

// Start makes a new Small the empty n×n board.
func (s *Small) Start(n int) { s.n, s.rows, s.cols = n, word.Below[uint32](n), word.Below[uint32](n) }

// Block closes a square of the board.
func (s *Small) Block(row, col int) { s.blocked[row] |= 1 << uint(col%32) }

// Place puts a queen on a square of the board, and reports false instead if that is blocked or attacked.
func (s *Small) Place(row, col int) bool {
	r, c := uint(row)%32, uint(col)%32
	if s.rows>>r&(s.free(r, s.cols, s.rising, s.falling)>>c)&1 == 0 {
		return false
	}
	queen := uint64(1) << c
	s.rows, s.cols, s.board[r] = s.rows&^(1<<r), s.cols&^uint32(queen), uint8(c)
	s.rising, s.falling = s.rising|queen<<r, s.falling|queen<<(31-r)
	return true
}

// free returns the squares of a row that are neither blocked nor attacked, given the open columns and the taken diagonals.
func (s *Small) free(row uint, cols uint32, rising, falling uint64) uint32 {
	row %= 32 // changes nothing, but spares the checks
	return cols &^ (s.blocked[row] | uint32(rising>>row|falling>>(31-row)))
}

// Squares returns, for each row, the squares on which a solution may have its queen.
func (s *Small) Squares() (squares [sweep.MaxSize]uint32) {
	for row := range uint(s.n) {
		squares[row] = 1 << s.board[row]
		if s.rows>>row&1 != 0 {
			squares[row] = s.free(row, s.cols, s.rising, s.falling)
		}
	}
	return squares
}

// IsQuick reports whether the puzzle has so few open squares that it should go the short way.
func (s *Small) IsQuick() bool {
	squares := 0
	for rows := s.rows; rows != 0; rows = word.Rest(rows) {
		squares += word.Len(s.free(uint(word.First(rows)), s.cols, s.rising, s.falling))
	}
	return squares <= SmallSquares
}

// A smallSearch is a search of a Small.
type smallSearch struct {
	*Small
	kind kernel.Kind
	// warmUp is how many more solutions are found one queen at a time. A sweep is far quicker
	// for each position, but tries thousands before it finds anything.
	warmUp int
	// found gets each solution in the Small's board, and returns whether it wants more.
	// If it is nil, the solutions are only counted.
	found func() bool
	count uint64
}

// A sweep makes up for its slow start from minSweptSquares on. It takes the rows in their
// order, which costs it dearly if they are more than maxSweptRows.
const minSweptSquares, maxSweptRows = 24, 12

// search fills some rows, and reports whether it got to the end.
func (s *smallSearch) search(rows, cols uint32, rising, falling uint64) bool {
	if rows == 0 {
		s.count, s.warmUp = s.count+1, s.warmUp-1
		return s.found == nil || s.found()
	}
	var best uint
	var choices, reached uint32
	fewest, squares := sweep.MaxSize+1, 0
	for rest := rows; rest != 0; rest = word.Rest(rest) {
		row := uint(word.First(rest))
		free := s.free(row, cols, rising, falling)
		count := word.Len(free)
		if count < fewest {
			best, choices, fewest = row, free, count
		}
		reached, squares = reached|free, squares+count
	}
	if reached != cols { // a column has no square left
		return true
	}
	if s.warmUp <= 0 && fewest > 1 && squares >= minSweptSquares && word.Len(rows) <= maxSweptRows {
		return s.sweep(rows, cols, rising, falling)
	}
	best %= 32
	for ; choices != 0; choices = word.Rest(choices) {
		queen := word.Lowest(choices)
		s.board[best] = uint8(word.First(queen))
		if !s.search(rows^1<<best, cols^queen, rising|uint64(queen)<<best, falling|uint64(queen)<<(31-best)) {
			return false
		}
	}
	return true
}

// sweep is search, done by a sweep.
func (s *smallSearch) sweep(rows, cols uint32, rising, falling uint64) bool {
	swept := make([]sweep.Row, 0, sweep.MaxRows)
	for ; rows != 0; rows = word.Rest(rows) {
		swept = append(swept, sweep.Row{Index: word.First(rows), Open: s.free(uint(word.First(rows)), cols, rising, falling)})
	}
	return sweep.Search(s.kind, swept, nil, func(batch sweep.Batch) bool {
		if s.found == nil {
			s.count += uint64(batch.Len)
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

// Count returns the number of solutions.
func (s *Small) Count(kind kernel.Kind) uint64 {
	run := smallSearch{Small: s, kind: kind}
	run.search(s.rows, s.cols, s.rising, s.falling)
	return run.count
}

// List calls yield with each solution, which is yield's to keep, until that returns false.
// The order does not depend on kind.
func (s *Small) List(kind kernel.Kind, yield func(board []int) bool) {
	var room []int
	listed := 0
	// Two boards answer the usual question: none, one or many?
	run := smallSearch{Small: s, kind: kind, warmUp: 2, found: func() bool {
		if len(room) == 0 { // as the list grows, more boards share an allocation
			room = make([]int, s.n*min(max(listed, 1), sweep.MaxBatch))
		}
		board := room[:s.n:s.n]
		for row, col := range s.board[:s.n] {
			board[row] = int(col)
		}
		room, listed = room[s.n:], listed+1
		return yield(board)
	}}
	run.search(s.rows, s.cols, s.rising, s.falling)
}

// Find returns a solution, or nil if there is none.
func (s *Small) Find() (solution []int) {
	s.List(kernel.Go, func(board []int) bool {
		solution = board
		return false
	})
	return solution
}
