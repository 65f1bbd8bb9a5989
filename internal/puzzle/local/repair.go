package local

import "github.com/nqueens/nqueens/internal/parallel"

// An Outcome is what a search knows so far.
type Outcome int

// The outcomes.
const (
	Unfinished Outcome = iota
	Solved
	Unsolvable // a row or a column has no open square
)

// Repair makes moves until it has an answer, has looked at about budget more squares, or is stopped. It can be
// called again to carry on.
func (s *Search) Repair(budget int64) Outcome {
	for start := s.work; !parallel.Stopped(s.stop); {
		if len(s.empty) == 0 {
			return Solved
		}
		if s.work-start >= budget {
			break
		}
		if !s.fillRow() {
			return Unsolvable
		}
		if s.work >= s.columnDueAt && !s.fillColumn() {
			return Unsolvable
		}
	}
	return Unfinished
}

// fillRow puts a queen in a random empty row. It reports false if that row has no open square, which proves that
// there is no solution.
func (s *Search) fillRow() (possible bool) {
	row := int(takeOut(&s.empty, s.below(len(s.empty))))
	choice := s.safeColumn(row)
	if choice < 0 {
		choice = s.leastAttackedColumn(row)
		if choice < 0 {
			return parallel.Stopped(s.stop) // a scan that was cut short proves nothing
		}
	}
	s.put(row, choice)
	return true
}

// put places a queen in an empty row, in the column s.column(i), and lifts the queens that attack it.
func (s *Search) put(row, i int) {
	col := s.column(i)
	if i < len(s.filled) {
		s.lift(i)
		i = len(s.filled) + len(s.unused) - 1
	}
	takeOut(&s.unused, i-len(s.filled))
	// Nothing records which queen holds a diagonal, so finding it takes a pass over the filled rows. That is
	// slow on a large board, but there a move seldom has to lift such a queen.
	for i := len(s.filled) - 1; s.held.Attackers(row, col) > 0; i-- {
		if parallel.StoppedAt(i, s.stop) {
			break
		}
		if r := int(s.filled[i]); r+s.Board[r] == row+col || r-s.Board[r] == row-col {
			s.lift(i)
		}
		s.work++
	}
	s.Board[row], s.filled = col, append(s.filled, int32(row))
	s.held.Add(row, col)
}

// column returns column number i of those that the puzzle leaves open. They are numbered with the columns of the
// filled rows first, and then the unused ones.
func (s *Search) column(i int) int {
	if i < len(s.filled) {
		return s.Board[s.filled[i]]
	}
	return int(s.unused[i-len(s.filled)])
}

// safeColumn returns the number (as for column) of an unused column that is safe in row. It tries only a few,
// and returns -1 if none of those is safe.
func (s *Search) safeColumn(row int) int {
	const maxTries = 32
	i := s.below(len(s.unused))
	for range min(len(s.unused), maxTries) {
		s.work++
		if col := int(s.unused[i]); s.held.Attackers(row, col) == 0 && !s.given.Blocked(row, col) {
			return len(s.filled) + i
		}
		if i++; i == len(s.unused) {
			i = 0
		}
	}
	return -1
}

// leastAttackedColumn returns the number (as for column) of a column that is open in row and has few attackers
// there, or -1 if no column is open. It stops at the first column that is good enough.
func (s *Search) leastAttackedColumn(row int) (best int) {
	// Each attacker costs 1. On a large board one on a diagonal costs 2, because put is slow to find it.
	const largeBoard, anyCost = 1 << 11, 5
	columns, diagonalCost, goodEnough := len(s.filled)+len(s.unused), 1, 1
	if columns > largeBoard {
		diagonalCost = 2
	}
	if s.below(8+columns/4) == 0 {
		goodEnough = anyCost // now and then accept any move, so that the search cannot stay stuck
	}
	best, least, i := -1, anyCost+1, s.below(columns)
	for tries := 1; tries <= columns && least > goodEnough && !parallel.StoppedAt(tries, s.stop); tries++ {
		s.work++
		col := s.column(i)
		cost := diagonalCost * s.held.Attackers(row, col)
		if i < len(s.filled) {
			cost++
		}
		if cost < least && s.given.Open(row, col) {
			best, least = i, cost
		}
		if i++; i == columns {
			i = 0
		}
	}
	return best
}

// lift takes the queen off filled row number i.
func (s *Search) lift(i int) {
	row := takeOut(&s.filled, i)
	col := s.Board[row]
	s.held.Remove(int(row), col)
	s.empty, s.unused = append(s.empty, row), append(s.unused, int32(col))
}

// fillColumn puts a queen in a random unused column. It reports false if that column has no open square, which
// proves that there is no solution. It is needed because fillRow alone would seldom happen to pick one of the
// few open squares of a mostly blocked column.
func (s *Search) fillColumn() (possible bool) {
	if len(s.unused) == 0 {
		return true
	}
	unused, rows, start := s.below(len(s.unused)), len(s.filled)+len(s.empty), s.work
	col, best, least, i := int(s.unused[unused]), -1, 3, s.below(rows)
	for tries := 1; tries <= rows && least > 0; tries++ {
		s.work++
		if parallel.StoppedAt(tries, s.stop) {
			return true
		}
		if attackers := s.held.Attackers(s.row(i), col); attackers < least && s.given.Open(s.row(i), col) {
			best, least = i, attackers
		}
		if i++; i == rows {
			i = 0
		}
	}
	if best < 0 {
		return false
	}
	if best < len(s.filled) {
		s.lift(best)
		best = rows - 1
	}
	s.put(int(takeOut(&s.empty, best-len(s.filled))), len(s.filled)+unused)
	s.columnDueAt = s.work + (s.work - start)
	return true
}

// row returns row number i of those that the puzzle leaves open. They are numbered with the filled rows first,
// and then the empty ones.
func (s *Search) row(i int) int {
	if i < len(s.filled) {
		return int(s.filled[i])
	}
	return int(s.empty[i-len(s.filled)])
}

// takeOut removes and returns element i, and moves the last into its place.
func takeOut(list *[]int32, i int) int32 {
	last, taken := len(*list)-1, (*list)[i]
	(*list)[i] = (*list)[last]
	*list = (*list)[:last]
	return taken
}
