// Package words cuts a caption into words, and gives each its classes from one vocabulary.
// It knows nothing of grammar: all that it can find is a few classes in a row.
package words

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Word is a run of letters, a number or a punctuation mark. "queen_rows[12]" has six: queen, _, rows, [, 12 and ].
type Word struct {
	Text  string
	At    int // where it starts in its line, in bytes
	Class Class
}

// Is reports whether w has any of some classes.
func (w Word) Is(c Class) bool { return w.Class&c != 0 }

// Exists reports whether w is a word at all, and not the zero Word.
func (w Word) Exists() bool { return w.Text != "" }

// End returns where w ends in its line.
func (w Word) End() int { return w.At + len(w.Text) }

// Value returns the value of "8" or "eight". A huge number gives the largest int.
func (w Word) Value() int {
	if w.Is(Spelled) {
		return slices.Index(strings.Fields(numberNames), strings.ToLower(w.Text))
	}
	value, _ := strconv.Atoi(w.Text)
	return value
}

// IsLetter reports whether w is a single letter from a to z.
func (w Word) IsLetter() bool { return w.Is(Letters) && len(w.Text) == 1 }

// Words are the words of a line, or some consecutive ones.
type Words []Word

// Split returns the words of a line.
func Split(text string) Words { return make(Words, 0, min(len(text), 12)).Append(text) }

// Append is Split into memory that the caller has.
func (ws Words) Append(text string) Words {
	for at, glued := 0, Class(0); at < len(text); {
		c, size := utf8.DecodeRuneInString(text[at:])
		if unicode.IsSpace(c) || unicode.Is(unicode.Variation_Selector, c) {
			at, glued = at+size, 0
			continue
		}
		w := firstWord(text[at:], glued == 0 || ws.Last().Is(Mark))
		w.At, w.Class = at, w.Class|glued
		ws, at, glued = append(ws, w), w.End(), Glued
	}
	return ws
}

// firstWord returns the word with which a text starts. A dash before digits is a minus sign if mayBeSigned.
func firstWord(text string, mayBeSigned bool) Word {
	sign := 0
	if mayBeSigned && text[0] == '-' {
		sign = 1
	}
	if end := sign + countDigits(text[sign:]); end > sign {
		if fraction, hasPoint := strings.CutPrefix(text[end:], "."); hasPoint && countDigits(fraction) > 0 {
			return Word{Text: text[:end+1+countDigits(fraction)], Class: Decimal}
		}
		return Word{Text: text[:end], Class: Number}
	}
	if end := countLetters(text); end > 0 {
		class := Letters | ClassOf(text[:end])
		if countDigits(text[end:]) > 0 {
			class &^= Filler // the "a" of "a3" is no article
		}
		return Word{Text: text[:end], Class: class}
	}
	_, end := utf8.DecodeRuneInString(text)
	if pair := text[:min(2, len(text))]; end == 1 && ClassOf(pair) != 0 { // such as "->"
		end = len(pair)
	}
	return Word{Text: text[:end], Class: Mark | ClassOf(text[:end])}
}

func countDigits(text string) int {
	return len(text) - len(strings.TrimLeftFunc(text, func(c rune) bool { return '0' <= c && c <= '9' }))
}

// countLetters returns the bytes of a text's first word. "boardSize" is two words, and "isn't" is one.
func countLetters(text string) int {
	previous := rune(0)
	for at, c := range text {
		isContraction := (c == '\'' || c == '’') && previous == 'n' && strings.HasPrefix(text[at+utf8.RuneLen(c):], "t")
		startsAnother := at > 2 && unicode.IsLower(previous) && unicode.IsUpper(c)
		if !unicode.IsLetter(c) && !isContraction || startsAnother {
			return at
		}
		previous = c
	}
	return len(text)
}

// Get returns word i, or the zero Word if there is none.
func (ws Words) Get(i int) Word {
	if i < 0 || i >= len(ws) {
		return Word{}
	}
	return ws[i]
}

// Last returns the last word, or the zero Word.
func (ws Words) Last() Word { return ws.Get(len(ws) - 1) }

// Index returns the place of the first word of a class, or -1.
func (ws Words) Index(c Class) int { return slices.IndexFunc(ws, func(w Word) bool { return w.Is(c) }) }

