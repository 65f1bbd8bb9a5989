package forms

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// The pieces of the patterns below.
const (
	number   = `-?\d+(?:\.\d*)?(?:[eE][+-]\d+)?`
	noWord   = `[^\pL\d.]+`
	anyWords = `(?:.*?[^\d.])??\pL.*?`
	cell     = `[" ]*\d+[" ]*`
	cellEnd  = `[,;\t]`
	axis     = `(?:r|row|c|col|column)[\W_]*`
)

var (
	// numbersStart matches a line of a list, and captures what stands before its numbers and their labels.
	numbersStart = pattern{source: `(?i)^(?:` +
		`((?:\pL[^\[({:=]*[:=] *)?[\[({]*)\d+(?:[ ,()]+\d+){3}` + // the usual list, first for speed
		`|(.*?)\b(?:` + axis + `\d+[\pL\W]*?` + axis + // row 1, column 2
		`|(?:` + axis + `|q(?:ueen)?[\W_]*)\d+\]? *[=:] *-?)\d+\W*(?:$|\pL)` + // Q_1 = 2
		`|(\s*")` + axis + `\d+,?\s*$` + // "row": 1, in indented JSON
		`|(` + anyWords + `(?:[\[{]|[ :=]\()[\[({ ]*)` + number + `(?:[^\pL\d\]]+-?\d|[\s,]*$)` + // Qs = [2, 4
		`|(` + anyWords + `(?:[:=] *|\())` + number + noWord + `-?\d` + // Solution 1: 2 4, and queen(1,2)
		`|((?:solution|answer|board|queens)[ #\d]*: *)\d{4,}\s*$` + // Solution: 2413
		`|(` + anyWords + `)(?:` + number + noWord + `){3}-?\d` + // queens 2-4-1-3
		`|(\[1\] |\PL*?)` + number + `(?:` + noWord + `-?\d|\PL*$|\]? from)` + // no words, or R's index
		`)`}

	// aside captures what stays of a pair after a serial number, or else a pair and the remarks in its table's row.
	aside = pattern{source: `(?i)^(?:\W*(?:queen #?\d+|\d+[.)] )(\D*(?:\brow|\bcol|\()\D*\d+\D+\d+\D*)$` +
		`|(` + cell + cellEnd + cell + `)` + cellEnd + `[ "]*(\pL\pL.*))`}
	tablePair = pattern{source: `(?m)^` + cell + cellEnd + cell + `[,;\t\r]*$`}
	halfPair  = pattern{source: `^(?:[" ]*` + cellEnd + cell + `|` + cell + cellEnd + `[" ]*)(?:$|` + cellEnd + `)`}
)

// readNumbers reads a column for each row, pairs, or a grid of 0 and 1 on one line.
func readNumbers(text line, goal Goal) (Reading, error) {
	text.text = strings.ReplaceAll(text.text, "np.int64(", "(") // NumPy 2 prints that before each number
	text, remarks := withoutAsides(text)
	l, err := findList(text, &numbersStart)
	if err == errOtherForm {
		return Reading{}, err
	}
	l.remarks, err = remarks, cmp.Or(l.spreadDigits(), err)
	s, wordErr := l.survey()
	arePairs := l.holdsPairs(s, goal)
	if !arePairs {
		err = cmp.Or(err, l.checkOneList(s))
	}
	surePairs := arePairs && (l.size.isMade() || s.greatest > 1 || s.count == 2) || strings.Contains(l.text, ")")
	side := int(math.Sqrt(float64(s.count)))
	isFromZero := strings.HasPrefix(l.below.text, "] from 0") // as Board.String writes it
	switch err = cmp.Or(err, wordErr); {
	case (err != nil || s.breaks > 0 && !l.order.isMade() || arePairs) && 4*s.binary >= 3*s.count && !surePairs:
		return Reading{}, errOtherForm // likely a broken grid of 0 and 1, so let the grid's error stand
	case err != nil || arePairs && s.count%2 == 1:
		halfDone := l.below.errorf("the last pair has only one number; give it a row and a column")
		return Reading{}, cmp.Or(text.checkCells(), err, halfDone)
	case arePairs:
		return l.pairs(s, goal)
	case l.order.isMade():
		const text = "this heading is for pairs, and the numbers are no pairs; give both halves of each"
		return Reading{}, l.order.errorf(text)
	case side > 2 && side*side == s.count && s.zeros+s.ones == s.count && s.ones > 1 && !isFromZero:
		queens := l.squares(s.ones, func(i, _, cell int) (Square, bool) { return Square{i / side, i % side}, cell > 0 })
		return l.reading("a grid on one line", side, queens, s.ones >= side), nil
	}
	return l.columns(s, goal)
}

