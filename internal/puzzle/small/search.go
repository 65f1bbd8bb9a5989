package small

import (
	"slices"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/sweep"
	"github.com/nqueens/nqueens/internal/word"
)

// A sweep makes up for its slow start from minSweptSquares on. It takes the rows in their
// order, which costs it dearly if they are more than maxSweptRows.
const minSweptSquares, maxSweptRows = 24, 12

// firstBoards answer the usual question: none, one or many? They are found without a sweep, which starts slowly.
const firstBoards = 2

// A Search is backtracking that keeps no diagonals: a queen takes what it attacks out of the other rows.
// It fills a row or a column that has only one square, or else the row that has the fewest.
type Search struct {
	*Puzzle
	Kind kernel.Kind
	Stop <-chan struct{}
	// Found is told how many solutions the puzzle's Boards now hold, and returns whether it wants more.
	// It is nil for a count.
	Found func(count int) bool
	// A count ends once it has reached Limit, unless that is 0. It may then be a little higher.
	Limit uint64
	// After Patience guesses, unless that is 0, a count with no limit gives up. Any other search gives up
	// then if it has found nothing.
	Patience int64
	Count    uint64 // of the solutions so far; it bears on their order, through firstBoards
	guesses  int64
}

// Run uses up the puzzle, and reports whether it got to the end.
func (s *Search) Run() bool {
	all := summarize(s.Rows)
	return word.Len(all.once) < len(s.Rows) || s.fill(s.Rows, all.once, all)
}

// fill gives queens to some rows and columns. It uses up the rows, and the room after them.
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
		cols, all = cols^choices, s.put(rows, rows, at, word.First(choices)) // the last choice is never undone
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

// wantsTotal reports whether only the end of the search matters, and not how soon it finds a first solution.
func (s *Search) wantsTotal() bool { return s.Found == nil && s.Limit == 0 }

// givesUp counts a guess, and reports whether the search must end.
func (s *Search) givesUp() bool {
	s.guesses++
	return s.guesses == s.Patience && (s.wantsTotal() || s.Count == 0) || parallel.StoppedAt(int(s.guesses), s.Stop)
}

// isForSweep reports whether a sweep would be quicker, though it tries thousands of positions before it finds anything.
func (s *Search) isForSweep(rows []Row) bool {
	isPastFirst := s.wantsTotal() || s.Count >= firstBoards
	return isPastFirst && s.n <= sweep.MaxSize && len(rows) <= maxSweptRows && CountSquares(rows) >= minSweptSquares
}

// sweep is fill, done by a sweep.
func (s *Search) sweep(rows []Row) bool {
	swept := make([]sweep.Row, 0, sweep.MaxRows)
	for _, r := range rows {
		swept = append(swept, sweep.Row{Index: r.Index, Open: uint32(r.Free)})
	}
	slices.SortFunc(swept, func(a, b sweep.Row) int { return a.Index - b.Index })
	begun := 1 // how many of the Boards have the rows that are not swept
	return sweep.Search(s.Kind, swept, s.Stop, func(batch sweep.Batch) bool {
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
