package forms

import (
	"cmp"
	"slices"
	"strings"
)

// findOpenBracket returns the innermost square bracket or brace that is never closed, as in a text that is cut off.
func findOpenBracket(text span) (bracket span, found bool) {
	var open []int32
	for bracket := range text.brackets("[]{}") {
		if strings.Contains("[{", bracket.text()) {
			open = append(open, int32(bracket.start))
		} else if len(open) > 0 {
			open = open[:len(open)-1]
		}
	}
	if len(open) == 0 {
		return span{}, false
	}
	at := int(open[len(open)-1])
	return text.at(at, at+1), true
}

const neverClosed = "a bracket is never closed; close it, or paste the rest of the text"

// refuseOtherSquares refuses a caption with a list that looks like squares, unless the data have those squares. Then
// it takes the list out.
func refuseOtherSquares(r *Reading, c *caption) error {
	if c.span == r.data || !c.has(number) {
		return nil
	}
	for _, l := range c.lists() {
		if !r.looksLikeSquares(&l) {
			continue
		}
		switch {
		case r.agrees(&l, 0) || r.agrees(&l, 1):
			c.cut(l.span)
		case len(l.numbers()) >= r.N*l.width && r.N > maxTinyGrid:
			return l.errorf("a second board is here: %v; give one board at a time", l.span)
		default:
			return l.errorf("%v names a square apart from the board; give all the squares in one grid or list", l.span)
		}
	}
	return nil
}

// lists returns the lists of a caption that do not overlap, the weightiest first. Statements are not among them.
func (c *caption) lists() (lists []list) {
	all := scan(c.span)
	all.values = slices.DeleteFunc(all.values, func(v value) bool { return !c.hasTokenAt(int(v.start)) })
	candidates := slices.SortedStableFunc(all.candidates, func(a, b list) int { return cmp.Compare(b.weight, a.weight) })
	isUsed := make([]bool, len(c.text()))
	for _, l := range candidates {
		if bytes := isUsed[max(0, l.start-c.start) : min(l.end, c.end)-c.start]; !slices.Contains(bytes, true) {
			lists = append(lists, l)
			copy(bytes, slices.Repeat([]bool{true}, len(bytes)))
		}
	}
	return lists
}

// looksLikeSquares tells a list of squares from a date, a score or the labels of a grid's columns. If the list is
// one pair, it sets its width.
func (r *Reading) looksLikeSquares(l *list) bool {
	numbers, separator := l.numbers(), l.punctuation().text
	greatest := boundsOf(numbers).greatest
	isNear := greatest <= r.N+1
	isLikeData := r.list != nil && !r.list.isClosed() && len(l.values) > 1 && separator == r.list.punctuation().text
	switch {
	case r.kind == symbolGrid && r.isHeading(l):
		return false
	case isLikeData && greatest <= r.N+len(numbers):
		return true // the two would make one board
	case l.isChess():
		return len(numbers) > 1 || isNear && l.last().letter >= 'a' && int(l.last().letter-'a') <= r.N
	case l.width > 1:
		return l.gaps[l.values[l.width-1].gap].text == "," || isNear && l.punctuation().class&axis != 0
	case len(l.values) == 2:
		l.width = 2
		return r.looksLikePair(l, isNear)
	case isPermutation(numbers):
		return len(numbers) >= minBareNumbers || len(l.values) > 2
	}
	isPlain := separator == "" || separator == ","
	return len(l.values) > 2 && isPlain && (l.isClosed() || isNear && len(numbers) >= minBareNumbers)
}

// looksLikePair knows "(2, 3)", "2,3", "Row 2: 3", and "2 3" on a line of its own unless it starts with the size.
func (r *Reading) looksLikePair(l *list, isNear bool) bool {
	switch l.punctuation().text {
	case ",":
		before := strings.TrimRight(l.before().text(), " ")
		return isNear && l.last().before == glued || strings.TrimRight(before, "([{") != before
	case ":":
		return l.axisOf(0) != 0
	case "":
		startsLine := l.start == 0 || l.whole[l.start-1] == '\n'
		return isNear && startsLine && (l.start > r.data.end || int(l.values[0].n) != r.N && r.N > maxTinyGrid)
	}
	return false
}

// isHeading reports whether a list numbers the columns of a grid.
func (r *Reading) isHeading(l *list) bool {
	numbers := l.numbers()
	isRising := slices.IsSortedFunc(numbers, func(a, b value) int { return cmp.Compare(a.n, b.n) })
	return len(numbers) >= r.N && isRising && isPermutation(numbers) && !l.isClosed()
}

// agrees reports whether a list in a caption, counted from the given base, has only squares that the data have. Beside
// a bare list it could as well be more of that, unless it is the whole board again. Only a whole board may be given
// again as columns from another base.
func (r *Reading) agrees(l *list, base int) bool {
	squares := columnSquares(l.numbers(), base, r.goal)
	if l.width > 1 || l.isChess() {
		squares = l.squares(r.N, base, l.order() == colWord)
	} else if len(l.numbers()) != r.N || r.kind == columnList && base != r.base && r.Queens.Len < r.N {
		return false
	}
	couldBeMore := r.list != nil && !r.list.isClosed() && squares.Len < r.N || r.isTinyGrid()
	return !couldBeMore && r.has(squares)
}

// maxNumberLines is how many lines of bare numbers, such as a contest's input has, may stand on each side of a grid.
const maxNumberLines = 3

// refuseExtraRow refuses a caption beside a grid that has one more row in it, or another position, or is one of so
// many lines of numbers that the grid may be a part of those. Beside a tiny grid, any line must be words.
func refuseExtraRow(r *Reading, c *caption) error {
	if r.list != nil {
		return nil
	}
	other := Reading{goal: r.goal}
	if found, _ := findFEN(&other, c.span); found && (other.Queens.Len != r.Queens.Len || !r.has(other.Queens)) {
		return c.errorf("a second board starts here; give one at a time")
	}
	isSize := len(c.tokens) == 1 && c.tokens[0].value == r.N
	isScrap := c.has(number) && (max(c.distance, -c.distance) > maxNumberLines || r.kind == puzzleFile)
	if r.isTinyGrid() {
		isScrap = c.has(number) || !c.wasCut && !c.has(null) && strings.Trim(c.text(), "[]{}()\"'`, \t") != ""
	}
	if isScrap && !c.hasTitleWord() || !isSize && !c.wasCut && r.hasRowIn(c.span) {
		return c.errorf("%v could be a row, or part of a second board; correct it or leave it out", c.span)
	}
	return nil
}

// hasRowIn reports whether a caption has a row that is written as the grid's are, with a queen, a block or bars. A short
// one must be the whole caption, and have an empty square too.
func (r *Reading) hasRowIn(caption span) bool {
	isPiece := func(c rune) bool { return r.roles[c]&(queen|blocked) != 0 || c == 'x' }
	isEmpty := func(c rune) bool { return r.roles[c] == empty }
	for run := range r.layout.runs(caption) {
		row := run.rows[0]
		isLong := row.width >= r.N || row.span == caption && strings.ContainsFunc(row.cells, isEmpty)
		hasPiece := strings.ContainsFunc(row.cells, isPiece) && strings.Trim(row.cells, "#*") != ""
		if isLong && (hasPiece || row.separator == "|" && !isRuling(row.text())) {
			return true
		}
	}
	return false
}
