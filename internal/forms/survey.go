package forms

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

// An item is a number of a list.
type item struct {
	text      string
	at        int
	separator string // all the text since the number before
}

// items yields the numbers of a text.
func (l passage) items(yield func(item) bool) {
	for end := 0; ; {
		digits := countNonDigits(l.text[end:])
		if end+digits == len(l.text) {
			return
		}
		start, before := end+digits, l.text[end:end+digits]
		size := numberLength(l.text[start:], before)
		if strings.HasSuffix(before, "-") && (before != "-" || end == 0) { // in "2-4" it is a dash
			start, size, before = start-1, size+1, before[:digits-1]
		}
		if !yield(item{l.text[start:][:size], start, before}) {
			return
		}
		end = start + size
	}
}

// fraction captures the rest of "3.0" and of "1.2e+01", but not the ".0" of "3.0.2", which is a list.
var fraction = pattern{source: `^((?:\.\d*)?[eE][+-]\d+|\.0+)(?:$|[^.\d]|\.\D|\.$)`}

func numberLength(text, separator string) int {
	rest := text[countDigits(text):]
	if len(rest) > 1 && (rest[0] == '.' && isDigit(rune(rest[1])) || rest[0]|0x20 == 'e') && separator != "." {
		rest = rest[len(fraction.captured(head(rest))):]
	}
	return len(text) - len(rest)
}

// integer returns the value of "3", "-1" or "3.0e+00".
func integer(word string) (value int, ok bool) {
	if word == "" || len(word) > 40 || isLetter(rune(word[0])) || !isDigit(rune(word[len(word)-1])) {
		return 0, false
	}
	if value, err := strconv.Atoi(word); err == nil {
		return value, true
	}
	number, err := strconv.ParseFloat(word, 64)
	return int(number), err == nil && number == float64(int32(number))
}

// A gap is the text between two numbers, reduced so that separators which mean the same compare as alike. For
// example, it drops double quotes and the case of letters, and does not keep the number of spaces.
type gap struct {
	marks string // its signs and its words
	space spacing
}

type spacing int

const (
	tight spacing = iota
	spaced
	broken // by the end of a line
)

func gapOf(separator string) (g gap) {
	if strings.Contains(separator, "\n") {
		g.space = broken
	} else if strings.Contains(separator, " ") {
		g.space = spaced
	}
	// Beside a line's end, a bracket or a word, a comma says nothing more.
	isStrong := strings.ContainsAny(separator, "\n"+openers) || strings.ContainsFunc(separator, isLetter)
	g.marks = strings.Map(func(c rune) rune {
		if c == '"' || c != '\t' && unicode.IsSpace(c) || isStrong && strings.ContainsRune(",;.\t", c) {
			return -1
		}
		return unicode.ToLower(c)
	}, separator)
	return g
}

// matches reports whether two gaps have the same marks. A line's end can stand for any usual separator.
func (g gap) matches(h gap) bool {
	if g.marks == "." && (g.space == tight) != (h.space == tight) { // "1. 2.5" has a fraction
		return false
	}
	return g.marks == h.marks || g == gap{space: broken} && strings.Trim(h.marks, ",;\t|/:->.") == ""
}

// A survey is what one pass over some numbers shows. In a column list, such as "1, 3, 0, 2", all the gaps are alike.
// In pairs, such as "0,1; 1,3; 2,0", two kinds take turns: the gap within a pair, and the gap between two pairs. So
// the gaps tell the two forms apart, and a remark or a typo among the numbers spoils both patterns.
type survey struct {
	count, zeros, ones, open int // open counts each -1, an open row
	binary                   int // how many have no digit but 0 and 1
	first, least, greatest   int
	hasLeadingZeros          bool // as "0100" has

	within, between gap  // the first two gaps: within a pair and between pairs, if these are pairs
	widerBetween    bool // each gap between two pairs has more space than the one within the first
	breaks          int
	notList         item // the first item whose gap does not fit a column list; its at is 0 if all fit
	notPairs        item
}

func (l passage) survey() (s survey, err error) {
	s.least, s.greatest, s.widerBetween = math.MaxInt, math.MinInt, true
	var known [2]item // the latest separators within and between pairs; gapOf runs only when one changes
	var gaps [2]gap
	for i := range l.items {
		value, ok := integer(i.text)
		if !ok && err == nil {
			err = l.from(i.at).errorf("%s is no column; write a smaller whole number", excerpt(i.text))
		}
		if side := s.count % 2; i.separator != known[side].separator {
			known[side], gaps[side] = i, gapOf(i.separator)
		}
		s.addGap(i, gaps[s.count%2])
		s.addValue(value)
		if ok && value>>1 == 0 || i.text[len(i.text)-1] <= '1' && strings.Trim(i.text, "01") == "" {
			s.binary++
		}
		if len(i.text) > 2 && i.text[0] == '0' && isDigit(rune(i.text[1])) {
			s.hasLeadingZeros = true
		}
	}
	return s, err
}

func (s survey) isNearlyBinary() bool { return 4*s.binary >= 3*s.count }

func (s *survey) addGap(i item, g gap) {
	switch s.count {
	case 0:
		return
	case 1:
		s.within = g
	case 2:
		s.between = g
	}
	fitsPairs := g.matches(s.between)
	if s.count%2 == 1 {
		fitsPairs = g.marks == s.within.marks && (g.space == broken) == (s.within.space == broken)
	} else {
		s.widerBetween = s.widerBetween && g.space > s.within.space
	}
	if !fitsPairs && s.notPairs.at == 0 {
		s.notPairs = i
	}
	if !g.matches(s.within) && s.notList.at == 0 {
		s.notList = i
	}
	if g.space == broken {
		s.breaks++
	}
}

func (s *survey) addValue(value int) {
	if s.count == 0 {
		s.first = value
	}
	s.count++
	s.least, s.greatest = min(s.least, value), max(s.greatest, value)
	switch value {
	case 0:
		s.zeros++
	case 1:
		s.ones++
	case -1:
		s.open++
	}
}

// hasDistinctColumns reports whether each number but -1 is on the board, and is there only once.
func (l passage) hasDistinctColumns(s survey) bool {
	seen, base := make([]bool, s.count), 0
	if s.zeros == 0 {
		base = 1
	}
	for item := range l.items {
		if value, _ := integer(item.text); value != -1 {
			col := value - base
			if col < 0 || col >= s.count || seen[col] {
				return false
			}
			seen[col] = true
		}
	}
	return true
}

// squares returns an iterator that calls place for each number, with its index in the list and the number before it,
// and yields the square whenever place returns true. count is how many squares that will give.
func (l passage) squares(count int, place func(i, previous, value int) (Square, bool)) Squares {
	return Squares{count, func(yield func(Square) bool) {
		i, previous := 0, 0
		for item := range l.items {
			value, _ := integer(item.text)
			if square, ok := place(i, previous, value); ok && !yield(square) {
				return
			}
			i, previous = i+1, value
		}
	}}
}

// pairSquares returns the numbers two by two.
func (l passage) pairSquares(s survey, base, order int) Squares {
	return l.squares(s.count/2, func(i, row, col int) (Square, bool) {
		if order == columnFirst {
			row, col = col, row
		}
		return Square{row - base, col - base}, i%2 == 1
	})
}
