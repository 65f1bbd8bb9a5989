package forms

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"sync"
	"unicode"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// readNumbers reads a column for each row, pairs, or a grid of 0 and 1 on one line.
func readNumbers(text passage, goal Goal) (Reading, error) {
	text.text = strings.ReplaceAll(text.text, "np.int64(", "(") // NumPy 2 prints that before each number
	text, remarks := withoutAsides(withoutAnd(withoutIndexesOfR(text)))
	l, err := findClosedList(text, goal)
	if err == errOtherForm {
		l, err = findList(text, numbersStart)
	}
	if err == errOtherForm {
		return Reading{}, err
	}
	l.remarks, err = remarks, cmp.Or(l.spreadDigits(), err)
	s, wordErr := l.survey()
	arePairs := l.holdsPairs(s, goal)
	if !arePairs {
		err = cmp.Or(err, l.checkOneList(s))
	}
	side := int(math.Sqrt(float64(s.count)))
	switch err = cmp.Or(err, wordErr); {
	case l.isLikelyBrokenGrid(s, arePairs, err != nil):
		return Reading{}, errOtherForm // so that readGrid's error is the one reported
	case err != nil || arePairs && s.count%2 == 1:
		halfDone := l.below.errorf("the last pair has only one number; give it a row and a column")
		return Reading{}, cmp.Or(text.checkCells(), l.checkNoMissingNumber(), err, halfDone)
	case arePairs:
		return l.pairs(s, goal)
	case l.order.isMade() && (!l.isClosed || l.order.value == columnFirst):
		const text = "this heading is for pairs, and the numbers are no pairs; " +
			"give both halves of each, or the column of each row with no heading"
		return Reading{}, l.order.errorf(text)
	case l.isFlatGrid(s, side):
		queens := l.squares(s.ones, func(i, _, cell int) (Square, bool) { return Square{i / side, i % side}, cell > 0 })
		r, one := l.reading(symbolGrid, "a grid on one line", side, queens), symbolCount{symbol: "1"}
		r.symbols = roles{all: symbolSet{one, {symbol: "0"}}, queens: symbolSet{one}}
		return r, nil
	}
	return l.columns(s, goal)
}

// checkNoMissingNumber returns an error for a word such as null or NaN among the numbers. It is called once the list
// has failed in some other way, because such a word is then the likely cause.
func (l list) checkNoMissingNumber() error {
	for word, at := range l.letters {
		if words.ClassOf(word)&words.NoNumber != 0 {
			const text = "%s stands for a number; write the number, or -1 for a puzzle's open row"
			return l.from(at).errorf(text, excerpt(word))
		}
	}
	return nil
}

// isLikelyBrokenGrid reports whether the numbers are more likely a grid of 0 and 1 with a mistake in it than a list.
// That is so if they are mostly zeros and ones, and either fail as a list, come in rows, or only doubtfully are
// pairs. It is also so if they come in rows that have blank cells, and none of them is greater than 1.
func (l list) isLikelyBrokenGrid(s survey, arePairs, hasFailed bool) bool {
	areSurePairs := arePairs && (l.size.isMade() || s.greatest > 1 || s.count == 2) || strings.Contains(l.text, ")")
	isFirstOfLists := l.isClosed && s.greatest <= 1 && strings.ContainsAny(l.below.text, "[{")
	hasRows := s.breaks > 0 && !l.order.isMade() || isFirstOfLists
	hasBlankCells := hasRows && !arePairs && s.greatest <= 1 && blankCell.matches(head(l.text))
	return hasBlankCells || (hasFailed || hasRows || arePairs) && s.isNearlyBinary() && !areSurePairs
}

// blankCell matches two separators with no number between them, as a spreadsheet writes an empty square.
var blankCell = pattern{source: `[,;] *[,;]`}