// checkCells names an empty cell in a table of pairs, which may be the cause of another fault.
func (text line) checkCells() error {
	if !tablePair.matches(head(text.text) + "\n" + tail(text.text)) {
		return nil
	}
	for l := range text.lines {
		if halfPair.matches(head(l.text)) && (l.number > text.number || !isBareNumber(l.text)) { // or else the size
			return l.errorf(emptyCell, excerpt(l.text))
		}
	}
	return nil
}

// withoutAsides takes out serial numbers and a table's remarks, which would spoil the pattern of pairs.
func withoutAsides(text line) (pairs, remarks line) {
	var kept, dropped strings.Builder
	at, copied, lastLine := 0, 0, text.number
	for l := range text.lines {
		if len(l.text) < maxCaptionBytes && strings.ContainsFunc(l.text, isLetter) && aside.matches(l.text) {
			match := aside.compiled().FindStringSubmatch(l.text)
			kept.WriteString(text.text[copied:at] + match[1] + match[2])
			dropped.WriteString(strings.Repeat("\n", l.number-lastLine) + match[3])
			copied, lastLine = at+len(l.text), l.number
		}
		at += len(firstLine(text.text[at:])) + 1
	}
	return line{kept.String() + text.text[copied:], text.number}, line{dropped.String(), text.number}
}

// spreadDigits turns a list that is one number, such as 2413, into a number for each digit.
func (l *list) spreadDigits() error {
	isAlone := l.isBracketed() || strings.Trim(l.above.text+l.below.text, " \r\n.") == ""
	switch {
	case strings.TrimLeftFunc(l.text, isDigit) != "" || l.base.isMade() && l.isBracketed():
		return nil
	case len(l.text) < 4 && !isAlone:
		return errOtherForm // with anything else there, a short number is a size or a cell of a broken grid
	case len(l.text) > 10 && strings.Trim(l.text, "01") != "":
		return l.errorf("ambiguous: %s is too long for a digit to each row; put spaces in it", excerpt(l.text))
	}
	l.text = strings.ReplaceAll(l.text, "", " ")
	return nil
}

// lonePair matches what stands before the numbers in "queen(1,1)" and "[(0, 0)]".
var lonePair = pattern{source: `([Qq]\w*|[\[{])\($`}

// holdsPairs reports whether the numbers are pairs.
func (l list) holdsPairs(s survey, goal Goal) bool {
	isSizedPuzzle := goal == Puzzle && l.size.isMade()
	switch {
	case s.count < 2 || s.notPairs.at > 0 || s.within.marks == ".":
		return false
	case s.count == 2: // or the columns of a 2×2 board
		isLabelled := isLetter(rune(l.text[0])) || s.within.marks == ":" || lonePair.matches(tail(l.above.text))
		isList := strings.HasSuffix(l.above.text, "[") && !strings.HasSuffix(l.above.text, "[[")
		isList = isList && s.within.marks != "/" // Prolog's [3/1] is a pair
		return !l.hasTwoHalves(s.within) && (isLabelled || !isList && (l.size.value > 2 || isSizedPuzzle))
	case s.within.marks != s.between.marks && s.between.marks != "", s.between.space == broken && !l.isBracketed():
		return s.within.space != broken || l.isBracketed() && strings.ContainsAny(s.between.marks, openers) // indented
	}
	// Only the spaces differ. That may also be a carelessly typed list, if it has each column once.
	return (s.widerBetween || s.notList.at > 0) && s.open == 0 && (isSizedPuzzle || !l.hasDistinctColumns(s))
}

// hasTwoHalves reports whether two numbers are each half of another pair, as in "(0,) (1,)" or "row 0, row 1".
func (l list) hasTwoHalves(g gap) bool {
	label := l.firstLabel()
	return g.space == broken && !l.isBracketed() || strings.ContainsAny(g.marks, openers) ||
		strings.ContainsFunc(label, isLetter) && g.marks == label
}

// firstLabel returns what stands before the first number, as in "Column 2: 1".
func (l list) firstLabel() string { return gapOf(l.text[:strings.IndexFunc(l.text, isDigit)]).marks }

