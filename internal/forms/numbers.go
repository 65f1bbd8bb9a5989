package forms

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// readNumbers reads a column for each row, pairs, or a grid of 0 and 1 on one line.
func readNumbers(text line, goal Goal) (Reading, error) {
	body, around := text.span(func(text string) bool { return lineOf(isNumber)(text) || halfPair.matches(head(text)) })
	return readList(body, around, goal)
}

var emptyList = pattern{source: `^[\s\[({]+[\s\])}]+$`}

// readList reads the numbers that span found.
func readList(body line, around []line, goal Goal) (r Reading, err error) {
	l, err := newList(body, around)
	if err = cmp.Or(err, l.spreadDigits()); err != nil {
		return r, err
	}
	s, err := l.survey()
	arePairs, side := l.holdsPairs(s, goal), int(math.Sqrt(float64(s.count)))
	if err == nil && s.secondList != nil && !(arePairs && s.alternates) && !l.wraps(s) {
		err = s.secondList
	}
	inRows := err != nil || s.withinPair == parted || s.betweenPairs == parted
	surePairs := arePairs && err == nil && (l.size > 0 || s.greatest > 1)
	switch {
	case s.count == 0 && l.size == 0 && (emptyList.matches(l.above()+l.text+l.below()) || sizeTitle.matches(tail(l.above())) && emptyList.matches(l.text+l.below())):
		r.Form = "an empty list"
	case s.count == 0 && emptyList.matches(l.text[nameLength(l.text):]):
		err = l.errorf("the list is empty, so there is no board in it")
	case s.count == 0 || inRows && 4*s.binary >= 3*s.count && !surePairs:
		return r, errOtherForm // a broken grid of 0 and 1
	case err != nil:
	case arePairs:
		r, err = l.pairs(s, goal)
	case l.base < 0 && side > 2 && side*side == s.count && s.zeros+s.ones == s.count && s.ones > 1:
		r = Reading{Form: "a grid on one line", N: side, Queens: l.squares(s.ones, func(i, _, value int) (Square, bool) {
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

// holdsPairs reports whether the numbers are pairs. Two numbers alone could also be the columns of a 2×2 board.
func (l list) holdsPairs(s survey, goal Goal) bool {
	if s.count == 2 {
		return s.withinPair == joined || l.size > 2 || l.size > 0 && goal == Puzzle || lonePair.matches(head(l.text))
	}
	// Two separators may also be a carelessly typed list, if that has each column once.
	return s.withinPair < s.betweenPairs ||
		s.count > 3 && s.alternates && s.open == 0 && (goal == Puzzle && l.size > 0 || !l.hasDistinctColumns(s))
}

// hasDistinctColumns reports whether each number but -1 is on the board, and is there only once.
func (l list) hasDistinctColumns(s survey) bool {
	seen := make([]bool, s.count)
	for item := range l.items {
		value, _ := whole(item.text)
		if value == -1 {
			continue
		}
		col := value - oneIf(s.zeros == 0)
		if col < 0 || col >= s.count || seen[col] {
			return false
		}
		seen[col] = true
	}
	return true
}

// wraps reports whether several lines are one list, which must then have each column once.
// The least or greatest column alone on the last line could be a closing 0 or a total.
func (l list) wraps(s survey) bool {
	last, isAlone := bareNumber(lastLine(l.text))
	mayBeTotal := l.closingZero || isAlone && (last == 0 || last == s.greatest)
	return s.betweenPairs == spaced && !mayBeTotal && !strings.ContainsAny(l.text, closers) && s.open == 0 && l.hasDistinctColumns(s)
}

var numbersAfterWords = pattern{source: `\pL[ \t]+((?:-?\d+[ \t,;]+)+-?\d+[\s,;]*\n)$`}

// mayStartAbove reports whether the numbers that end a title, as in "queens 1 3 5", could be the list's first columns.
func (l list) mayStartAbove() bool {
	start := numbersAfterWords.captured(tail(l.above()))
	if start == "" || strings.ContainsAny(l.text, closers) {
		return false
	}
	l.text = start + l.text
	s, err := l.survey()
	return err == nil && l.hasDistinctColumns(s)
}

// squares returns the squares that place makes. It gets each number with its index and the number before.
func (l list) squares(count int, place func(i, previous, value int) (Square, bool)) Squares {
	return Squares{count, func(yield func(Square) bool) {
		i, previous := 0, 0
		for item := range l.items {
			value, _ := whole(item.text)
			if square, ok := place(i, previous, value); ok && !yield(square) {
				return
			}
			i, previous = i+1, value
		}
	}}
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
		return Reading{}, l.errorf("the size above is %d, and the list has %s", l.size, counted(n, "column"))
	}
	if l.size != n && l.mayStartAbove() {
		return Reading{}, l.errorf("ambiguous: the list may start on the line above; put it in brackets")
	}
	if goal == Puzzle {
		open = s.open
		if open == 0 && n < 3 {
			return Reading{}, errOtherForm
		}
		mayStartWithSize := strings.HasPrefix(strings.TrimSpace(l.text), fmt.Sprint(s.greatest))
		if open == 0 && (s.greatest != n-1+base || s.zeros > 1 || mayStartWithSize && !l.hasDistinctColumns(s)) {
			return Reading{}, l.errorf("a puzzle's list has each column once, or -1 for an open row; a size and pairs need a line each")
		}
	}
	return Reading{Form: fmt.Sprint(columnList, base), N: n, Queens: l.squares(n-open, func(row, _, col int) (Square, bool) {
		return Square{row, col - base}, open == 0 || col != -1
	})}, nil
}

// swapping matches a heading that puts the column first.
var swapping = pattern{source: `(?im)^\W*col\w*\W+row\w*\W*$`}

// halfPair matches a pair with a bad cell, which would otherwise pass for a title.
var halfPair = pattern{source: `(?i)^[\s"(\[]*(\d+"? *([,;\t] *[^\s,;]+| (\?|n/?a|nan))|([a-mo-z-]"?[,;\t]|(\?|n/?a|nan|null|none)[ ",;\t])[ ",]*\d+)\W*$`}

func (l list) pairs(s survey, goal Goal) (Reading, error) {
	n, base := cmp.Or(l.size, s.count/2), l.base
	if base < 0 {
		base = oneIf(s.least > 0)
	}
	switch err := l.checkQueens(goal, s.greatest-base < n); {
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
	return Reading{Form: fmt.Sprint("pairs that count from ", base), N: n, Queens: l.squares(s.count/2, func(i, row, col int) (Square, bool) {
		if swapped {
			row, col = col, row
		}
		return Square{row - base, col - base}, i%2 == 1
	})}, nil
}