// isFlatGrid reports whether the numbers are the zeros and ones of a square grid.
func (l list) isFlatGrid(s survey, side int) bool {
	isFromZero := strings.HasPrefix(l.below.text, "] from 0") // as Board.String writes such a list of columns
	isSquare := side > 2 && side*side == s.count
	return isSquare && s.zeros+s.ones == s.count && s.ones > 1 && !isFromZero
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

// opensPair reports whether the list's lead ends in the bracket of a pair, as in "queen(1,1)" and "[(0, 0)]".
func (l list) opensPair() bool {
	lead := words.Split(tail(l.lead()))
	return lead.Last().Text == "(" && lead.Last().Is(words.Glued) && lead.Get(len(lead)-2).Is(words.Queen|words.Opener)
}

// holdsPairs reports whether the numbers are pairs.
func (l list) holdsPairs(s survey, goal Goal) bool {
	isSizedPuzzle := goal == Puzzle && l.size.isMade()
	switch {
	case s.count < 2 || s.notPairs.at > 0 || s.within.marks == ".":
		return false
	case s.count == 2: // or the columns of a 2×2 board
		isLabelled := isLetter(rune(l.text[0])) || s.within.marks == ":" || l.opensPair()
		isList := strings.HasSuffix(l.above.text, "[") && !strings.HasSuffix(l.above.text, "[[")
		isList = isList && s.within.marks != "/" // Prolog's [3/1] is a pair
		return !l.hasTwoHalves(s.within) && (isLabelled || !isList && (l.size.value > 2 || isSizedPuzzle))
	case s.within.marks != s.between.marks && s.between.marks != "", s.between.space == broken && !l.isBracketed():
		return s.within.space != broken || l.isBracketed() && strings.ContainsAny(s.between.marks, openers) // indented
	}
	// The marks do not tell pairs from columns, so go by the spaces, as in "0,1 1,3". But uneven spaces may also be a
	// carelessly typed column list. If each column occurs once, take it for one, except in a puzzle with a stated
	// size.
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

// checkOneList refuses a column list whose numbers are not all separated alike. It also refuses what could be two
// lists: one that wraps over several lines must be in brackets, or have each column exactly once.
func (l list) checkOneList(s survey) error {
	odd := s.notList
	if odd.at > 0 && s.notPairs.at > odd.at {
		odd = s.notPairs
	}
	hasWords := strings.ContainsFunc(s.within.marks, isLetter) || isLetter(rune(l.text[0]))
	// Two numbers have no pattern to break, and "--" is more likely cells of a grid.
	isOddSeparator := s.count == 2 && len(s.within.marks) > 2 || strings.Contains(s.within.marks, "--")
	if odd.at > 0 || hasWords || isOddSeparator {
		const text = "%s breaks the pattern of the list; give one board, with its numbers all separated alike"
		return l.from(odd.at).errorf(text, excerpt(cmp.Or(odd.separator+odd.text, l.text)))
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

// columns reads the list as a column for each row. If no caption states the base, a list of n numbers counts from 1
// when its greatest is n and it has no 0, and otherwise from 0. A solution has each column once, so it has either 0
// or n. A list with both, or with neither, is no solution with either base.
func (l list) columns(s survey, goal Goal) (Reading, error) {
	n, base, open := s.count, l.base.value, 0
	if !l.base.isMade() && s.zeros == 0 && s.greatest == n {
		base = 1
	}
	if goal == Puzzle {
		open = s.open
	}
	if goal == Puzzle && open == 0 && n < 3 {
		return Reading{}, errOtherForm
	}
	queens := l.squares(n-open, func(row, _, col int) (Square, bool) {
		return Square{row, col - base}, open == 0 || col != -1
	})
	form := fmt.Sprint("a column list that counts from ", base)
	l.firstColumn = base
	return l.reading(columnList, form, n, queens), l.checkColumns(s, base, goal)
}

// checkColumns refuses numbers that are not plainly a column for each row.
func (l list) checkColumns(s survey, base int, goal Goal) error {
	isBare := !l.isBracketed() && !l.size.isMade() && !l.base.isMade()
	isDistinct := sync.OnceValue(func() bool { return l.hasDistinctColumns(s) })
	opensWithSize := s.first == s.greatest && (s.breaks == s.count-1 || !isDistinct())
	word := wordAtEnd.captured(tail(l.lead()))
	followsWords := word != "" && (s.within.marks == "" || words.ClassOf(word)&words.Measure != 0)
	likeDate := strings.Trim(s.within.marks, ",;.|\t") != "" && s.greatest > s.count
	isFull := s.greatest == s.count-1+base && s.zeros <= 1 && (!opensWithSize || isDistinct())
	switch {
	case s.least < -1 && !l.base.isMade():
		return l.errorf(`%d is no column; if it is meant, end the list with "from 0"`, s.least)
	case isBare && opensWithSize && s.first == s.count-1 && s.count > 3:
		return l.errorf("ambiguous: %d could be the size or a column; put the columns in brackets", s.first)
	case isBare && (followsWords || likeDate) && !isDistinct():
		return l.errorf("ambiguous: this could be a date, or start with a serial number; put a list in brackets")
	case s.hasLeadingZeros && s.isNearlyBinary():
		return l.errorf("these numbers look like the rows of a grid; put each row on a line of its own")
	case !l.isBracketed() && s.count > 3 && s.isNearlyBinary() && s.zeros > 1:
		return l.errorf("these zeros and ones make no grid; put each row on a line of its own, or a list in brackets")
	case !l.isBracketed() && !l.base.isMade() && s.greatest-base >= s.count:
		const text = "%d is off a board of %s; correct it, add any number that is missing, or put the list in brackets"
		return l.errorf(text, s.greatest, counted(s.count, "row"))
	case base == 1 && s.zeros > 0:
		return l.errorf("0 is no column of a list that counts from 1; correct it, or write -1 for an open row")
	case goal == Puzzle && s.open == 0 && !isFull:
		return l.errorf("a puzzle's list has each column once, or -1 for an open row; a size needs a line of its own")
	}
	return nil
}

var wordAtEnd = pattern{source: `(\pL+)[ \t]+$`}

func (l list) pairs(s survey, goal Goal) (Reading, error) {
	n, base, order := cmp.Or(l.size.value, s.count/2), l.base.value, l.order.value
	if !l.base.isMade() && s.least > 0 {
		base = 1
	}
	label := l.firstLabel()
	if strings.ContainsFunc(label, isLetter) {
		order = rowFirst
		if words.Split(label).Has(words.Column) {
			order = columnFirst
		}
	}
	err := l.checkFit(goal, s.greatest-base < n)
	switch {
	case l.order.isMade() && l.order.value != order, s.count > 2 && !labelsAgree(label, s.between):
		err = l.errorf("the words of these pairs and their heading do not all give one order; write them alike")
	case err != nil:
	case strings.ContainsFunc(s.within.marks+s.between.marks, isStrayMark):
		err = l.errorf("%s has a stray mark among its pairs; correct it", excerpt(l.text))
	case s.least < base:
		err = l.errorf("%d is off the board, since these pairs count from %d", s.least, base)
	case goal == Puzzle && !l.base.isMade() && s.least > 0 && s.greatest < n:
		err = l.errorf(`ambiguous: the pairs have neither 0 nor %d; end them with "from 0" or "from 1"`, n)
	}
	return l.reading(pairList, fmt.Sprint("pairs that count from ", base), n, l.pairSquares(s, base, order)), err
}

// labelsAgree reports whether the later pairs start with the same label as the first, or like it with none.
func labelsAgree(first string, between gap) bool {
	first = strings.Trim(first, "-.")
	endsInLabel := strings.TrimRightFunc(between.marks, isLetter) != between.marks && between.space != broken
	return strings.HasSuffix(between.marks, first) && (first != "" || !endsInLabel)
}

// isStrayMark reports whether c is a character that pairs are not usually written with. Among many pairs, a typo
// shows because it breaks the pattern of the separators. One or two pairs have no pattern, so they need this check.
func isStrayMark(c rune) bool {
	return !unicode.IsLetter(c) && !isGap(c) && !strings.ContainsRune(openers+closers+":/-=>.*_→•#", c)
}
