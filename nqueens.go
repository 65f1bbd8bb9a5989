package nqueens

import (
	"runtime"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/pool"
	"github.com/nqueens/nqueens/internal/sweep"
)

// Solve returns every way to place n queens on an n×n board so that none attacks
// another, each as n rows of "Q" and ".", in the order of [All]. For n = 0 that
// is one board of no rows, and for 2 and 3 an empty slice and no error.
//
// It returns [ErrSize] unless n is from 0 to [MaxSolve]. It uses every core if the board is large enough
// for that to save time.
//
// All the boards share one allocation, so keeping any of them keeps the memory of them all. To keep only a
// few, copy those with [slices.Clone].
func Solve(n int) ([][]string, error) {
	if err := checkSize("Solve", n, MaxSolve, "use All to list boards one by one, or Count to count them"); err != nil {
		return nil, err
	}
	return solve(kernel.Best(), n, runtime.GOMAXPROCS(0)), nil
}

// solve searches only for the second half of the solutions, because the first half are their mirror images.
// It draws each board that it finds twice: as it is, and mirrored. It finishes the search before it draws,
// so that it knows the number of boards and can allocate the result in one go.
func solve(kind kernel.Kind, n, workers int) [][]string {
	if n <= 1 {
		return [][]string{make(Board, n).Rows()}
	}
	// Workers divide the search by the columns of its top two rows.
	tasks := n * n
	if workers == 1 || n < minParallelSolve {
		workers, tasks = 1, 1
	}
	s := scratchPool.Get(n)
	defer scratchPool.Put(n, s)
	parallel.For(workers, tasks, func(task int) {
		w := newWalk(kind, n)
		if tasks > 1 {
			w.keepTo(Board{task / n, task % n})
		}
		columns := s.columns[task][:0]
		w.lendBatches(midpoint(n), func(boards *sweep.Boards, count int) bool {
			columns = appendBytes(columns, boards, count, n)
			return true
		})
		s.columns[task] = columns
	})

	half := 0
	for task := range tasks {
		s.before[task] = half
		half += len(s.columns[task]) / n
	}
	boards, rows := make([][]string, 2*half), make([]string, 2*half*n)
	parallel.For(workers, tasks, func(task int) {
		draw(boards, rows, n, half+s.before[task], s.columns[task])
	})
	return boards
}

// A scratch holds what each task of one call of solve has found.
type scratch struct {
	columns [MaxSolve * MaxSolve][]uint8 // the task's solutions, end to end, as n columns each
	before  [MaxSolve * MaxSolve]int     // how many solutions the earlier tasks have
}

var scratchPool pool.BySize[scratch]

// draw turns the solutions in columns into rows of text, and stores them in boards from index first on. The
// mirror image of board i is stored at len(boards)-1-i. Board i is the slice rows[i*n : (i+1)*n].
func draw(boards [][]string, rows []string, n, first int, columns []uint8) {
	// Every row is a substring of this one string.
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
			col %= uint8(len(rowOf)) // changes nothing, but spares two bounds checks
			board[row], image[row] = rowOf[col], imageOf[col]
		}
		boards[i], boards[j], columns = board, image, columns[n:]
	}
}
