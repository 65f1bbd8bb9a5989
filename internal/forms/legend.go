package forms

import (
	"iter"
	"strings"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// A legend is a symbol and what a caption says that it means, as in "x = blocked" or "queens are marked Q".
type legend struct {
	symbol  string
	meaning words.Words
	all     words.Words
}

// checkLegends refuses a legend that gives one of a grid's symbols another role than it was read in.
func (r *Reading) checkLegends() error {
	if r.kind != symbolGrid {
		return nil
	}
	for _, c := range r.captions.all {
		for l := range legendsIn(c.words) {
			if !r.symbols.all.contains(l.symbol) && roleOf(l.symbol) == unknown {
				continue // such as the "a" of "a queen"
			}
			if !r.agreesWith(l) {
				return r.legendError(c, c.quote(l.all[0], l.all.Last()), l.symbol)
			}
			r.hasQueenLegend = r.hasQueenLegend || r.symbols.queens.contains(l.symbol)
			l.all[:1].Take()
			l.all.TakeOnly(roleWords | words.Negation | words.Times)
		}
		// However it is worded, a line that speaks of a puzzle's crosses must say that they are blocked.
		for _, w := range c.words {
			symbol, isSymbol := symbolOf(w)
			isBlocked := isSymbol && w.Is(words.Letters) && r.symbols.blocked.contains(symbol)
			if isBlocked && !r.isFull() && !c.words.Has(words.Blocked|words.Negation) {
				return r.legendError(c, excerpt(c.text), symbol)
			}
		}
	}
	return nil
}

func (r *Reading) legendError(c caption, legend, symbol string) error {
	role := "an empty square"
	if r.symbols.queens.contains(symbol) {
		role = "a queen"
	} else if r.symbols.blocked.contains(symbol) {
		role = "a blocked square"
	}
	const text = "the legend %s is not followed: %q would be read as %s; %s"
	return finalError{c.errorf(text, legend, symbol, role, usualSymbols)}
}

func (r *Reading) agreesWith(l legend) bool {
	isNegated := l.meaning.Has(words.Negation)
	saysBlocked := l.meaning.Has(words.Blocked) != isNegated // "not allowed", but not "not blocked"
	saysEmpty := l.meaning.Has(words.Empty) && !saysBlocked || isNegated && l.meaning.Has(words.Queen|words.Placed)
	saysQueen := l.meaning.Has(words.Queen|words.Placed) && !saysBlocked && !saysEmpty
	switch {
	case r.symbols.queens.contains(l.symbol):
		return saysQueen
	case r.isFull():
		return !saysQueen || !r.symbols.all.contains(l.symbol)
	case r.symbols.blocked.contains(l.symbol):
		return saysBlocked
	}
	return saysEmpty || !r.symbols.all.contains(l.symbol)
}

// symbolOf returns the symbol of a grid that a word could stand for.
func symbolOf(w words.Word) (symbol string, ok bool) {
	if w.Is(words.Taken | words.Opener | words.Closer | words.Quote | words.Separator | words.Link) {
		return "", false
	}
	if symbol, isName := words.SymbolNamed(w.Text); isName {
		return symbol, true
	}
	return w.Text, w.Exists() && (len([]rune(w.Text)) == 1 || roleOf(w.Text) != unknown)
}

const roleWords = words.Queen | words.Placed | words.Empty | words.Blocked

// legendsIn yields the legends among some words.
func legendsIn(ws words.Words) iter.Seq[legend] {
	return func(yield func(legend) bool) {
		for i := range ws {
			symbol, ok := symbolOf(ws[i])
			const mayTouch = words.Opener | words.Quote | words.Separator | words.Link | words.Filler
			isPunctuation := ws[i].Is(words.Glued) && !ws.Get(i-1).Is(mayTouch)
			if !ok || isPunctuation {
				continue
			}
			l, ok := symbolThenMeaning(ws, i)
			if !ok {
				l, ok = meaningThenSymbol(ws, i)
			}
			if l.symbol = symbol; ok && !yield(l) {
				return
			}
		}
	}
}

// symbolThenMeaning reads "x = blocked", "1 means a wall", "dots are free" and "Q queen", with the symbol at i.
func symbolThenMeaning(ws words.Words, i int) (legend, bool) {
	rest := ws[i+1:].TrimLeft(words.Quote | words.Square)
	if rest.Get(0).Is(words.Glued) && strings.EqualFold(rest.Get(0).Text, "s") { // "the x's", "1s"
		rest = rest[1:]
	}
	link := rest.Get(0)
	isLinked := link.Is(words.Link|words.Means|words.For) || link.Text == "-" && !link.Is(words.Glued)
	if isLinked {
		rest = rest[1:]
	}
	meaning := clauseOf(rest)
	l := legend{meaning: meaning, all: ws[i : len(ws)-len(rest)+len(meaning)]}

	// After a colon or "is", several unknown words may be a title, as in "Thread 1: all done". But a single unknown
	// word, as in "x: swamp", is taken for the symbol's meaning.
	previous := ws[:i].TrimRight(words.Filler).Last()
	isNumbered := previous.Is(words.Measure|words.Axis) && ws[i].Is(words.Number)
	startsClause := !previous.Exists() || previous.Is(words.Mark|words.Known|words.Taken) && !isNumbered
	content := meaning.TrimLeft(words.Filler)
	switch {
	case !meaning.Has(words.Letters):
		return l, false
	case link.Is(words.Means):
		return l, true
	case !isLinked:
		return l, startsClause && ws[i].IsLetter() && content.Get(0).Is(roleWords)
	}
	return l, startsClause && (meaning.Has(roleWords|words.Negation) || len(content) == 1 && !content.Has(words.Harmless))
}

// clauseOf returns words up to a comma, the end of a sentence, or the symbol of the next legend.
func clauseOf(ws words.Words) words.Words {
	ws = ws.Until(words.Separator | words.Stop | words.Closer | words.And)
	for i := 1; i < len(ws); i++ {
		if _, isSymbol := symbolOf(ws[i]); isSymbol && ws.Get(i+1).Is(words.Means|words.Link) && !ws[i].Is(words.Filler) {
			return ws[:i]
		}
	}
	return ws
}

// meaningThenSymbol reads "queen = X", "the queens are the x's" and "walls are marked with 1", with the symbol at i.
func meaningThenSymbol(ws words.Words, i int) (legend, bool) {
	const between = words.Filler | words.Link | words.Means | words.With | words.Times | words.Harmless | words.Square
	before := ws[:i].TrimRight(between)
	link, next := ws[len(before):i], ws[i+1:].TrimLeft(words.Quote).Get(0)
	endsClause := !next.Exists() || next.Is(words.Separator|words.Stop|words.Closer|words.And|words.Link) ||
		next.Is(words.Glued) && next.IsLetter()
	// "Queens placed: 1" is a count.
	isLinked := link.Has(words.Means) || link.Has(words.Link) && !(ws[i].Is(words.Number) && link.Has(words.Mark))
	if !before.Last().Is(roleWords) || !isLinked || !endsClause || ws[i].Is(words.Glued) && ws[i].Is(words.Stop) {
		return legend{}, false
	}
	const startsClause = words.Separator | words.Stop | words.Sign | words.Opener | words.Taken
	start := len(before.TrimRightUntil(startsClause))
	return legend{meaning: before[start:], all: ws[start : i+1]}, true
}
