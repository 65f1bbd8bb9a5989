package forms

import (
	"strings"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// These functions find words that plainly say nothing about the board, but that a rule would otherwise refuse, such
// as the three numbers of a date. They take those words: they mark them as understood, so the rules pass over them.

// takeUsualRule takes the words that only repeat the rules of every puzzle, such as "no two queens share a row" and
// "do not move them". Their "no" or "not" would otherwise look like an extra condition.
func takeUsualRule(ws words.Words) {
	for sentence := range ws.Sentences {
		if sentence.Has(words.Negation) && sentence.Has(words.Attack) && sentence.Has(words.Mutual) {
			sentence.TakeOnly(words.Negation | words.Attack | words.Mutual | words.Axis)
		}
	}
	for p := range ws.Phrases(words.Harmless, words.Negation, words.Move) {
		if next := p.After.TrimLeft(words.Filler).Get(0); !next.Exists() || next.Is(words.Stop) || namesQueens(p.After) {
			p.Take() // but not "cannot move to"
		}
	}
}

func namesQueens(ws words.Words) bool { return ws.Has(words.Queen | words.Placed | words.Pointer) }

const (
	isoDate   = `\d{4}[-/.]\d\d?[-/.]\d\d?`
	localDate = `\d\d?[-/.]\d\d?[-/.]\d{4}`
)

var dateOrTime = pattern{source: `\b(?:` + isoDate + `|` + localDate + `)(?:[ Tt][\d:]{4,8})?|\b\d\d:\d\d:\d\d\b`}

func takeDates(c caption) {
	if c.words.Count(words.Number|words.Decimal) < 2 {
		return
	}
	for _, span := range dateOrTime.compiled().FindAllStringIndex(c.text, -1) {
		for i, w := range c.words {
			if span[0] <= w.At && w.At < span[1] {
				c.words[i : i+1].Take()
			}
		}
	}
}

// isFollowedByNumber reports whether a number comes next, with only marks before it.
func isFollowedByNumber(after words.Words) bool {
	return after.TrimLeft(words.Mark).Get(0).Is(words.Number)
}

// takeMeasures takes the numbers of "Solution 1 of 2", "score: 10/10", "Assignment A1", "3 seconds" and "#1".
func takeMeasures(ws words.Words) {
	for p := range ws.Phrases(words.Link|words.Remark, words.Measure, words.Number) {
		isSymbol := p.After.Get(0).Is(words.Means) // "Puzzle: 1 = wall"
		if p.Has(words.Opener) || isSymbol || isDigitBoard(p) {
			continue
		}
		number := ws[len(p.Before)+len(p.Words)-1:]
		if isFraction := number.Get(1).Text == "/" || strings.EqualFold(number.Get(1).Text, "of"); isFraction {
			takeIfAlone(number, 3)
		}
		takeIfAlone(number, 1)
	}
	for p := range ws.Phrases(0, words.Measure, words.Letters, words.Number) {
		if isCode := len(p.Words) == 3 && p.Get(1).IsLetter(); isCode && !p.Get(0).Is(words.Problem|words.Move) {
			takeIfAlone(ws[len(p.Before)+1:], 2)
		}
	}
	for p := range ws.Phrases(0, words.Number, words.Measure|words.Unit) {
		isPartOfCode := p.Get(0).Is(words.Glued) && p.Before.Last().Is(words.Letters) // the "8s" of "h8s"
		isLoneLetter := p.Last().IsLetter() && !p.Before.Has(words.Letters)
		if !isPrecededByNumber(p.Before) && !isPartOfCode && !isLoneLetter {
			p.Words[:1].Take()
		}
	}
	if isSerial := ws.Count(words.Number) == 1 && !ws.Has(words.Letters); isSerial && serialNumber.matches(textOf(ws)) {
		ws.Take()
	}
}

// isDigitBoard tells "Solution: 2413", with a digit for each row, from "Solution: 92".
func isDigitBoard(p words.Phrase) bool {
	digits := p.Last().Text
	isOffBoard := func(digit rune) bool { return int(digit-'0') > len(digits) }
	isTotal := strings.HasSuffix(p.Get(0).Text, "s")
	isLabelled := p.Get(0).Is(words.Problem) && !isTotal && p.Has(words.Link)
	return isLabelled && len(digits) >= 4 && !strings.ContainsFunc(digits, isOffBoard)
}

// serialNumber matches "#1", "*** 1 ***" and "1)", without their spaces.
var serialNumber = pattern{source: `^\W*[#*=]\d+\W*$|^\d+[.:)]$`}

func textOf(ws words.Words) (text string) {
	for _, w := range ws {
		text += w.Text
	}
	return text
}

func isPrecededByNumber(before words.Words) bool {
	return before.TrimRight(words.Mark).Last().Is(words.Number)
}

// takeIfAlone takes the first few words, which end in a number, unless that starts a list or a pair.
func takeIfAlone(ws words.Words, count int) {
	if ws.Get(count-1).Is(words.Number) && (!isFollowedByNumber(ws[count:]) || endsLabel(ws[count:])) {
		ws[:count].Take()
	}
}

// endsLabel reports whether words start with the colon or the bracket of "Solution 1: 2 4 1 3" or "Test 2 (3 ms)".
func endsLabel(ws words.Words) bool {
	return ws.Get(0).Text == ":" && !ws.Get(1).Is(words.Glued) || ws.Get(0).Is(words.Opener|words.Closer)
}
