package forms

import (
	"encoding/json"
	"math"
	"strings"
	"unicode/utf8"
)

var (
	// listStart matches up to the bracket in "q = [", "Solution 1: (", "array([", "int b[4][4] = {" or "[]string{".
	listStart = pattern{source: `^\s*(?:(?:[^\[({=:]|\[\d*\])+:?[=:]\s*)?(?:[a-z.]*array|(?:\[\d*\])+\w+)?[\[({]`}
	// These brackets do not hold rows: "[ ][Q][ ]", "(0,1) (1,3) (2,0)" and a puzzle's JSON.
	bracketCells = pattern{source: `^\s*[\[(] *[^\[\]()]?\x{FE0F}? *[\])] *[\[(]`}
	squareList   = pattern{source: `^([^,]*?([\[(]\d+, *\d+[)\]][, ]*){3}|\{.*"Row":)`}
)

// A splitter cuts a text into lines, one for each row, whether line breaks, brackets or quotes mark the rows.
type splitter struct {
	rest     passage
	lines    []passage
	leads    []passage // what stands before a list of rows, such as "board ="
	limit    int
	hasLists bool
}

func split(text passage) (lines, leads []passage, err error) {
	// A square grid has far fewer rows than bytes, so a long list of numbers can be refused early.
	s := splitter{rest: text, limit: 4*maxCaptions + 4*int(math.Sqrt(float64(len(text.text))))}
	for s.rest.text != "" && len(s.lines) <= s.limit {
		start := firstLine(head(s.rest.text))
		if at := listAt(start); at >= 0 && !strings.Contains(start, `\n`) {
			if !isBlank(start[:at]) {
				s.leads = append(s.leads, s.rest.to(at))
			}
			s.rest, s.hasLists = s.rest.from(at), true
			if !s.takeLists() {
				return nil, nil, s.rest.errorf(neverClosed)
			}
			continue
		}
		next, after, _ := strings.Cut(s.rest.text, "\n")
		next = strings.TrimRight(next, "\r")
		if strings.Contains(next, `\n`) { // a string literal, whose quotes end rows too
			next = strings.NewReplacer(`\n`, "\n", `\r`, "", `\t`, "\t", `"`, "\n", "'", "\n").Replace(next)
		}
		for text := range strings.SplitSeq(next, "\n") {
			s.add(passage{text, s.rest.line})
		}
		s.rest = passage{after, s.rest.line + 1}
	}
	if s.hasLists {
		if err := text.checkBrackets(); err != nil {
			return nil, nil, err
		}
	}
	if len(s.lines) > s.limit {
		return nil, nil, s.lines[s.limit].errorf("more rows than a square grid of this length can have")
	}
	return s.lines, s.leads, nil
}

// listAt returns the place of the bracket with which a line opens a list of rows or cells, or -1.
func listAt(text string) int {
	if !strings.ContainsAny(text, openers) {
		return -1
	}
	opening := listStart.compiled().FindString(text)
	if opening == "" || squareList.matches(text) || !strings.HasSuffix(opening, "{") && bracketCells.matches(text) {
		return -1
	}
	return len(opening) - 1
}

func (s *splitter) add(l passage) {
	if l.text != "" && len(s.lines) <= s.limit {
		s.lines = append(s.lines, l)
	}
}

// takeLists moves past the bracket with which the rest of the text starts, up to its partner, and adds the rows that
// it finds in the innermost brackets. It returns false if a bracket is never closed.
func (s *splitter) takeLists() (closed bool) {
	rest := s.rest
	for depth, innermost := 0, false; len(s.lines) <= s.limit; {
		at := strings.IndexAny(rest.text, openers+closers)
		if at < 0 {
			return false
		}
		between, opens := passage{rest.text[:at], rest.line}, strings.IndexByte(openers, rest.text[at]) >= 0
		rest = rest.from(at + 1)
		if innermost && !opens {
			s.takeItems(between)
		} else {
			s.add(passage{strings.Trim(between.text, ",; \t\r\n"), between.line})
		}
		innermost = opens
		if opens {
			depth++
		} else if depth--; depth == 0 {
			break
		}
	}
	s.rest = passage{strings.TrimLeft(rest.text, ",;. \t"), rest.line}
	return true
}

// takeItems adds the rows that one innermost pair of brackets holds. That is several rows if they are in quotes, as
// in [".Q..", "...Q"], or bare as Go and Java print them, as in [.Q.. ...Q]. Otherwise it is the cells of one row, as
// in [0, 1, 0, 0].
func (s *splitter) takeItems(list passage) {
	list = list.from(len(list.text) - len(strings.TrimLeft(list.text, " \t\r\n")))
	list.text = strings.TrimRight(list.text, " \t\r\n")
	if strings.IndexAny(head(list.text)+" ", ", ") > 1 && strings.Trim(list.text, ".Q, ") == "" {
		for word := range strings.FieldsFuncSeq(list.text, isGap) {
			s.add(passage{word, list.line})
		}
		return
	}
	quote := list.text[:min(1, len(list.text))]
	first, _, _ := strings.Cut(list.text[len(quote):], quote)
	first = strings.TrimRight(unescaped(first), variationSelectors)
	isQuotedList := strings.Contains(quotes, quote) && (quote == "" || strings.Count(list.text, quote)%2 == 0)
	if !isQuotedList || utf8.RuneCountInString(first) < 2 || roleOf(asDigit(first)) != unknown {
		s.add(list)
		return
	}
	isQuoted := false
	for piece := range strings.SplitSeq(list.text, quote) {
		if isQuoted || !isBlank(piece) {
			s.add(passage{unescaped(piece), list.line})
		}
		isQuoted, list.line = !isQuoted, list.line+strings.Count(piece, "\n")
	}
}

// unescaped spells out JSON's \u265b. A faulty escape leaves the text as it is.
func unescaped(text string) string {
	if !strings.Contains(text, `\u`) {
		return text
	}
	plain := text
	json.Unmarshal([]byte(`"`+text+`"`), &plain)
	return plain
}
