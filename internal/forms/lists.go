package forms

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// A list is the numbers or the chess squares of a text, from the first to the last.
type list struct {
	line
	above, below line // all the rest, so each shares a line with it
	remarks      line // those of a table, on the lines that they had
	captions
}

// closingWords captures what may follow a list and have a digit: a comment, a base, Prolog's "N = 4." or NumPy's type.
var closingWords = pattern{source: `[\d\])}.;]( +(?:[#%].*\pL\pL|from [01]\b|\(?[01]-\pL).*` +
	`|, *\pL+ *= *\d+\.|, dtype=.*)$`}

// findList takes the lines that start matches, and all between them. Start captures the words before the data.
func findList(text line, start *pattern) (list, error) {
	isData := func(text string) bool {
		text = opening(text)
		if !strings.ContainsFunc(text, isDigit) || !start.matches(text) {
			return false
		}
		// "8x8" and "2026-12-25" have numbers, but not as data. Four in a row, or a bare pair, are data.
		return sureData.matches(text) || start.matches(new(captions).add(line{text: text}))
	}
	above, body, _ := text.span(isData)
	if first, rest, _ := strings.Cut(body.text, "\n"); isBareNumber(first) {
		// That is the size, unless the list has a number to a line. A board such as 2413 is no such number.
		between, second, _ := line{text: rest}.span(isData)
		size, _ := bareNumber(first)
		board := strings.TrimSpace(second.text)
		isDigitBoard := size > 1 && len(board) == size && isBareNumber(board)
		if second.text != "" && (isDigitBoard || !isBareNumber(firstLine(second.text))) {
			above.text, body.text = text.text[:len(above.text)+len(first)+1+len(between.text)], second.text
		}
	}
	data := strings.TrimRight(body.text, " \r\n")
	if last := lastLine(tail(data)); strings.LastIndexFunc(last, unicode.IsLetter) > strings.IndexFunc(last, isDigit) {
		data = strings.TrimSuffix(data, closingWords.captured(last))
	}
	// A closing 0 is not a column, unless it follows a comma or the list has one number to a line.
	before, ok := strings.CutSuffix(data, "\n0")
	if ok && !isBareNumber(lastLine(before)) && !endsInComma.matches(tail(before)) {
		data = before
	}
	from := len(above.text) + len(start.captured(opening(data)))
	to := len(above.text) + strings.LastIndexFunc(data, isDigit) + 1
	if from >= to {
		return list{}, errOtherForm
	}
	l := list{line: text.to(to).from(from), above: text.to(from), below: text.from(to)}
	l.captions = readCaptions(l.above, l.below)
	for _, caption := range l.all {
		if size, ok := bareNumber(caption.text); ok && caption.number < l.number {
			l.set(&l.size, caption.line, size, "size")
		}
	}
	if l.order.isMade() && l.size.isHalfAPair() { // as in "row,col", and then "2,"
		return l, l.size.errorf(emptyCell, excerpt(l.size.text))
	}
	return l, cmp.Or(l.err, text.checkBrackets(), l.checkEnds())
}

// isHalfAPair reports whether a stated size could also be a pair with an empty cell.
func (s statement) isHalfAPair() bool { return isBareNumber(s.text) && separatorOf(s.text) != 0 }

var (
	endsInComma = pattern{source: `\d,\s*$`}
	sureData    = pattern{source: `\d([ ,()]+[a-z]?\d+){3}|^\d+[ ,]\d+$`}
)

// opening returns as much of a line as it takes to tell where its words end and its numbers start.
func opening(text string) string {
	text = firstLine(head(text))
	numbers := max(strings.IndexFunc(text, isDigit), strings.LastIndexFunc(text, unicode.IsLetter))
	return text[:min(len(text), numbers+60)]
}

const emptyCell = "%s has an empty cell; a pair needs its row and its column"

func (l line) checkBrackets() error {
	for i := range openers {
		if strings.Count(l.text, openers[i:i+1]) > strings.Count(l.text, closers[i:i+1]) {
			return l.from(strings.IndexByte(l.text, openers[i])).errorf("a bracket is never closed")
		}
	}
	return nil
}

func (l list) isBracketed() bool {
	return strings.IndexAny(strings.TrimLeft(l.below.text, " \t\r\n,."), closers) == 0
}

// checkFit refuses squares whose board is unknown, or too small for them.
func (l list) checkFit(goal Goal, fit bool) error {
	switch size := l.size.value; {
	case size <= 0 && (goal == Puzzle || !fit):
		return l.errorf(`these squares need the size of their board: put a line such as "n = 8" above them`)
	case !fit && l.size.isHalfAPair():
		return finalError{l.size.errorf(emptyCell+", and as a size it is too small", excerpt(l.size.text))}
	case !fit:
		return l.errorf("a square is off the %d×%[1]d board; correct it, or the size on line %d", size, l.size.number)
	}
	return nil
}

