package forms

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Captions are the words around a board. Some state its size, or how its numbers count, and those are
// taken out to be obeyed. The rest is for rules.go to judge.
type captions struct {
	size, base, order statement
	all               []caption
	err               error // the first disagreement
}

// A statement is a number that a caption gives.
type statement struct {
	line  // its number is 0 if there is none
	value int
}

func (s statement) isMade() bool { return s.number > 0 }

// set gives one of the statements a value, which must agree with an earlier one.
func (c *captions) set(s *statement, l line, value int, name string) {
	if !s.isMade() {
		*s = statement{l, value}
	} else if s.value != value && c.err == nil {
		c.err = l.errorf("%s gives a second %s, and a board has only one; see line %d", excerpt(l.text), name, s.number)
	}
}

func (s statement) checkSize(n int) error {
	if s.isMade() && s.value != n {
		const text = "the size is given as %d, but the board is %d×%[2]d; correct one of them"
		return finalError{s.errorf(text, s.value, n)}
	}
	return nil
}

// The values of an order.
const rowFirst, columnFirst = 0, 1

// A caption is a line, or the words before or after the data on a line.
type caption struct {
	line
	unread string // in lower case, without its statements and its harmless phrases
}

const (
	maxCaptions     = 1000
	maxCaptionBytes = 2000 // of each; regular expressions are too slow for megabytes

	numberWords = `zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`
	axisSuffix  = `(?:[ _]?(?:number|index))?`
	rowWord     = `(?:\w+_)?(r)(?:ows?)?` + axisSuffix
	colWord     = `(?:\w+_)?(c)(?:ols?|olumns?)?` + axisSuffix
)

// These match lower case. Each group captures a value.
var (
	baseStatement = pattern{source: `\b(0|1|zero|one)[-_ ]?(?:based|index\w*)` + // 1-based
		`|\b(?:from|base|origin|offset|start\w* (?:at|with)|first \w+ is)[ =:]+(0|1|zero|one)\b` + // from 0
		`|\b([01]) ?(?:\.\.|to) ?(?:\d+|n)\b`} // 1..8
	sizeStatement = pattern{source: `\b([1-9]\d*)(?: ?[x×*] ?|[ -]by[ -])([1-9]\d*)\b` + // 8x8
		`|\b(?:n|\w*size|dimension|order|width|height)\b(?:[\s=:,;"')]|->|is|of|the|board)*(\d+)(?: ?[x×] ?(\d+))?` +
		`|\b(?:\w*queens[\s=:?(]+|for )(\d{1,3})\W*$` + // n = 8, and Number of queens: 8
		`|\b(\d+|` + numberWords + `)[ -]?(?:queens?(?:\W*$|,| (?:problem|puzzle|solution|board|on)s?\b)` +
		`|(?:rows|columns|element|damen|reines|reinas)\b)`} // 8 queens, but not "no two queens attack"
	orderStatement = pattern{source: `\b(?:` + rowWord + `\W+` + colWord + `|` + colWord + `\W+` + rowWord + `)\b`}

	// These match numbers that are no part of a board, and rows that give no order.
	harmlessNumbers = pattern{source: `\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?:[ t][\d:]{4,8})?` +
		`|\b(?:\d\d:\d\d:\d\d|\d+\.\d+ ?m?s|\d+ ?ms|in \d+ ?s)\b` + // dates, and times
		`|\b(?:solution|answer|puzzle|problem|case|test|run|example|step)[ #]+\d+` +
		`(?:(?: of |/)\d+)?(?: *[:)]|\W*$|,? +\D)` +
		`|^\W*[#*=] *\d+\W*$|^\s*\d+[.:)]\s*$` + // serial numbers
		`|\b(?:solutions|total|found|answer)[ :]+\d+[\s,;"]*$|(?:^|\pL )\d+ (?:solutions?|boards?)\b` + // totals
		`|\b(?:population|sample|tournament|batch) size\W*\d+|\b\d+ (?:queens placed|attack\w*|conflicts?)\b`}
	harmlessRows = pattern{source: `\b(?:rows and columns|row first|(?:each|every|per|by|same|a) row(?:,? col\w*)?)\b`}
)

var listEnd = pattern{source: `^(\.?[\s\[\](){};]+\.?[\s;]*|\.|q\(|\[1\] )$`}

// readCaptions reads the lines of some text that are not blank, a border, or just the end of a list.
func readCaptions(pieces ...line) (c captions) {
	for _, piece := range pieces {
		for l := range piece.lines {
			if len(c.all) == maxCaptions && !isBlank(l.text) {
				return captions{err: l.errorf("more than %d lines of words around the board", maxCaptions)}
			}
			if !isBlank(l.text) && !(len(l.text) < 9 && listEnd.matches(l.text)) && !isBorder(l.text) {
				c.add(l)
			}
		}
	}
	return c
}

// add reads one more caption, and returns what is unread of it.
func (c *captions) add(l line) (unread string) {
	unread = strings.ToLower(l.text[:min(len(l.text), maxCaptionBytes)])
	for _, word := range baseStatement.take(&unread) {
		c.set(&c.base, l, valueOf(word), "first number")
	}
	if strings.ContainsFunc(unread, isDigit) {
		harmlessNumbers.take(&unread)
	}
	harmlessRows.take(&unread)
	for _, word := range sizeStatement.take(&unread) {
		c.set(&c.size, l, valueOf(word), "size")
	}
	for axes := range slices.Chunk(orderStatement.take(&unread), 2) {
		c.set(&c.order, l, oneIf(axes[0] == "c"), "order")
	}
	c.all = append(c.all, caption{l, unread})
	return unread
}

// valueOf returns the value of "8" or "eight".
func valueOf(word string) int {
	if value := slices.Index(strings.Split(numberWords, "|"), word); value >= 0 {
		return value
	}
	value, _ := strconv.Atoi(word) // a huge number gives the largest int
	return value
}

// knownWords say nothing that could turn a list of queens into something else.
var knownWords = []string{
	"queen", "queens", "q", "qs", "nqueens", "n", "position", "positions", "coordinates", "pairs", "list",
	"place", "placed", "preplaced", "pre", "fixed", "given", "initial", "starting", "clue", "clues",
	"board", "chessboard", "chess", "puzzle", "problem", "solution", "answer", "partial", "whole", "complete",
	"row", "r", "column", "columns", "col", "cols", "c", "count", "counts", "counted", "numbers", "numbered",
	"a", "an", "the", "my", "our", "this", "here", "is", "are", "at", "on", "in", "of", "for", "with", "and", "to",
	"title", "report", "export", "exported", "data", "input", "remark", "remarks", "note", "notes", "comment",
	"index", "indexing", "indices", "moved", "from", "using", "found", "result", "output", "valid", "done", "end",
	"comments", "checked", "ok", "first", "last", "as", "json", "text", "csv", "sep", "array", "int", "map", "e",
}

func isKnown(word string) bool { return slices.Contains(knownWords, strings.ToLower(word)) }

// isProse reports whether a text starts with a word, and not with a number or a slip for one.
func isProse(text string) bool {
	text = strings.TrimLeftFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !isDigit(c) })
	rest := strings.TrimLeftFunc(text, unicode.IsLetter)
	word := strings.ToLower(text[:len(text)-len(rest)])
	isNoNumber := slices.Contains(strings.Split(noNumbers, "|"), word)
	return len(word) >= 3 && !isNoNumber || isKnown(word) && (len(word) > 1 || rest == "" || rest[0] == ' ')
}
