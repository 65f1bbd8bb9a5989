package forms

import (
	"iter"
	"slices"
	"strings"
)

// The limits on the text around the data.
const maxCaptions, maxCaptionBytes = 1000, 2000

// A caption is a line that is not data, or what stands beside the data on their own line.
type caption struct {
	span
	distance int     // from the data, in lines that are not blank: negative above them, and 0 beside or among them
	tokens   []token // but for those that have been understood and taken out
	stated   statements
	wasCut   bool  // some have been taken out
	err      error // of its statements, or of its length
}

// captions yields the captions from the top down, with their statements taken out. The words within a list make one
// more. Storing the captions would take many times the memory of their text.
func (r *Reading) captions(yield func(*caption) bool) {
	above, below := r.data.before(), r.data.after()
	distance := 0
	for line := range above.split("\n") {
		if line.end != above.end && line.trimmed() != "" {
			distance--
		}
	}
	for line := range above.split("\n") {
		if line.trimmed() != "" {
			if !yield(r.newCaption(line, distance)) {
				return
			}
			distance++
		}
	}
	if r.list != nil && !yield(r.list.innerWords()) {
		return
	}
	distance = 0
	for line := range below.split("\n") {
		if line.trimmed() != "" && !yield(r.newCaption(line, distance)) {
			return
		}
		if line.trimmed() != "" || distance == 0 {
			distance++
		}
	}
}

func (r *Reading) newCaption(line span, distance int) *caption {
	c := &caption{span: line, distance: distance}
	if max(distance, -distance) > maxCaptions || len(line.text()) > maxCaptionBytes {
		c.err = line.errorf("too much text around the board; give at most %d lines, each of up to %d bytes",
			maxCaptions, maxCaptionBytes)
		return c
	}
	if line.end != r.data.start { // a spreadsheet pads its lines with empty cells
		line.end = line.start + len(strings.TrimRight(line.text(), emptyCells))
	}
	c.tokens = slices.Collect(line.tokens)
	c.takeStatements(distance < 0 && (r.list != nil || r.isTinyGrid()))
	return c
}

// innerWords returns a caption of the words within a list, once each, but for those that name its rows and columns.
func (l *list) innerWords() *caption {
	c, seen := &caption{span: l.span}, map[string]bool{}
	if !strings.ContainsFunc(l.text(), func(c rune) bool { return c >= 'A' }) {
		return c
	}
	for t := range l.tokens {
		isFile := t.is(letter) && isDigitAt(t.whole, t.end)
		if t.is(word|letter|blocked) && !t.is(axis|null) && !isFile && !seen[t.text()] && len(seen) < maxCaptionBytes {
			c.tokens, seen[t.text()] = append(c.tokens, t), true
		}
	}
	return c
}

func (c *caption) has(wanted class) bool {
	return slices.ContainsFunc(c.tokens, func(t token) bool { return t.is(wanted) })
}

// precedes reports whether the caption has a token of one class, and later one of the other.
func (c *caption) precedes(a, b class) bool {
	i := slices.IndexFunc(c.tokens, func(t token) bool { return t.is(a) })
	return i >= 0 && slices.ContainsFunc(c.tokens[i+1:], func(t token) bool { return t.is(b) })
}

// isTitleWord reports whether a token is a real word: one that could be neither a number nor the way to one more.
func isTitleWord(t token) bool {
	return t.is(word) && (len(t.text()) > 2 || t.is(known)) && !t.is(amount|null|noNumber|joiner|filler)
}

func (c *caption) hasTitleWord() bool { return slices.ContainsFunc(c.tokens, isTitleWord) }

func hasTitleWord(s span) bool {
	for t := range s.tokens {
		if isTitleWord(t) {
			return true
		}
	}
	return false
}

// A phrase is a series of classes. It matches tokens of those classes with nothing but fillers between them.
type phrase []class

// matches yields the tokens of each place at which the caption has one of the phrases.
func (c *caption) matches(phrases ...phrase) iter.Seq[[]token] {
	return func(yield func([]token) bool) {
		var all []token
		for _, p := range phrases {
			if !c.has(p[len(p)/2]) {
				continue // as for most phrases, which then cost no allocation
			}
			if all == nil {
				all = c.phraseTokens()
			}
			for i := 0; i+len(p) <= len(all); i++ {
				if match := all[i : i+len(p)]; slices.EqualFunc(match, p, token.is) && !yield(match) {
					return
				}
			}
		}
	}
}

// phraseTokens returns the tokens that are no fillers, between two edges.
func (c *caption) phraseTokens() []token {
	start, end := token{span: c.at(c.start, c.start), class: edge}, token{span: c.at(c.end, c.end), class: edge}
	all := slices.Concat([]token{start}, c.tokens, []token{end})
	return slices.DeleteFunc(all, func(t token) bool { return t.is(filler) })
}

func (c *caption) says(phrases ...phrase) bool {
	for range c.matches(phrases...) {
		return true
	}
	return false
}

func spanOf(match []token) span { return match[0].at(match[0].start, match[len(match)-1].end) }

// take returns the matches of the phrases, and takes them out, so that no two share a token.
func (c *caption) take(phrases ...phrase) (taken [][]token) {
	for match := range c.matches(phrases...) {
		if !slices.ContainsFunc(match, func(t token) bool { return !t.is(edge) && !c.hasTokenAt(t.start) }) {
			taken = append(taken, match)
			c.cut(spanOf(match))
		}
	}
	return taken
}

// indexAt returns the index of the first token that does not start before an offset in the text.
func (c *caption) indexAt(offset int) int {
	i, _ := slices.BinarySearchFunc(c.tokens, offset, func(t token, offset int) int { return t.start - offset })
	return i
}

func (c *caption) hasTokenAt(offset int) bool { return c.indexAt(offset) < c.indexAt(offset+1) }

// cut takes out the tokens within a span.
func (c *caption) cut(s span) {
	c.tokens, c.wasCut = slices.Delete(c.tokens, c.indexAt(s.start), c.indexAt(s.end)), true
}

// statesTheGame reports whether a caption names rows and columns as the rules of the game do, and so gives no order.
func (c *caption) statesTheGame() bool {
	return c.has(gameRule) || c.says(phrase{each, rowWord}, phrase{each, colWord, joiner | between})
}
