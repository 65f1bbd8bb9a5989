// Package local completes a board by local search: it keeps one partly filled board and improves it a move at a
// time, without ever backtracking. It is quick at any size when solutions are plentiful. But it can prove that
// there is no solution only in the plainest case, where a row or a column has no open square.
//
// The method follows Sosič and Gu: place nearly all queens greedily, then repair what is left. In this version
// the queens on the board never attack each other. A move puts a queen in an empty row, on a square with few
// attackers, and lifts those attackers off the board. That leaves their rows empty instead, so the gap moves
// from row to row until it reaches one with a safe square:
//
//	Q . . .      Q . . .      . . . .      . . Q .
//	. . Q .      . . . .      Q . . .      Q . . .
//	. . . .  →   . . . Q  →   . . . Q  →   . . . Q
//	. Q . .      . Q . .      . Q . .      . Q . .
package local

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/word"
)

// A Search is a local search in progress. The moves that it makes depend only on its conditions and its seed.
type Search struct {
	// Board has the column of each row that the search has filled.
	Board []int

	given       *conditions.Conditions
	held        conditions.Diagonals // the diagonals that hold a queen, the puzzle's or the search's
	filled      []int32              // the rows with a queen that the search has placed
	empty       []int32              // the rows with no queen
	unused      []int32              // the columns with no queen
	random      rand.PCG
	stop        <-chan struct{}
	work        int64 // squares looked at
	columnDueAt int64 // Repair next calls fillColumn when work reaches this
}

// New returns a search that has already placed most of the missing queens, in linear time. If stop is closed it
// returns early, and Repair then does nothing.
func New(given *conditions.Conditions, seed rand.PCG, stop <-chan struct{}) *Search {
	s := &Search{Board: make([]int, given.N), given: given, held: given.Diagonals(), random: seed, stop: stop}
	if !parallel.Stopped(stop) {
		s.placeGreedily(s.shuffledColumns())
	}
	s.columnDueAt = int64(given.Missing()) + 1<<12
	return s
}

// below returns a random number from 0 to n-1. Its slight bias does no harm.
func (s *Search) below(n int) int {
	high, _ := bits.Mul64(s.random.Uint64(), uint64(n))
	return int(high)
}

func (s *Search) shuffledColumns() []int32 {
	columns := make([]int32, 0, s.given.Missing())
	for col := range s.given.OpenCols() {
		i := len(columns)
		if parallel.StoppedAt(i, s.stop) {
			return nil
		}
		j := s.below(i + 1)
		columns = columns[:i+1]
		columns[i], columns[j] = columns[j], int32(col)
	}
	return columns
}

// placeGreedily takes the columns in turn, and puts a queen in the topmost empty row where it is safe. It looks
// at a window of 64 rows at once, so nearly every column has a safe row at the first try. The window slides down
// once its upper half is full, or too many columns in succession have failed. Rows that it leaves empty are for
// Repair.
func (s *Search) placeGreedily(columns []int32) {
	const slide, patience = 32, 32
	filled := columns[:0]              // reuses the memory of the columns already placed
	window := s.given.OpenRowsBelow(0) // bit i is set if row top+i is empty
	for top := 0; top < s.given.N && len(columns) > 0; top, window = top+slide, window>>slide {
		if parallel.StoppedAt(top, s.stop) {
			return
		}
		window |= s.given.OpenRowsBelow(top+slide) << slide
		for misses := 0; uint32(window) != 0 && misses < patience; {
			col := int(columns[0])
			safe := window &^ s.held.AttackedBelow(top, col)
			for safe != 0 && s.given.Blocked(top+word.First(safe), col) {
				safe = word.Rest(safe)
			}
			if safe == 0 {
				other := s.below(len(columns))
				columns[0], columns[other] = columns[other], columns[0]
				misses++
				continue
			}
			row := top + word.First(safe)
			s.Board[row] = col
			s.held.Add(row, col)
			filled, columns, window, misses = append(filled, int32(row)), columns[1:], window^word.Lowest(safe), 0
		}
		for left := uint32(window); left != 0; left = word.Rest(left) {
			s.empty = append(s.empty, int32(top+word.First(left)))
		}
	}
	s.filled, s.unused = filled, slices.Clone(columns)
}
