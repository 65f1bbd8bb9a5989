package forms

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A spacing is the widest white space between two things.
type spacing uint8

const (
	glued spacing = iota
	spaced
	newLine
)

// A token is a number, a word or a mark.
type token struct {
	span
	class  class
	value  int // of a whole number
	before spacing
}

// is reports whether the token has any of the given classes.
func (t token) is(c class) bool { return t.class&c != 0 }

// tokens yields the tokens of the span.
func (s span) tokens(yield func(token) bool) {
	text, before := s.whole[:s.end], glued
	for at := s.start; at < s.end; {
		c, size := utf8.DecodeRuneInString(text[at:])
		if unicode.IsSpace(c) {
			at, before = at+size, max(before, spaced)
			if c == '\n' {
				before = newLine
			}
			continue
		}
		t := token{span: s.at(at, at+size), before: before}
		switch {
		case isDigitAt(text, at), isSignAt(text, at):
			t.readNumber(text)
		case unicode.IsLetter(c):
			t.readWord(text)
		default:
			t.readMark(text)
		}
		if !yield(t) {
			return
		}
		at, before = t.end, glued
	}
}

// isDigitAt is false for an index outside the text.
func isDigitAt(text string, at int) bool {
	return 0 <= at && at < len(text) && '0' <= text[at] && text[at] <= '9'
}

// isSignAt tells the minus in "2,-1" from the dash in "2-1" and "Q-1".
func isSignAt(text string, at int) bool {
	return text[at] == '-' && isDigitAt(text, at+1) && (at == 0 || strings.Contains(" \t\n,;:=([{|\"'", text[at-1:at]))
}

// tooLarge stands for any number that is larger still. No board has such a column.
const tooLarge = math.MaxInt32

var fraction = regexp.MustCompile(`^(\.\d+)?([eE][+-]\d+)?`)

// readNumber extends the token over a number. A whole one may be written as 3.0 or 3e+00. Any other has no class.
func (t *token) readNumber(text string) {
	for isDigitAt(text, t.end) {
		t.end++
	}
	if t.end < len(text) && strings.IndexByte(".eE", text[t.end]) >= 0 {
		end := t.end + len(fraction.FindString(text[t.end:]))
		if !isDotBetweenDigits(text, t.start-1) && !isDotBetweenDigits(text, end) { // 2.4.1.3 is four numbers
			t.end = end
		}
	}
	if value, _ := strconv.ParseFloat(t.text(), 64); value == math.Trunc(value) {
		t.value = int(max(-tooLarge, min(value, tooLarge)))
		t.class = number | amountClass(t.value)
	}
}

func isDotBetweenDigits(text string, at int) bool {
	return isDigitAt(text, at-1) && isDigitAt(text, at+1) && text[at] == '.'
}

// readWord extends the token over a word, and looks it up. A capital starts a new word, so "queenRows" is two.
func (t *token) readWord(text string) {
	isSmall := func(c rune) bool { return unicode.IsLetter(c) && !unicode.IsUpper(c) }
	rest := strings.TrimLeftFunc(strings.TrimLeftFunc(text[t.start:], unicode.IsUpper), isSmall)
	t.end = len(text) - len(rest)
	t.class, t.value = lookUp(t.text())
	switch {
	case strings.HasPrefix(rest, "'t"): // as in "can't"
		t.class, t.end = word|negation, t.end+len("'t")
	case t.end == t.start+2 && text[t.start] == 'Q' && isDigitAt(text, t.end): // the Qd of Qd4 counts as d
		t.class = letter
	case t.is(queen) && t.is(word) && (isDigitAt(text, t.start-1) || strings.HasSuffix(text[:t.start], "-")):
		t.class |= nQueens
	}
}

// readMark extends the token over a mark that repeats, such as "..." or "==", or over an arrow.
func (t *token) readMark(text string) {
	first := t.text()
	if strings.Contains("-=.*/`", first) {
		t.end = len(text) - len(strings.TrimLeft(text[t.start:], first))
	}
	if pair := text[t.end-1 : min(t.end+1, len(text))]; pair == "->" || pair == "=>" || pair == "<-" {
		t.end++
	}
	t.class = mark | vocabulary[t.text()]
	if first == "-" && isDigitAt(text, t.start-1) && isDigitAt(text, t.end) { // as in "1-8"
		t.class = mark | upTo
	}
}
