package forms

import (
	"cmp"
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

	closingZero bool // a last line of 0 was dropped
}

var (
	baseNote       = pattern{source: `(?m)(?:^|[\d\])}.;] +)from ([01])\W*$`}
	sizeTitle      = pattern{source: `(?i)\b(?:n|size)\b[ =:,;"]{1,4}(\d+)|(\d+) ?[x×] ?\d+`}
	lastBinding    = pattern{source: `[\])}](, *\pL+ *= *\d+\W*)$`} // as in "Qs = [2,4,1,3], N = 4."
	endsInComma    = pattern{source: `\d,\s*$`}
	cellThenNumber = pattern{source: `(?i)^"?([^ns,;\t"][^,;\t]*)?[,;\t] *"?\d+"?$`} // but not "n,8" or "size,8"
	blocking       = pattern{source: `(?i)block|hole|forbid|reserv|exclu|diags|closed squares|no queen at\b`}
)

// newList takes what span found, and reads the list's size, its base and a closing 0.
func newList(body line, around []line) (list, error) {
	l := list{line: body, around: around, base: -1}
	if body.text == "" {
		return l, errOtherForm
	}
	if base, ok := whole(baseNote.captured(lastLine(tail(l.text)) + "\n" + firstLine(head(l.below())))); ok {
		l.base = base
	}
	l.takeSize()
	l.text = strings.TrimRight(strings.TrimSuffix(l.text, lastBinding.captured(tail(l.text))), " \r\n")
	// A closing 0 is not a column, unless it follows a comma or the list has one number to a line.
	if before, ok := strings.CutSuffix(l.text, "\n0"); ok && !isBareNumber(lastLine(before)) && !endsInComma.matches(tail(before)) {
		l.text, l.closingZero = before, true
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
		// A number above another lone number is a column, unless the second is a board such as 2413.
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

// A survey is what one pass over a list of numbers shows.
type survey struct {
	count, zeros, ones, open int // open counts each -1, an open row
	binary                   int // how many have no digit but 0 and 1
	least, greatest          int
	withinPair, betweenPairs gap    // before the second number and the third; later ones must repeat these
	secondList               error  // names the first place where the gaps change
	separator                string // the text before the second number
	mixed                    bool   // a later separator differs from that in more than space
	alternates               bool   // it takes turns with another, as in "0,2 1,5"
}

// survey fails at a word that is not a whole number. It still returns its counts, which
// may show that the text is a broken grid.
func (l list) survey() (s survey, err error) {
	const enough = 1000 // numbers to recognise a broken grid by
	s.least, s.greatest = math.MaxInt, math.MinInt
	for item := range l.items {
		value, ok := whole(item.text)
		if !ok && s.count == 0 && !halfPair.matches(firstLine(head(l.text))) {
			return s, errOtherForm
		}
		if regular := s.add(item, value, ok); !regular && s.secondList == nil {
			s.secondList = l.from(item.at).errorf("a second list of columns starts here; give one board at a time, in brackets if it wraps")
		}
		if !ok && err == nil {
			err = cmp.Or(s.secondList, l.from(item.at).errorf("%s is no column", excerpt(item.text)))
		}
		if s.count > enough && (err != nil || s.secondList != nil && s.zeros > 1 && !s.alternates) {
			break
		}
	}
	return s, err
}

// add counts an item. It reports whether the gap before it fits the earlier ones.
func (s *survey) add(i item, value int, isWhole bool) (regular bool) {
	switch s.count {
	case 1:
		s.withinPair, s.separator, s.alternates = i.gap, i.separator, i.gap != parted
	case 2:
		s.betweenPairs = max(i.gap, s.withinPair, spaced)
	}
	regular = s.count == 0 || i.gap == [...]gap{s.betweenPairs, s.withinPair}[s.count%2]
	same := i.separator == s.separator
	alike := same || s.count == 0 || strings.TrimSpace(i.separator) == strings.TrimSpace(s.separator)
	s.alternates = s.alternates && (s.count%2 == 0 && !same || s.count%2 == 1 && (same || alike && s.mixed))
	s.mixed = s.mixed || !alike
	s.count++
	s.least, s.greatest = min(s.least, value), max(s.greatest, value)
	s.zeros += oneIf(value == 0)
	s.ones += oneIf(value == 1)
	s.open += oneIf(value == -1)
	s.binary += oneIf(isWhole && (value == 0 || value == 1) || value%10 < 2 && strings.Trim(i.text, "01") == "")
	return regular
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

const onlyQueens = `a list of squares is read as queens; give blocked squares as x in a grid, or as "blocks = [[1, 2]]", from 1`

// checkQueens refuses a list of squares that may not be queens, or whose board is unknown or too small.
func (l list) checkQueens(goal Goal, fit bool) error {
	switch {
	case (!fit || l.size <= 0 && goal == Puzzle) && cellThenNumber.matches(lastLine(tail(l.above()))):
		return line{number: l.number - 1}.errorf("%s is not a pair of numbers", excerpt(lastLine(l.above())))
	case l.size <= 0 && (goal == Puzzle || !fit):
		return l.errorf(`these squares need the size of their board: put a line such as "n = 8" above them`)
	case !fit:
		return l.errorf("a square is off the %d×%d board", l.size, l.size)
	case strings.ContainsFunc(l.text, isLetter) && blocking.matches(l.text), goal == Puzzle && blocking.matches(l.above()):
		return l.errorf(onlyQueens)
	}
	return nil
}
