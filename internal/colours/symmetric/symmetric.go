// Package symmetric counts the solutions that a rotation leaves unchanged.
//
// A board that a quarter turn leaves unchanged is also unchanged by a half turn, so it is enough to search for the
// latter. Such a board is determined by its top half: for each queen there (A, B), the half turn gives another in
// the bottom half (a, b). The two are placed together, and take two columns and four diagonals.
//
//	. A . .
//	. . . B
//	b . . .
//	. . a .
//
// That makes the search tiny compared with a full count: at n = 16 there are only 3,000 such solutions.
package symmetric

import (
	"context"
	"iter"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// Count adds up, over the turns of 90, 180 and 270 degrees, the number of solutions that the turn leaves
// unchanged. So a solution counts three times if a quarter turn leaves it unchanged, and once if only the half
// turn does. The board must have 2 to 32 rows.
func Count(ctx context.Context, n, workers int) (uint64, error) {
	if n < 4 {
		return 0, nil // there is no solution, and a task's two rows are not both in the top half
	}
	return parallel.Sum(ctx, n/2*n, workers, nil, func(tasks iter.Seq[int], stop <-chan struct{}, add func(uint64)) {
		for task := range tasks {
			add(countTask(n, task, stop))
		}
	})
}

// countTask does one task of Count: that with the top row's queen in column task/n, which is in the left half, and
// the second row's in column task%n. It doubles the result, to include the mirror images. It gives up once stop is
// closed.
func countTask(n, task int, stop <-chan struct{}) uint64 {
	s := search{n: n, stop: stop}
	for row := range n / 2 {
		s.open[row] = word.Below[uint64](n)
	}
	s.open[0], s.open[1] = 1<<(task/n), 1<<(task%n)
	// A queen on one of the two diagonals from corner to corner would attack its own image, so those start as
	// taken. The exception is the centre square of an odd board, which is its own image. The middle row's queen
	// must stand there, so the middle column starts as taken too.
	longDiagonal, middleColumn := uint64(1)<<(n-1), uint64(n%2)<<(n/2)
	s.columns[n/2] = n / 2
	return 2 * s.count(0, middleColumn, longDiagonal, longDiagonal)
}

type search struct {
	n       int
	stop    <-chan struct{}
	open    [16]uint64
	columns [32]int
}

// count fills the top half from row on, placing each queen's image too, and adds up turns over the solutions. The
// other arguments are the lines already taken. A rising diagonal's bit is column + row, and a falling one's is
// column + the number of rows below.
func (s *search) count(row int, columns, rising, falling uint64) (pairs uint64) {
	// The last few rows take well under a millisecond, so they need not check stop.
	const quickRows = 6
	last := s.n - 1
	if row == s.n/2 {
		return s.turns()
	}
	if row <= s.n/2-quickRows && parallel.Stopped(s.stop) {
		return 0
	}
	below := last - row
	for free := s.open[row] &^ (columns | rising>>row | falling>>below); free != 0; free = word.Rest(free) {
		col := word.First(free)
		s.columns[row], s.columns[below] = col, last-col
		queen, image := word.Lowest(free), uint64(1)<<(last-col)
		pairs += s.count(row+1, columns|queen|image, rising|queen<<row|image<<below, falling|queen<<below|image<<row)
	}
	return pairs
}

// turns returns how many of the three turns leave the finished board unchanged.
func (s *search) turns() uint64 {
	for row, col := range s.columns[:s.n] {
		if s.columns[col] != s.n-1-row {
			return 1
		}
	}
	return 3
}
