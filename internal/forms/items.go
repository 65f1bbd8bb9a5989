package forms

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A gap is how strongly an item of a list is separated from the one before.
type gap int

const (
	joined gap = iota // "0: 1", or in brackets "0-1" or "0/1"
	spaced            // "0, 1"
	parted            // by a bracket, or by a line break outside of brackets
)

// An item is a word of a list.
type item struct {
	text      string
	at        int
	gap       gap
	separator string // the text since the item before
}

// items yields the words of a list, without what is printed around them: "queen(",
// "array1d(1..8,", NumPy's "dtype=int32", R's "[1]", Prolog's full stop, a comment and "from 0".
func (l line) items(yield func(item) bool) {
	text, count, depth, since, end := l.text, 0, 0, spaced, 0
	for at := nameLength(text); at < len(text); {
		c, size := utf8.DecodeRuneInString(text[at:])
		switch rest := text[at+size:]; {
		case c == '\n' && depth == 0:
			since = parted
		case isGap(c), (c == '.' || c == '?') && depth == 0 && since == parted && count > 0:
		case (c == '#' || c == '%') && count > 0 && strings.ContainsFunc(firstLine(head(rest)), isWordLetter):
			size += len(firstLine(rest))
		case c == '[' && depth == 0 && isIndexOfR(rest, count+1):
			size, since = strings.Index(rest, " ")+1, spaced
		case c == '[', c == '(', c == '{':
			depth, since = depth+1, parted
		case c == ']', c == ')', c == '}':
			depth, since = depth-1, parted
		case !isDigit(c) && isJoiner(text, at, depth):
			since = joined
		default:
			size = wordLength(text[at:], depth)
			switch word, rest := text[at:at+size], text[at+size:]; {
			case word == "dtype":
				size += max(0, strings.Index(head(rest), ")"))
			case word == "from" && baseNote.matches(firstLine(head(text[at:]))):
				size += len(" 0")
			case unicode.IsLetter(c) && rest != "" && strings.IndexByte(openers, rest[0]) >= 0:
			case count == 0 && depth > 0 && isDigit(c) && strings.Contains(word, ".."):
			case !yield(item{word, at, since, text[end:at]}):
				return
			default:
				count, since, end = count+1, spaced, at+size
			}
		}
		at += size
	}
}

// isWordLetter reports whether a letter cannot be a cell, so that a # before it starts a comment.
func isWordLetter(c rune) bool { return unicode.IsLetter(c) && roleOf(string(c)) == unknown }

// isIndexOfR reports whether the text after a "[" is the index that R prints, as in "[1] 2 4".
func isIndexOfR(text string, index int) bool {
	after, ok := strings.CutPrefix(text, strconv.Itoa(index)+"] ")
	return ok && !strings.HasPrefix(after, "[") && !strings.HasPrefix(after, "from")
}

// isJoiner tells the dash of "0-1" and "0 -> 1" from a minus sign, and "0: 1" from a time or a date.
func isJoiner(text string, at, depth int) bool {
	return strings.HasPrefix(text[at:], ": ") || depth > 0 && (strings.IndexByte(":=>/", text[at]) >= 0 ||
		text[at] == '-' && (at > 0 && isDigit(rune(text[at-1])) || strings.HasPrefix(text[at:], "->")))
}

func wordLength(text string, depth int) int {
	for at, c := range text {
		if at > 0 && !isDigit(c) && !isLetter(c) && (isGap(c) || strings.ContainsRune(openers+closers, c) || isJoiner(text, at, depth)) {
			return at
		}
	}
	return len(text)
}

// whole returns the value of "3", "−1", "3." or "3.0e+00".
func whole(word string) (value int, ok bool) {
	const longest = 40
	if len(word) <= longest && allDigits(strings.TrimPrefix(word, "-")) {
		value, err := strconv.Atoi(word)
		return value, err == nil
	}
	if len(word) > longest || !isNumber(word) {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(word, "−", "-", 1), 64)
	return int(number), err == nil && number == float64(int32(number))
}

func isNumber(word string) bool {
	word = strings.TrimPrefix(strings.TrimPrefix(word, "-"), "−")
	return word != "" && isDigit(rune(word[0])) && strings.TrimLeftFunc(word, func(c rune) bool { return isDigit(c) || strings.ContainsRune(".eE+-", c) }) == ""
}

// bareNumber returns the value of a line that is one whole number.
func bareNumber(text string) (value int, ok bool) { return whole(strings.TrimFunc(text, isGap)) }

func allDigits(text string) bool { return strings.TrimLeftFunc(text, isDigit) == "" }

func isBareNumber(text string) bool {
	_, ok := bareNumber(text)
	return ok
}

// wordsBeforeList matches up to the list in "Out[3]: [1, 3", "int q[4] = {1, 3" and "The solution is [1 3".
var wordsBeforeList = pattern{source: `^([^,]*?(?:\pL[^,]*?(?:[=:]|<-)|\pL)) +(?:c\(|[\[{])`}

// nameLength returns the length of the "q =" or "Solution 1:" with which a list starts.
// One number after a name is more likely a size or a total, unless its digits could be a board.
func nameLength(text string) int {
	first := firstLine(head(text))
	end := strings.IndexAny(first, "=:"+openers)
	if end >= 0 && strings.ContainsAny(first, openers) {
		if name := wordsBeforeList.captured(first); name != "" && !listed.matches(name) {
			return len(name)
		}
	}
	if end < 0 || strings.IndexByte(openers, first[end]) >= 0 {
		return 0
	}
	value := strings.TrimFunc(first[end+1:], isGap)
	isList := strings.ContainsFunc(value, isGap) || strings.ContainsAny(value, openers)
	// A board such as 2413 has no digit above its length, one 1 and at most one 0.
	isDigits := len(value) > 3 && strings.Trim(value, "0123456789"[:min(len(value)+1, 10)]) == ""
	isBoard := isChessSquare(value) || isDigits && strings.Count(value, "0") < 2 && strings.Count(value, "1") == 1
	if strings.ContainsFunc(first[:end], unicode.IsLetter) && (isList || isBoard) || isList && !strings.Contains(value, ":") {
		return end + 1
	}
	return 0
}

// lineOf returns a test for whether a line belongs to a list of words that pass isWord.
// Three such words are enough, so that a bad word after them is reported as an error.
func lineOf(isWord func(string) bool) func(text string) bool {
	return func(text string) bool {
		count := 0
		for item := range (line{text: text}).items {
			count++
			if !isWord(item.text) || count == 3 {
				return isWord(item.text)
			}
		}
		return count > 1 || strings.ContainsAny(text[nameLength(text):], openers+closers) ||
			count == 1 && !strings.Contains(strings.Trim(text[nameLength(text):], " -\r\n"), "-")
	}
}