// reading returns the list as an n×n board. Only a whole board shows that its numbers are queens.
func (l list) reading(form string, n int, queens Squares, isWhole bool) Reading {
	judge := func(c captions) (err error) {
		// With one number to a line, or with rows left open, nothing shows where the list ends.
		isOpenEnded := !isWhole || strings.Contains(l.text, "\n") && isBareNumber(firstLine(l.text)) && !l.isBracketed()
		for _, caption := range c.all {
			err = cmp.Or(err, l.checkCaption(caption, n*oneIf(isOpenEnded)))
		}
		if err != nil || isWhole {
			return err
		}
		lead := l.above.text[strings.LastIndex(l.above.text, "\n")+1:]
		for row := range (line{lead + l.text, l.number}).lines {
			if strings.ContainsAny(row.text, "#%/~-") && struckOut.matches(head(row.text)) {
				return row.errorf("%s is struck out, but would be read as a queen; delete it", excerpt(row.text))
			}
		}
		if form == chessSquares { // whose letters are no words
			return c.checkKnownWords()
		}
		return cmp.Or(c.checkKnownWords(), l.line.checkKnownWords(), l.remarks.checkKnownWords())
	}
	return Reading{Form: form, N: n, Queens: queens, rows: []line{l.line}, captions: l.captions, judge: judge}
}

const (
	noNumbers = "nan|inf|infinity|null|none|undefined|div|ref" // what programs print for no number
	slip      = `([\pL\pN]{1,2}|[?_]|(?i:n/a|` + noNumbers + `))`
	mark      = `([@*\p{So}])` // in a cell of its own, it may be a queen in a row of zeros
	mayBeData = "%s could be part of the list; correct it or leave it out"
)

var (
	// These capture a slip next to a list, and anything else that is inside its brackets.
	slipBefore = pattern{source: `(?:^|[^\pL\d])` + slip + `[^\pL\d\n=:\[\](){}]*$` +
		`|` + mark + `[,;\t]$|[\[({]([^\])}]*[^\s\[\](){}"'])[ ,"]*$`}
	slipAfter = pattern{source: `^[^\pL\d\n#%/\[\](){}]*/? ?([\pL\pN]+|[?_])` +
		`|^[,;\t]` + mark + `|^[\s.,;"']*?(\.\.+|[^\s.,;"'\[\](){}][^\[({\n]*?)[\])}]`}
	loneSlip = pattern{source: `^[\s.,;"#]*(?:` + slip + `|(-))[\s.,;"?!]*$`}
	loneWord = pattern{source: `^\W*(\pL+)\W*$`}

	// otherOrder matches words that bear on the order, and that no statement has been read from.
	otherOrder = pattern{source: `\brows?\b|\b(each|every|per|by) col|\bcol\w*\W+(first|major)|^\W*col\w*[,;\t]+\pL` +
		`|transpos|revers`}
	codeAndWord = pattern{source: `^\pL.*\pL{3}`} // as in "CS 101 Lab"
	struckOut   = pattern{source: `^\s*([#%~]|//|-\pL)`}
	brokenPair  = pattern{source: `\([^)]*\d`}
	digits      = pattern{source: `\d+`}
)

func isSlip(word string) bool {
	return len(word) == 1 && !strings.EqualFold(word, "q") || len(word) > 1 && !isKnown(word)
}

// checkEnds refuses a typo in the list's first or last place.
func (l list) checkEnds() error {
	if word := slipBefore.captured(tail(l.above.text)); isSlip(word) {
		return l.errorf(mayBeData, excerpt(word))
	}
	if word := slipAfter.captured(head(l.below.text)); isSlip(word) {
		return l.below.errorf(mayBeData, excerpt(word))
	}
	return nil
}

// checkCaption refuses words that could change the list's order or be part of it, as numbers up to limit+1 could.
func (l list) checkCaption(c caption, limit int) error {
	if value, ok := bareNumber(c.text); ok && (value == 0 || c.number < l.number) {
		return nil // a closing 0, or the size
	}
	if otherOrder.matches(c.unread) {
		return c.errorf(`%s could be a pair or give another order; correct it, or leave it out`, excerpt(c.text))
	}
	isStatement := (c.line == l.base.line || c.line == l.order.line) && !strings.Contains(c.unread, "=") // or else code
	if word := unknownWord(c.unread); word != "" && isStatement {
		return c.errorf("%s could change the base or order that this line states; leave it out", excerpt(word))
	}
	numbers := digits.compiled().FindAllString(c.unread, -1)
	isSmall := func(number string) bool { return limit > 0 && valueOf(number) <= limit+1 }
	isProse := isProse(c.unread) || c.number < l.number && codeAndWord.matches(c.unread)
	isSuspect := numbers != nil && !isProse || slices.ContainsFunc(numbers, isSmall)
	if c.number == l.number && strings.ContainsAny(c.unread, "=:"+openers) { // a name, such as "x1 ="
		isSuspect = brokenPair.matches(c.unread)
	}
	mayBeLast := limit > 0 && c.number > l.number && isSlip(loneWord.captured(c.unread)) // as "five" or "TBD" may
	if isSuspect || mayBeLast || loneSlip.matches(c.unread) && !strings.Contains(c.unread, "q") {
		return c.errorf(mayBeData, excerpt(c.text))
	}
	return nil
}
