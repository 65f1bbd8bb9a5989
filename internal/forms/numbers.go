package forms

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// readNumbers reads a column for each row, pairs, or a grid of 0 and 1 on one line.
func readNumbers(text line, goal Goal) (Reading, error) {
	l, err := findList(text, isNumber)
	if err != nil {
		return Reading{}, err
	}
	if err := l.spreadDigits(); err != nil {
		return Reading{}, err
	}
	s, err := l.survey()
	arePairs, side := l.holdsPairs(s, goal), int(math.Sqrt(float64(s.count)))
	inRows := err != nil || s.count > 1 && s.withinPair == parted || s.count > 2 && s.betweenPairs == parted
	surePairs := arePairs && err == nil && (l.size > 0 || s.binary < s.count)
	var r Reading
	switch {
	case s.count == 0 && !strings.ContainsAny(l.text, ","+quotes):
		r.Form = "an empty list"
	case s.count == 0 || inRows && 4*s.binary >= 3*s.count && !surePairs:
		return r, errOtherForm // a broken grid of 0 and 1
	case err != nil:
	case arePairs:
		r, err = l.pairs(s, goal)
	case l.base < 0 && side > 2 && side*side == s.count && s.zeros+s.ones == s.count && s.ones > 1:
		r = Reading{Form: "a grid on one line", N: side, Queens: l.squares(s.ones, func(i, value int) (Square, bool) {
			return Square{i / side, i % side}, value == 1
		})}
	default:
		r, err = l.columns(s, goal)
	}
	r.rows, r.around = []line{l.line}, l.around
	return r, err
}

// spreadDigits turns a list that is one number, such as 2413, into a number for each digit.
func (l *list) spreadDigits() error {
	word := strings.TrimFunc(strings.Trim(l.text[nameLength(l.text):], " .[]"), isGap)
	switch {
	case l.base >= 0 || word == "" || !allDigits(word):
		return nil
	case len(word) < 4 && (strings.ContainsAny(l.text, ",;\t|") || strings.TrimSpace(l.above()+l.below()) != ""):
		return errOtherForm // with anything else there, a short number is a size or a cell of a broken grid
	case len(word) > 10 && strings.Trim(word, "01") != "":
		return l.errorf("ambiguous: %s is too long for one digit to a row; put spaces between the columns", excerpt(word))
	}
	l.text = strings.ReplaceAll(word, "", " ")
	return nil
}

// lonePair matches the start of "queen(1,1)" and "[(0, 0)]".
var lonePair = pattern{source: `^\s*([Qq]\w*|[\[{])\(`}

// holdsPairs reports whether the numbers stand in twos. Just two may as well be the list of a 2×2 board.
func (l list) holdsPairs(s survey, goal Goal) bool {
	if s.count == 2 {
		return s.withinPair == joined || l.size > 2 || l.size > 0 && goal == Puzzle || lonePair.matches(head(l.text))
	}
	return s.count > 2 && s.withinPair < s.betweenPairs
}

// squares returns the squares that place makes of the numbers, which it gets with their index.
func (l list) squares(count int, place func(i, value int) (Square, bool)) Squares {
	return Squares{count, func(yield func(Square) bool) {
		i := 0
		for item := range l.items {
			value, _ := whole(item.text)
			if square, ok := place(i, value); ok && !yield(square) {
				return
			}
			i++
		}
	}}
}

// couples returns the squares that place makes of each two numbers.
func (l list) couples(count int, place func(first, second int) Square) Squares {
	first := 0
	return l.squares(count, func(i, value int) (Square, bool) {
		if i%2 == 0 {
			first = value
		}
		return place(first, value), i%2 == 1
	})
}

const columnList = "a column list that counts from "

// columns reads a column for each row. A list that has both 0 and n, or neither, is no
// solution however it counts, and is taken to count from 0.
func (l list) columns(s survey, goal Goal) (Reading, error) {
	n, base, open := s.count, l.base, 0
	if base < 0 {
		base = oneIf(s.zeros == 0 && s.greatest == n)
	}
	if l.size != n && (l.bare || l.size > 0 && goal == Puzzle) {
		return Reading{}, l.errorf("the size above is %d, and the list has %d columns", l.size, n)
	}
	if goal == Puzzle {
		open = s.open
		if open == 0 && n < 3 {
			return Reading{}, errOtherForm
		}
		if open == 0 && (s.greatest != n-1+base || s.zeros > 1) {
			return Reading{}, l.errorf("a puzzle's list has a column for each row, and -1 for an open row")
		}
	}
	return Reading{Form: fmt.Sprint(columnList, base), N: n, Queens: l.squares(n-open, func(row, col int) (Square, bool) {
		return Square{row, col - base}, open == 0 || col != -1
	})}, nil
}

// swapping matches a heading that puts the column first.
var swapping = pattern{source: `(?im)^\W*col\w*\W+row\w*\W*$`}

func (l list) pairs(s survey, goal Goal) (Reading, error) {
	n, base := cmp.Or(l.size, s.count/2), l.base
	if base < 0 {
		base = oneIf(s.least > 0)
	}
	switch err := l.checkSquares(goal, s.greatest-base < n); {
	case s.count%2 == 1:
		return Reading{}, l.from(len(l.text)).errorf("the last pair has only one number")
	case err != nil:
		return Reading{}, err
	case s.least < base:
		return Reading{}, l.errorf("%d is off the board", s.least)
	case goal == Puzzle && l.base < 0 && s.least > 0 && s.greatest < n:
		return Reading{}, l.errorf(`ambiguous: the pairs have neither 0 nor %d; end them with "from 0" or "from 1"`, n)
	}
	swapped := swapping.matches(head(l.above()))
	return Reading{Form: fmt.Sprint("pairs that count from ", base), N: n, Queens: l.couples(s.count/2, func(row, col int) Square {
		if swapped {
			row, col = col, row
		}
		return Square{row - base, col - base}
	})}, nil
}
