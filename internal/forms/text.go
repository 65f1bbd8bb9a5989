package forms

import (
	"fmt"
	"iter"
	"strings"
)

// respellings give one spelling to what has several, and drop the names of types. The last two only ask for a symbol
// as text or as an emoji.
var respellings = [][2]string{
	{"\uFEFF", ""}, {"\r\n", "\n"}, {"\r", "\n"}, {`\r\n`, "\n"}, {`\n`, "\n"}, {"\u00A0", " "},
	{"−", "-"}, {"’", "'"}, {"│", "|"}, {"┃", "|"}, {"║", "|"}, {"np.int64", ""},
	{"[][]string", ""}, {"[]string", ""}, {"[][]int", ""}, {"[]int", ""},
	{`\u265b`, "♛"}, {`\u2655`, "♕"}, {`\ud83d\udc51`, "👑"}, {"\uFE0E", ""}, {"\uFE0F", ""},
}

// maxBytes is the length of the longest text that is read. The column list of the largest board fits in it.
const maxBytes = 1 << 30

// prepare returns the span of a whole text, with its respellings made.
func prepare(text string) (span, error) {
	if len(text) > maxBytes {
		return span{}, fmt.Errorf("nqueens: the text has %d bytes, and the limit is %d", len(text), maxBytes)
	}
	for _, pair := range respellings {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return newSpan(text, 1), nil
}

// A source is a text that holds one board. It may have been cut from a longer one.
type source struct {
	whole     string
	firstLine int
}

// A span is a piece of a source.
type span struct {
	*source
	start, end int
}

func newSpan(text string, firstLine int) span { return span{&source{text, firstLine}, 0, len(text)} }

func (s span) text() string { return s.whole[s.start:s.end] }

func (s span) trimmed() string { return strings.TrimSpace(s.text()) }

// at returns another piece of the same source.
func (s span) at(start, end int) span { return span{s.source, start, end} }

// before and after return the rest of the source, on either side of the span.
func (s span) before() span { return s.at(0, s.start) }
func (s span) after() span  { return s.at(s.end, len(s.whole)) }

// lead returns what stands before the span on its first line.
func (s span) lead() span {
	return s.at(strings.LastIndexByte(s.whole[:s.start], '\n')+1, s.start)
}

// split yields the pieces between any of the given ASCII characters.
func (s span) split(separators string) iter.Seq[span] {
	return func(yield func(span) bool) {
		for rest := s; rest.start <= rest.end; {
			length := strings.IndexAny(rest.text(), separators)
			if length < 0 {
				length = rest.end - rest.start
			}
			if !yield(s.at(rest.start, rest.start+length)) {
				return
			}
			rest.start += length + 1
		}
	}
}

// brackets yields each of the given brackets.
func (s span) brackets(which string) iter.Seq[span] {
	return func(yield func(span) bool) {
		for piece := range s.split(which) {
			if piece.end < s.end && !yield(s.at(piece.end, piece.end+1)) {
				return
			}
		}
	}
}

// line returns the number of the line on which the span starts.
func (s span) line() int { return s.firstLine + strings.Count(s.whole[:s.start], "\n") }

// String quotes the start of the span, for an error.
func (s span) String() string { return fmt.Sprintf("%.40q", s.trimmed()) }

// A refusal says why a text is not read.
type refusal struct {
	board   int // its number from 1, if the text has several
	line    int
	message string // the cause, a semicolon, and what to write
}

func (r refusal) Error() string {
	if r.board > 0 {
		return fmt.Sprintf("nqueens: board %d, line %d: %s", r.board, r.line, r.message)
	}
	return fmt.Sprintf("nqueens: line %d: %s", r.line, r.message)
}

func (s span) errorf(format string, args ...any) error {
	return refusal{line: s.line(), message: fmt.Sprintf(format, args...)}
}

func counted(count int, thing string) string {
	if count == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", count, thing)
}
