package forms

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A list is the lines of numbers or chess squares in a text, with what stands around them.
type list struct {
	line
	around []line
	size   int  // from a line above, or 0
	bare   bool // that line has nothing but the size
	base   int  // from a closing "from 0" or "from 1", or -1
}

var (
	baseNote  = lazy(`(?m)(?:^|[\d\])}.;] +)from ([01])\W*$`)
	sizeTitle = lazy(`(?i)\b(?:n|size)\b[ =:,;"]{1,4}(\d+)|(\d+) ?[x×] ?\d+`)
	blocking  = lazy(`(?i)block|hole|forbid|reserv|exclu|diags`)
	swapping  = lazy(`(?im)^\W*col\w*\W+row\w*\W*$`)
)

func findList(text line, isWord func(string) bool) (l list, err error) {
	var found bool
	l.line, l.around, found = text.span(lineOf(isWord))
	if !found {
		return l, errOtherForm
	}
	l.base = -1
	if note := baseNote().FindStringSubmatch(lastLine(tail(l.text)) + "\n" + firstLine(head(l.around[1].text))); note != nil {
		l.base = oneIf(note[1] == "1")
	}
	above := tail(strings.TrimSpace(l.around[0].text))
	for _, match := range sizeTitle().FindAllStringSubmatch(above, -1) {
		l.size, _ = strconv.Atoi(match[1] + match[2])
	}
	// A number on a line of its own is a size or a closing 0, unless the list has one number to a line.
	first, rest, _ := strings.Cut(l.text, "\n")
	second, more, _ := strings.Cut(strings.TrimFunc(rest, isGap), "\n")
	if size, ok := bareNumber(first); ok && second != "" && (!isBareNumber(second) || more == "" && size > 1 && len(strings.TrimSpace(second)) == size) {
		l.line, l.size, l.bare = l.from(len(first)+1), size, true
	} else if size, ok := bareNumber(lastLine(above)); ok {
		l.size = size
	}
	l.text = strings.TrimRight(l.text, " \r\n")
	if before, ok := strings.CutSuffix(l.text, "\n0"); ok && !isBareNumber(lastLine(before)) {
		l.text = before
	}
	for i := range openers {
		if strings.Count(l.text, openers[i:i+1]) != strings.Count(l.text, closers[i:i+1]) {
			return l, l.errorf("a bracket is never closed")
		}
	}
	return l, nil
}

func (l list) items(yield func(item) bool) { listText(l.text[nameLength(l.text):]).items(yield) }

func (l list) at(i item) line { return l.from(nameLength(l.text) + i.at) }

// A survey is what one pass over a list of numbers shows.
type survey struct {
	count, zeros, ones, open int // open counts the -1
	binary                   int // how many have no digit but 0 and 1
	least, greatest          int
	withinPair, betweenPairs gap // before the second number and the third; later ones must repeat these
}

func (l list) survey() (s survey, err error) {
	s.least, s.greatest = math.MaxInt, math.MinInt
	for item := range l.items {
		value, ok := whole(item.text)
		expected := [...]*gap{&s.betweenPairs, &s.withinPair}[s.count%2]
		if s.count < 3 {
			*expected = item.gap
		}
		if !ok && s.count == 0 {
			return s, errOtherForm
		} else if err == nil && !ok && (item.gap != parted || isNumber(item.text)) {
			err = l.at(item).errorf("%s is no column", excerpt(item.text))
		} else if err == nil && (!ok || item.gap != *expected || s.count == 2 && item.gap < max(s.withinPair, spaced)) {
			err = l.at(item).errorf("a second list of columns starts here; give one board at a time")
		}
		s.count, s.least, s.greatest = s.count+1, min(s.least, value), max(s.greatest, value)
		s.zeros, s.ones, s.open = s.zeros+oneIf(value == 0), s.ones+oneIf(value == 1), s.open+oneIf(value == -1)
		s.binary += oneIf(ok && value>>1 == 0 || strings.Trim(item.text, "01") == "")
		if err != nil && s.count > 1000 {
			break
		}
	}
	return s, err
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// readNumbers reads a column for each row, pairs, or a grid of 0 and 1 on one line.
func readNumbers(text line, goal Goal) (Reading, error) {
	l, err := findList(text, isNumber)
	if err != nil {
		return Reading{}, err
	}
	if word := strings.TrimFunc(strings.Trim(l.text[nameLength(l.text):], " .[]"), isGap); l.base < 0 && word != "" && strings.TrimLeftFunc(word, isDigit) == "" {
		// A short number is more likely a size, or a cell of a broken grid, if anything else is there.
		if len(word) < 4 && (strings.ContainsAny(l.text, ",;\t|") || strings.TrimSpace(l.around[0].text+l.around[1].text) != "") {
			return Reading{}, errOtherForm
		}
		if len(word) > 10 && strings.Trim(word, "01") != "" {
			return Reading{}, l.errorf("ambiguous: %s is too long for one digit to a row; put spaces between the columns", excerpt(word))
		}
		l.text = strings.ReplaceAll(word, "", " ")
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

// lonePair matches the start of "queen(1,1)" and "[(0, 0)]".
var lonePair = lazy(`^\s*([Qq]\w*|[\[{])\(`)

// holdsPairs reports whether the numbers stand in twos. Just two may as well be the list of a 2×2 board.
func (l list) holdsPairs(s survey, goal Goal) bool {
	if s.count == 2 {
		return s.withinPair == joined || l.size > 2 || l.size > 0 && goal == Puzzle || lonePair().MatchString(head(l.text))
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
		} else if open == 0 && (s.greatest != n-1+base || s.zeros > 1) {
			return Reading{}, l.errorf("a puzzle's list has a column for each row, and -1 for an open row")
		}
	}
	return Reading{Form: fmt.Sprint(columnList, base), N: n, Queens: l.squares(n-open, func(row, col int) (Square, bool) {
		return Square{row, col - base}, open == 0 || col != -1
	})}, nil
}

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
	swapped := swapping().MatchString(head(l.around[0].text))
	return Reading{Form: fmt.Sprint("pairs that count from ", base), N: n, Queens: l.couples(s.count/2, func(row, col int) Square {
		if swapped {
			row, col = col, row
		}
		return Square{row - base, col - base}
	})}, nil
}

// checkSquares refuses a list of squares that may not be queens, or whose board is unknown or too small.
func (l list) checkSquares(goal Goal, fit bool) error {
	switch {
	case l.size <= 0 && (goal == Puzzle || !fit):
		return l.errorf(`these squares need the size of their board: put a line such as "n = 8" above them`)
	case !fit:
		return l.errorf("a square is off the %d×%d board", l.size, l.size)
	case strings.ContainsFunc(l.text, isLetter) && blocking().MatchString(l.text), goal == Puzzle && blocking().MatchString(l.around[0].text):
		return l.errorf(`a list of squares is read as queens; give blocked squares as x in a grid, or as "blocks = [[1, 2]]", from 1`)
	}
	return nil
}
