package nqueens

import (
	"iter"
	"strconv"
)

// A Step is one move of the search that [Trace] shows.
type Step struct {
	Kind   StepKind
	Square Square
}

// A StepKind says what happened on a [Step]'s square.
type StepKind int

// The kinds of step.
const (
	StepPlace  StepKind = iota // a queen goes on the square
	StepReject                 // the square is attacked, and stays empty
	StepRemove                 // the queen comes off the square
	StepSolved                 // every row has a queen; the square is the last one placed
)

// String returns "place", "reject", "remove" or "solved".
func (k StepKind) String() string {
	names := [...]string{StepPlace: "place", StepReject: "reject", StepRemove: "remove", StepSolved: "solved"}
	if k < 0 || int(k) >= len(names) {
		return "StepKind(" + strconv.Itoa(int(k)) + ")"
	}
	return names[k]
}

// Trace returns an iterator over the moves of plain backtracking, for teaching
// and for visualisers. Each row is tried from left to right: an attacked square
// gives a StepReject, and any other a StepPlace and, later, a StepRemove.
// To draw the queens placed so far, put them in a [Puzzle] and print that, or use
// [Puzzle.WriteSVG], which also shows why a square is rejected.
// For n = 0 the only step is a StepSolved with the zero Square.
//
// Trace panics with [ErrSize] unless n is from 0 to [MaxAll].
func Trace(n int) iter.Seq[Step] {
	mustHaveSize("Trace", n, MaxAll, adviceForLarge)
	return func(yield func(Step) bool) { trace(emptyBitboard(n), Square{}, yield) }
}

func trace(b Bitboard, last Square, yield func(Step) bool) bool {
	if b.Solved() {
		return yield(Step{StepSolved, last})
	}
	for col := range b.Size() {
		square := Square{b.Row(), col}
		var more bool
		if next, safe := b.Place(col); safe {
			more = yield(Step{StepPlace, square}) && trace(next, square, yield) && yield(Step{StepRemove, square})
		} else {
			more = yield(Step{StepReject, square})
		}
		if !more {
			return false
		}
	}
	return true
}
