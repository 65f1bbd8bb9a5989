package forms

import (
	"github.com/nqueens/nqueens/internal/forms/words"
)

// Statements are what the captions say about a board. They are obeyed, or the text is refused.
type statements struct {
	size, base, order statement
	largestCount      statement // of queens or rows, as in "2 queens are given"
	err               error     // the first disagreement
}

// A statement is a number that a caption gives.
type statement struct {
	passage // its line is 0 if there is none
	value   int
}

func (s statement) isMade() bool { return s.line > 0 }

// The values of an order.
const rowFirst, columnFirst = 0, 1

// set gives one of the statements a value, which must agree with an earlier one.
func (s *statements) set(which *statement, l passage, value int, name string) {
	if !which.isMade() {
		*which = statement{l, value}
	} else if which.value != value && s.err == nil {
		const text = "%s gives a second %s, and a board has only one; correct it, or line %d"
		s.err = l.errorf(text, excerpt(l.text), name, which.line)
	}
}

func (s *statements) isStatedOn(line int) bool {
	return line == s.size.line || line == s.base.line || line == s.order.line
}

// read cuts a line into words, and takes those that make a statement or plainly mean nothing to the board.
func (s *statements) read(l passage, isAfter bool) caption {
	c := caption{l, words.Split(l.text), isAfter}
	takeUsualRule(c.words)
	if c.words.Has(words.Amount | words.Decimal) {
		takeDates(c)
		s.takeBase(c)
		s.takeSize(c)
		s.takeCounts(c)
		takeMeasures(c.words)
	}
	s.takeOrder(c)
	return c
}

// takeBase takes "1-based", "from 1", "start at 1", "the first column is 1" and "1 to 8".
func (s *statements) takeBase(c caption) {
	take := func(p words.Phrase, number words.Word) {
		isCount := p.After.Get(0).Is(words.Queen|words.Measure) && number == p.Last() // "start with one queen"
		if value := number.Value(); (value == 0 || value == 1) && !isCount {
			s.set(&s.base, c.passage, value, "first number")
			p.Take()
		}
	}
	for p := range c.words.Phrases(0, words.Number, words.Number|words.Size) {
		s.takeDashedRange(c, p)
	}
	for p := range c.words.Phrases(0, words.Number, words.UpTo, words.Number|words.Size) {
		s.takeRange(c, p)
	}
	for p := range c.words.Phrases(0, words.Amount, words.Based) {
		take(p, p.Get(0))
	}
	for p := range c.words.Phrases(words.Link, words.From, words.Amount) {
		take(p, p.Last())
	}
	for p := range c.words.Phrases(words.Harmless|words.With, words.Start, words.Amount) {
		take(p, p.Last())
	}
	for p := range c.words.Phrases(0, words.First, words.Axis|words.Based, words.Link, words.Amount) {
		take(p, p.Last())
	}
}

// takeRange takes "1 to 8", "0..7" or "1 to n", which also says how many columns there are.
func (s *statements) takeRange(c caption, p words.Phrase) {
	first, last := p.Get(0), p.Last()
	if first.Value() != 0 && first.Value() != 1 || p.After.Get(0).Text == "-" {
		return
	}
	s.set(&s.base, c.passage, first.Value(), "first number")
	if last.Is(words.Number) {
		s.set(&s.size, c.passage, last.Value()-first.Value()+1, "size")
	}
	p.Take()
}

// takeDashedRange takes the "1-8" of "columns are numbered 1-8". With no such words it could be a pair.
func (s *statements) takeDashedRange(c caption, p words.Phrase) {
	subject := p.Before.TrimRight(words.Harmless | words.Link | words.From).Last()
	if p.Get(1).Text == "-" && subject.Is(words.Axis|words.Index) {
		s.takeRange(c, p)
	}
}

// takeOrder takes a heading such as "(row, col)", "col_index;row_index" or "column, then row".
func (s *statements) takeOrder(c caption) {
	for p := range c.words.Phrases(words.Mark|words.Before|words.Suffix|words.Queen, words.Axis, words.Axis) {
		first, second := p.Get(0), p.Last()
		// "one in each row, column and diagonal" and "columns, row by row" are no headings.
		isOfList := p.Before.TrimRight(words.Filler).Last().Is(words.Each) || p.After.Get(0).Is(words.Each)
		if first.Is(words.Row) == second.Is(words.Row) || p.Has(words.And) || isOfList {
			continue
		}
		order := rowFirst
		if first.Is(words.Column) {
			order = columnFirst
		}
		s.set(&s.order, c.passage, order, "order")
		p.Take()
	}
}
