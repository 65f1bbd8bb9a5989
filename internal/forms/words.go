package forms

import (
	"strings"
	"unicode"
)

var (
	// wordsThenList captures the words before four numbers: up to a bracket, or else with any serial number.
	wordsThenList = pattern{source: `^(?:(.*?\pL[^\[({]*)[\[({][\[({ ]*|(.*?\pL(?: +#?\d+[:)]\s)?(?:[^\pL\d-]|-\D)*))(?:-?\d+[^\pL\d]+){3}-?\d`}
	onlyNumbers   = pattern{source: `^[^\pL\d]*\d\PL*$`}
	// oddSeparator captures the sign in "4-1", "4 -> 1" and "4.1.5.2.3", but no minus sign or decimal point.
	oddSeparator = pattern{source: `\d(?:([-–—/\\:=>→_·*+&~^]+) *| +([-–—/\\:=>→_·*+&~^]+) +|(\.)(?:\d+\.){3})\d`}
)

// readLooseList reads numbers after any words, or with any sign between them. Titles and
// dates look like that too, so it comes after readNumbers and asks more of a column list.
func readLooseList(text line, goal Goal) (Reading, error) {
	body, around := text.span(func(text string) bool { return onlyNumbers.matches(head(text)) || wordsThenList.matches(head(text)) })
	name := wordsThenList.captured(firstLine(head(body.text)))
	around[0].text, body = text.text[:len(around[0].text)+len(name)], body.from(len(name))
	if sign := oddSeparator.captured(head(body.text)); sign != "" {
		body.text = strings.ReplaceAll(body.text, sign, "|")
	} else if name == "" || !strings.ContainsAny(body.text, "123456789") { // "Q,0,0,0,0" is a grid's row
		return Reading{}, errOtherForm
	}
	r, err := readList(body, around, goal)
	if err == nil && strings.HasPrefix(r.Form, columnList) && !(list{line: r.rows[0]}).isPlainlyColumns() {
		err = body.errorf("ambiguous: these numbers could be a date, or start with a serial number; put a colon before a list, and commas in it")
	}
	if err != nil && strings.Count(text.text, "\n") > 2*strings.Count(body.text, "\n")+1 {
		return r, errOtherForm // more likely the title of a broken grid
	}
	return r, err
}

// isPlainlyColumns tells a column list from a date, and from a serial number and a list.
func (l list) isPlainlyColumns() bool {
	s, _ := l.survey()
	return s.count > 3 && !s.mixed && (strings.TrimSpace(s.separator) != "" && s.greatest <= s.count || s.open == 0 && l.hasDistinctColumns(s))
}

// The pieces of wordedPair.
const (
	words      = `[^\d\n]*?`
	serial     = `(?:` + words + `\d+(?:[.:)]| (?:is |placed )*(?:at|in|on|->) )|queen \d+ )?`
	rowWord    = `(?:row|rank|r|x)[ _:="']*`
	columnWord = `(?:column|col|file|c|f|y)[ _:="']*`
	variable   = `\b(?:(?:queen|row)[ #:="']*|[a-z]+[_\[(]?)`
	rowNumber  = `(?P<row>\d+)`
	colNumber  = `(?P<col>\d+)`
)

var (
	pairLabel  = pattern{source: `(?i)(` + variable + `|\bcol(umn)?\W*|\bqueen\b\D{0,20})\d`}
	wordedPair = pattern{source: `(?im)(?:` + serial + words + `\b` + rowWord + rowNumber + words + columnWord + colNumber + // row 1, column 4
		`|` + serial + words + `\b` + columnWord + colNumber + words + rowWord + rowNumber + // column 4, row 1
		`|` + words + `\b(?:queen\b|q)(?:` + words + `\d+` + words + `[:(\[] *|` + words + `)` + rowNumber + `(?:, *| +)` + colNumber + // Queen 1 at (1, 4)
		`|` + words + variable + colNumber + words + `\brow ` + rowNumber + // Queen 4 is in row 1
		`|(?:^` + words + `\d+[:,] )??` + words + variable + rowNumber + words + `[ :=>]` + colNumber + // Q_1 = 4
		`|` + words + `\bcol(?:umn)? ` + colNumber + words + `[ :=>]` + rowNumber + // Column 4: 1
		`)(?:` + words + `$)?`}
)

// readWordedPairs reads pairs that have words around their numbers.
func readWordedPairs(text line, goal Goal) (Reading, error) {
	body, around := text.span(func(text string) bool { return pairLabel.matches(head(text)) && fenRanks(text) == "" })
	if !wordedPair.matches(head(body.text)) || strings.Contains(head(text.text), `"Queens"`) { // readJSON names the cause
		return Reading{}, errOtherForm
	}
	var pairs strings.Builder
	for text := range strings.Lines(body.text) { // package regexp is several times as fast on a short text
		if blocking.matches(text) {
			return Reading{}, body.errorf(onlyQueens)
		}
		pairs.WriteString(wordedPair.compiled().ReplaceAllString(text, "(${row}:${col})"))
	}
	body.text = pairs.String()
	if at := strings.IndexFunc(body.text, unicode.IsLetter); at >= 0 {
		return Reading{}, body.from(at).errorf("a pair here is not one row and one column")
	}
	return readList(body, around, goal)
}
