// Package forms reads boards and puzzles in the forms in which people paste them.
//
// A board is n×n squares with one queen in each row. A puzzle may have fewer queens, and blocked squares, on which
// no queen may stand. A form is one way to write either down, such as a grid or a list of numbers.
//
// [Read] tries each form in turn. A form finds its data in the text and reads all of them, or fails. The reader does
// not understand the sentences around the data. It acts on the words of one vocabulary, which is in package words,
// and takes the rest for a title. Where a text could mean another board, it returns an error and does not guess.
//
// # Terms
//
//   - The data are the part of the text that gives the squares: the rows of a grid, or the items of a list.
//   - A caption is a line that is not data, or the text before or after the data on their own line.
//   - A lead is the text before the data on their first line, such as "board =".
//   - A remark is words after the data on their line, such as "# best of 3".
//   - A label is words that say what the data are, such as "Queens:", or the number or letter of a row or column.
//   - A column list gives the column of each row's queen, from the top: "1 3 0 2". In a puzzle, -1 stands for an
//     open row, which has no queen yet. Pairs give a row and a column for each queen: "(0,1) (1,3)".
//   - A closed list is one whose brackets hold the numbers and nothing else, such as "[1, 3, 0, 2]", so it shows
//     where it starts and ends. Any other is an open list, such as "1 3 0 2" or "a2 b4 c1 d3".
//   - A slip is a typing mistake in the data, such as the letter l for 1 in "l 3 0 2". The danger is that it passes
//     for a caption, and the rest for a smaller board.
//   - The base is the number of the first row and column, 0 or 1. The order says whether the row or the column
//     comes first in a pair. A statement is a caption's words that give the size, base or order, such as "n = 8".
//   - To take a word of a caption is to mark it as understood, so that later rules pass over it.
//   - As in chess, a file is a column and a rank is a row. FEN is chess's notation for a board on one line.
//
// # Files
//
// The forms of data:
//
//	grid.go      a grid. It is split into rows (split.go), loses its labels (labels.go), is cut into cells
//	             (cells.go) and trimmed to a square (shape.go). Then its symbols get their roles (symbols.go).
//	numbers.go   columns and pairs. A list is found among its captions (lists.go, starts.go and asides.go),
//	             and its separators tell columns from pairs (survey.go).
//	chess.go     chess squares and FEN
//	json.go, param.go
//
// The words of the captions:
//
//	statements.go   a stated base, order or size (sizes.go), which the forms obey
//	harmless.go     dates, serial numbers and other words that no rule need look at
//	rules.go        the list of rules by which the other words can get a text refused
//
// To save memory, most forms do not store the squares. They return an iterator that reads the text again each time.
package forms

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// maxBytes is the length of the longest text that Read accepts. The column list of the largest board fits in it.
const maxBytes = 1 << 30

// A Goal says whether the caller wants a board or a puzzle. The same text can mean different things: an x may be a
// queen on a board, but in a puzzle it is a blocked square.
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

	// The rest is for errors, and for the rules.
	kind     kind
	goal     Goal
	rows     []passage // the line of each row, or one passage that holds all rows
	captions captions
	isClosed bool      // the data show where they end, as a grid or a list in brackets does
	list     *list     // for numbers and chess squares
	leads    []passage // for a grid in brackets: what stands before those, such as "board ="
	symbols  roles     // for a grid

	hasQueenLegend bool // a caption says what marks a queen
}

// A kind is a group of forms that the rules in rules.go treat alike.
type kind int

const (
	symbolGrid kind = iota + 1 // FEN too
	columnList
	pairList
	chessList
	puzzleFile // JSON or .param
)

// isFull reports whether the reading is meant to have a queen in every row.
func (r *Reading) isFull() bool { return r.goal == Board || r.Queens.Len == r.N && !r.isSquares() }

func (r *Reading) isSquares() bool { return r.kind == pairList || r.kind == chessList }

// isNumbered reports whether a base or an order could change the reading.
func (r *Reading) isNumbered() bool { return r.kind == columnList || r.kind == pairList }

func (r Reading) String() string {
	queens, blocked := counted(r.Queens.Len, "queen"), counted(r.Blocked.Len, "blocked square")
	return fmt.Sprintf("%d×%[1]d, %s and %s, from %s", r.N, queens, blocked, r.Form)
}

type form func(text passage, goal Goal) (Reading, error)

var errOtherForm = errors.New("no line is in this form")

// forms are tried in this order.
var forms = []form{readParam, readGrid, readJSON, readFEN, readChessSquares, readNumbers}

// nothing matches a text that has no squares: a blank one, or "[]" or "()", perhaps after a size such as "n = 0". A
// text with a tab does not count as blank, because a tab separates the blank cells of a spreadsheet.
var nothing = pattern{source: `^(?:[^\S\t]*|\s*(?:(?:n *= *)?0\s+)?(?:\[\s*\]|\(\s*\))\s*)$`}

// Read returns the reading of the first form that fits the text. A blank text is read as the 0×0 puzzle if the goal
// is Puzzle, and is an error if it is Board.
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
			return Reading{}, passage{text, 1}.errorf("empty: there is no board in it")
		}
		return Reading{Form: "an empty text"}, nil
	}
	return readAnyForm(passage{text, 1}, goal)
}

// readAnyForm returns the first reading that keeps the rules, or else the error that most likely names the cause.
func readAnyForm(text passage, goal Goal) (Reading, error) {
	var lastError, likeliest error
	brokenGrid := 0 // the size of a grid that had an error, or 0
	for _, read := range forms {
		r, err := read(text, goal)
		r.goal = goal
		if r.list == nil && err != nil && r.N > 3 {
			brokenGrid = r.N
		} else if r.list != nil && err == nil && r.N < brokenGrid {
			continue // this smaller list is probably just a piece of that grid
		}
		isSound := err == nil
		if isSound || r.list != nil && !isFinal(err) { // a stray line is often why a list has failed
			err = cmp.Or(r.checkCaptions(), err)
		}
		switch {
		case err == nil:
			return r, nil
		case isFinal(err):
			return Reading{}, err
		case err == errOtherForm, lastError != nil && errors.Is(err, errStrayRow):
		case likeliest == nil && isSound && r.N > 2 && r.list == nil: // only its captions failed, so prefer this error
			likeliest = err
		default:
			lastError = err
		}
	}
	const noBoard = `no board in %s; write a grid of Q and ".", a list such as [1, 3, 0, 2], or pairs such as (0,1)`
	return Reading{}, cmp.Or(likeliest, lastError, text.errorf(noBoard, excerpt(text.text)))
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
