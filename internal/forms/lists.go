package forms

import (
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
	baseNote  = pattern{source: `(?m)(?:^|[\d\])}.;] +)from ([01])\W*$`}
	sizeTitle = pattern{source: `(?i)\b(?:n|size)\b[ =:,;"]{1,4}(\d+)|(\d+) ?[x×] ?\d+`}
	blocking  = pattern{source: `(?i)block|hole|forbid|reserv|exclu|diags`}
)

// findList returns the lines whose words pass a test, or errOtherForm if there are none.
func findList(text line, isWord func(string) bool) (list, error) {
	body, around, found := text.span(lineOf(isWord))
	if !found {
		return list{}, errOtherForm
	}
	l := list{line: body, around: around, base: -1}
	if note := baseNote.compiled().FindStringSubmatch(lastLine(tail(l.text)) + "\n" + firstLine(head(l.below()))); note != nil {
		l.base = oneIf(note[1] == "1")
	}
	l.takeSize()
	// A closing 0 is no column, unless the list has one number to a line.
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

func (l list) above() string { return l.around[0].text }
func (l list) below() string { return l.around[1].text }

// takeSize sets the size from the list's own first line, or else from the words above.
func (l *list) takeSize() {
	first, rest, _ := strings.Cut(l.text, "\n")
	second, more, _ := strings.Cut(strings.TrimFunc(rest, isGap), "\n")
	if size, ok := bareNumber(first); ok && second != "" {
		// Above another lone number it is a column, unless that has a digit for each row.
		isDigitBoard := more == "" && size > 1 && len(strings.TrimSpace(second)) == size
		if !isBareNumber(second) || isDigitBoard {
			l.line, l.size, l.bare = l.from(len(first)+1), size, true
			return
		}
	}
	above := tail(strings.TrimSpace(l.above()))
	for _, match := range sizeTitle.compiled().FindAllStringSubmatch(above, -1) {
		l.size, _ = strconv.Atoi(match[1] + match[2])
	}
	if size, ok := bareNumber(lastLine(above)); ok {
		l.size = size
	}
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

// survey returns the first fault with what it has seen, which may still show that the text is a grid.
func (l list) survey() (s survey, err error) {
	const enough = 1000 // numbers, to tell that
	s.least, s.greatest = math.MaxInt, math.MinInt
	for item := range l.items {
		value, ok := whole(item.text)
		switch {
		case !ok && s.count == 0:
			return s, errOtherForm
		case err != nil:
		case !ok && (item.gap != parted || isNumber(item.text)):
			err = l.at(item).errorf("%s is no column", excerpt(item.text))
		case !ok || !s.allows(item.gap):
			err = l.at(item).errorf("a second list of columns starts here; give one board at a time")
		}
		s.add(item, value, ok)
		if err != nil && s.count > enough {
			break
		}
	}
	return s, err
}

// allows reports whether the next number may stand so far from the last, and be of the same list.
func (s *survey) allows(g gap) bool {
	switch {
	case s.count < 2:
		return true
	case s.count == 2:
		return g >= max(s.withinPair, spaced)
	case s.count%2 == 1:
		return g == s.withinPair
	}
	return g == s.betweenPairs
}

func (s *survey) add(i item, value int, isWhole bool) {
	switch s.count {
	case 1:
		s.withinPair = i.gap
	case 0, 2:
		s.betweenPairs = i.gap
	}
	s.count++
	s.least, s.greatest = min(s.least, value), max(s.greatest, value)
	s.zeros += oneIf(value == 0)
	s.ones += oneIf(value == 1)
	s.open += oneIf(value == -1)
	s.binary += oneIf(isWhole && (value == 0 || value == 1) || strings.Trim(i.text, "01") == "")
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// checkSquares refuses a list of squares that may not be queens, or whose board is unknown or too small.
func (l list) checkSquares(goal Goal, fit bool) error {
	switch {
	case l.size <= 0 && (goal == Puzzle || !fit):
		return l.errorf(`these squares need the size of their board: put a line such as "n = 8" above them`)
	case !fit:
		return l.errorf("a square is off the %d×%d board", l.size, l.size)
	case strings.ContainsFunc(l.text, isLetter) && blocking.matches(l.text), goal == Puzzle && blocking.matches(l.above()):
		return l.errorf(`a list of squares is read as queens; give blocked squares as x in a grid, or as "blocks = [[1, 2]]", from 1`)
	}
	return nil
}
