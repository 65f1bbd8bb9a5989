package forms

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// checkCaptions holds the text that a form has left unread to the rules in the package comment.
func (r Reading) checkCaptions() error {
	const maxNumbers = 3 // lines of one number: a size, a number of cases and a closing 0. More are a list
	c, numbers, own := r.captions, 0, sync.OnceValues(r.Columns)
	c.all = nil
	for _, l := range r.captions.all {
		other := boardOn(l.line)
		isSameSize := other != nil && len(other) == r.N
		if isSameSize && l.number != r.rows[0].number {
			if columns, _ := own(); slices.Equal(columns, other) {
				continue // the same board, in another form
			}
		}
		c.all, numbers = append(c.all, l), numbers+oneIf(isBareNumber(l.text))
		isBoard := isSameSize || other != nil && !isBareNumber(l.text) // 123 may be a serial number
		switch {
		case len(l.text) > maxCaptionBytes:
			return l.errorf("%s is no part of the board, and too long for a title", excerpt(l.text))
		case isBlank(l.unread):
		case isBoard || numbers > maxNumbers || moreData.matches(l.unread) || r.hasSquare(l.unread):
			return l.errorf(secondBoard, excerpt(l.text))
		case r.isMistypedRow(l.line):
			return l.errorf("%s %w", excerpt(l.text), errStrayRow)
		}
	}
	if err := cmp.Or(c.err, c.size.checkSize(r.N)); err != nil || r.judge == nil {
		return err
	}
	return r.judge(c)
}

const secondBoard = "a second board or a list of squares is here: %s; give one at a time"

var errStrayRow = errors.New("could be a row, but fits no grid here; correct it or leave it out")

// boardOn returns the columns of a board that one line holds, or nil.
func boardOn(l line) []int {
	if !threeMarks.matches(head(l.text)) { // spares most titles the trouble
		return nil
	}
	for _, read := range []form{readGrid, readFEN, readChessSquares, readNumbers} {
		if r, err := read(l, Board); err == nil && r.N > 2 {
			if columns, err := r.Columns(); err == nil && slices.Max(columns) < r.N {
				return columns
			}
		}
	}
	return nil
}

var (
	threeMarks = pattern{source: `(?s)[\dQ].*[\dQ].*[\dQ]`}
	rowLabel   = pattern{source: `^.*:(.*Q)`}
	remarkMark = pattern{source: ` [#;] *\pL.*`}
	moreData   = pattern{source: `\b\d\d?([\s,;]+\d\d?){2}\b|\brows?\W+\d+( is|$)|\br\d+c\d`} // 1 2 3, row 3, R2C2
	// namedSquare captures the two halves of "2, 3", "2: 3", "row 2, column 3" and "b3".
	namedSquare = pattern{source: `\b(\d+)\.?[\s,;:"'|=>_-]+(\d+)\b|\b(?:row|col\w*)\W*(\d+)\D+(\d+)` +
		`|\bq?([a-z])(\d\d?)\b`}
)

// hasSquare reports whether a caption names a square of the board, or of the one that a further row would make.
func (r Reading) hasSquare(unread string) bool {
	for halves := range slices.Chunk(namedSquare.take(&unread), 2) {
		first, ok := labelValue(halves[0])
		second := valueOf(halves[1])
		isSize := len(r.rows) > 1 && first == r.N && second == r.N && unread == " " // "8 8" above a grid
		// What looks like a 2×2 grid may be a larger list's title and size, as in "Q1" and "10".
		if ok && !isSize && (max(first, second) <= r.N+1 || r.N == 2) {
			return true
		}
	}
	return false
}

// isMistypedRow reports whether a line looks like a row of a grid, even with a remark after it, or like its labels.
func (r Reading) isMistypedRow(l line) bool {
	widthAsRow := func(m mode, text string) int {
		r, grid := m.measure(row{source: l}, text), shape{width: r.N}
		return r.width * oneIf(!r.mayBeBorder() && grid.couldBeRow(r))
	}
	start := remarkMark.compiled().ReplaceAllString(rowLabel.compiled().ReplaceAllString(l.text, "$1"), "")
	rest := strings.TrimLeftFunc(start, func(c rune) bool { return isGap(c) || roleOf(string(c)) != unknown })
	start = strings.TrimSuffix(start, rest)
	return countFiles(l.text) > 0 || widthAsRow(bySymbol, l.text) != 0 || widthAsRow(byWord, l.text) != 0 ||
		r.N > 3 && !isBareNumber(start) && widthAsRow(bySymbol, start) == r.N
}

// checkKnownWords is for a form that does not show its own meaning.
func (c captions) checkKnownWords() (err error) {
	for _, l := range c.all {
		err = cmp.Or(err, line{l.unread, l.number}.checkKnownWords())
	}
	return err
}

func (text line) checkKnownWords() error {
	const advice = "this would be read as queens, and %s could mean otherwise; leave it out, or use a grid with Q"
	for l := range text.lines {
		if word := unknownWord(l.text); word != "" {
			return l.errorf(advice, excerpt(word))
		}
	}
	return nil
}

// unknownWord returns the first word of a text that is not known, or "".
func unknownWord(text string) string {
	isBreak := func(c rune) bool {
		return !unicode.IsLetter(c) && c != '!' && c != '≠' && (c <= unicode.MaxASCII || !unicode.Is(unicode.So, c))
	}
	for word := range strings.FieldsFuncSeq(text, isBreak) {
		if !isKnown(word) {
			return word
		}
	}
	return ""
}

var (
	// legend matches a symbol and its meaning, as in "x = free" and "queens are marked x".
	legend = pattern{source: `(^|[\s,;:(])["']?([qx]["']? +\W*|[qxo#*._-]["']? *(=|:|is|are|means|marks) *)\pL` +
		`|\pL( *[=:] *| (is|are|marked|as|with|by) )["']?[qxo#*._-]["']?($|[\s,;)])` +
		`|\b(dot|dash|star|cross|blank|space|zero)(e?s)? *(=|is|are|mean|mark)`}
	usualLegend = pattern{source: `(?:q` + means + `(?:placed )?queens?` +
		`|(?:[._]|- =)` + means + `(?:empty|free|open|blank)` +
		`|[x#*]` + means + `(?:blocked|obstacle|wall|forbidden|hole|unavailable|not allowed)s?)\b`}
)

const means = `\W+(?:(?:is|are|means|marks|for) )?(?:an? |the )?`

// checkLegend is for a puzzle's grid. It refuses a legend that does not plainly agree with the usual symbols.
func (c captions) checkLegend() error {
	for _, l := range c.all {
		if usualLegend.take(&l.unread); legend.matches(l.unread) {
			return finalError{l.errorf("the legend %s is not followed; %s", excerpt(l.text), usualSymbols)}
		}
	}
	return nil
}
