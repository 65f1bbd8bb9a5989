package forms

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isBorder reports whether a line is drawn with characters that no row has.
func isBorder(text string) bool {
	drawn := false
	for _, c := range text {
		switch {
		case strings.ContainsRune(pipes+"-_ \t", c):
		case strings.ContainsRune("+=:`~—", c), '─' <= c && c <= '╿':
			drawn = true
		default:
			return false
		}
	}
	return drawn
}

// isGap reports whether a character only parts labels, numbers or chess squares.
func isGap(c rune) bool {
	return c == ' ' || c == ',' || !isDigit(c) && (unicode.IsSpace(c) || strings.ContainsRune(";"+quotes+pipes, c))
}

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// labelValue returns the number that a label is, or a letter's place in the alphabet.
func labelValue(label string) (value int, ok bool) {
	if len(label) == 1 && 'a' <= label[0]|0x20 && label[0]|0x20 <= 'z' {
		return int(label[0]|0x20-'a') + 1, true
	}
	number, err := strconv.ParseUint(label, 10, 24)
	return int(number), err == nil
}

// isFiles reports whether a line names the columns: "a b c d", "ABCD" or "0 1 2 3".
func isFiles(text string) bool {
	labels := strings.FieldsFuncSeq(text, isGap)
	if word := strings.TrimFunc(text, isGap); !strings.ContainsFunc(word, isGap) {
		labels = strings.SplitSeq(word, "")
	}
	count, last := 0, 0
	for label := range labels {
		value, ok := labelValue(label)
		if !ok || count == 0 && value > 1 || count > 0 && value != last+1 {
			return false
		}
		count, last = count+1, value
	}
	return last > 1 // "0 1" is a row
}

var (
	rankOnLeft  = lazy(`^[\s"|│┃║]*(\d+|[A-Za-z]\b)"?[:)]? *[,;\t]?`)
	rankOnRight = lazy(`[,;\t]? *"?(\d+|\b[A-Za-z])[\s"|│┃║]*$`)
)

// withoutRanks returns lines without the labels that count their rows up or down
// on one side.
func withoutRanks(lines []line, left bool) []line {
	const longestLabel = 40 // with the space around it
	bare, first, last, count := slices.Clone(lines), 0, 0, 0
	// From the bottom, since a title may look like a label.
	for i, l := range slices.Backward(lines) {
		pattern, edge := rankOnRight(), l.text[max(0, len(l.text)-longestLabel):]
		if left {
			pattern, edge = rankOnLeft(), l.text[:min(len(l.text), longestLabel)]
		}
		match := pattern.FindStringSubmatch(edge)
		if match == nil || l.fen {
			continue
		}
		value, _ := labelValue(match[1])
		if count == 0 {
			first = value
		} else if max(value-first, first-value) != count || max(value-last, last-value) != 1 {
			break
		}
		count, last = count+1, value
		if left {
			bare[i].text = l.text[len(match[0]):]
		} else {
			bare[i].text = l.text[:len(l.text)-len(match[0])]
		}
	}
	if min(first, last) > 1 || max(first, last) < 2 {
		return lines
	}
	return bare
}

// withoutFrame returns lines without the pipe at each end, and whether those with a pipe all have both.
func withoutFrame(lines []line) ([]line, bool) {
	bare, framed := slices.Clone(lines), false
	for i, l := range lines {
		if !strings.ContainsAny(l.text, pipes) {
			continue
		}
		text := strings.TrimSpace(l.text)
		left, leftSize := utf8.DecodeRuneInString(text)
		right, rightSize := utf8.DecodeLastRuneInString(text)
		if !isPipe(left) || !isPipe(right) || len(text) < leftSize+rightSize {
			return lines, false
		}
		bare[i].text, framed = text[leftSize:len(text)-rightSize], true
	}
	return bare, framed
}

// withoutDecimals returns lines with the 0.0 and 1. of NumPy and spreadsheets as 0 and 1.
func withoutDecimals(lines []line) []line {
	whole, bare := strings.NewReplacer("0.0", "0", "1.0", "1", "0.", "0", "1.", "1"), slices.Clone(lines)
	for i, l := range lines {
		if strings.Trim(l.text, "01., ;\t") != "" || !strings.ContainsFunc(strings.TrimSpace(l.text), isGap) {
			return lines
		}
		bare[i].text = whole.Replace(l.text)
	}
	return bare
}
