// Package local completes a board by local search. It is quick at any size when
// solutions are plentiful, but can prove only the plainest puzzles unsolvable.
//
// The method follows Sosič and Gu: place nearly all queens greedily, then repair
// what is left. Here the queens on the board never attack each other. An empty
// row takes a square with few attackers and lifts them, so the gap wanders until
// it meets a safe square:
//
//	Q . . .      Q . . .      . . . .      . . Q .
//	. . . Q      . . . .      Q . . .      Q . . .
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

// A Search is a board on its way to a solution. Its course depends only on its
// conditions and its seed.
type Search struct {
	// Board has the column of each row that the search has filled.
	Board []int

	given       *conditions.Conditions
	held        conditions.Diagonals // by the queens given and by ours
	filled      []int32              // the rows with one of our queens
	empty       []int32              // the rows with no queen
	unused      []int32              // the columns with no queen
	random      rand.PCG
	stop        <-chan struct{}
	work        int64 // squares looked at
	columnDueAt int64 // the work at which to fill a column next
}

// New places most of the missing queens, in linear time.
// Once stop is closed it returns early, and Repair does nothing.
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

// placeGreedily gives each column the highest row in which it is safe. It looks
// at a window of 64 rows at once, so the first column tried nearly always has one.
func (s *Search) placeGreedily(columns []int32) {
	const slide, patience = 32, 32
	filled := columns[:0]              // takes the place of the columns that are used up
	window := s.given.OpenRowsBelow(0) // the empty rows from top down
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
