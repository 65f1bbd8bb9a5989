package forms

import (
	"cmp"
	"strings"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// A list is the numbers or the chess squares of a text, from the first to the last.
type list struct {
	passage
	withLead     passage // the list together with its lead
	above, below passage // all the text before and after it, including the rest of its first and last lines
	remarks      passage // the names and remarks taken out of a table, at their own line numbers
	captions
	isClosed    bool // one pair of brackets holds it, and nothing else
	firstColumn int  // of a column list: 0 or 1
}

// findClosedList returns the first closed list in a text. Its brackets must hold only numbers, commas, white space
// and inner brackets. It needs three numbers or more, as in "[2, 0, 1]", or two with inner brackets, as in "[(0,
// 1)]". In a puzzle's list with no inner brackets, a word such as null may stand for -1.
func findClosedList(text passage, goal Goal) (list, error) {
	for start := 0; ; {
		at := strings.IndexAny(text.text[start:], openers)
		if at < 0 {
			return list{}, errOtherForm
		}
		start += at
		length, isList := measureBrackets(text.text[start:], goal)
		if !isList {
			start += length
			continue
		}
		inside := text.text[start:][:length]
		if strings.ContainsFunc(inside, isLetter) {
			inside = withOpenRows(inside)
			text.text = text.text[:start] + inside + text.text[start+length:]
		}
		from, to := strings.IndexAny(inside, "-0123456789"), strings.LastIndexFunc(inside, isDigit)+1
		l := newList(text, start+from, start+to)
		l.isClosed = true
		return l, cmp.Or(l.err, text.checkBrackets(), l.checkRoundBrackets())
	}
}

// measureBrackets reports whether the brackets with which a text starts are a closed list. If so, it returns their
// length in bytes. If not, it returns how many bytes the search for one should skip.
func measureBrackets(text string, goal Goal) (length int, isList bool) {
	const maxDepth = 8
	awaited, deepest, numbers := make([]byte, 0, maxDepth), 0, 0 // awaited has the closers, innermost last
	for at := 0; at < len(text); at++ {
		switch c := rune(text[at]); {
		case isDigit(c):
			if !isDigit(rune(text[at-1])) {
				numbers++
			}
		case c == ',' || c == ' ' || c == '\t' || c == '\r' || c == '\n':
		case c == '-' && !isDigit(rune(text[at-1])) && countDigits(text[at+1:]) > 0:
		case strings.ContainsRune(openers, c) && len(awaited) < maxDepth:
			awaited = append(awaited, closers[strings.IndexRune(openers, c)])
			deepest = max(deepest, len(awaited))
		case text[at] == awaited[len(awaited)-1]:
			if awaited = awaited[:len(awaited)-1]; len(awaited) == 0 {
				return at + 1, numbers > 2 || numbers == 2 && deepest > 1
			}
		default:
			word := strings.TrimSuffix(head(text[at:]), strings.TrimLeftFunc(head(text[at:]), isLetter))
			if goal != Puzzle || deepest > 1 || words.ClassOf(word)&words.Null == 0 {
				return at, false
			}
			at, numbers = at+len(word)-1, numbers+1
		}
	}
	return len(text), false
}

// withOpenRows returns a closed list with -1 for each word.
func withOpenRows(text string) string {
	var replaced strings.Builder
	replaced.Grow(len(text))
	copied := 0
	for word, at := range (passage{text: text}).letters {
		replaced.WriteString(text[copied:at])
		replaced.WriteString("-1")
		copied = at + len(word)
	}
	replaced.WriteString(text[copied:])
	return replaced.String()
}

// findList returns the list that runs from the first line with data to the last. start tells which lines have data.
func findList(text passage, start dataStart) (list, error) {
	above, body, _ := text.span(start.isData)
	if first, rest, _ := strings.Cut(body.text, "\n"); isBareNumber(first) {
		// A lone number on the first line is the size, unless the next line of data is a lone number too: then the
		// list has one number to a line. But in "4" above "2413", the second is a whole board with a digit for each
		// row, so the 4 is still the size.
		between, second, _ := passage{text: rest}.span(start.isData)
		size, _ := bareNumber(first)
		board := strings.TrimSpace(second.text)
		isDigitBoard := size > 1 && len(board) == size && isBareNumber(board)
		if second.text != "" && (isDigitBoard || !isBareNumber(firstLine(second.text))) {
			above.text, body.text = text.text[:len(above.text)+len(first)+1+len(between.text)], second.text
		}
	}
	data := strings.TrimRight(body.text, " \r\n")
	lead, _ := start(opening(data))
	data = withoutClosingZero(data[:lead+lengthBeforeRemark(data[lead:])])
	from, to := len(above.text)+lead, len(above.text)+strings.LastIndexFunc(data, isDigit)+1
	if from >= to {
		return list{}, errOtherForm
	}
	l := newList(text, from, to)
	if l.order.isMade() && l.size.isHalfAPair() { // as in "row,col", and then "2,"
		return l, l.size.errorf(emptyCell, excerpt(l.size.text))
	}
	return l, cmp.Or(l.err, text.checkBrackets(), l.checkRoundBrackets(), l.checkEnds())
}

// newList returns the list that is between two places of a text. A lone number above it is its size.
func newList(text passage, from, to int) list {
	l := list{passage: text.to(to).from(from), above: text.to(from), below: text.from(to)}
	l.withLead = passage{text.text[from-len(l.lead()) : to], l.line}
	l.captions = captionsAround(l.above, l.below)
	for _, c := range l.all {
		if size, ok := bareNumber(c.text); ok && c.line < l.line {
			l.set(&l.size, c.passage, size, "size")
		}
	}
	return l
}

// withoutClosingZero drops a last line of "0", which marks the end of the input in many programming contests. It
// keeps the 0 after a comma, or in a list with one number to a line, because there it is a column.
func withoutClosingZero(data string) string {
	before, ok := strings.CutSuffix(data, "\n0")
	if ok && !isBareNumber(lastLine(before)) && !endsInComma.matches(tail(before)) {
		return before
	}
	return data
}

// lead returns what stands before the list on its first line.
func (l list) lead() string { return l.above.text[strings.LastIndex(l.above.text, "\n")+1:] }

func (l list) hasNumberToALine() bool {
	return strings.Contains(l.text, "\n") && isBareNumber(firstLine(l.text)) && !l.isBracketed()
}

// isHalfAPair reports whether a line that was read as the size, such as "2,", could also be a pair that lacks one of
// its numbers.
func (s statement) isHalfAPair() bool { return isBareNumber(s.text) && separatorOf(s.text) != 0 }

var endsInComma = pattern{source: `\d,\s*$`}

const (
	emptyCell   = "%s has an empty cell; a pair needs its row and its column"
	neverOpened = "%q closes no bracket; correct it or leave it out"
	neverClosed = "a bracket is never closed; close it, or paste the rest of the text"
)

// checkBrackets refuses a text in which a bracket is never closed, or a square one or a brace is never opened.
// A round one may close a serial number, as in "1)".
func (l passage) checkBrackets() error {
	for i := range openers {
		opener, closer := openers[i:i+1], closers[i:i+1]
		switch unclosed := strings.Count(l.text, opener) - strings.Count(l.text, closer); {
		case unclosed > 0:
			return l.from(strings.Index(l.text, opener)).errorf(neverClosed)
		case unclosed < 0 && closer != ")":
			return l.from(strings.LastIndex(l.text, closer)).errorf(neverOpened, closer)
		}
	}
	return nil
}

// checkRoundBrackets refuses a ")" that has no "(", if it is in the list or after it on its last line. The smiley
// ":)" is allowed after the list.
func (l list) checkRoundBrackets() error {
	rest := strings.ReplaceAll(firstLine(l.below.text), " :)", "")
	count := func(mark string) int { return strings.Count(l.text, mark) + strings.Count(rest, mark) }
	if count(")") > count("(")+strings.Count(l.above.text, "(") {
		return l.below.errorf(neverOpened, ")")
	}
	return nil
}

// isBracketed reports whether the list's last number is followed by a bracket that has been opened.
func (l list) isBracketed() bool {
	next := strings.TrimLeft(l.below.text, " \t\r\n,.\"'")
	i := strings.Index(closers, next[:min(1, len(next))])
	if next == "" || i < 0 {
		return false
	}
	return strings.Contains(l.above.text, openers[i:i+1]) || strings.Contains(tail(l.text), openers[i:i+1])
}

// checkFit refuses pairs or chess squares that need a stated size and have none, or that are off the board. fit says
// whether all are on the board. A puzzle always needs a size, because its number of queens does not give one.
func (l list) checkFit(goal Goal, fit bool) error {
	switch size := l.size.value; {
	case size <= 0 && (goal == Puzzle || !fit):
		return l.errorf(`these squares need the size of their board: put a line such as "n = 8" above them`)
	case !fit && l.size.isHalfAPair():
		return finalError{l.size.errorf(emptyCell+", and as a size it is too small", excerpt(l.size.text))}
	case !fit:
		return l.errorf("a square is off the %d×%[1]d board; correct it, or the size on line %d", size, l.size.line)
	}
	return nil
}

// reading returns the list as an n×n board.
func (l list) reading(kind kind, form string, n int, queens Squares) Reading {
	return Reading{
		Form: form, N: n, Queens: queens,
		kind: kind, rows: []passage{l.passage}, captions: l.captions, isClosed: l.isClosed, list: &l,
	}
}
