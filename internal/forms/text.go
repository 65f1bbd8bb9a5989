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

// A passage is a piece of the text: one line, or several, or part of one.
type passage struct {
	text string
	line int // the number of the line on which it starts, from 1
}

func (l passage) errorf(format string, args ...any) error {
	return fmt.Errorf("nqueens: line %d: %w", l.line, fmt.Errorf(format, args...))
}

// from returns the text from a byte on.
func (l passage) from(at int) passage {
	return passage{l.text[at:], l.line + strings.Count(l.text[:at], "\n")}
}

// to returns the text before a byte.
func (l passage) to(at int) passage { return passage{l.text[:at], l.line} }

// lines yields each line of the text, without its end.
func (l passage) lines(yield func(passage) bool) {
	for text := range strings.Lines(l.text) {
		if !yield(passage{strings.TrimRight(text, "\r\n"), l.line}) {
			return
		}
		l.line++
	}
}

// letters yields each stretch of letters, with its place.
func (l passage) letters(yield func(word string, at int) bool) {
	for end := 0; ; {
		start := strings.IndexFunc(l.text[end:], unicode.IsLetter)
		if start < 0 {
			return
		}
		start += end
		end = len(l.text) - len(strings.TrimLeftFunc(l.text[start:], unicode.IsLetter))
		if !yield(l.text[start:end], start) {
			return
		}
	}
}

// span splits the text in three. body runs from the first line for which claims is true to the last such line, with
// all the lines between them. above and below are the rest. If there is no such line, body is empty.
func (l passage) span(claims func(text string) bool) (above, body, below passage) {
	start, end, captions := 0, len(l.text), 0
	isCaption := func(text string) bool {
		if isBlank(text) {
			return true
		}
		captions++
		return captions > maxCaptions+2 || !claims(text) // too many captions are refused anyway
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

// countDigits returns how many digits a text starts with.
func countDigits(text string) (count int) {
	for count < len(text) && isDigit(rune(text[count])) {
		count++
	}
	return count
}

// countNonDigits returns how many bytes a text has before its first digit.
func countNonDigits(text string) (count int) {
	for count < len(text) && !isDigit(rune(text[count])) {
		count++
	}
	return count
}

// isOtherDigit reports whether c is a digit that no form reads, such as "１" or "²".
func isOtherDigit(c rune) bool { return unicode.IsNumber(c) && !isDigit(c) }

// bareNumber returns the value of a line that is one integer. A quote with no partner could be a mistyped digit.
func bareNumber(text string) (value int, ok bool) {
	value, ok = integer(strings.TrimFunc(text, isGap))
	return value, ok && strings.Count(text, `"`)%2 == 0 && strings.Count(text, "'")%2 == 0
}

func isBareNumber(text string) bool {
	_, ok := bareNumber(text)
	return ok
}

// head returns the first 200 bytes of a text, so that matching a pattern takes constant time however long the text
// is.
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
func excerpt(text string) string { return fmt.Sprintf("%.30q", strings.TrimSpace(text)) }

// counted returns "1 row" or "2 rows".
func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

func countFunc(text string, passes func(rune) bool) (count int) {
	for _, c := range text {
		if passes(c) {
			count++
		}
	}
	return count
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

// endOfGroup returns where the first group of the first match ends, and whether there is a match.
func (p *pattern) endOfGroup(text string) (at int, ok bool) {
	if match := p.compiled().FindStringSubmatchIndex(text); match != nil {
		return match[3], true
	}
	return 0, false
}
