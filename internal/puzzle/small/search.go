package small

import (
	"slices"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/sweep"
	"github.com/nqueens/nqueens/internal/word"
)

// A sweep (the vector search of package sweep) is slow to start, so it pays only if at least minSweptSquares
// squares are free. It also fills the rows from the top down, and not the tightest first, which costs too much
// if there are more than maxSweptRows of them.
const minSweptSquares, maxSweptRows = 24, 12

// firstBoards is how many solutions are found without a sweep, which starts slowly. Two are enough to answer the
// usual question: has the puzzle no solution, one or many?
const firstBoards = 2

// A Search is a backtracking search. It keeps no record of diagonals. Instead, placing a queen removes the
// squares that it attacks from the other rows. If a row or a column has only one free square, the next queen
// goes there. Otherwise the search tries each square of the row that has the fewest.
type Search struct {
	*Puzzle
	Kind kernel.Kind
	Stop <-chan struct{}
	// Found is called with the number of new solutions, which are at the start of the puzzle's Boards. It
	// returns whether the search should go on. If it is nil, the search only counts.
	Found func(count int) bool
	// Limit, unless it is 0, ends a count once Count has reached it. A sweep finds solutions in batches, so
	// Count may end up a little higher.
	Limit uint64
	// Patience, unless it is 0, is the number of guesses after which the search may give up. A guess is a queen
	// that may have to be taken back. A count with no limit always gives up at that point. Any other search
	// gives up only if it has found no solution yet.
	Patience int64
	Count    uint64 // the solutions so far; it affects their order, since sweeps begin only after firstBoards
	guesses  int64
}

// Run searches the puzzle, and reports whether it got to the end. It overwrites the puzzle's Rows, so a puzzle
// can be searched only once.
func (s *Search) Run() bool {
	all := summarize(s.Rows)
	return word.Len(all.once) < len(s.Rows) || s.fill(s.Rows, all.once, all)
}

// fill tries every way to put a queen in each of rows, using each column of cols once. all is the summary of
// rows. It returns false if the search is to end early. It overwrites rows, and uses the capacity beyond their
// end for the deeper levels of the search.
func (s *Search) fill(rows []Row, cols uint64, all summary) bool {
	for len(rows) > 0 {
		if all.once != cols || all.tightest < 64 { // a column or a row has no square left
			return true
		}
		if len(rows) == 1 { // the last queen attacks nothing
			s.Boards[rows[0].Index&63] = word.First(cols)
			break
		}
		best, isForced := all.tightest%64, all.tightest < 2*64
		choices := rows[best].Free
		if lone := word.Lowest(all.once &^ all.twice); !isForced && lone != 0 {
			choices, best = lone, 0
			for i, r := range rows { // just one row has that column
				best += i * int(word.NonEmpty(r.Free&lone))
			}
		} else if !isForced && s.isForSweep(rows) {
			return s.sweep(rows)
		}
		at, last := rows[best].Index, len(rows)-1
		rows[best], rows = rows[last], rows[:last]
		for next := rows[last:][:last]; word.Rest(choices) != 0; choices = word.Rest(choices) {
			if s.givesUp() || !s.fill(next, cols^word.Lowest(choices), s.put(next, rows, at, word.First(choices))) {
				return false
			}
		}
		cols, all = cols^choices, s.put(rows, rows, at, word.First(choices)) // the last choice needs no copy
	}
	s.Count++
	return s.wantsMore(1)
}

// wantsMore hands over the solutions that were just counted, and reports whether the search goes on.
func (s *Search) wantsMore(found int) bool {
	if s.Found != nil {
		return s.Found(found)
	}
	return !s.IsAtLimit()
}

// IsAtLimit reports whether a count has reached its Limit.
func (s *Search) IsAtLimit() bool { return s.Limit > 0 && s.Count >= s.Limit }

// wantsTotal reports whether this is a count with no limit. Then only the total time matters, and not how soon
// the first solution is found.
func (s *Search) wantsTotal() bool { return s.Found == nil && s.Limit == 0 }

// givesUp counts a guess, and reports whether the search must end.
func (s *Search) givesUp() bool {
	s.guesses++
	return s.guesses == s.Patience && (s.wantsTotal() || s.Count == 0) || parallel.StoppedAt(int(s.guesses), s.Stop)
}

// isForSweep reports whether to hand the rows to a sweep. A sweep is quicker overall, but tries thousands of
// positions before it finds anything.
func (s *Search) isForSweep(rows []Row) bool {
	isPastFirst := s.wantsTotal() || s.Count >= firstBoards
	return isPastFirst && s.n <= sweep.MaxSize && len(rows) <= maxSweptRows && CountSquares(rows) >= minSweptSquares
}

// sweep does the same job as fill, using package sweep.
func (s *Search) sweep(rows []Row) bool {
	swept := make([]sweep.Row, 0, sweep.MaxRows)
	for _, r := range rows {
		swept = append(swept, sweep.Row{Index: r.Index, Open: uint32(r.Free)})
	}
	slices.SortFunc(swept, func(a, b sweep.Row) int { return a.Index - b.Index })
	begun := 1 // how many of the Boards already hold the queens of the rows that are not swept
	goesOn := func() bool { return !parallel.Stopped(s.Stop) }
	return sweep.Search(s.Kind, swept, goesOn, func(batch sweep.Batch) bool {
		s.Count += uint64(batch.Len)
		if s.Found != nil {
			for ; begun < batch.Len; begun++ {
				copy(s.Board(begun), s.Board(0))
			}
			s.Boards.Write(batch)
		}
		return s.wantsMore(batch.Len)
	})
}
