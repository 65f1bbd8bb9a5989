package forms

import (
	"strings"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// checkNoNegatedStatement refuses "not 0-based" and "never (col, row)".
func (r *Reading) checkNoNegatedStatement() error {
	for _, c := range r.captions.all {
		makesOne := c.passage == r.captions.base.passage || c.passage == r.captions.order.passage
		if negation := c.words.First(words.Negation); r.isNumbered() && makesOne && negation.Exists() {
			const text = "%s could change the base or order that this line states; state only the one that holds"
			return c.errorf(text, excerpt(negation.Text))
		}
	}
	return nil
}

// checkNoOtherOrder refuses words that could give numbers another order, if no statement was read from them.
func (r *Reading) checkNoOtherOrder() error {
	for _, c := range r.captions.all {
		for sentence := range c.words.Sentences {
			for i, w := range sentence {
				if r.couldChangeOrder(sentence[:i], w, sentence[i+1:]) {
					const text = "%s in %s could mean another order; %s"
					return c.errorf(text, excerpt(w.Text), excerpt(c.text), usualOrder[r.kind])
				}
			}
		}
	}
	return nil
}

var usualOrder = [...]string{
	symbolGrid: "draw the board with row 0 on top, and leave the words out",
	columnList: `write the column of each row from the top, or pairs under "row, col" or "col, row"`,
	pairList:   `write "(row, col)" or "(col, row)" in its place, with rows from the top`,
	chessList:  "write the squares as in chess, and leave the words out",
	puzzleFile: "this form has its own, so leave the words out",
}

// couldChangeOrder judges one word of a sentence. A grid shows its own order, so only a plain reversal counts there.
func (r *Reading) couldChangeOrder(before words.Words, w words.Word, after words.Words) bool {
	switch {
	case w.Is(words.Reversal):
		return true
	case r.kind == chessList:
		return isRowAsValue(before, w, after)
	case !r.isNumbered():
		return false
	case r.kind == pairList && isXAndY(w, after):
		return true
	}
	return isFromOtherSide(before, w, after) || isColumnAsIndex(before, w, after) || isRowAsValue(before, w, after)
}

// isFromOtherSide finds "from the bottom", "from the right" and "right to left", but not "top to bottom".
func isFromOtherSide(before words.Words, w words.Word, after words.Words) bool {
	previous := before.TrimRight(words.Filler).Last()
	goesLeft := after.TrimLeft(words.Filler).Get(0).Is(words.UpTo) && after.Has(words.Position)
	return w.Is(words.Right) && (previous.Is(words.From) || goesLeft) || w.Is(words.Bottom) && !previous.Is(words.UpTo)
}

// isColumnAsIndex reports whether w says that the list has an item for each column, or that pairs start with the
// column: "each column", "the index is the column", "board[col]" or "the column is given first".
func isColumnAsIndex(before words.Words, w words.Word, after words.Words) bool {
	if !w.Is(words.Column) || w.IsLetter() || isBesideOtherAxis(before, after) {
		return false
	}
	return isIndex(before, after)
}

// isRowAsValue reports whether w could say that the list's numbers are rows, not columns, as in "rows = " or "gives
// the row". Almost any use of the word "row" could, so it reports all but the uses known to be harmless, such as
// "each row", "row 3", "rows and columns", "rows are numbered" and "fill the open rows".
func isRowAsValue(before words.Words, w words.Word, after words.Words) bool {
	if !w.Is(words.Row) || w.IsLetter() || isBesideOtherAxis(before, after) || isIndex(before, after) {
		return false
	}
	next, predicate := after.TrimLeft(words.Filler).Get(0), after.TrimLeft(words.Link|words.Harmless).Get(0)
	isOneRow := next.Is(words.Number|words.Index|words.With) || next.IsLetter()
	isRowByRow := next.Is(words.Each) && after.Get(1).Is(words.Row)
	isAboutBase := predicate.Is(words.Taken|words.From) && !next.Is(words.Mark)
	isLeftToFill := before.Last().Is(words.Empty|words.Mutual) || predicate.Is(words.Empty)
	return !isOneRow && !isRowByRow && !isAboutBase && !isLeftToFill
}

// isIndex is given the words before and after the word "row" or "column". It reports whether they make that the index
// of a list, as "each row" and "board[row]" do, or the first half of a pair, as "row first" does.
func isIndex(before, after words.Words) bool {
	isEach := before.TrimRight(words.Filler | words.Of | words.Spelled).Last().Is(words.Each)
	subject := before.TrimRight(words.Filler | words.Link | words.Means | words.Harmless).Last()
	next := after.TrimLeft(words.Filler | words.Link | words.Harmless | words.Before | words.Suffix).Get(0)
	isSubscript := before.Last().Text == "[" && after.Get(0).Text == "]"
	return isEach || subject.Is(words.Index|words.First) || next.Is(words.First) || isSubscript
}

// isBesideOtherAxis finds both words of "rows and columns" and of "each row, column and diagonal".
func isBesideOtherAxis(before, after words.Words) bool {
	const between = words.And | words.Filler | words.Separator | words.Each
	isJoined := func(gap words.Words, other words.Word) bool {
		return other.Is(words.Axis) && (gap.Has(words.And) || len(gap) == 1 && gap.Has(words.Separator))
	}
	left, right := before.TrimRight(between), after.TrimLeft(between)
	return isJoined(before[len(left):], left.Last()) || isJoined(after[:len(after)-len(right)], right.Get(0))
}

// isXAndY finds "x,y". People use x for the row about as often as for the column.
func isXAndY(w words.Word, after words.Words) bool {
	next := after.TrimLeft(words.Mark | words.And | words.Before | words.Number | words.Queen).Get(0)
	return w.IsLetter() && next.IsLetter() && strings.Contains("xy yx", strings.ToLower(w.Text+next.Text))
}

// checkFixedOrder refuses a stated base or order beside JSON or a .param file. Those forms fix their own base and
// order, so the statement could not be obeyed.
func (r *Reading) checkFixedOrder() error {
	for _, s := range []statement{r.captions.base, r.captions.order} {
		if r.kind == puzzleFile && s.isMade() {
			return finalError{s.errorf("this form has its own order and first number; leave out %s", excerpt(s.text))}
		}
	}
	return nil
}
