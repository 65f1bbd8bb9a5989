package forms

import (
	"cmp"
	"regexp"
	"slices"
)

// A statement is what a caption says about the size, the base or the order.
type statement struct {
	value int
	at    span // it has no source if nothing is stated
}

func (s statement) isMade() bool { return s.at.source != nil }

// statements has a statement for each subject. The order is 1 if the column comes first, and otherwise 0.
type statements struct{ size, base, order statement }

func (s statements) isColumnFirst() bool { return s.order.value == 1 }

// or returns s, with the statements of other for those that s does not make.
func (s statements) or(other statements) statements {
	return statements{cmp.Or(s.size, other.size), cmp.Or(s.base, other.base), cmp.Or(s.order, other.order)}
}

// add records a statement, and refuses one that differs from an earlier one.
func (s *statement) add(more statement, subject string) error {
	if s.isMade() && more.isMade() && s.value != more.value {
		return more.at.errorf("%v gives a second %s; state just one", more.at, subject)
	}
	*s = cmp.Or(*s, more)
	return nil
}

var (
	sizePhrases = []phrase{
		{several, times, several},                  // 8x8
		{size, amount},                             // n = 8
		{size, problem | opener | closer, number},  // size of the board: 8
		{howMany, queen, amount},                   // number of queens: 8
		{forWord, several, queen},                  // for 8 queens
		{several, nQueens},                         // 8-queens
		{several, queen, problem},                  // 8 queens puzzle
		{edge, several, queen, edge},               // 8 queens
		{problem, forWord, several, edge},          // solution for 8
		{queen | forWord, opener, several, closer}, // solve(8)
	}
	basePhrases = []phrase{
		{colWord | entry | numbered | from, bit, upTo, several}, // columns 1 to 8, which is a size too
		{bit, based},          // 1-based
		{from, bit},           // starting at 1
		{first, colWord, bit}, // the first column is 1
		{colWord, bit, first}, // column 1 is the leftmost
	}
	orderPhrases = []phrase{
		{rowWord, colWord}, {rowWord, between, colWord}, {rowWord, between, between, colWord},
		{colWord, rowWord}, {colWord, between, rowWord}, {colWord, between, between, rowWord},
	}
	// These say nothing, though a part of each would.
	idlePhrases = []phrase{
		{otherSize, size},         // population size
		{upTo, reversal},          // top to bottom
		{negation, blocked},       // no walls
		{blocked, null},           // blocked: none
		{blocked, opener, closer}, // blocked: []
	}
	rowOfColumn = regexp.MustCompile(`(?i)(row|col|column)s? of `) // which gives no order of pairs
)

// takeStatements takes the statements out of a caption. If isNumberSize, a number alone on its line is a size.
func (c *caption) takeStatements(isNumberSize bool) {
	c.take(idlePhrases...)
	isDenied := c.has(negation) && !c.statesTheGame()
	c.takeBase()
	c.takeOrder()
	if isDenied && (c.stated.base.isMade() || c.stated.order.isMade()) {
		c.err = c.errorf(`%v could deny the base or order; state only what is true, such as "1-based"`, c.span)
	}
	c.takeSize(isNumberSize)
}

func (c *caption) state(s *statement, subject string, value int) {
	c.err = cmp.Or(c.err, s.add(statement{value, c.span}, subject))
}

func (c *caption) takeBase() {
	for _, match := range c.take(basePhrases...) {
		base := match[slices.IndexFunc(match, func(t token) bool { return t.is(bit) })].value
		c.state(&c.stated.base, "base", base)
		if last := match[len(match)-1]; last.is(several) {
			c.state(&c.stated.size, "size", last.value+1-base)
		}
	}
}

func (c *caption) takeOrder() {
	if !c.has(axis) || c.statesTheGame() || rowOfColumn.MatchString(c.text()) {
		return
	}
	for _, match := range c.take(orderPhrases...) {
		if match[0].is(colWord) {
			c.state(&c.stated.order, "order", 1)
		} else {
			c.state(&c.stated.order, "order", 0)
		}
	}
}

// takeSize takes out the sizes. They count for nothing on a line that counts solutions, which may be of any board.
func (c *caption) takeSize(isNumberSize bool) {
	matches := c.take(sizePhrases...)
	if isNumberSize {
		matches = append(matches, c.take(phrase{edge, number, edge})...)
	}
	if c.says(phrase{amount, solutions}, phrase{solutions, amount}) {
		c.take(phrase{several, queen})
		return
	}
	for _, t := range slices.Concat(matches...) {
		if t.is(amount | number) {
			c.state(&c.stated.size, "size", t.value)
		}
	}
}

// readStatements collects the statements of all the captions.
func (r *Reading) readStatements() error {
	var own statements
	for c := range r.captions {
		s := c.stated
		err := cmp.Or(c.err, own.size.add(s.size, "size"), own.base.add(s.base, "base"), own.order.add(s.order, "order"))
		if err != nil {
			return err
		}
	}
	r.stated = own.or(r.stated)
	return nil
}

// refuseOtherStatement refuses a size, base or order that the data cannot obey.
func refuseOtherStatement(r *Reading) error {
	size, base, order := r.stated.size, r.stated.base, r.stated.order
	otherAxis := colWord // than the one that is stated to come first
	if r.stated.isColumnFirst() {
		otherAxis = rowWord
	}
	switch {
	case size.isMade() && size.value != r.N:
		return size.at.errorf("the size is given as %d, but the board is %d×%[2]d; correct one of them", size.value, r.N)
	case r.kind == chessList && base.isMade() && base.value == 0:
		return base.at.errorf("ranks count from 1; leave out %v", base.at)
	case r.kind == columnList && (r.stated.isColumnFirst() || order.isMade() && r.list.hasItemToALine()):
		return order.at.errorf("this heading is for pairs, and a column list goes row by row; leave out %v", order.at)
	case r.kind == pairList && order.isMade() && r.list.order() == otherAxis:
		return order.at.errorf("the pairs and their heading do not all give one order; leave out %v", order.at)
	case r.kind == puzzleFile && (base.isMade() || r.stated.isColumnFirst()):
		at := cmp.Or(base.at, order.at)
		return at.errorf("this form has its own order and first number; leave out %v", at)
	}
	return nil
}
