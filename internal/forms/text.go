package forms

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

const (
	quotes  = `"'`
	pipes   = "|│┃║"
	openers = "[({"
	closers = "])}"
	shading = `#:.*/\_-=~%░▒▓█` // may fill a square, on both sides of a queen

	variationSelectors = "\uFE0E\uFE0F" // ask for a symbol as text or as an emoji
)

// A line is a piece of the text: usually one line, but it may be several, or part of one.
type line struct {
	text   string
	number int // where it starts in the whole text, from 1
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("nqueens: line %d: %w", l.number, fmt.Errorf(format, args...))
}

// from returns the text from a byte on.
func (l line) from(at int) line {
	return line{l.text[at:], l.number + strings.Count(l.text[:at], "\n")}
}

// to returns the text before a byte.
func (l line) to(at int) line { return line{l.text[:at], l.number} }

// lines yields each line of the text, without its end.
func (l line) lines(yield func(line) bool) {
	for text := range strings.Lines(l.text) {
		if !yield(line{strings.TrimRight(text, "\r\n"), l.number}) {
			return
		}
		l.number++
	}
}

// span returns the text from the first line that passes a test to the last, if any, and the text above and below.
func (l line) span(claims func(text string) bool) (above, body, below line) {
	start, end, words := 0, len(l.text), 0
	isCaption := func(text string) bool {
		words += oneIf(!isBlank(text))
		return words > maxCaptions+2 || isBlank(text) || !claims(text) // so many will be refused, so spare the test
	}
	for start < end && isCaption(firstLine(l.text[start:])) {
		start = min(start+len(firstLine(l.text[start:]))+1, end)
	}
	for start < end {
		from := strings.LastIndex(l.text[:end-1], "\n") + 1
		if from <= start || !isCaption(firstLine(l.text[from:])) {
			break
		}
		end = from
	}
	return l.to(start), l.to(end).from(start), l.from(end)
}

// isGap reports whether a character only separates labels, numbers or chess squares.
func isGap(c rune) bool {
	isPipe := c >= '|' && strings.ContainsRune(pipes, c)
	return c == ',' || c == ';' || c == '"' || c == '\'' || isPipe || unicode.IsSpace(c)
}

func isBlank(text string) bool { return strings.TrimFunc(text, isGap) == "" }

func isLetter(c rune) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// bareNumber returns the value of a line that is one whole number.
func bareNumber(text string) (value int, ok bool) { return whole(strings.TrimFunc(text, isGap)) }

func isBareNumber(text string) bool {
	_, ok := bareNumber(text)
	return ok
}

// head returns the start of a text, so that matching a pattern takes constant time.
func head(text string) string { return text[:min(len(text), 200)] }

func tail(text string) string { return text[max(0, len(text)-200):] }

func firstLine(text string) string {
	first, _, _ := strings.Cut(text, "\n")
	return first
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndex(text, "\n")+1:]
}

// excerpt quotes the start of some of the user's text.
func excerpt(text string) string { return fmt.Sprintf("%.20q", strings.TrimSpace(text)) }

// counted returns "1 row" or "2 rows".
func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// A pattern is a regular expression that is compiled on first use. It needs no code at
// start-up, so the linker drops regexp from a program that reads no board.
type pattern struct {
	source string
	once   sync.Once
	regexp *regexp.Regexp
}

func (p *pattern) compiled() *regexp.Regexp {
	p.once.Do(func() { p.regexp = regexp.MustCompile(p.source) })
	return p.regexp
}

// captured returns the text in the groups of the first match, or "".
func (p *pattern) captured(text string) string {
	match := p.compiled().FindStringSubmatch(text)
	return strings.Join(match[min(1, len(match)):], "")
}

func (p *pattern) matches(text string) bool { return p.compiled().MatchString(text) }

// take replaces each match in a text by a space, and returns what their groups have captured.
func (p *pattern) take(text *string) (captured []string) {
	matches := p.compiled().FindAllStringSubmatch(*text, -1)
	for _, match := range matches {
		captured = append(captured, strings.Fields(strings.Join(match[1:], " "))...)
	}
	if matches != nil {
		*text = p.compiled().ReplaceAllString(*text, " ")
	}
	return captured
}
