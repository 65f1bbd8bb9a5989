package nqueens

import (
	"slices"
	"sync"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/sweep"
	"github.com/nqueens/nqueens/internal/word"
)

// minParallelSolve is the least n at which a second core saves more than it costs.
const minParallelSolve = 11

// solve searches the first half of the solutions only. A mirror reverses
// lexicographic order, so the second half is the first, mirrored and backwards.
func solve(kind kernel.Kind, n, workers int) [][]string {
	if n <= 1 {
		return [][]string{make(Board, n).Rows()}
	}
	if n < minParallelSolve {
		workers = 1
	}
	s := solverPool.Get().(*solver)
	defer solverPool.Put(s)
	s.openings = s.openings[:0]
	for _, o := range firstHalf(n) {
		if workers > 1 {
			s.openings = o.appendParts(s.openings)
		} else {
			s.openings = append(s.openings, o)
		}
	}
	parallel.For(workers, len(s.openings), func(i int) {
		s.columns[i] = s.openings[i].appendSolutions(s.columns[i][:0], kind, n)
	})

	half := 0
	for i := range s.openings {
		s.first[i] = half
		half += len(s.columns[i]) / n
	}
	boards, rows := make([][]string, 2*half), make([]string, 2*half*n)
	parallel.For(workers, len(s.openings), func(i int) {
		draw(boards, rows, n, s.first[i], s.columns[i])
	})
	return boards
}

// A solver is the scratch space of one call of solve.
type solver struct {
	openings []opening
	columns  [MaxSolve * MaxSolve][]uint8 // each opening's solutions, n columns after n columns
	first    [MaxSolve * MaxSolve]int     // the index of each opening's first solution
}

var solverPool = sync.Pool{New: func() any { return new(solver) }}

// An opening is a part of the search: the squares open in the top two rows.
type opening [2]uint32

// firstHalf returns the openings that hold the first half of the solutions, in order.
func firstHalf(n int) [2]opening {
	everywhere, leftHalf, middle := word.Below[uint32](n), word.Below[uint32](n/2), uint32(n%2)<<(n/2)
	return [...]opening{{leftHalf, everywhere}, {middle, leftHalf}}
}

// appendParts appends, in order, an opening for each pair of o's squares.
func (o opening) appendParts(dst []opening) []opening {
	for top := o[0]; top != 0; top = word.Rest(top) {
		for second := o[1]; second != 0; second = word.Rest(second) {
			dst = append(dst, opening{word.Lowest(top), word.Lowest(second)})
		}
	}
	return dst
}

// start returns a sweep of the opening, on a board of 2 to sweep.MaxRows rows.
func (o opening) start(kind kernel.Kind, n int) *sweep.Sweep {
	board := emptyBitboard(n)
	var rows [sweep.MaxRows]sweep.Row
	for i := range n {
		rows[i] = sweep.Row{Index: i, Open: uint32(board.Free())}
	}
	rows[0].Open, rows[1].Open = o[0], o[1]
	s := sweep.New(kind)
	s.Start(board.position(board.Free()), rows[:n])
	return s
}

func (o opening) appendSolutions(columns []uint8, kind kernel.Kind, n int) []uint8 {
	s := o.start(kind, n)
	defer s.Release()
	for found, ok := s.Step(); ok; found, ok = s.Step() {
		for first := 0; first < found; first += sweep.Batch {
			end, size := len(columns), n*min(found-first, sweep.Batch)
			columns = slices.Grow(columns, size)[:end+size]
			sweep.Columns(s, first, columns[end:], n)
		}
	}
	return columns
}

// draw writes solutions to boards from index first on, and their mirror images
// as far from the end. Board i is cut from rows at i*n.
func draw(boards [][]string, rows []string, n, first int, columns []uint8) {
	// Every row is a window on this one string.
	const dots = ".............."
	const pattern, queenAt = dots + "Q" + dots, MaxSolve - 1
	var rowOf, imageOf [MaxSolve + 1]string
	for col := range n {
		rowOf[col] = pattern[queenAt-col:][:n]
		imageOf[n-1-col] = rowOf[col]
	}
	for i, j := first, len(boards)-1-first; len(columns) > 0; i, j = i+1, j-1 {
		board, image := rows[i*n:][:n:n], rows[j*n:][:n:n]
		for row, col := range columns[:n] {
			col %= uint8(len(rowOf))
			board[row], image[row] = rowOf[col], imageOf[col]
		}
		boards[i], boards[j], columns = board, image, columns[n:]
	}
}
