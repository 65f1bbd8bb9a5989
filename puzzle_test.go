package nqueens

import (
	"errors"
	"math"
	"testing"
)

func TestInvalidPuzzles(t *testing.T) {
	for _, test := range []struct {
		queens, blocked []Square
		message         string
		conflict        *ConflictError
	}{
		{queens: []Square{{8, 0}}, message: "queen at (row 8, column 0) is off the 8×8 board"},
		{queens: []Square{{0, math.MinInt}}, message: "off the 8×8 board"},
		{blocked: []Square{{-1, 2}}, message: "blocked square at (row -1, column 2) is off"},
		{queens: []Square{{0, 0}, {3, 4}, {3, 4}}, message: "two queens are on (row 3, column 4)"},
		{queens: []Square{{3, 4}}, blocked: []Square{{3, 4}}, message: "(row 3, column 4) is on a blocked square"},
		{queens: []Square{{2, 1}, {2, 5}}, message: "along a row", conflict: &ConflictError{Square{2, 1}, Square{2, 5}}},
		{queens: []Square{{7, 1}, {0, 0}, {2, 1}}, message: "along a column", conflict: &ConflictError{Square{7, 1}, Square{2, 1}}},
		{queens: []Square{{0, 7}, {7, 0}}, message: "along a diagonal", conflict: &ConflictError{Square{0, 7}, Square{7, 0}}},
	} {
		p := Puzzle{8, test.queens, test.blocked}
		for _, err := range []error{p.Validate(), errorOf(p.Find(t.Context())), errorOf(p.Count(t.Context())), errorOf(listed(p.All(t.Context()), 1))} {
			checkMentions(t, err, test.message)
			var conflict *ConflictError
			errors.As(err, &conflict)
			check(t, "conflict", conflict, test.conflict)
			check(t, "ErrNoSolution", errors.Is(err, ErrNoSolution), false)
		}
	}
	check(t, "blocked twice", Puzzle{N: 8, Blocked: []Square{{1, 1}, {1, 1}}}.Validate(), nil)
}
