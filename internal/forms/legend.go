package forms

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var roleNames = map[class]string{queen: "a queen", blocked: "a blocked square", empty: "an empty square"}

// refuseOtherLegend refuses a caption that names a symbol of the grid, unless it gives it the role that the reader
// did. An empty square or a punctuation mark may go unexplained.
func refuseOtherLegend(r *Reading, c *caption) error {
	if r.kind != symbolGrid || !c.has(word|means) { // it may be the letters of the columns
		return nil
	}
	for i, t := range c.tokens {
		role := r.roleOf(c.tokens, i)
		if role == 0 {
			continue
		}
		said := cmp.Or(r.roleNamed(c.tokens, i, 1), r.roleNamed(c.tokens, i, -1))
		switch {
		case said == role, said == placed && role == queen:
		case said == 0 && (role == empty || t.is(mark) || strings.HasSuffix(c.text(), "?")):
		case c.has(negation) && (role == empty || role == blocked && said != empty): // "x: no queen here"
		default:
			return t.errorf("the legend %v is not followed: %v would be read as %s; write Q, x and . in the grid",
				c.span, t.span, roleNames[role])
		}
	}
	return nil
}

// roleNamed returns the nearest word for a role after token i, or before it if step is -1. The search ends with the
// clause, or at another symbol.
func (r *Reading) roleNamed(tokens []token, i, step int) class {
	const farthest = 12
	for at := i + step; 0 <= at && at < len(tokens) && (at-i)*step <= farthest; at += step {
		if strings.Contains(",;.", tokens[at].text()) || r.roleOf(tokens, at) != 0 {
			break
		}
		if said := tokens[at].class & (queen | placed | blocked | empty | negation); said != 0 {
			return said
		}
	}
	return 0
}

// roleOf returns the role of the grid's symbol that token i shows or names, or 0.
func (r *Reading) roleOf(tokens []token, i int) class {
	t := tokens[i]
	symbol, size := utf8.DecodeRuneInString(t.text())
	if size < len(t.text()) {
		symbol = symbolNames[strings.ToLower(t.text())]
	}
	if t.is(number) && !isExplained(tokens, i) || t.is(mark|letter) && !standsApart(tokens, i) {
		return 0
	}
	return cmp.Or(r.roles[symbol], r.roles[unicode.ToLower(symbol)], r.roles[unicode.ToUpper(symbol)])
}

// tokenAt returns a token of no class for an index out of range.
func tokenAt(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}

// isExplained tells the digit in "1 = queen" and "a queen is 1" from that in "Solution 1:" and "queens: 1".
func isExplained(tokens []token, i int) bool {
	before := tokenAt(tokens, i-1)
	isSerial := before.is(word) && !before.is(filler|joiner)
	isSubject := !isSerial && tokenAt(tokens, i+1).is(means|filler|quote|forWord)
	isObject := before.is(filler) && before.text() != ":" && tokenAt(tokens, i-2).is(queen)
	return isSubject || isObject
}

// standsApart tells a symbol from punctuation, and from the letter in "Q1".
func standsApart(tokens []token, i int) bool {
	t := tokens[i]
	isAttached := i > 0 && (t.before == glued && !tokens[i-1].is(opener|quote) || t.is(means))
	return !isAttached && !isDigitAt(t.whole, t.end)
}
