package forms

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// The ends of an open list are what stands on its own lines, before its first number and after its last.
// Each must plainly be no item of the list: nothing, a bracket, a label or a remark.
type ends struct {
	list
	before, after words.Words
	start         string // of the list itself, which shows how its items are written
}

// checkEnds refuses a slip in the place of the list's first or last item.
func (l list) checkEnds() error {
	rest := firstLine(head(l.below.text))
	for _, quote := range []string{`"`, "'"} {
		if inside := strings.Count(l.text, quote); inside > 0 && (inside+strings.Count(l.lead()+rest, quote))%2 != 0 {
			return l.errorf("a quote among the numbers has no partner; correct it or leave it out")
		}
	}
	if lost := l.numbersLostAbove(); lost != "" {
		return l.errorf(mayBeData, excerpt(lost))
	}
	e := ends{l, words.Split(tail(l.lead())), words.Split(rest), firstLine(head(l.text))}
	if before := e.bareBefore(); len(before) > 0 && !e.isLead(before) {
		return l.errorf(mayBeData, excerpt(before.Last().Text))
	}
	if after := e.bareAfter(); len(after) > 0 && !e.isRemark(after) {
		return l.below.errorf(mayBeData, excerpt(rest[after[0].At:]))
	}
	return nil
}

// numbersLostAbove returns what stands between a square bracket and the list that it holds, if that has a number.
func (l list) numbersLostAbove() string {
	at := strings.LastIndex(l.above.text, "[")
	if inside := l.above.text[at+1:]; at >= 0 && !strings.Contains(inside, "]") && strings.ContainsFunc(inside, isDigit) {
		return inside
	}
	return ""
}

// bareBefore returns the words before the list, without the quotes and separators next to it.
func (e ends) bareBefore() words.Words {
	before := e.before
	for e.isPunctuation(before.Last()) {
		before = before[:len(before)-1]
	}
	return before
}

// bareAfter is bareBefore for the other end. There the last number may also have a full stop or a comma.
func (e ends) bareAfter() words.Words {
	after := e.after
	if first := after.Get(0); first.Exists() && first.At == 0 && strings.Contains(".,;", first.Text) {
		after = after[1:]
	}
	for e.isPunctuation(after.Get(0)) {
		after = after[1:]
	}
	return after
}

func (e ends) isPunctuation(w words.Word) bool {
	return e.isWrapping(w) || w.Is(words.Separator) && e.isOwnSeparator(w)
}

// isWrapping reports whether a mark stands on both sides of the list or of its items, as quotes do.
func (e ends) isWrapping(w words.Word) bool {
	isIt := func(other words.Word) bool { return other.Text == w.Text }
	isOnBothSides := slices.ContainsFunc(e.before, isIt) && slices.ContainsFunc(e.after, isIt)
	switch w.Text {
	case "“", "”":
		return true
	case `"`, "'", "`":
		return isOnBothSides || strings.Contains(e.start, w.Text)
	case "|":
		return isOnBothSides
	case "*", "$", "_": // as in Markdown, with no space
		return isOnBothSides && e.after[0].At == 0
	case "<", ">":
		return e.before.Last().Text == "<" && e.after.Get(0).Text == ">"
	}
	return false
}

// isOwnSeparator reports whether w is a mark that the list itself uses between its numbers. A list with one number to
// a line does not show its separator, so then any mark counts.
func (e ends) isOwnSeparator(w words.Word) bool {
	return w.Is(words.Mark) && (strings.Contains(e.start, w.Text) || isBareNumber(e.start))
}

func (e ends) isChess() bool { return isChessSquare(words.Split(e.start[:min(4, len(e.start))]), 0) }

// startsWithLabel reports whether the list starts as "row 1" does. No number can then have been lost before it.
func (e ends) startsWithLabel() bool {
	return len(e.start) > 2 && isLetter(rune(e.start[0])) && !isDigit(rune(e.start[1]))
}

