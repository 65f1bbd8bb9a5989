package forms

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// Asides are what people put among the items of a list: an "and", serial numbers, and a table's other columns.
// They would spoil the pattern of the separators, so they are taken out first.

// These match the two sides of the "and" in "a2 and c1", "(2,0) and (3,2)" and "3, 0 and 2".
var (
	itemBeforeAnd = pattern{source: `(\b[a-zA-Z]\d\d?|\d[)\]]|\d, \d+),?$`}
	itemAfterAnd  = pattern{source: `^[a-zA-Z(\[]?\d`}
)

// withoutAnd returns a text with a comma in place of each "and" between two items.
func withoutAnd(text passage) passage {
	const and, reach = " and ", 16
	var kept strings.Builder
	copied := 0
	for at := 0; ; at += len(and) {
		next := strings.Index(text.text[at:], and)
		if next < 0 {
			break
		}
		at += next
		if itemBeforeAnd.matches(text.text[max(0, at-reach):at]) && itemAfterAnd.matches(head(text.text[at+len(and):])) {
			kept.WriteString(strings.TrimSuffix(text.text[copied:at], ","))
			kept.WriteString(", ")
			copied = at + len(and)
		}
	}
	if copied > 0 {
		text.text = kept.String() + text.text[copied:]
	}
	return text
}

// withoutIndexesOfR joins the lines of a vector as the R language prints it. Each line starts with the index of its
// first number, so "[1] 2 4" above "[3] 1 3" becomes "[1] 2 4 1 3".
func withoutIndexesOfR(text passage) passage {
	start := strings.Index(head(text.text), rIndex)
	if start < 0 {
		return text
	}
	var joined strings.Builder
	rest, next := text.text[start+len(rIndex):], 1
	joined.WriteString(text.text[:start+len(rIndex)])
	for {
		numbers, below, _ := strings.Cut(rest, "\n")
		for range strings.FieldsSeq(numbers) {
			next++
		}
		more, goesOn := strings.CutPrefix(strings.TrimLeft(below, " "), fmt.Sprintf("[%d]", next))
		if !goesOn {
			joined.WriteString(rest)
			return passage{joined.String(), text.line}
		}
		joined.WriteString(strings.TrimRight(numbers, "\r"))
		rest = more
	}
}

// withoutAsides takes out serial numbers, such as the "1." of "1. (0, 1)", and the cells of a table that are no part
// of its pairs, such as names. It returns the text that is left, and those cells as remarks. Each remark keeps its
// line number, for errors.
func withoutAsides(text passage) (pairs, remarks passage) {
	var kept, dropped strings.Builder
	var table table
	at, copied, lastLine := 0, 0, text.line
	for l := range text.lines {
		start := at
		at += len(firstLine(text.text[at:])) + 1
		pair, name, remark := table.split(l.text)
		if len(pair) == len(l.text) {
			continue
		}
		if copied == 0 { // growing them step by step would take several times the text
			kept.Grow(len(text.text))
			dropped.Grow(len(text.text))
		}
		kept.WriteString(text.text[copied:start])
		kept.WriteString(pair)
		dropped.WriteString(strings.Repeat("\n", l.line-lastLine))
		dropped.WriteString(name)
		dropped.WriteString(remark)
		copied, lastLine = start+len(l.text), l.line
	}
	if copied > 0 {
		kept.WriteString(text.text[copied:])
		text.text = kept.String()
	}
	return text, passage{dropped.String(), text.line}
}

// A table is some lines that may hold a pair each.
type table struct {
	hasNames bool        // its heading has a column before those of the pairs
	words    words.Words // memory for a line's words
}

// split returns a line without its asides, and the name and the remark that it had.
func (t *table) split(line string) (pair, name, remark string) {
	if len(line) > maxCaptionBytes {
		return line, "", ""
	}
	numbers, hasLetter := countNumbers(line)
	switch {
	case numbers == 0 && hasLetter:
		t.words = t.words[:0].Append(line)
		t.hasNames = t.hasNames || isHeadingWithNames(t.words, line)
	case t.hasNames:
		name, line = cutName(line)
	case numbers == 3 && (hasLetter || strings.Contains(line, "(")):
		t.words = t.words[:0].Append(line)
		line = withoutSerialNumber(t.words, line)
	}
	if hasLetter {
		line, remark = cutRemark(line)
	}
	return line, name, remark
}

