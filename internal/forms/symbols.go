package forms

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// A role is what a symbol usually stands for. An earlier role is more likely to mark a board's queens.
type role uint8

const (
	queen role = iota
	cross
	hash
	unknown
	star
	empty
)

const blank = ""

func roleOf(symbol string) role {
	switch symbol {
	case blank, ".", "_", "-", "0", "·", "⬜", "⬛", "O", "□", "■", "false", "False", "FALSE":
		return empty
	case "Q", "q", "1", "♛", "♕", "👑", "true", "True", "TRUE":
		return queen
	case "x", "X":
		return cross
	case "#":
		return hash
	case "*":
		return star
	}
	return unknown
}

// A symbolCount says how often a symbol occurs in a row or a grid, and on which colours.
type symbolCount struct {
	symbol string
	count  int
	onOdd  int // how many of those are on squares whose row and column add up to an odd number
	line   int // the first that has it
}

func (t symbolCount) String() string {
	switch runes := []rune(head(t.symbol)); len(runes) {
	case 0:
		return "a blank cell"
	case 1:
		return fmt.Sprintf("%q", runes[0])
	}
	return excerpt(t.symbol)
}

func rarerFirst(a, b symbolCount) int {
	return cmp.Or(cmp.Compare(a.count, b.count), cmp.Compare(roleOf(a.symbol), roleOf(b.symbol)))
}

// A symbolSet is some of the symbols of a grid.
type symbolSet []symbolCount

func (s *symbolSet) add(more symbolCount) (isNew bool) {
	for i := range *s {
		if t := &(*s)[i]; t.symbol == more.symbol {
			t.count, t.onOdd = t.count+more.count, t.onOdd+more.onOdd
			return false
		}
	}
	*s = append(*s, more)
	return true
}

// take returns the symbols that have one of the roles, and the others.
func (s symbolSet) take(roles ...role) (taken, others symbolSet) {
	hasRole := func(t symbolCount) bool { return slices.Contains(roles, roleOf(t.symbol)) }
	others = slices.DeleteFunc(slices.Clone(s), hasRole)
	return slices.DeleteFunc(slices.Clone(s), func(t symbolCount) bool { return !hasRole(t) }), others
}

func (s symbolSet) has(r role) bool {
	return slices.ContainsFunc(s, func(t symbolCount) bool { return roleOf(t.symbol) == r })
}

// contains reports whether a symbol is in the set, in either case.
func (s symbolSet) contains(symbol string) bool {
	return slices.ContainsFunc(s, func(t symbolCount) bool { return strings.EqualFold(t.symbol, symbol) })
}

func (s symbolSet) count() (total int) {
	for _, t := range s {
		total += t.count
	}
	return total
}

// isBackground reports whether the symbols could all be empty squares: there is at most one symbol, or there are two
// that alternate like the colours of a chessboard.
func (s symbolSet) isBackground() bool {
	return len(s) <= 1 || len(s) == 2 && misfits(s[:1], s[1:]) == 0
}

// misfits returns how many squares are on the wrong colour, if a is to be on one colour of a chessboard and b on the
// other. It tries both ways round, and returns the smaller count.
func misfits(a, b symbolSet) int {
	ifAIsEven := 0
	for _, t := range a {
		ifAIsEven += t.onOdd
	}
	for _, t := range b {
		ifAIsEven += t.count - t.onOdd
	}
	return min(ifAIsEven, a.count()+b.count()-ifAIsEven)
}

// isShaded reports whether a grid is chequered, or is one background between separators.
func (s symbolSet) isShaded(n int, separator rune, goal Goal) bool {
	_, background := s.takeQueens(n, goal)
	return n >= 4 && background.isBackground() && (len(background) == 2 || separator != 0)
}

const usualSymbols = "write Q for a queen, x for a blocked square and . for an empty one"

// roles are the symbols of a grid: all of them, and those that were read as queens and as blocked squares.
type roles struct{ all, queens, blocked symbolSet }

