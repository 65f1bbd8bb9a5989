package local

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
)

// A Weighted search is slower than a Search, but can solve puzzles that have far fewer solutions.
//
// Each move puts a queen on some empty line that needs one: a row, a column, or a diagonal that every solution
// is known to use. Such a line has a weight, which grows with every move for which it stays empty. A queen
// weighs as much as its four lines together, and a move picks the square whose attackers, which it must lift,
// weigh least. So the lines that are hard to fill grow heavy, and then keep their queens. The idea is Morris's
// breakout method (1993).
type Weighted struct {
	// Board has the column of each row that the search has filled.
	Board []int

	given      *conditions.Conditions
	rows, cols []int
	lines      []lineState // the rows, the columns, the falling diagonals and the rising ones
	empty      []int       // the lines that need a queen and have none
	missing    int
	moves      int64
	random     *rand.Rand
	stop       <-chan struct{}
}

type lineState struct {
	row    int   // the row of the line's queen, or -1 if it has none
	weight int64 // 0 if the line needs no queen
	cost   int64 // the weight of its queen, which a move onto the line must lift; if negative, a gain
	placed int64 // the number of the move that gave it its queen
}

// A line that needs a queen starts with the weight firstWeight. Filling it when it is empty counts as a gain of
// 1/gainShare of its weight.
const firstWeight, gainShare = 100, 8

// NewWeighted returns a search that has placed no queens yet. rising and falling list the diagonals that must
// have a queen, as row+col and as row-col. The search takes about 200 bytes for each row of the board.
func NewWeighted(given *conditions.Conditions, rising, falling []int, stop <-chan struct{}) *Weighted {
	n := given.N
	w := &Weighted{
		Board: make([]int, n), given: given, missing: given.Missing(), stop: stop,
		rows: slices.Collect(given.OpenRows()), cols: slices.Collect(given.OpenCols()),
		lines: slices.Repeat([]lineState{{row: -1}}, 6*n), random: rand.New(rand.NewPCG(1, 0)),
	}
	for kind, numbers := range [][]int{w.rows, w.cols, falling, rising} {
		for _, number := range numbers {
			l := w.linesOf(0, 0)[kind] + number
			w.lines[l].weight, w.empty = firstWeight, append(w.empty, l)
		}
	}
	return w
}

func (w *Weighted) linesOf(row, col int) [4]int {
	n := w.given.N
	return [...]int{row, n + col, 3*n + row - col, 4*n + row + col}
}

// Repair goes on until it has a solution, has looked at about budget more squares, or is stopped.
func (w *Weighted) Repair(budget int64) Outcome {
	for ; w.missing > 0; budget -= int64(len(w.rows)) {
		if budget <= 0 || parallel.Stopped(w.stop) {
			return Unfinished
		}
		w.moves++
		if row, col, ok := w.cheapestSquare(w.empty[w.random.IntN(len(w.empty))]); ok {
			w.put(row, col)
		}
		w.empty = slices.DeleteFunc(w.empty, func(l int) bool { return w.lines[l].row >= 0 })
		for _, l := range w.empty {
			w.lines[l].weight++
			w.lines[l].cost = -w.lines[l].weight / gainShare
		}
	}
	return Solved
}

// cheapestSquare returns the open square of a line on which a queen would lift the least weight.
func (w *Weighted) cheapestSquare(l int) (bestRow, bestCol int, ok bool) {
	n, least, ties := w.given.N, int64(math.MaxInt64), 0
	for i, row := range w.rows {
		var col int
		switch {
		case l < n:
			row, col = l, w.cols[i]
		case l < 2*n:
			col = l - n
		case l < 4*n:
			col = row - (l - 3*n)
		default:
			col = l - 4*n - row
		}
		if col < 0 || col >= n {
			continue
		}
		var cost int64
		for _, crossing := range w.linesOf(row, col) {
			cost += w.lines[crossing].cost
			if w.lines[crossing].placed == w.moves-1 {
				cost += 1 << 50 // lifting the queen just placed would only undo the last move
			}
		}
		if cost > least || !w.given.Open(row, col) {
			continue
		}
		if cost < least {
			least, ties = cost, 0
		}
		ties++
		if w.random.IntN(ties) == 0 {
			bestRow, bestCol, ok = row, col, true
		}
	}
	return bestRow, bestCol, ok
}

// put places a queen, and lifts those that attack it.
func (w *Weighted) put(row, col int) {
	lines, weight := w.linesOf(row, col), int64(0)
	for _, l := range lines {
		if attacker := w.lines[l].row; attacker >= 0 {
			w.missing++
			for _, freed := range w.linesOf(attacker, w.Board[attacker]) {
				w.lines[freed] = lineState{row: -1, weight: w.lines[freed].weight}
				if w.lines[freed].weight > 0 {
					w.empty = append(w.empty, freed)
				}
			}
		}
		weight += w.lines[l].weight
	}
	for _, l := range lines {
		w.lines[l] = lineState{row, w.lines[l].weight, weight, w.moves}
	}
	w.Board[row] = col
	w.missing--
}