func countNumbers(text string) (count int, hasLetter bool) {
	inNumber := false
	for _, c := range []byte(text) {
		if isDigit(rune(c)) && !inNumber {
			count++
		}
		inNumber, hasLetter = isDigit(rune(c)), hasLetter || isLetter(rune(c))
	}
	return count, hasLetter
}

// withoutSerialNumber returns the rest of "Queen 1: row 0, column 1", "Q1: (0, 1)" or "1. (0, 1)".
func withoutSerialNumber(ws words.Words, line string) string {
	if ws.Count(words.Number) != 3 {
		return line
	}
	i := ws.Index(words.Number)
	before, after := ws[:i].TrimLeft(words.Mark).TrimRight(words.Mark), ws[i+1:]
	isOfQueen := len(before) == 1 && before[0].Is(words.Queen)
	hasStop := strings.Contains(".)", after[0].Text) && !after.Get(1).Is(words.Glued)
	isOfLine := len(before) == 0 && hasStop && !ws[:i].Has(words.Opener)
	if !isOfQueen && !isOfLine || !after.Until(words.Number).Has(words.Axis|words.Opener) {
		return line
	}
	return line[after.TrimLeft(words.Link | words.Stop | words.Closer)[0].At:]
}

// The pieces of a table's row.
const (
	numberCell  = `[" ]*\d+[" ]*`
	cellEnd     = `[,;\t]`
	lacksFirst  = `[" ]*` + cellEnd + numberCell
	lacksSecond = numberCell + cellEnd + `[" ]*`
	tablePair   = numberCell + cellEnd + numberCell
)

var (
	pairOnALine = pattern{source: `(?m)^` + tablePair + `[,;\t\r]*$`}
	halfAPair   = pattern{source: `^(?:` + lacksFirst + `|` + lacksSecond + `)(?:$|` + cellEnd + `)`}
)

// isHeadingWithNames reports whether a line is the heading of a table whose second and third columns are
// the pairs, as in "name,row,col" or ",row,col".
func isHeadingWithNames(ws words.Words, line string) bool {
	if ws.Count(words.Axis) != 2 || ws.Has(words.Number|words.Opener) {
		return false
	}
	if separatorOf(line) == 0 {
		return len(ws) == 2 && strings.HasPrefix(line, "  ") // the first heading is blank
	}
	cells := strings.Split(strings.TrimLeft(line, "| "), string(separatorOf(line)))
	isAxis := func(cell string) bool {
		return words.Split(cell).TrimLeft(words.Filler | words.Queen).Get(0).Is(words.Axis)
	}
	return len(cells) >= 3 && isAxis(cells[1]) && isAxis(cells[2])
}

// cutName returns the first cell of a row of such a table, and the rest, if that has a number.
func cutName(line string) (name, rest string) {
	cells := strings.Trim(line, "| ")
	end := strings.IndexAny(cells, ",;\t|")
	if end < 0 {
		end = strings.Index(cells, " ") // as pandas prints a table
	}
	if numbers, _ := countNumbers(cells[end+1:]); end < 0 || numbers == 0 {
		return "", line
	}
	return cells[:end], strings.TrimLeft(cells[end+1:], " ")
}

// cutRemark returns the two numbers with which a table's row starts, and the rest, if that is words.
func cutRemark(line string) (pair, remark string) {
	end := 0
	for range 2 {
		length := strings.IndexAny(line[end:], ",;\t")
		if length < 0 || !isBareNumber(line[end:][:length]) {
			return line, ""
		}
		end += length + 1
	}
	start := strings.TrimLeft(line[end:], ` "`)
	if utf8.RuneCountInString(strings.TrimSuffix(start, strings.TrimLeftFunc(start, unicode.IsLetter))) < 2 {
		return line, ""
	}
	return line[:end-1], line[end-1:]
}

// checkCells returns an error for an empty cell in a table of pairs. It is called once the list has failed in some
// other way, because the empty cell is then the likely cause, and makes the clearer error.
func (text passage) checkCells() error {
	if !pairOnALine.matches(head(text.text) + "\n" + tail(text.text)) {
		return nil
	}
	for l := range text.lines {
		if halfAPair.matches(head(l.text)) && (l.line > text.line || !isBareNumber(l.text)) { // or else the size
			return l.errorf(emptyCell, excerpt(l.text))
		}
	}
	return nil
}
