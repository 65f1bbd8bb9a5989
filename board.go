package nqueens

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/internal/puzzle/conditions"
)

// maxGrid is the largest board that String draws as a grid.
const maxGrid = 128

// A Board has one queen in each row: Board[row] is that queen's column. Rows and
// columns count from 0, with row 0 at the top and column 0 on the left.
//
// In a game that is under way, a negative column stands for a row with no queen yet.
type Board []int

// A Square is a place on a board.
type Square struct{ Row, Col int }

// name is the square as errors give it.
func (s Square) name() string { return fmt.Sprintf("(row %d, column %d)", s.Row, s.Col) }

func (s Square) isOn(n int) bool { return 0 <= s.Row && s.Row < n && 0 <= s.Col && s.Col < n }

// A ConflictError names two queens that attack each other. A comes before B in
// the board or puzzle.
type ConflictError struct{ A, B Square }

func (e *ConflictError) Error() string {
	line := "diagonal"
	switch {
	case e.A.Row == e.B.Row:
		line = "row"
	case e.A.Col == e.B.Col:
		line = "column"
	}
	return fmt.Sprintf("nqueens: the queens on %s and %s attack each other along a %s", e.A.name(), e.B.name(), line)
}

// Is makes the error match [ErrInvalid].
func (e *ConflictError) Is(target error) bool { return target == ErrInvalid }

// Validate returns nil if b is a solution; the board with no rows is one. Otherwise the error names a row
// with no queen, or a queen that is off the board, or is a [*ConflictError] for the first queen that an
// earlier one attacks. Validate takes linear time.
func (b Board) Validate() error {
	if err := b.checkColumns(); err != nil {
		return err
	}
	held := conditions.New(len(b))
	for row, col := range b {
		queen := Square{row, col}
		if held.Place(row, col) {
			continue
		}
		for earlier, col := range b[:row] {
			if attacker := (Square{earlier, col}); attacker.Attacks(queen) {
				return &ConflictError{attacker, queen}
			}
		}
	}
	return nil
}

func (b Board) checkColumns() error {
	for row, col := range b {
		if col < 0 {
			return invalid(fmt.Errorf("nqueens: row %d has no queen: its column is %d", row, col))
		}
		if col >= len(b) {
			return offBoardError("queen", Square{row, col}, len(b))
		}
	}
	return nil
}

func offBoardError(what string, s Square, n int) error {
	return invalid(fmt.Errorf("nqueens: the %s at %s is off the %d×%d board", what, s.name(), n, n))
}

// Rows returns the rows of b as strings of "Q" and ".", or nil if a column is off the board. The rows are
// all substrings of one string, so they take memory linear in len(b).
func (b Board) Rows() []string {
	if b.checkColumns() != nil {
		return nil
	}
	n := len(b)
	dots := strings.Repeat(".", n)
	pattern := dots + "Q" + dots
	rows := make([]string, n)
	for row, col := range b {
		rows[row] = pattern[n-col:][:n]
	}
	return rows
}

// String returns the rows of b joined by newlines. If b has more than 128 rows, or a column is off the
// board, it returns the columns as a list, such as "[1 3 0 2]". If [ParseBoard] could misread that list,
// for example as counting from 1, String adds " from 0" after it.
func (b Board) String() string {
	if len(b) <= maxGrid {
		if rows := b.Rows(); rows != nil {
			return strings.Join(rows, "\n")
		}
	}
	if b.isAmbiguousAsList() {
		return fmt.Sprint([]int(b), " from 0")
	}
	return fmt.Sprint([]int(b))
}

// isAmbiguousAsList reports whether ParseBoard could take b's columns for something else.
func (b Board) isAmbiguousAsList() bool {
	least, greatest := slices.Min(b), slices.Max(b)
	return len(b) == 1 || // a digit for each row
		least < -1 || // a SAT solver's answer
		greatest == 1 && least == 0 || // a grid on one line
		greatest == len(b) && !slices.Contains(b, 0) // a list from 1
}

// UnmarshalJSON reads a list of columns. A null in the list is a row with no queen, and becomes -1. A null in
// place of the list gives a nil Board. Anything else gives an error that matches [ErrInvalid], and leaves b as it
// was. It does not check that the board is a solution.
func (b *Board) UnmarshalJSON(text []byte) error {
	if bytes.Contains(text, []byte("[")) { // encoding/json would read a null in a list of ints as column 0
		text = bytes.ReplaceAll(text, []byte("null"), []byte("-1"))
	}
	var columns []int
	if err := json.Unmarshal(text, &columns); err != nil {
		return invalid(fmt.Errorf("nqueens: the JSON of a board is a list of columns, such as [1,3,0,2]: %w", err))
	}
	*b = columns
	return nil
}