// checkOneList refuses numbers that are not evenly separated. A list that wraps needs brackets, or each column once.
func (l list) checkOneList(s survey) error {
	odd := s.notList
	if odd.at > 0 && s.notPairs.at > odd.at {
		odd = s.notPairs
	}
	if odd.at > 0 || strings.ContainsFunc(s.within.marks, isLetter) || isLetter(rune(l.text[0])) {
		const text = "%s breaks the pattern of the list; give one board, with its numbers all separated alike"
		return l.from(odd.at).errorf(text, excerpt(odd.separator+odd.text))
	}
	if s.breaks == 0 || s.breaks == s.count-1 || l.isBracketed() {
		return nil
	}
	// The least or greatest column alone on the last line could be a closing 0 or a total.
	// A number alone on the first could be a title.
	last, isAlone := bareNumber(lastLine(l.text))
	mayBeTotal := isAlone && (last == 0 || last == s.greatest) || strings.TrimSpace(l.below.text) == "0"
	if mayBeTotal || isBareNumber(firstLine(l.text)) || s.open > 0 || !l.hasDistinctColumns(s) {
		second := l.from(strings.Index(l.text, "\n") + 1)
		return second.errorf("a second list of columns starts here; give one board at a time, in brackets if it wraps")
	}
	return nil
}

// columns reads a column for each row. Unless the base is stated, it is 1 just if the list has n and no 0.
// A board with both, or with neither, is no solution however it counts.
func (l list) columns(s survey, goal Goal) (Reading, error) {
	n, base, open := s.count, l.base.value, s.open*oneIf(goal == Puzzle)
	if !l.base.isMade() {
		base = oneIf(s.zeros == 0 && s.greatest == n)
	}
	if goal == Puzzle && open == 0 && n < 3 {
		return Reading{}, errOtherForm
	}
	queens := l.squares(n-open, func(row, _, col int) (Square, bool) {
		return Square{row, col - base}, open == 0 || col != -1
	})
	form := fmt.Sprint("a column list that counts from ", base)
	return l.reading(form, n, queens, open == 0), l.checkColumns(s, base, goal)
}

// checkColumns refuses numbers that are not plainly a column for each row.
func (l list) checkColumns(s survey, base int, goal Goal) error {
	isDistinct, isBare := l.hasDistinctColumns(s), !l.isBracketed() && !l.size.isMade() && !l.base.isMade()
	opensWithSize := s.first == s.greatest && (!isDistinct || s.breaks == s.count-1)
	afterWords := wordAtEnd.matches(tail(l.above.text)) && s.within.marks == ""
	likeDate := strings.Trim(s.within.marks, ",;.|\t") != "" && s.greatest > s.count
	isWhole := s.greatest == s.count-1+base && s.zeros <= 1 && (isDistinct || !opensWithSize)
	switch {
	case s.least < -1 && !l.base.isMade():
		return l.errorf(`%d is no column; if it is meant, end the list with "from 0"`, s.least)
	case isBare && opensWithSize && s.first == s.count-1 && s.count > 3:
		return l.errorf("ambiguous: %d could be the size or a column; put the columns in brackets", s.first)
	case isBare && !isDistinct && (afterWords || likeDate):
		return l.errorf("ambiguous: this could be a date, or start with a serial number; put a list in brackets")
	case base == 1 && s.zeros > 0:
		return l.errorf("0 is no column of a list that counts from 1; correct it, or write -1 for an open row")
	case goal == Puzzle && s.open == 0 && !isWhole:
		return l.errorf("a puzzle's list has each column once, or -1 for an open row; a size needs a line of its own")
	}
	return nil
}

var wordAtEnd = pattern{source: `\pL[ \t]+$`}

func (l list) pairs(s survey, goal Goal) (Reading, error) {
	n, base, order := cmp.Or(l.size.value, s.count/2), l.base.value, l.order.value
	if !l.base.isMade() {
		base = oneIf(s.least > 0)
	}
	label := l.firstLabel()
	if strings.ContainsFunc(label, isLetter) {
		order = oneIf(label[0] == 'c')
	}
	err := l.checkFit(goal, s.greatest-base < n)
	switch {
	case l.order.isMade() && l.order.value != order,
		s.count > 2 && !strings.HasSuffix(s.between.marks, strings.Trim(label, "-.")):
		err = l.errorf("the words of these pairs and their heading do not all give one order; write them alike")
	case err != nil:
	case s.least < base:
		err = l.errorf("%d is off the board, since these pairs count from %d", s.least, base)
	case goal == Puzzle && !l.base.isMade() && s.least > 0 && s.greatest < n:
		err = l.errorf(`ambiguous: the pairs have neither 0 nor %d; end them with "from 0" or "from 1"`, n)
	}
	return l.reading(fmt.Sprint("pairs that count from ", base), n, l.pairSquares(s, base, order), goal == Board), err
}
