package forms

import (
	"fmt"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/internal/geometry"
)

// A Square is a row and a column, from 0.
type Square = geometry.Square

// Squares is a list that is worked out on demand, since it could take many times the memory of its text.
type Squares struct {
	Len int
	all iter.Seq[Square]
}

func stored(list []Square) Squares { return Squares{len(list), slices.Values(list)} }

// All yields the squares in the order of the text.
func (s Squares) All(yield func(Square) bool) {
	if s.Len > 0 {
		s.all(yield)
	}
}

// Collect returns the squares as the caller's own type, or nil if there are none.
func Collect[S ~Square](s Squares) []S {
	list := slices.Grow([]S(nil), s.Len)
	for square := range s.All {
		list = append(list, S(square))
	}
	return list
}

// A kind is a group of forms that the rules treat alike.
type kind int

const (
	symbolGrid kind = iota + 1 // FEN too
	columnList
	pairList
	chessList
	puzzleFile // JSON or .param
)

// A Reading is what a text holds.
type Reading struct {
	Form            string // such as "chess squares"
	N               int
	Queens, Blocked Squares
	Number          int // of the board, from 1, in a text that has several; otherwise 0

	kind       kind
	goal       Goal
	piece      span // of a text that has several boards
	data       span
	isDoubtful bool // the data could be a part of another form, which is tried if they are refused
	stated     statements
	layout     layout         // of a grid that is not tiny
	rows       []row          // of a grid
	roles      map[rune]class // of a grid's symbols: queen, blocked or empty
	list       *list          // nil unless the data are numbers or chess squares
	bounds     bounds         // of a list's columns or pairs
	base       int            // of a list
	keys       []int64        // of the queens and blocked squares, sorted; made only if a caption names a square
}

func (r Reading) String() string {
	queens := 0
	for q := range r.Queens.All {
		if q.Col >= 0 { // a board's column list may have -1 for a row with no queen
			queens++
		}
	}
	return fmt.Sprintf("%d×%[1]d, %s and %s, from %s",
		r.N, counted(queens, "queen"), counted(r.Blocked.Len, "blocked square"), r.Form)
}

// Line returns the number of the line on which the data start.
func (r Reading) Line() int { return r.data.line() }

// Columns returns the column of each row's queen, or an error unless each row has just one.
func (r Reading) Columns() ([]int, error) {
	// k queens leave one of the first k+1 rows empty, so a huge N needs no more memory.
	columns := make([]int, min(r.N, r.Queens.Len+1))
	counts := make([]int32, len(columns)) // of each row's queens
	for q := range r.Queens.All {
		if 0 <= q.Row && q.Row < len(columns) {
			columns[q.Row] = q.Col
			counts[q.Row]++
		}
	}
	faulty := slices.IndexFunc(counts, func(count int32) bool { return count != 1 })
	if faulty < 0 {
		return columns, nil
	}
	at := r.data
	if r.rows != nil {
		at = r.rows[faulty].span
	}
	return nil, at.errorf("row %d has %d queens, and a board has one in each row", faulty, counts[faulty])
}

// hasOpenRows reports whether the reading is a puzzle that still has queens to place.
func (r *Reading) hasOpenRows() bool { return r.goal == Puzzle && r.Queens.Len < r.N }

// taken yields the queens and the blocked squares.
func (r *Reading) taken(yield func(Square) bool) {
	for _, squares := range []Squares{r.Queens, r.Blocked} {
		for s := range squares.All {
			if !yield(s) {
				return
			}
		}
	}
}

// has reports whether each of the squares holds a queen or is blocked.
func (r *Reading) has(squares Squares) bool {
	key := func(s Square) int64 { return int64(s.Row)<<32 + int64(s.Col) }
	if r.keys == nil {
		r.keys = make([]int64, 0, r.Queens.Len+r.Blocked.Len)
		for s := range r.taken {
			r.keys = append(r.keys, key(s))
		}
		slices.Sort(r.keys)
	}
	for s := range squares.All {
		if _, isTaken := slices.BinarySearch(r.keys, key(s)); !isTaken {
			return false
		}
	}
	return true
}