// First returns the first word of a class, or the zero Word.
func (ws Words) First(c Class) Word { return ws.Get(ws.Index(c)) }

// Has reports whether a word is of a class.
func (ws Words) Has(c Class) bool { return ws.Index(c) >= 0 }

// AreAll reports whether every word is of a class.
func (ws Words) AreAll(c Class) bool { return len(ws.TrimLeft(c)) == 0 }

// Count returns how many words are of a class.
func (ws Words) Count(c Class) (count int) {
	for _, w := range ws {
		if w.Is(c) {
			count++
		}
	}
	return count
}

// TrimLeft returns ws without the words of a class at its start.
func (ws Words) TrimLeft(c Class) Words {
	for ws.Get(0).Is(c) {
		ws = ws[1:]
	}
	return ws
}

// TrimRight returns ws without the words of a class at its end.
func (ws Words) TrimRight(c Class) Words {
	for ws.Last().Is(c) {
		ws = ws[:len(ws)-1]
	}
	return ws
}

// TrimRightUntil returns ws up to and with its last word of a class, or nothing.
func (ws Words) TrimRightUntil(c Class) Words {
	for len(ws) > 0 && !ws.Last().Is(c) {
		ws = ws[:len(ws)-1]
	}
	return ws
}

// Until returns the words before the first of a class, or all of them.
func (ws Words) Until(c Class) Words {
	if end := ws.Index(c); end >= 0 {
		return ws[:end]
	}
	return ws
}

// Take marks the words as understood. They then have no other class, so that no later rule finds them.
func (ws Words) Take() { ws.TakeOnly(^Class(0)) }

// TakeOnly is Take for the words of a class.
func (ws Words) TakeOnly(c Class) {
	for i, w := range ws {
		if w.Is(c) {
			ws[i].Class = Taken | w.Class&Glued
		}
	}
}

// Unknown returns the first word that is not Known, or the zero Word. A picture, such as ☠, counts as a word.
func (ws Words) Unknown() Word {
	return ws.Get(slices.IndexFunc(ws, func(w Word) bool {
		isPicture := w.Is(Mark) && len(w.Text) > 1 && strings.ContainsFunc(w.Text, isSymbol) && !w.Is(Tick|Separator)
		return (w.Is(Letters|Negation) || isPicture) && !w.Is(Known)
	}))
}

func isSymbol(c rune) bool { return unicode.Is(unicode.So, c) }

// Sentences yields each sentence, with its stop. Each key of JSON also starts one.
func (ws Words) Sentences(yield func(Words) bool) {
	start := 0
	for i, w := range ws {
		next := ws.Get(i + 1)
		endsOne := w.Is(Stop) && !next.Is(Glued) || w.Text == "," && next.Text == `"` || !next.Exists()
		if endsOne {
			if !yield(ws[start : i+1]) {
				return
			}
			start = i + 1
		}
	}
}

// A Phrase is some consecutive words, with those before and after them.
type Phrase struct {
	Words
	Before, After Words
}

// Phrases yields each place where a word of each of the classes in parts occurs, in that order. Up to eight words may
// stand between two parts, if each is a Filler or of the class between. For example, Phrases(Link, Size, Number)
// finds "n = 8" and "size is 8".
func (ws Words) Phrases(between Class, parts ...Class) iter.Seq[Phrase] {
	return func(yield func(Phrase) bool) {
		for start := range ws {
			if !ws[start].Is(parts[0]) {
				continue
			}
			end := start + ws[start:].match(between|Filler, parts)
			if end > start && !yield(Phrase{ws[start:end], ws[:start], ws[end:]}) {
				return
			}
		}
	}
}

// match returns the length of the phrase with which ws starts, or 0.
func (ws Words) match(between Class, parts []Class) (length int) {
	const maxSkipped = 8
	for _, part := range parts {
		for skipped := 0; !ws.Get(length).Is(part); skipped++ {
			if !ws.Get(length).Is(between) || skipped == maxSkipped {
				return 0
			}
			length++
		}
		length++
	}
	return length
}

// Phrase returns the first of Phrases, and whether there is one.
func (ws Words) Phrase(between Class, parts ...Class) (Phrase, bool) {
	for p := range ws.Phrases(between, parts...) {
		return p, true
	}
	return Phrase{}, false
}