// assign returns the symbols that are queens on an n×n grid, and those that are blocked squares.
func (s symbolSet) assign(n int, goal Goal) (queens, blocked symbolSet, err error) {
	queens, rest := s.takeQueens(n, goal)
	if goal == Puzzle {
		blocked, rest = rest.take(cross, hash)
	}
	// With all queens placed, any mix of known symbols may stand for the empty squares.
	isFull := (goal == Board || queens.count() >= n) && !rest.has(unknown)
	stars, others := rest.take(star)
	if goal == Puzzle && !isFull && areBlocked(stars, others, n) {
		blocked, rest = append(blocked, stars...), others
	}
	slices.SortStableFunc(rest, func(a, b symbolCount) int { return rarerFirst(b, a) })
	strange, _ := rest.take(unknown)
	isAnyBackground := rest.isBackground() && n > 2 && rest.count() > n && len(queens)+len(blocked) > 0
	switch {
	case len(strange) > 0 && !isAnyBackground:
		odd, beside := strange[len(strange)-1], ""
		if odd != rest[0] {
			beside = " beside " + rest[0].String()
		}
		err = passage{line: odd.line}.errorf("unexpected %v%s; %s", odd, beside, usualSymbols)
	case !isFull && !rest.isBackground():
		const text = "%v and %v both look like empty squares, and are not chequered; write x for a blocked square"
		err = passage{line: rest[1].line}.errorf(text, rest[0], rest[1])
	}
	return queens, blocked, err
}

// areBlocked reports whether the stars (*) in a puzzle's grid are blocked squares, and the other symbols its empty
// ones. They are not if the other symbols are so rare that they may be slips in a background of stars. Nor are they
// if the two alternate like the colours of a chessboard, with at most one square out of place.
func areBlocked(stars, others symbolSet, n int) bool {
	areCommon := others.count() > min(n, stars.count())
	areEmpty := len(others) == 1 || !others.has(unknown)
	return len(stars) > 0 && areCommon && areEmpty && misfits(stars, others) > 1
}

// takeQueens returns the symbols that stand for a queen, and the rest. Usually those are Q, 1, ♛ and the like. On a
// board that has none of them, it tries each symbol, the rarest first, and takes an x that occurs n times, or a
// symbol that is on fewer than half the squares while the rest are a background. Failing that, it takes any x.
func (s symbolSet) takeQueens(n int, goal Goal) (mark, rest symbolSet) {
	if goal == Puzzle || s.has(queen) {
		return s.take(queen)
	}
	for _, candidate := range slices.SortedFunc(slices.Values(s), rarerFirst) {
		rest = slices.DeleteFunc(slices.Clone(s), func(t symbolCount) bool { return t == candidate })
		standsOut := n > 2 && rest.isBackground() && 2*candidate.count < n*n
		if standsOut || roleOf(candidate.symbol) == cross && candidate.count == n {
			return symbolSet{candidate}, rest
		}
	}
	return s.take(cross)
}

// reading returns the reading of an n×n grid. runs yields each run with its first square, and may skip empty runs.
func (s symbolSet) reading(form string, n int, goal Goal, runs iter.Seq2[Square, run]) (Reading, error) {
	queens, blocked, err := s.assign(n, goal)
	if len(queens) > 0 {
		form = fmt.Sprint(form, " with ", queens[0], " for a queen")
	}
	r := Reading{Form: form, N: n, Queens: queens.squaresIn(runs), Blocked: blocked.squaresIn(runs)}
	r.kind, r.isClosed, r.symbols = symbolGrid, true, roles{s, queens, blocked}
	return r, err
}

// squaresIn returns the squares of the runs that have one of the symbols.
func (s symbolSet) squaresIn(runs iter.Seq2[Square, run]) Squares {
	return Squares{s.count(), func(yield func(Square) bool) {
		for first, run := range runs {
			if !slices.ContainsFunc(s, func(t symbolCount) bool { return t.symbol == run.symbol }) {
				continue
			}
			for i := range run.length {
				if !yield(Square{first.Row, first.Col + i}) {
					return
				}
			}
		}
	}}
}
