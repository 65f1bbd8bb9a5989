package forms

import (
	"strings"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// A caption is a line that is not data, or the text before or after the data on a line.
type caption struct {
	passage
	words   words.Words // those of its statements are marked as taken
	isAfter bool        // it comes after the data
}

// quote returns a caption's text from one of its words to another.
func (c caption) quote(from, to words.Word) string { return excerpt(c.text[from.At:to.End()]) }

// unread returns the caption's text, with spaces in place of the words that are taken.
func (c caption) unread() string {
	text := []byte(c.text)
	for _, w := range c.words {
		if w.Is(words.Taken) {
			copy(text[w.At:], strings.Repeat(" ", len(w.Text)))
		}
	}
	return string(text)
}

// Captions are all the words around a board, and what they state.
type captions struct {
	all []caption
	statements
}

const (
	maxCaptions     = 1000
	maxCaptionBytes = 2000 // of each
)

// listEnd matches what is left of a list's line without its numbers, such as "];" or R's "[1] ".
var listEnd = pattern{source: `^(\.?[\s\[\](){};]+\.?[\s;]*|\.|q\(|\[1\] )$`}

// readCaptions reads the lines before and after some data that are not blank, a border, or just the end of a list.
func readCaptions(before, after []passage) (c captions) {
	for side, pieces := range [...][]passage{before, after} {
		for _, piece := range pieces {
			for l := range piece.lines {
				switch {
				case isBlank(l.text):
				case len(c.all) == maxCaptions:
					return refusedCaptions(l.errorf("more than %d lines of words around the board", maxCaptions))
				case len(l.text) < 9 && listEnd.matches(l.text), isBorder(l.text):
				case len(l.text) > maxCaptionBytes:
					const text = "%s is no part of the board, and too long for a title; leave it out"
					return refusedCaptions(l.errorf(text, excerpt(l.text)))
				default:
					c.all = append(c.all, c.read(l, side == 1))
				}
			}
		}
	}
	return c
}

func refusedCaptions(err error) captions { return captions{statements: statements{err: err}} }

// captionsAround is readCaptions for one passage on each side.
func captionsAround(before, after passage) captions {
	return readCaptions([]passage{before}, []passage{after})
}

// hasWord reports whether ws has a real word, and not just numbers, punctuation and letters that could be mistyped
// numbers, as the l of "l 3" could. A name with a value, such as "h = 0", counts as a word.
func hasWord(ws words.Words) bool {
	for i, w := range ws {
		next := ws.Get(i + 1)
		isName := w.Is(words.Letters) && (next.Is(words.Link) || next.Text == "(")
		followsNumber := w.Is(words.Glued) && ws.Get(i-1).Is(words.Number)
		leadsNumber := next.Is(words.Glued) && next.Is(words.Number)
		if isName || isLongWord(w) || isRealWord(w) && !followsNumber && !leadsNumber {
			return true
		}
	}
	return false
}

// isRealWord reports whether w is a word, and not what someone could have written for a number.
func isRealWord(w words.Word) bool {
	if !w.Is(words.Letters) || w.Is(words.NoNumber|words.Spelled) {
		return false
	}
	letters := len([]rune(w.Text))
	return letters > 2 || letters == 2 && w.Is(words.Known|words.Negation)
}

func isLongWord(w words.Word) bool { return isRealWord(w) && len(w.Text) > 2 }
