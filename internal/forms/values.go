package forms

import (
	"bytes"
	"regexp"
	"strings"
)

// A value is a whole number in the text. A text may have a hundred million, so it is kept small.
type value struct {
	start, n int32
	gap      uint16 // the index of the gap before it, or noGap
	letter   byte   // that is glued to its front, as in b4, or 0
	before   spacing
}

func (v value) startsLine() bool { return v.before == newLine }

// A gap is what stands between two numbers, apart from white space.
type gap struct {
	text  string
	class class // of all its tokens
}

const (
	noGap     = 0       // no list runs through here
	maxGaps   = 1 << 13 // the most that a text may have, so that they take little memory
	maxGapLen = 24      // in tokens
)

// emptyCells are the characters of a line of a spreadsheet that has nothing in it.
const emptyCells = ",; \t"

// A scanner collects the values of a text. Gaps that are written alike get the same index.
type scanner struct {
	values []value
	gaps   []gap
	index  map[string]uint16

	tokens      []token // since the last value
	before      spacing // the widest among those
	depth       int     // of brackets
	above, line lineShape
	isRemark    bool // the rest of the line is one, or is empty cells
}

// A lineShape is enough of a line to tell whether a list runs on from it into the next.
type lineShape struct {
	kinds class // words, letters and marks
	count int   // of its values
}

// scan returns the values of a text and the gaps between them, as one long list.
func scan(text span) list {
	count := 0
	for i := text.start; i < text.end; i++ {
		if isDigitAt(text.whole, i) && !isDigitAt(text.whole, i+1) {
			count++
		}
	}
	s := scanner{values: make([]value, 0, count), gaps: []gap{noGap: {}}, index: map[string]uint16{}}
	for t := range text.tokens {
		if s.before = max(s.before, t.before); t.before == newLine {
			s.endLine()
			rest := strings.TrimLeft(t.whole[t.start:], emptyCells)
			s.isRemark = rest == "" || rest[0] == '\n'
		}
		switch {
		case s.isRemark:
		case t.is(number):
			s.addValue(t)
		case s.isOpenRow(t):
			t.value = -1
			s.addValue(t)
		case s.startsRemark(t):
			s.isRemark = true
		case !s.isName(t):
			s.addToGap(t)
		}
	}
	s.endLine()
	return list{span: text, values: s.values, gaps: s.gaps, width: 1}
}

func (s *scanner) lastToken() token {
	if len(s.tokens) == 0 {
		return token{}
	}
	return s.tokens[len(s.tokens)-1]
}

// isOpenRow reports whether a token is a null in place of a number, in brackets.
func (s *scanner) isOpenRow(t token) bool {
	return t.is(null) && s.depth > 0 && s.lastToken().is(mark) && strings.Contains("[(,", s.lastToken().text())
}

// isTableText reports whether a token could be in a table's column of names or remarks.
func (s *scanner) isTableText(t token) bool {
	return t.is(word|letter) && !(t.is(word) && t.is(axis)) && s.depth == 0 && !isDigitAt(t.whole, t.end)
}

// beforePair matches the rest of a name in a table, and the two cells of numbers after it.
var beforePair = regexp.MustCompile(`^[\pL "]{0,40}([,;|\t][ "]*\d+[ "]*){2}`)

// isName reports whether a token is in the name that starts a table's line, as in "Ann,0,1". That is no part of a gap.
func (s *scanner) isName(t token) bool {
	return s.line.count == 0 && s.isTableText(t) && beforePair.MatchString(t.whole[t.end:min(len(t.whole), t.end+64)])
}

// startsRemark reports whether a token starts a cell of words after a line's numbers, as in "0,1,moved", or a final
// "from 1". Those are no part of a gap either.
func (s *scanner) startsRemark(t token) bool {
	if s.line.count < 2 || s.line.kinds&(word|letter) != 0 || !s.isTableText(t) {
		return false
	}
	isCell := strings.HasSuffix(t.whole[:t.start], "\t") ||
		len(s.tokens) == 1 && strings.Contains(",;|", s.tokens[0].text())
	return t.is(from) || isCell && !t.is(joiner)
}

func (s *scanner) addToGap(t token) {
	switch {
	case t.is(opener):
		s.depth++
	case t.is(closer):
		s.depth = max(0, s.depth-1)
	default:
		s.line.kinds |= t.class & (word | letter | mark)
	}
	s.tokens = append(s.tokens[:min(len(s.tokens), maxGapLen)], t)
}

func (s *scanner) addValue(t token) {
	v := value{start: int32(t.start), n: int32(t.value), before: s.before}
	if s.lastToken().is(letter) && t.before == glued && !isDigitAt(t.whole, t.start-2) {
		v.letter, s.tokens = t.whole[t.start-1], s.tokens[:len(s.tokens)-1]
	}
	v.gap = s.gapBefore(v)
	s.values, s.tokens, s.before = append(s.values, v), s.tokens[:0], glued
	s.line.count++
}

// gapBefore returns the index of the gap before a value. "And" counts as a comma, and no list runs into a comment.
func (s *scanner) gapBefore(v value) uint16 {
	if len(s.values) == 0 || len(s.tokens) >= maxGapLen {
		return noGap
	}
	text, classes := make([]byte, 0, 64), class(0)
	for _, t := range s.tokens {
		switch t.text() {
		case "and":
			text, classes = append(bytes.TrimSuffix(text, []byte(",")), ','), classes|mark
		case "#", "//":
			if v.before == newLine {
				return noGap
			}
			fallthrough
		default:
			text, classes = append(text, t.text()...), classes|t.class
		}
	}
	if v.letter != 0 {
		text = append(text, 0) // stands for any letter
	}
	at, isKnown := s.index[string(text)]
	if !isKnown && len(s.gaps) < maxGaps {
		at = uint16(len(s.gaps))
		s.gaps, s.index[string(text)] = append(s.gaps, gap{string(text), classes}), at
	}
	return at
}

// endLine cuts the gap before the line's first value, unless a list may run into it from the line above.
func (s *scanner) endLine() {
	if s.line.count > 0 {
		v := &s.values[len(s.values)-s.line.count]
		if v.gap != noGap && s.depth == 0 && !s.runsInto(*v) {
			v.gap = noGap
		}
		s.above = s.line
	}
	s.line, s.isRemark = lineShape{}, false
}

// runsInto reports whether a list outside brackets may go on with the value that starts a line. With only white space
// between them, the lines must look alike: "1 3" runs into "0 2", and "Test 3" does not.
func (s *scanner) runsInto(v value) bool {
	above, line := s.above, s.line
	switch {
	case above.count == 1 && line.count > 1: // the number above is a size
		return false
	case above.count > 1 && line.count == 1 && v.n == 0: // the end of a contest's input
		return false
	}
	lastAbove, last := s.values[len(s.values)-line.count-1], s.values[len(s.values)-1]
	isWrapped := above.count >= minBareNumbers && lastAbove.gap == v.gap && last.gap == v.gap &&
		(line.count > 1 || line.kinds&(word|letter) == 0)
	isAlike := above.kinds == line.kinds && (above.count == line.count || line.kinds&word == 0)
	return s.gaps[v.gap].class != 0 || isAlike || isWrapped
}
