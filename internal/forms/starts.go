package forms

import (
	"strings"
	"unicode"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// A dataStart returns where the data begin on a line, and whether it has any.
type dataStart func(line string) (at int, ok bool)

// plainlyData matches four numbers or squares in a row, or a bare pair.
var plainlyData = pattern{source: `\d([ ,()]+[a-z]?\d+){3}|^\d+[ ,]\d+$`}

// isData reports whether a line is part of a list. "8x8" and "2026-12-25" have numbers, but not as data.
func (start dataStart) isData(line string) bool {
	line = opening(line)
	if !strings.ContainsFunc(line, isDigit) {
		return false
	}
	if _, ok := start(line); !ok || plainlyData.matches(line) {
		return ok
	}
	_, ok := start(new(statements).read(passage{text: line}, false).unread())
	return ok
}

// opening returns the start of a text's first line: enough to tell where its words end and its numbers start. That is
// up to 60 bytes from the first digit or the last letter, whichever is later, and at most 200 bytes in all.
func opening(text string) string {
	text = firstLine(head(text))
	numbers := max(strings.IndexFunc(text, isDigit), strings.LastIndexFunc(text, unicode.IsLetter))
	return text[:min(len(text), numbers+60)]
}

// The pieces of the patterns below.
const (
	anyNumber    = `-?\d+(?:\.\d*)?(?:[eE][+-]\d+)?`
	noWord       = `[^\pL\d.]+`
	anyWords     = `(?:.*?[^\d.])??\pL.*?`
	opensList    = `(?:[\[{]|[ :=]\()[\[({ ]*["']?`
	goesOnInside = `(?:[^\pL\d\]]+-?\d|[\s,"']*$)` // with another number before it closes, or on the next line
	nextNumber   = noWord + `-?\d`

	rIndex = "[1] " // R prints that before a vector
)

// Each of these matches a line of a list, and captures what stands before its first number.
var (
	// Solution: 2 4 1 3
	usualList = pattern{source: `^((?:\pL[^\[({:=]*[:=] *)?[\[({]*)\d+(?:[ ,()]+\d+){3}`}
	// Qs = [2, 4
	afterBracket = pattern{source: `^(` + anyWords + opensList + `)` + anyNumber + goesOnInside}
	// Solution 1: 2 4, and queen(1,2)
	afterLabel = pattern{source: `^(` + anyWords + `(?:[:=] *|\())` + anyNumber + nextNumber}
	// queens 2-4-1-3
	afterWords = pattern{source: `^(` + anyWords + `)(?:` + anyNumber + noWord + `){3}-?\d`}
	// 2 4, and a number alone
	withNoWords = pattern{source: `^(\[1\] |\PL*?)` + anyNumber + `(?:` + nextNumber + `|\PL*$)`}
)

// numbersStart is the dataStart of columns and pairs.
func numbersStart(line string) (at int, ok bool) {
	if at, ok := usualList.endOfGroup(line); ok {
		return at, true
	}
	if !strings.ContainsFunc(line, unicode.IsLetter) {
		return withNoWords.endOfGroup(line)
	}
	ws := words.Split(line)
	if at, ok := wordedPairStart(ws); ok {
		return at, true
	}
	if ws.Count(words.Number|words.Decimal) > 1 || ws.Has(words.Opener) {
		for _, p := range []*pattern{&afterBracket, &afterLabel, &afterWords} {
			if at, ok := p.endOfGroup(line); ok {
				return at, true
			}
		}
	}
	if at, ok := digitBoardStart(ws); ok {
		return at, true
	}
	return withNoWords.endOfGroup(line[:lengthBeforeBase(ws, line)])
}

// wordedPairStart finds "row 1, column 2", "Q_1 = 2", and the `"row": 1,` of indented JSON.
func wordedPairStart(ws words.Words) (at int, ok bool) {
	for i, w := range ws {
		if pair, ok := wordedPair(ws[i:]); ok && !isFollowedByNumber(ws[i+len(pair):]) {
			return w.At, true
		}
	}
	value := ws.TrimRight(words.Separator)
	isKey := len(value) == 5 && value[0].Is(words.Quote) && value[1].Is(words.Axis) && value[4].Is(words.Number)
	return ws.Get(1).At, isKey
}

// digitBoardStart finds the board in "Solution 1: 2413".
func digitBoardStart(ws words.Words) (at int, ok bool) {
	board := ws.Last()
	isLabelled := ws.Get(0).Is(words.Problem|words.Queen) && ws.Count(words.Letters) == 1 && ws.Get(len(ws)-2).Text == ":"
	return board.At, isLabelled && board.Is(words.Number) && len(board.Text) >= 4
}

// lengthBeforeBase returns the length of a line without a closing "from 0" or "from 1".
func lengthBeforeBase(ws words.Words, line string) int {
	if p, ok := ws.Phrase(0, words.From, words.Number); ok {
		return p.Get(0).At
	}
	return len(line)
}

// squaresStart is the dataStart of chess squares: two in a row, or one that ends its line.
func squaresStart(line string) (at int, ok bool) {
	ws := words.Split(line)
	for i, w := range ws {
		if !isChessSquare(ws, i) {
			continue
		}
		before, after := ws[:i].TrimRight(words.Mark), ws[i+2:].TrimLeft(words.Separator|words.Quote)
		next := len(ws) - len(after)
		hasSecond := isChessSquare(ws, next) || ws.Get(next).Is(words.Queen) && isChessSquare(ws, next+1)
		endsLine := after.AreAll(words.Mark) || after.Get(0).Is(words.From)
		isLabelled := before.AreAll(words.Mark) || before.Has(words.Queen) ||
			ws[len(ws[:i].TrimRight(words.Mark)):i].Has(words.Link)
		if hasSecond || endsLine && isLabelled && w.IsLetter() {
			return w.At, true
		}
	}
	return 0, false
}

// lengthBeforeRemark returns the length of some data without a remark on their last line,
// such as "from 1", "# best of 3" or "(4 queens)". Its numbers would otherwise be taken for data.
func lengthBeforeRemark(data string) int {
	last := lastLine(tail(data))
	if strings.LastIndexFunc(last, unicode.IsLetter) < strings.IndexFunc(last, isDigit) {
		return len(data)
	}
	start, ws := len(data)-len(last), words.Split(last)
	for i, w := range ws {
		if w.Is(words.Number|words.Decimal) && startsRemark(ws[i+1:], head(data[:start+w.At])) {
			return start + w.End()
		}
	}
	return len(data)
}

// startsRemark reports whether the words after a number are a remark, and not the next item.
func startsRemark(after words.Words, earlierData string) bool {
	rest := after.TrimLeft(words.Mark)
	marks, first := after[:len(after)-len(rest)], rest.Get(0)
	if first.Is(words.Number) { // "1-based" or "(4 queens"
		second := rest[1:].TrimLeft(words.Filler).Get(0)
		isSetOff := marks.Last().Text == "(" || marks.Last().Is(words.Remark) && second.Is(words.Measure|words.Unit)
		return second.Is(words.Based) || isSetOff && isRealWord(second) && !second.Is(words.Glued)
	}
	isVariable := first.Is(words.Letters) && rest.Get(1).Text == "=" && marks.Has(words.Closer) // Prolog's "N = 4."
	isCall := rest.Get(1).Text == "(" && rest.Get(1).Is(words.Glued)                            // "pos(1,2) pos(2,4)"
	isInFirstPair := !strings.ContainsFunc(earlierData, isDigit) && rest.Until(words.Number).Has(words.Axis|words.Queen)
	labelsData := isCall || isInFirstPair || first.Is(words.Axis|words.Queen) || strings.Contains(earlierData, first.Text)
	return (isRealWord(first) || isVariable) && !labelsData
}
