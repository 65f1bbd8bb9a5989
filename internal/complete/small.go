package complete

import (
	"math"
	"sync"

	"github.com/nqueens/nqueens/internal/word"
)

// maxSmall is the largest board that can go the short way: a row is a word.
const maxSmall = 64

// A small is a puzzle in a few words. It is the short way for the puzzles that games ask
// about: setting up any other method would take longer than solving those.
type small struct {
	n          int
	rows, cols uint64 // that have no queen
	// A rising diagonal has the bit row + col, and a falling one 63 - row + col.
	rising, falling [2]uint64
	blocked         [maxSmall]uint64
	board           [maxSmall]uint8
	safe            *safeTable
	room            [maxSmall * (maxSmall + 1) / 2]openRow // for each depth of a search, the rows that are left
}

// An openRow is a row without a queen, and its squares that are neither blocked nor attacked.
type openRow struct {
	free uint64
	row  int
}

// smalls spares clearing the room, which would take longer than most searches.
var smalls = sync.Pool{New: func() any { return &small{safe: theSafeTable()} }}

func newSmall(n int) *small {
	s := smalls.Get().(*small)
	s.n, s.rows, s.cols = n, word.Below[uint64](n), word.Below[uint64](n)
	s.rising, s.falling = [2]uint64{}, [2]uint64{}
	clear(s.blocked[:n])
	return s
}

func (s *small) release() { smalls.Put(s) }

// Block closes a square of the board.
func (s *small) Block(row, col int) { s.blocked[uint(row)%64] |= 1 << (uint(col) % 64) }

// Place puts a queen on a square of the board, and reports false instead if that is blocked or attacked.
func (s *small) Place(row, col int) bool {
	r, c := uint(row)%64, uint(col)%64
	up, down := r+c, 63-r+c
	rising, falling := &s.rising[up/64], &s.falling[down/64%2]
	rowBit, colBit, upBit, downBit := uint64(1)<<r, uint64(1)<<c, uint64(1)<<(up%64), uint64(1)<<(down%64)
	if rowBit&^s.rows|colBit&(s.blocked[r]|^s.cols)|upBit&*rising|downBit&*falling != 0 {
		return false
	}
	s.rows, s.cols, s.board[r] = s.rows^rowBit, s.cols^colBit, uint8(c)
	*rising, *falling = *rising|upBit, *falling|downBit
	return true
}

// openRows returns the rows without a queen, at the start of the room.
func (s *small) openRows() (rows []openRow, all summary) {
	rows, all = s.room[:0], noRows
	for rest := s.rows; rest != 0; rest = word.Rest(rest) {
		r := uint(word.First(rest)) % 64
		rising := s.rising[0]>>r | s.rising[1]<<(63-r)<<1
		falling := s.falling[0]>>(63-r) | s.falling[1]<<r<<1
		free := s.cols &^ (s.blocked[r] | rising | falling)
		rows, all = append(rows, openRow{free, int(r)}), all.with(len(rows), free)
	}
	return rows, all
}

// A summary is what a search needs to know of all the open rows.
type summary struct {
	once, twice uint64 // the columns with one square or more, and with two or more
	tightest    int    // the fewest squares of a row, times 64, plus its index
}

var noRows = summary{tightest: math.MaxInt}

func (all summary) with(index int, free uint64) summary {
	return summary{all.once | free, all.twice | all.once&free, min(all.tightest, 64*word.Len(free)+index)}
}

func squaresIn(rows []openRow) (squares int) {
	for _, r := range rows {
		squares += word.Len(r.free)
	}
	return squares
}
