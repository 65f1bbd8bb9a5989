// Package forms reads boards and puzzles in the forms in which people paste them.
// A form reads all the lines that it finds, or fails. The lines around them are captions, and
// what is ignored there must be known to be harmless:
//
//  1. A stated size, base or order is obeyed, or refused.
//  2. A form that does not show its own meaning takes only known words. A puzzle's pairs could be holes.
//  3. A line of data is never dropped. If it has a remark or a typo, it is read or refused.
//  4. Where a form has two readings, the text is refused, and the error says how to write each.
//
// A grid is split into rows (rows.go), loses its labels (labels.go), is cut into cells (cells.go) and trimmed
// to a square (shape.go), and then its symbols get their roles (symbols.go); grid.go tries the ways to do so.
// A list is found among its captions (lists.go), and its separators (survey.go) tell columns from pairs
// (numbers.go). captions.go reads the statements, and rules.go judges the other words.
//
// To save memory, squares are iterators that read the text again.
package forms

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// maxBytes is the longest text. The column list of the largest board fits.
const maxBytes = 1 << 30

// A Goal is what a text is read as. An x may be a queen on a board, but in a puzzle it is a blocked square.
type Goal int

// The goals.
const (
	Board Goal = iota
	Puzzle
)

// A Square is a row and a column, from 0.
type Square = struct{ Row, Col int }

// Squares is a list that is read from the text on demand.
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

// A Reading is what a text holds.
type Reading struct {
	Form            string // such as "chess squares"
	N               int
	Queens, Blocked Squares

	rows     []line               // for errors: the line of each row, or one line that holds all rows
	captions captions             // the text that the form left unread
	judge    func(captions) error // the form's own rules for that text, if it has any
}

func (r Reading) String() string {
	queens, blocked := counted(r.Queens.Len, "queen"), counted(r.Blocked.Len, "blocked square")
	return fmt.Sprintf("%d×%[1]d, %s and %s, from %s", r.N, queens, blocked, r.Form)
}

type form func(text line, goal Goal) (Reading, error)

var errOtherForm = errors.New("no line is in this form")

// forms are tried in this order. If none fits, the last error is the likeliest to name the cause.
var forms = []form{readParam, readGrid, readJSON, readFEN, readChessSquares, readNumbers}

// nothing matches a blank text, and an empty list that is alone or under a size of 0. A tab would be a blank cell.
var nothing = pattern{source: `^(?:[^\S\t]*|\s*(?:(?:n *= *)?0\s+)?(?:\[\s*\]|\(\s*\))\s*)$`}

// Read returns the reading of the first form that fits. A blank text is the 0×0 puzzle, and no board.
func Read(text string, goal Goal) (Reading, error) {
	if len(text) > maxBytes {
		return Reading{}, fmt.Errorf("nqueens: the text has %d bytes, and the limit is %d", len(text), maxBytes)
	}
	text = strings.TrimPrefix(text, "\uFEFF")
	text = strings.ReplaceAll(text, "−", "-")
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	if nothing.matches(text) {
		if goal == Board {
			return Reading{}, line{text, 1}.errorf("empty: there is no board in it")
		}
		return Reading{Form: "an empty text"}, nil
	}
	var failure error
	for _, read := range forms {
		r, err := read(line{text, 1}, goal)
		// A list that failed has its captions checked too, since a stray line is often the cause.
		if err == nil || r.judge != nil && !isFinal(err) {
			err = cmp.Or(r.checkCaptions(), err)
		}
		switch {
		case err == nil:
			return r, nil
		case isFinal(err):
			return Reading{}, err
		case err != errOtherForm && (failure == nil || !errors.Is(err, errStrayRow)):
			failure = err
		}
	}
	return Reading{}, cmp.Or(failure, line{text, 1}.errorf("no board in %s", excerpt(text)))
}

// A finalError comes from a text that is surely in that form, so Read tries no other.
type finalError struct{ error }

func isFinal(err error) bool { return errors.As(err, new(finalError)) }

// Columns returns the column of each row's queen, or an error unless each row has just one.
func (r Reading) Columns() ([]int, error) {
	// k queens leave one of the first k+1 rows empty, so a huge N needs no more memory.
	columns := make([]int, min(r.N, r.Queens.Len+1))
	counts := make([]int32, len(columns)) // of each row's queens
	for queen := range r.Queens.All {
		if row := queen.Row; row >= 0 && row < len(columns) {
			columns[row], counts[row] = queen.Col, counts[row]+1
		}
	}
	faulty := slices.IndexFunc(counts, func(count int32) bool { return count != 1 })
	if faulty < 0 {
		return columns, nil
	}
	at := r.rows[min(faulty, len(r.rows)-1)]
	return nil, at.errorf("row %d has %d queens, and a board has one in each row", faulty, counts[faulty])
}
