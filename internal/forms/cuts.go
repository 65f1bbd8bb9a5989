package forms

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A cut is a way to cut a text into pieces that may each hold a board. The pieces cover the text, so nothing is
// passed over. What stands between two boards goes with the second.
type cut func(text span) iter.Seq[span]

var cuts = []cut{
	atItems(1), atLines(dataLine), atLines(blankLine | ruledLine), atLines(blankLine), atLines(ruledLine), atLines(0),
	atItems(0), atItems(2), atItems(3),
}

// atItems cuts after each item in brackets that has so many brackets around it.
func atItems(outer int) cut {
	return func(text span) iter.Seq[span] {
		return func(yield func(span) bool) {
			start, itemEnd, depth := 0, 0, 0
			for bracket := range text.brackets("[]{}()") {
				if !strings.Contains("[{(", bracket.text()) {
					if depth = max(0, depth-1); depth == outer {
						itemEnd = bracket.end
					}
					continue
				}
				if depth == outer && itemEnd > start {
					if !yield(text.at(start, itemEnd)) {
						return
					}
					start = itemEnd
				}
				depth++
			}
			yield(text.at(start, text.end))
		}
	}
}

// A lineKind is a set of kinds of line.
type lineKind uint8

const (
	blankLine lineKind = 1 << iota
	ruledLine
	titleLine
	dataLine // a row, a list, or a part of one
)

// atLines cuts at titles, and at lines of the given kinds. A title that is like the first board's starts a piece even
// if no data follow, so that a board which is missing there is noticed.
func atLines(breaks lineKind) cut {
	return func(text span) iter.Seq[span] {
		return func(yield func(span) bool) {
			start, end, heading := 0, 0, ""   // end is that of the last data or heading
			hasData, isBroken := false, false // isBroken: since the last data
			rules := 0                        // how many lines in a row have been ruled
			for line := range text.split("\n") {
				kind := kindOf(line)
				if rules++; kind != ruledLine {
					rules = 0
				} else if rules > maxTinyGrid { // they could be the rows of an empty board
					kind = dataLine
				}
				if end == 0 && hasTitleWord(line) {
					heading = titleOf(line)
				}
				isHeading := end > 0 && kind == titleLine && hasTitleWord(line) && strings.HasPrefix(heading, titleOf(line))
				if kind != dataLine && !isHeading {
					isBroken = isBroken || kind&(breaks|titleLine) != 0
					continue
				}
				if isHeading || hasData && isBroken {
					if !yield(text.at(start, end)) {
						return
					}
					start = end
				}
				end, hasData, isBroken = line.end, !isHeading, breaks == dataLine
			}
			yield(text.at(start, text.end))
		}
	}
}

// titleOf returns a line as far as its first number, which it writes as #.
func titleOf(line span) string {
	if at := strings.IndexAny(line.trimmed(), digits); at >= 0 {
		return line.trimmed()[:at] + "#"
	}
	return line.trimmed()
}

// numberedTitle matches a title with no letters, such as "#3" or "-- 3 --".
var numberedTitle = regexp.MustCompile(`^(#\d+|[#*=-]+ \d+ [#*=-]{2,})$`)

func kindOf(line span) lineKind {
	text := line.trimmed()
	isLetter := func(c rune) bool { return c != 'Q' && unicode.IsLetter(c) }
	isSize := line.start == 0 && len(text) <= 2 && text > "1" && strings.Trim(text, digits) == ""
	switch {
	case strings.Trim(text, emptyCells) == "":
		return blankLine
	case isRuling(text):
		return ruledLine
	case isSize, strings.ContainsAny(text[:1], "#*=-") && numberedTitle.MatchString(text):
		return titleLine
	case len(text) > maxCaptionBytes, !strings.ContainsFunc(text, isLetter), holdsData(line):
		return dataLine
	}
	return titleLine
}

// holdsData reports whether a line that has letters is a row, perhaps with a label, or names some squares.
func holdsData(line span) bool {
	const anySize = 99
	isRow := func(l layout) bool { return l.row(line).width > maxTinyGrid }
	if isFEN, _ := findFEN(&Reading{}, line); isFEN || slices.ContainsFunc(layouts[:2], isRow) {
		return true
	}
	r, c := Reading{N: anySize, data: line}, caption{span: line, tokens: slices.Collect(line.tokens)}
	return slices.ContainsFunc(c.lists(), func(l list) bool { return r.looksLikeSquares(&l) })
}
