package forms

import (
	"slices"
	"strings"
	"unicode"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// An open list does not show where it ends. If its first or last item is mistyped, that item could pass for a caption
// and the rest for a smaller board: "2 0 1 e" could be read as the 3×3 board "2 0 1". So what stands next to the list
// must plainly be words. There are two checks for such slips. ends.go looks at the list's own lines while the list is
// being found, and this file has the rule that looks at its captions afterwards.

const mayBeData = "%s could be part of the list; correct it or leave it out"

// checkNoSlips refuses a caption that could be a mistyped part of a list.
func (r *Reading) checkNoSlips() error {
	if r.list == nil {
		return nil
	}
	for i, c := range r.captions.all {
		var isSlip bool
		switch {
		case r.list.isSizeOrClosingZero(c.passage):
		case r.N <= 2 && !hasWord(c.words) && c.line != r.list.line && !r.captions.isStatedOn(c.line):
			isSlip = true // so small a list is more likely a scrap of something else
		case r.isClosed:
			isSlip = r.isJunkBesideClosed(c)
		case r.captions.isNextToData(i):
			isSlip = isJunk(c) || hasBrokenPair(c.words) || r.list.isContinuedFrom(c) || r.couldExtendList(c)
		default:
			isSlip = isJunk(c)
		}
		if isSlip {
			return c.errorf(mayBeData, excerpt(c.text))
		}
	}
	return r.list.checkNoMistypedItem()
}

func (l list) isSizeOrClosingZero(p passage) bool {
	value, ok := bareNumber(p.text)
	return ok && (p.line == l.size.line || value == 0 && p.line > l.below.line)
}

// isNextToData reports whether caption i is one of the two nearest on its side. One may be on the data's own line.
func (c captions) isNextToData(i int) bool {
	const reach = 2
	if c.all[i].isAfter {
		return i < reach || !c.all[i-reach].isAfter
	}
	return i+reach >= len(c.all) || c.all[i+reach].isAfter
}

// isJunk reports whether a caption has numbers or stray letters, but no word.
func isJunk(c caption) bool {
	ws := c.words
	switch {
	case hasWord(ws):
		return false
	case ws.Has(words.Number), strings.ContainsFunc(c.text, isOtherDigit):
		return true
	}
	isLetterOfExercise := !c.isAfter && ws.Count(words.Letters) == 1 && ws.Has(words.Closer) // "(a)"
	return ws.Has(words.Decimal|words.Letters|words.UpTo) && !ws.Has(words.Taken|words.Queen) && !isLetterOfExercise
}

// isJunkBesideClosed reports whether a caption of a closed list looks like more of its numbers, as ", 4", "and then
// 4" and "[7, 5]" do. A single number before the brackets is allowed, as a serial number.
func (r *Reading) isJunkBesideClosed(c caption) bool {
	ws := c.words
	if !hasWord(ws) {
		return ws.Count(words.Number) > 1 || c.isAfter && ws.Has(words.Number|words.UpTo)
	}
	rest, hasRest := ws.Phrase(words.Separator, words.Opener, words.Number, words.Number, words.Closer)
	addsOne := c.isAfter && ws.Has(words.And) && r.isSmall(ws.First(words.Number)) && !ws.Unknown().Exists()
	return hasRest && rest.Get(0).Text == "[" || addsOne && c.line == r.list.below.line
}

// isSmall reports whether a word is a number that could be on the board, or on the next larger one.
func (r *Reading) isSmall(w words.Word) bool { return w.Is(words.Number) && w.Value() <= r.N+1 }

// hasBrokenPair reports whether some words look like a pair with a number missing or mistyped, such as "(3,", "(l,
// 1)", "row 2, column n/a" or "Q_3 = ?".
func hasBrokenPair(ws words.Words) bool {
	for i, w := range ws {
		if !w.Is(words.Number) {
			continue
		}
		before, after := ws[:i], ws[i+1:]
		isFirstHalf := before.Last().Is(words.Opener) && after.Get(0).Text == ","
		isSecondHalf := before.Last().Text == "," && after.Get(0).Is(words.Closer)
		label := before.TrimRight(words.Filler | words.Opener).Last()
		isAssigned := label.Is(words.Queen) && after.TrimLeft(words.Closer).Get(0).Text == "="
		if isFirstHalf || isSecondHalf || isAssigned || label.Is(words.Axis) {
			return true
		}
	}
	return false
}

// isContinuedFrom reports whether a caption above the list could be the list's first line. It could if it ends in a
// number and a mark that the list uses too, as "first 2," does above "0, 3, 1".
func (l list) isContinuedFrom(c caption) bool {
	last := c.words.Last()
	endsInSeparator := last.Is(words.Mark) && last.Text != ":" && strings.Contains(firstLine(head(l.text)), last.Text)
	item := c.words.Get(len(c.words) - 2)
	mayBeItem := item.Is(words.Number) || item.IsLetter() && c.words.Has(words.Number)
	return c.line < l.line && endsInSeparator && mayBeItem
}

// couldExtendList reports whether a caption next to an open list could hold one more of its numbers, as "five", "3
// (last)" and "and 5" could. Among unknown words a number is usually harmless, but not if it is the column that a
// board one row larger would add, such as 4 beside the columns 0 to 3.
func (r *Reading) couldExtendList(c caption) bool {
	l, unread := r.list, c.words.TrimLeft(words.Mark).TrimRight(words.Mark)
	followsOnLine := c.isAfter && c.line == l.below.line
	leadsOnLine := !c.isAfter && c.line == l.line
	isOpenEnded := l.hasNumberToALine() || !r.isFull() || r.isSquares()
	if !isOpenEnded && !followsOnLine && !leadsOnLine {
		return false
	}
	if len(unread) == 1 && unread.Has(words.Letters) && c.isAfter && l.hasNumberToALine() {
		return !unread.Has(words.Known) || unread.Has(words.Spelled)
	}
	isAllKnown, isLabel := !unread.Unknown().Exists(), leadsOnLine && endsInLabel.matches(c.text)
	for i, w := range unread {
		isNextColumn := r.kind == columnList && w.Value() == r.N+l.firstColumn && !isLabel
		isSuspect := r.isSmall(w) || w.Is(words.Number) && followsOnLine
		isBrokenItem := w.Is(words.Number) && leadsOnLine && r.kind == pairList && unread.Get(i-1).Is(words.Opener)
		if isSuspect && (isAllKnown || i == 0 || isNextColumn) || isBrokenItem {
			return true
		}
	}
	return false
}

var endsInLabel = pattern{source: `[:=] +[\[({]*$`}

// checkNoMistypedItem is for an open list with an item to a line. It refuses the line above or below
// if that differs from an item by one character, even if it could pass for a word or a border.
func (l list) checkNoMistypedItem() error {
	first, _, hasLines := strings.Cut(head(l.withLead.text), "\n")
	if l.isClosed || !hasLines && l.lead() != "" {
		return nil
	}
	above := passage{lastLine(tail(strings.TrimSuffix(l.above.text, l.lead()))), l.line - 1}
	_, below, _ := strings.Cut(head(l.below.text), "\n")
	for _, p := range []passage{above, {strings.TrimSpace(firstLine(below)), l.below.line + 1}} {
		isStatement := l.isStatedOn(p.line) || strings.HasPrefix(p.text, "#") && len(p.text) > 1
		if p.text != "" && !isStatement && !l.isSizeOrClosingZero(p) && differByOne(outline(p.text), outline(first)) {
			return p.errorf(mayBeData, excerpt(p.text))
		}
	}
	return nil
}

// outline returns a line with 9 for each number and a for each letter, so that all the items of a list are alike. For
// example, "(0, 12)" and "(3, 1)" both give "(9, 9)".
func outline(text string) (kinds []rune) {
	for _, c := range strings.TrimSpace(text) {
		switch {
		case unicode.IsLetter(c):
			kinds = append(kinds, 'a')
		case !isDigit(c):
			kinds = append(kinds, c)
		case len(kinds) == 0 || kinds[len(kinds)-1] != '9':
			kinds = append(kinds, '9')
		}
	}
	return kinds
}

// differByOne reports whether inserting, deleting or replacing at most one character makes a into b.
func differByOne(a, b []rune) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	restOfA, restOfB := a[min(1, len(a)):], b[min(1, len(b)):]
	return slices.Equal(restOfA, restOfB) || slices.Equal(restOfA, b) || slices.Equal(a, restOfB)
}
