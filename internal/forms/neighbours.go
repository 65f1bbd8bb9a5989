package forms

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A bare list has nothing to mark its ends, so a mistyped first or last item would pass for a caption, and the rest
// for a smaller board. The rules of this file refuse whatever stands next to a list and could be such an item.

const couldBePart = "%v could be part of the list; correct it or leave it out"

// refuseItemBeside refuses what stands on the line of a list, unless it is words.
func refuseItemBeside(r *Reading, c *caption) error {
	if r.list == nil || c.distance != 0 || c.span == r.data || r.list.endsAt(c) {
		return nil
	}
	return c.errorf(couldBePart, c.span)
}

var (
	// bullet matches what only marks an entry of an outline, as "-", "1)" and "(a)" do, and the "[1]" that R prints.
	bullet    = regexp.MustCompile(`^\s*([-•*]|[\pL ]*\(?\w{1,2}\)|\d\.|\[1\])\s+[(\[{]*$`)
	tableName = regexp.MustCompile(`^[\s|"]*\pL[\pL "]*[,;|\t][ "]*$`)
	serial    = regexp.MustCompile(`^\s*#\d+\s*$`)
)

// endsAt reports whether the list surely does not go on into a caption on its line.
func (l *list) endsAt(c *caption) bool {
	isLead := c.end == l.start
	switch {
	case l.isClosed():
		isBracketed := c.has(closer) && c.tokens[0].is(opener)
		return !c.has(number) || c.hasTitleWord() || isLead && !isBracketed
	case isLead && (bullet.MatchString(c.text()) || l.width > 1 && tableName.MatchString(c.text())):
		return true
	}
	outwards := l.pastOwnPunctuation(c, isLead)
	if len(outwards) == 0 {
		return true
	}
	nearest, next := outwards[0], tokenAt(outwards, 1)
	isGlued := nearest.end == l.start || nearest.start == l.end
	switch {
	case nearest.is(tick):
		return true
	case nearest.is(word):
		return !isGlued && !nearest.is(amount|null|noNumber) && c.hasTitleWord()
	case isLead && strings.Contains(":=", nearest.text()): // a label
		return (len(outwards) > 1 || c.wasCut) && !(isGlued && next.is(number|mark))
	case strings.Contains(l.punctuation().text, nearest.text()), nearest.is(between): // it may lead on to an item
		return isTitleWord(next) || len(outwards) == 1 && c.wasCut
	case next.is(number) && (isGlued || !c.hasTitleWord() || nearest.is(stop)), isGlued && nearest.text() == "-":
		return false
	}
	return nearest.is(setOff) && (c.hasTitleWord() || c.wasCut)
}

// pastOwnPunctuation returns the tokens of a caption from the list outwards, after those that belong to the list:
// its brackets and quotes, a final full stop, and what each of its items has.
func (l *list) pastOwnPunctuation(c *caption, isLead bool) []token {
	outwards, own, brackets := slices.Clone(c.tokens), l.punctuation().text, closer|quote
	if l.width == 1 && !l.isChess() && l.punctuation().class&opener == 0 {
		brackets, own = 0, strings.Repeat("|", strings.Count(own, "|")) // any other separator may stand for a lost column
	}
	if isLead {
		slices.Reverse(outwards)
		brackets = opener | brackets&quote
	}
	for inner := l.span; len(outwards) > 0; inner, outwards = outwards[0].span, outwards[1:] {
		t := outwards[0]
		isTouching := (t.end == inner.start || t.start == inner.end) && !strings.Contains(",;", inner.text())
		isFullStop := !isLead && t.is(stop) && t.text() != "?"
		switch {
		case !t.is(number) && strings.Contains(own, t.text()):
			own = strings.Replace(own, t.text(), "", 1)
		case t.is(brackets), t.text() == "**", isTouching && (t.is(quote) || isFullStop):
		default:
			return outwards
		}
	}
	return nil
}

// refuseItemLine refuses a line above or below a list that could be more of it.
func refuseItemLine(r *Reading, c *caption) error {
	if r.list == nil || c.distance == 0 || !r.couldBeItem(c) {
		return nil
	}
	return c.errorf(couldBePart, c.span)
}

// couldBeItem is true of a line with a number and no real word. Next to a list that has an item on each line, it is
// also true of any other scrap, and of words that go with a small number as an item's might.
func (r *Reading) couldBeItem(c *caption) bool {
	isNext := max(c.distance, -c.distance) == 1 && r.list.hasItemToALine()
	switch {
	case c.trimmed() == "0" && c.after().trimmed() == "": // the end of a contest's input, or of a wrapped list
		return r.kind == columnList && strings.Contains(r.data.text(), "\n")
	case c.hasTitleWord():
		return isNext && r.isLikeItem(c)
	case r.isHeader(c):
		return false
	}
	return isNext || c.has(number|queen)
}

// isLikeItem reports whether a line of words starts with a small number, or has one beside a word of the items, or
// ends in the number that one more row would need.
func (r *Reading) isLikeItem(c *caption) bool {
	own := r.list.punctuation().text
	isSmall := func(t token) bool { return t.is(amount) && t.value <= r.N+1 }
	isShared := func(t token) bool { return t.is(axis|queen) && strings.Contains(own, t.text()) }
	isOneMore := c.distance > 0 && r.kind == columnList && c.tokens[len(c.tokens)-1].value >= r.N
	return slices.ContainsFunc(c.tokens, isSmall) &&
		(c.tokens[0].is(number) || isOneMore || slices.ContainsFunc(c.tokens, isShared))
}

// isHeader reports whether a line with no real word is a setting such as "h = 0", a serial number such as "#1", a
// date, or only drawn.
func (r *Reading) isHeader(c *caption) bool {
	const firstYear = 1900
	isSetting := c.tokens[0].is(letter) && tokenAt(c.tokens, 1).is(means) && !c.has(queen)
	isDate := slices.ContainsFunc(c.tokens, func(t token) bool { return t.value > max(firstYear, r.N) })
	isDrawn := !c.has(amount|word|letter) && (utf8.RuneCountInString(c.trimmed()) > 2 || c.has(opener|closer) || c.wasCut)
	return isSetting || isDate || isDrawn || serial.MatchString(c.text())
}
