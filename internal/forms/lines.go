// Package forms reads boards in the forms in which people paste them.
//
// Every form is first cut into lines, one for each row, whether the text marks its
// rows with line breaks, brackets, quotes or slashes. One tokeniser turns a line
// into cells. What is left is to tell rows from titles, labels and borders, and
// there the reading that makes the grid square wins.
//
//	lines.go   text → lines
//	cells.go   line → cells
//	labels.go  what is drawn around the cells
//	titles.go  what is written above them
//	grid.go    lines → a square grid
//	trim.go    the empty rows and columns that keep a grid from being square
//	board.go   a grid, a column list or chess squares → columns
package forms

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

const (
	// MaxBytes is the longest text. The column list of the largest board fits.
	MaxBytes = 1 << 30
	// maxLines lets a column list of ten million have a line for each number.
	maxLines = 1 << 24
)

const openers, closers = "[({", "])}"

// A line is the text of a row, or of something around the rows.
type line struct {
	text   string
	number int  // where it starts in the whole text, from 1
	fen    bool // a number stands for so many empty squares
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("nqueens: line %d: %w", l.number, fmt.Errorf(format, args...))
}

// Trim checks the length of a text, and returns it without a byte order mark.
func Trim(text string) (string, error) {
	if len(text) > MaxBytes {
		return "", fmt.Errorf("nqueens: the text has %d bytes, and the limit is %d", len(text), MaxBytes)
	}
	return strings.TrimPrefix(text, "\uFEFF"), nil
}

// IsObject reports whether a text starts as a JSON object does, and not as a list in braces.
func IsObject(text string) bool { return objectStart().MatchString(text) }

// lazy compiles a pattern on first use, so that importing costs nothing.
func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	// listStart matches up to the bracket in "[", "q = [", "Solution 1: (" or "array([".
	listStart   = lazy(`^\s*(?:[^\[({=:]+[=:]\s*)?(?:[a-z.]*array)?[\[({]`)
	objectStart = lazy(`^\s*\{\s*(?:\}|"\w*"\s*:)`)
	fenRecord   = lazy(`^\s*(?:\pL+:?\s+)?([\dQqXx#.]+(?:/[\dQqXx#.]+)+)(?:\s+[wb](?:\s[-\w ]*)?)?\s*$`)
	quotedLine  = lazy(`^\s*["']([^"',;|\t]{2,})["'],?\s*$`)
)

// A splitter cuts a text into lines, and leaves out those with no characters.
type splitter struct {
	rest   string
	number int
	lines  []line
}

func split(text string) ([]line, error) {
	text, err := Trim(text)
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	s := splitter{rest: text, number: 1}
	for s.rest != "" && err == nil {
		const longestStart = 80
		start, _, _ := strings.Cut(s.rest[:min(len(s.rest), longestStart)], "\n")
		if strings.ContainsAny(start, openers) && listStart().MatchString(start) {
			s.rest = s.rest[len(listStart().FindString(start))-1:]
			err = s.takeList()
			continue
		}
		next, after, _ := strings.Cut(s.rest, "\n")
		err = s.takeLine(strings.TrimRight(next, "\r"))
		s.rest = after
		s.number++
	}
	return s.lines, err
}

func (s *splitter) add(l line) error {
	if len(s.lines) == maxLines {
		return l.errorf("more than %d rows or lines", maxLines)
	}
	if l.text != "" {
		s.lines = append(s.lines, l)
	}
	return nil
}

func (s *splitter) takeLine(text string) error {
	if strings.ContainsAny(text, quotes) {
		if match := quotedLine().FindStringSubmatch(text); match != nil {
			text = match[1]
		}
	}
	ranks, ok := fenRanks(text)
	if !ok {
		return s.add(line{text: text, number: s.number})
	}
	for rank := range strings.SplitSeq(ranks, "/") {
		if err := s.add(line{rank, s.number, true}); err != nil {
			return err
		}
	}
	return nil
}

// fenRanks returns the first field of a FEN record. A date is none.
func fenRanks(text string) (ranks string, ok bool) {
	if !strings.Contains(text, "/") {
		return "", false
	}
	match := fenRecord().FindStringSubmatch(text)
	if match == nil {
		return "", false
	}
	ranks = match[1]
	size := strconv.Itoa(strings.Count(ranks, "/") + 1)
	return ranks, strings.ContainsAny(ranks, "QqXx#") || strings.HasPrefix(ranks, size+"/"+size)
}

// takeList takes the lists that start here. Only the innermost ones hold rows.
func (s *splitter) takeList() error {
	first := line{number: s.number}
	for depth, innermost := 0, false; ; {
		at := strings.IndexAny(s.rest, openers+closers)
		if at < 0 {
			return first.errorf("a bracket is never closed")
		}
		between, bracket := line{text: s.rest[:at], number: s.number}, s.rest[at]
		s.rest, s.number = s.rest[at+1:], s.number+strings.Count(between.text, "\n")
		opens := strings.IndexByte(openers, bracket) >= 0
		if !opens && innermost {
			if err := s.takeItems(between); err != nil {
				return err
			}
		} else if stray := strings.Trim(between.text, ",; \t\r\n"); stray != "" {
			return between.errorf("unexpected %s between lists", excerpt(stray))
		}
		if innermost = opens; opens {
			depth++
		} else if depth--; depth == 0 {
			if s.rest = strings.TrimLeft(s.rest, ",; \t"); s.rest == "" || strings.IndexByte(openers, s.rest[0]) < 0 {
				return nil
			}
		}
	}
}

// takeItems takes what a list holds: the strings of rows, or the cells of one row.
func (s *splitter) takeItems(list line) error {
	items, areRows := stringsOf(list)
	if items == nil {
		items, areRows = bareRowsOf(list)
	}
	if !areRows {
		if items != nil {
			var cells strings.Builder
			for _, item := range items {
				cells.WriteString("," + item.text)
			}
			list.text = cells.String()[1:]
		}
		items = []line{{text: strings.Trim(list.text, " \r\n"), number: list.number}}
	}
	for _, item := range items {
		if err := s.add(item); err != nil {
			return err
		}
	}
	return nil
}

// stringsOf returns the items of a list if all are in quotes, and whether one is longer than a cell.
func stringsOf(list line) (items []line, areRows bool) {
	for rest, number := list.text, list.number; ; {
		next := strings.TrimLeft(rest, ", \t\r\n")
		if next == "" {
			return items, areRows
		}
		number += strings.Count(rest[:len(rest)-len(next)], "\n")
		item, after, closed := strings.Cut(next[1:], next[:1])
		if !closed || !strings.Contains(quotes, next[:1]) || len(items) > maxLines {
			return nil, false
		}
		if strings.Contains(item, `\`) && json.Unmarshal([]byte(`"`+item+`"`), &item) != nil {
			return nil, false
		}
		items, rest = append(items, line{text: item, number: number}), after
		areRows = areRows || utf8.RuneCountInString(strings.TrimRight(item, variationSelectors)) > 1
	}
}

// bareRowsOf returns the rows of a list as Go prints them, such as [.Q Q.].
func bareRowsOf(list line) (rows []line, ok bool) {
	if strings.Trim(list.text, ".Q ") != "" {
		return nil, false
	}
	for word := range strings.FieldsSeq(list.text) {
		if len(word) < 2 || len(rows) > len(word) {
			return nil, false
		}
		rows = append(rows, line{text: word, number: list.number})
	}
	return rows, rows != nil
}

// excerpt quotes the start of some of the user's text.
func excerpt(text string) string { return fmt.Sprintf("%.20q", text) }
