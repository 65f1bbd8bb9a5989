package forms

import (
	"strings"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// takeSize takes "8x8", "n = 8", "8-queens", "for 8 queens" and "number of queens: 8".
func (s *statements) takeSize(c caption) {
	take := func(p words.Phrase, number words.Word) {
		s.set(&s.size, c.passage, number.Value(), "size")
		p.Take()
	}
	for p := range c.words.Phrases(0, words.Number, words.Times, words.Number) {
		if height, width := p.Get(0), p.Last(); height.Value() > 0 && width.Value() > 0 {
			take(p, height)
			take(p, width)
		}
	}
	const between = words.Link | words.Separator | words.Closer | words.Problem | words.Size
	for p := range c.words.Phrases(between|words.Harmless, words.Size, words.Number) {
		if isSizeOfBoard(p) {
			take(p, p.Last())
		}
	}
	for p := range c.words.Phrases(0, words.Amount, words.Queen) {
		if isNameOfProblem(p) {
			take(p, p.Get(0))
		}
	}
	for p := range c.words.Phrases(words.Link|words.Opener|words.Stop, words.Queen|words.For, words.Number) {
		if isArgument(p) {
			take(p, p.Last())
		}
	}
}

// isSizeOfBoard reports whether a phrase such as "size of the board: 8" states the size.
func isSizeOfBoard(p words.Phrase) bool {
	number, previous, next := p.Last(), p.Get(len(p.Words)-2), p.After.Get(0)
	switch {
	case p.Before.TrimRight(words.Filler).Last().Is(words.OtherSize): // "population size: 100"
		return false
	case p.Count(words.Harmless) > 1: // "n should be at least 4"
		return false
	case number.Is(words.Glued) && previous.IsLetter(): // the chess square n4
		return false
	case number.Is(words.Glued) && p.Has(words.Link) && strings.Contains("_*-`", previous.Text): // "n = _9"
		return false
	case next.Is(words.Glued) && next.Is(words.Letters): // "n = 4m"
		return false
	}
	return number.Value() >= 0
}

// isNameOfProblem tells a size, as in "8-queens" or "for 8 queens", from a count, as in "add 2 queens".
func isNameOfProblem(p words.Phrase) bool {
	isOneWord := p.Last().Is(words.Glued)
	isAlone := p.Before.AreAll(words.Mark) && p.After.AreAll(words.Mark) && !p.After.Has(words.Link)
	isIntroduced := p.Before.TrimRight(words.Filler).Last().Is(words.For)
	return len(p.Last().Text) > 1 && (isOneWord || isAlone || isIntroduced || p.After.Get(0).Is(words.Problem))
}

// isArgument reports whether a line ends in "for 8", "nqueens(8)", "how many queens? 8" or "number of queens: 8".
// A plain "queens: 2" may be a count of those that are placed.
func isArgument(p words.Phrase) bool {
	if !p.After.AreAll(words.Mark) || len(p.Last().Text) > 3 || p.Last().Value() < 2 {
		return false
	}
	if p.Get(0).Is(words.For) {
		return !p.Has(words.Link)
	}
	isCall := p.Has(words.Opener) && p.After.Has(words.Closer)
	isAsked := p.Has(words.Link|words.Stop) && p.Before.Has(words.HowMany|words.Size) && !p.Before.Has(words.Placed)
	return len(p.Get(0).Text) > 1 && (isCall || isAsked)
}

// takeCounts takes the numbers of "2 queens", "4 rows" and "queens: 2". Such a count is not the size, since it may
// count only the queens placed so far. The largest is kept, so that checkSize can refuse it if it exceeds the size.
func (s *statements) takeCounts(c caption) {
	take := func(number words.Words) {
		if value := number[0].Value(); value > s.largestCount.value {
			s.largestCount = statement{c.passage, value}
		}
		number.Take()
	}
	for p := range c.words.Phrases(0, words.Amount, words.Queen|words.Axis) {
		// In "Q1 Q2" and in "row 1 column 2", the number belongs to the word before.
		isLabelled := p.Before.TrimRight(words.Sign | words.Filler).Last().Is(words.Queen | words.Axis)
		isRank := p.Get(0).Is(words.Glued) && p.Before.Last().IsLetter()
		if !isLabelled && !isRank && len(p.Last().Text) > 1 && p.Get(0).Value() >= 0 {
			if p.Last().Is(words.Axis) {
				p.Words[1:].Take()
			}
			take(p.Words[:1])
		}
	}
	for p := range c.words.Phrases(words.Placed, words.Queen, words.Link, words.Number) {
		if isPlural := len(p.Get(0).Text) > 2; isPlural && p.Last().Value() > 1 && !isFollowedByNumber(p.After) {
			take(p.Words[len(p.Words)-1:])
		}
	}
}