// isLead reports whether the words that bareBefore gives may plainly stand before a list.
func (e ends) isLead(before words.Words) bool {
	last := before.Last()
	isSpaced := strings.TrimRight(e.lead(), " \t") != e.lead()
	followsSeparator := e.before[len(before):].Has(words.Separator)
	switch {
	case last.Is(words.Opener | words.Tick), e.lead() == rIndex:
		return true
	case last.Is(words.Mark) && e.startsWithLabel():
		return true
	case last.Is(words.Sign):
		return e.isName(before[:len(before)-1], last, followsSeparator)
	case e.isBracketed():
		return false // anything else inside the brackets is an item
	case last.Is(words.Mark):
		return isSpaced && !followsSeparator && (e.isBullet(before) || e.endsWords(before))
	}
	isSetApart := isSpaced || len(before) < len(e.before)
	hasWords := e.startsWithLabel() || slices.ContainsFunc(before, isLongWord) ||
		isRealWord(before.Get(len(before)-2))
	return isSetApart && hasWords && (isRealWord(last) || last.Is(words.Number))
}

// isName reports whether some words and a sign before a list are its label, as "q =" is. They are not in "x -> 2 ->
// 1" or "f=, b4", where they are more likely a mistyped first item. Nor are they in "n = 5 4", where the 5 is the
// size, and has wrongly been taken for the list's first number.
func (e ends) isName(name words.Words, sign words.Word, followsSeparator bool) bool {
	if name.Last().Is(words.Quote) && (sign.Is(words.Glued) || e.isWrapping(name.Last())) {
		name = name[:len(name)-1]
	}
	last, lastWord := name.Last(), name.TrimRight(words.Mark|words.Number).Last()
	isPartOfSign := sign.Is(words.Glued) && strings.Contains(":=*", last.Text) // ":=", or bold before ":"
	closesBracket := last.Is(words.Closer) && name.Has(words.Opener)           // "q[4] ="
	if last.Is(words.Size) || last.Is(words.Mark) && !closesBracket && !isPartOfSign {
		return false
	}
	isLikeList := followsSeparator || e.isOwnSeparator(sign) && !e.isBracketed()
	isLikeSquare := e.isChess() && len(name) == 1 && !last.Is(words.Queen)
	if isLikeList || isLikeSquare {
		return isRealWord(lastWord)
	}
	return lastWord.Exists()
}

// isBullet reports whether all that stands before a list is a bullet, as in "* 1, 3, 0, 2". The list must have commas
// or semicolons: in "* 3 0 2", the star could stand in place of a number.
func (e ends) isBullet(before words.Words) bool {
	return len(before) == 1 && strings.Contains("-*•>#", before[0].Text) && strings.ContainsAny(e.start, ",;")
}

// endsWords reports whether the last of some words is the punctuation of "Done.", "n = 4;" or "Answer -".
func (e ends) endsWords(before words.Words) bool {
	last, previous := before.Last(), before.Get(len(before)-2)
	switch {
	case last.Is(words.Closer) && before.Has(words.Opener) && before.Has(words.Letters): // "(a)"
		return true
	case !hasWord(before):
		return false
	case last.Text == "-":
		return !e.isOwnSeparator(last)
	case last.Text == ".":
		return last.Is(words.Glued) && (isRealWord(previous) || previous.Is(words.Number|words.Closer))
	}
	return last.Is(words.Glued) && last.Is(words.Stop|words.Separator|words.Closer)
}

// isRemark reports whether the words that bareAfter gives may plainly stand after a list.
func (e ends) isRemark(after words.Words) bool {
	next, isSetApart := after[0], after[0].At > 0
	isNewSentence := e.after[0].Text == "." && e.after[0].At == 0 && !next.Is(words.Glued)
	switch {
	case next.Is(words.Closer):
		return e.isBracketed()
	case next.Is(words.Tick):
		return true
	case next.Is(words.Remark) && next.Is(words.Mark):
		return (isSetApart || next.Text == "(") && isRealWord(after.First(words.Letters))
	case next.Text == ".": // after a closing quote
		return len(after) == 1 && next.Is(words.Glued) && e.isWrapping(e.after[len(e.after)-2])
	case next.Is(words.Number): // "1-based"
		return after[1:].TrimLeft(words.Filler).Get(0).Is(words.Based)
	case isNewSentence:
		return next.Is(words.Letters) && hasWord(after)
	case len(after) == 1 && e.isChess() && !isLongWord(next):
		return false // two letters could be a mistyped square
	}
	isVariable := after.Get(1).Is(words.Means)
	return isSetApart && isRealWord(next) && (next.Is(words.Known|words.Negation) || isVariable)
}
