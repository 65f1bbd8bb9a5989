// Package forms reads boards and puzzles in the forms in which people paste them. docs/formats.md is its
// specification.
//
// A text has data, which give the squares, and captions, which are all the rest. There are three principles:
//
//  1. Data are regular. A grid is n rows of n cells (grid.go), and a list is the longest stretch of numbers whose
//     gaps repeat (list.go). A typing mistake breaks the pattern, and leaves a piece over.
//  2. Nothing that is left over may look like data, unless it names the same squares again (leftovers.go).
//  3. Captions are not understood, but searched for the words of one vocabulary. A stated size, base or order is
//     obeyed (statements.go), and a word that could change the meaning is refused (rules.go).
//
// Where a rule would need an exception, the text is refused instead. A text with several boards is cut into
// pieces, and each is read in this way (several.go and pieces.go).
//
// The base is the number of the first row and column, 0 or 1. The order says whether the row or the column comes
// first in a pair. An open row is a row of a puzzle that has no queen yet. A closed list has one pair of brackets
// around it, which shows where it ends, and any other list is bare.
package forms

import (
	"cmp"
	"slices"
	"strings"
)

// A Goal says whether the caller wants a board or a puzzle. The same text can mean different things: an x may be a
// queen on a board, but in a puzzle it is a blocked square.
type Goal int

// The goals.
const (
	Board Goal = iota
	Puzzle
)

// Read returns the one board or puzzle that a text holds. A blank text, or an empty list, is the 0×0 puzzle.
func Read(text string, goal Goal) (Reading, error) {
	all, err := prepare(text)
	if err != nil {
		return Reading{}, err
	}
	return readWhole(all, goal)
}

func readWhole(text span, goal Goal) (Reading, error) {
	// A tab does not count as blank, because it separates the blank cells of a spreadsheet.
	if slices.Contains([]string{"", "[]", "()"}, strings.Trim(text.text(), " \n")) {
		if goal == Board {
			return Reading{}, text.errorf("empty: there is no board in it; " + whatToWrite)
		}
		return Reading{Form: "an empty text", data: text}, nil
	}
	if bracket, isOpen := findOpenBracket(text); isOpen {
		return Reading{}, bracket.errorf(neverClosed)
	}
	return read(text, goal, statements{})
}

// A finder looks for the data of one form, and fills in the reading as far as it can without the captions. It
// reports whether it has found such data, which may be faulty.
type finder func(r *Reading, text span) (found bool, err error)

// finders has the stricter forms first. Whichever is found, any other form in the text must then agree with it.
var finders = []finder{findParam, findBlockedPairs, findJSON, findGrid, findFEN, findList}

const whatToWrite = `write a grid of Q and ".", a list such as [1, 3, 0, 2], or pairs such as (0,1)`

// read reads the first form that it finds. The given statements hold unless the text makes its own.
func read(text span, goal Goal, given statements) (Reading, error) {
	var doubtfulErr error
	for _, find := range finders {
		r := Reading{goal: goal, stated: given}
		found, err := find(&r, text)
		if found && err == nil {
			err = r.applyRules()
		}
		if found && (err == nil || !r.isDoubtful) {
			return r, err
		}
		doubtfulErr = cmp.Or(err, doubtfulErr)
	}
	text.start = text.end - len(strings.TrimLeft(text.text(), " \n"))
	return Reading{stated: given}, cmp.Or(doubtfulErr, text.errorf("no board in %v; "+whatToWrite, text))
}
