package forms

import (
	"slices"
	"strings"
)

// requireQueenLabel makes sure that a puzzle's squares are meant as queens, if the form does not show it. From the
// last clause above them that speaks of queens, or else from the top, every word must be known.
func requireQueenLabel(r *Reading) error {
	couldBeBlocks := r.roles['1'] == queen || r.list != nil && r.Blocked.Len == 0
	if !r.hasOpenRows() || r.Queens.Len == 0 || !couldBeBlocks {
		return nil
	}
	var unknown, unknownInClause span
	for c := range r.captions {
		for _, t := range r.wordsAboutData(c) {
			switch {
			case !r.isKnown(t, c):
				unknown, unknownInClause = t.span, t.span
			case t.is(stop) || t.text() == ",":
				unknownInClause = span{}
			case t.is(queen|placed) && t.end <= r.data.start:
				unknown = unknownInClause
			}
		}
		if !c.has(negation) { // a denial may run on into the next line
			unknownInClause = span{}
		}
	}
	if unknown.source == nil {
		return nil
	}
	return unknown.errorf(`this would be read as queens, and %v could mean otherwise; label queens just "Queens:", `+
		"or draw a grid with x for blocked squares", unknown)
}

// wordsAboutData returns those words of a caption that may say what the data are. After the data, that is the rest of
// their sentence, or one that points back or denies. A caption that explains -1 is about the open rows.
func (r *Reading) wordsAboutData(c *caption) []token {
	isDenial := c.has(negation) && !c.has(gameRule)
	if strings.Contains(c.text(), "-1") || c.distance > 0 && !c.has(pointer) && !isDenial {
		return nil
	}
	if end := slices.IndexFunc(c.tokens, func(t token) bool { return t.is(stop) }); end >= 0 && c.start >= r.data.end {
		return c.tokens[:end]
	}
	return c.tokens
}

// isKnown reports whether a token leaves the squares as queens. Within a table, a letter may say what a square is.
func (r *Reading) isKnown(t token, c *caption) bool {
	switch {
	case t.is(known):
		return true
	case t.is(letter):
		return !t.is(times) && c.span != r.data
	}
	return !t.is(word) || t.is(empty) && r.kind == symbolGrid
}
