package exact

import (
	"math/rand/v2"
	"slices"

	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/local"
)

// planted returns an n×n board on which a solution is open, and about so many more squares in each row.
func planted(rng *rand.Rand, n, more int) *conditions.Conditions {
	search := local.New(conditions.New(n), *rand.NewPCG(rng.Uint64(), 0), nil)
	if search.Repair(1<<24) != local.Solved {
		panic("local search found no solution of an empty board")
	}
	given := conditions.New(n)
	for i := range n * n {
		if search.Board[i/n] != i%n && rng.IntN(n) >= more {
			given.Block(i/n, i%n)
		}
	}
	return given
}

// solutions is a plain search of a board without queens, which shares no code with the package.
func solutions(given *conditions.Conditions) (all [][]int32) {
	n := given.N
	open := make([][]int, n)
	for i := range n * n {
		if !given.Blocked(i/n, i%n) {
			open[i/n] = append(open[i/n], i%n)
		}
	}
	board, cols, rising, falling := make([]int32, n), make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)
	var fill func(row int)
	fill = func(row int) {
		if row == n {
			all = append(all, slices.Clone(board))
			return
		}
		for _, col := range open[row] {
			if !cols[col] && !rising[row+col] && !falling[row-col+n] {
				board[row], cols[col], rising[row+col], falling[row-col+n] = int32(col), true, true, true
				fill(row + 1)
				cols[col], rising[row+col], falling[row-col+n] = false, false, false
			}
		}
	}
	fill(0)
	return all
}
