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

// span returns the text from the first line that passes a test to the last, if any, and the text above and below.
func (l line) span(claims func(text string) bool) (body line, around []line) {
	start, end, at, unclaimed := 0, 0, 0, 0
	for text := range strings.Lines(l.text) {
		if claims(text) {
			if end == 0 {
				start = at
			}
			end = at + len(text)
		} else if strings.TrimFunc(text, isGap) != "" {
			unclaimed++
			if unclaimed > maxTitles {
				break // checkTitles will refuse so many other lines
			}
		}
		at += len(text)
	}
	above, below := line{l.text[:start], l.number}, l.from(end)
	return line{l.text[:end], l.number}.from(start), []line{above, below}
}

// isGap reports whether a character only separates labels, numbers or chess squares.
func isGap(c rune) bool {
	return !isDigit(c) && (c == ',' || c == ';' || c == '"' || c == '\'' || unicode.IsSpace(c) || c >= '|' && strings.ContainsRune(pipes, c))
}

func isLetter(c rune) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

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
	return fmt.Sprint(count, " ", noun, "s"[:oneIf(count != 1)])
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
