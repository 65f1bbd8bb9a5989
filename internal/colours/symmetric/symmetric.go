// Package symmetric counts the solutions that a rotation leaves unchanged.
//
// Such a board is fixed by its top half: each queen there brings its image under
// a half turn, and the pair takes two columns and four diagonals.
//
//	. A . .
//	. . . B
//	b . . .
//	. . a .
//
// That makes the search tiny beside a full count: 3,000 solutions at n = 16.
package symmetric

import (
	"context"
	"iter"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// Count returns the number of pairs of a solution and a turn of 90, 180 or 270
// degrees that leaves it unchanged, on a board of 2 to 32 rows.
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

// countTask counts for one choice of the top two rows, with the first queen in
// the left half, and for its mirror image. It gives up once stop is closed.
func countTask(n, task int, stop <-chan struct{}) uint64 {
	s := search{n: n, stop: stop}
	for row := range n / 2 {
		s.open[row] = word.Below[uint64](n)
	}
	s.open[0], s.open[1] = 1<<(task/n), 1<<(task%n)
	// A queen on a long diagonal would attack its own image, unless it is on the centre.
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

// count numbers a rising diagonal by column + row, and a falling one by column + rows below.
func (s *search) count(row int, columns, rising, falling uint64) (pairs uint64) {
	const quickRows = 6 // these take well under a millisecond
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
