package complete

import (
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/sweep"
	"github.com/nqueens/nqueens/internal/word"
)

// SmallSquares is the most open squares of a puzzle that goes the short way. That bounds
// its search to about a millisecond, which needs neither workers nor a look at the context.
var SmallSquares = 128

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

// free returns the squares of a row that are open, and on none of some lines that hold a queen.
func (s *Small) free(row uint, cols uint32, rising, falling uint64) uint32 {
	row %= 32 // changes nothing, but spares the checks
	return cols &^ (s.blocked[row] | uint32(rising>>row|falling>>(31-row)))
}

// Squares returns the squares of a row on which a solution may have its queen.
func (s *Small) Squares(row int) uint32 {
	if s.rows>>row&1 == 0 {
		return 1 << s.board[row]
	}
	return s.free(uint(row), s.cols, s.rising, s.falling)
}

// IsQuick reports whether the puzzle has so few open squares that it should go the short way.
func (s *Small) IsQuick() bool {
	missing := word.Len(s.rows)
	return missing*missing <= SmallSquares || s.openSquares() <= SmallSquares
}

func (s *Small) openSquares() (count int) {
	for rows := s.rows; rows != 0; rows = word.Rest(rows) {
		count += word.Len(s.free(uint(word.First(rows)), s.cols, s.rising, s.falling))
	}
	return count
}

// search calls found with each solution in s.board, and returns false as soon as found does.
func (s *Small) search(rows, cols uint32, rising, falling uint64, found func() bool) bool {
	if rows == 0 {
		return found()
	}
	var best uint
	var choices, reached uint32
	fewest := sweep.MaxSize + 1
	for rest := rows; rest != 0; rest = word.Rest(rest) {
		row := uint(word.First(rest))
		free := s.free(row, cols, rising, falling)
		if count := word.Len(free); count < fewest {
			best, choices, fewest = row, free, count
		}
		reached |= free
	}
	if reached != cols { // a column has no square left
		return true
	}
	best %= 32
	for ; choices != 0; choices = word.Rest(choices) {
		queen := word.Lowest(choices)
		s.board[best] = uint8(word.First(queen))
		if !s.search(rows^1<<best, cols^queen, rising|uint64(queen)<<best, falling|uint64(queen)<<(31-best), found) {
			return false
		}
	}
	return true
}

// SweptSquares is the fewest open squares on which a sweep makes up for its slower start.
var SweptSquares = 40

// each is search from the top. Where a sweep is quicker, it hands that the work.
func (s *Small) each(kind kernel.Kind, found func() bool, foundBatch func([]sweep.Row, sweep.Batch) bool) {
	missing := word.Len(s.rows)
	if missing*missing < SweptSquares || missing > sweep.MaxRows || s.openSquares() < SweptSquares {
		s.search(s.rows, s.cols, s.rising, s.falling, found)
		return
	}
	rows := make([]sweep.Row, 0, sweep.MaxRows)
	for rest := s.rows; rest != 0; rest = word.Rest(rest) {
		rows = append(rows, sweep.Row{Index: word.First(rest), Open: s.Squares(word.First(rest))})
	}
	sweep.Search(kind, sweep.Position{Columns: s.cols, Free: s.cols}, rows, nil, func(batch sweep.Batch) bool { return foundBatch(rows, batch) })
}

// Count returns the number of solutions.
func (s *Small) Count(kind kernel.Kind) (count uint64) {
	s.each(kind, func() bool {
		count++
		return true
	}, func(_ []sweep.Row, batch sweep.Batch) bool {
		count += uint64(batch.Len)
		return true
	})
	return count
}

// List calls yield with each solution, which is yield's to keep, until that returns false.
// The order does not depend on kind.
func (s *Small) List(kind kernel.Kind, yield func(board []int) bool) {
	var room []int
	listed := 0
	found := func() bool {
		if len(room) == 0 { // as the list grows, more boards share an allocation
			room = make([]int, s.n*min(max(listed, 1), sweep.MaxBatch))
		}
		board := room[:s.n:s.n]
		room, listed = room[s.n:], listed+1
		return yield(s.copyTo(board))
	}
	s.each(kind, found, func(rows []sweep.Row, batch sweep.Batch) bool {
		var swept [sweep.MaxBatch * sweep.MaxRows]uint8
		sweep.Columns(swept[:], len(rows), batch)
		for i := range batch.Len {
			for j, row := range rows {
				s.board[row.Index] = swept[i*len(rows)+j]
			}
			if !found() {
				return false
			}
		}
		return true
	})
}

// Find returns a solution, or nil if there is none.
func (s *Small) Find() []int {
	if s.search(s.rows, s.cols, s.rising, s.falling, func() bool { return false }) {
		return nil
	}
	return s.copyTo(make([]int, s.n))
}

func (s *Small) copyTo(board []int) []int {
	for row, col := range s.board[:len(board)] {
		board[row] = int(col)
	}
	return board
}
