package forms

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// rules judge the captions of a reading, in this order. The first that fails gives the error.
// docs/formats.md has them in plain words.
var rules = [...]func(r *Reading) error{
	// this file
	(*Reading).checkNoOtherBoard,
	(*Reading).checkNoOtherSquare,
	(*Reading).checkNoStrayRow,
	(*Reading).checkSize,
	// legend.go
	(*Reading).checkLegends,
	// order.go
	(*Reading).checkNoNegatedStatement,
	(*Reading).checkNoOtherOrder,
	(*Reading).checkFixedOrder,
	// slips.go
	(*Reading).checkNoSlips,
	// conditions.go
	(*Reading).checkNoBlocking,
	(*Reading).checkNoCaveat,
	(*Reading).checkNoPlace,
	// holes.go
	(*Reading).checkLabel,
}

func (r Reading) checkCaptions() error {
	for _, rule := range rules {
		if err := rule(&r); err != nil {
			return err
		}
	}
	return nil
}

const secondBoard = "a second board or a list of squares is here: %s; give one board at a time"

// checkNoOtherBoard refuses a caption that holds another board. The same board in another form is passed over.
func (r *Reading) checkNoOtherBoard() error {
	const maxBareNumbers = 3 // a size, a number of cases and a closing 0. More are a list
	var own []int
	var kept []caption
	bareNumbers := 0
	for _, c := range r.captions.all {
		other, columns := boardOn(c)
		if isBareNumber(c.text) {
			bareNumbers++
		}
		if len(columns) == r.N && own == nil {
			own, _ = r.Columns()
		}
		mayBeSerial := isBareNumber(c.text) && len(columns) != r.N // such as 123
		switch {
		case columns != nil && slices.Equal(columns, own) && c.line != r.rows[0].line:
			kept = append(kept, other.captions.all...)
		case columns != nil && !mayBeSerial, bareNumbers > maxBareNumbers:
			return c.errorf(secondBoard, excerpt(c.text))
		default:
			kept = append(kept, c)
		}
	}
	r.captions.all = kept
	return nil
}

// boardOn returns the board that a caption holds and its columns, or nil.
func boardOn(c caption) (Reading, []int) {
	const fewest = 3 // rows of a board, and so digits or queens in its text
	isMark := func(c rune) bool { return isDigit(c) || c == 'Q' }
	if !c.words.Has(words.Number|words.Decimal|words.Letters) || countFunc(c.text, isMark) < fewest {
		return Reading{}, nil
	}
	for _, read := range []form{readGrid, readFEN, readChessSquares, readNumbers} {
		if r, err := read(c.passage, Board); err == nil && r.N >= fewest {
			if columns, err := r.Columns(); err == nil && slices.Max(columns) < r.N {
				return r, columns
			}
		}
	}
	return Reading{}, nil
}

// checkNoOtherSquare refuses a caption that names a square, or has a list of numbers. There is one exception. If the
// data show where they end, as a grid or a closed list does, a caption may repeat their squares, counted from 0 or
// from 1. Beside an open list even that is refused, because the square could be meant as one more item.
func (r *Reading) checkNoOtherSquare() error {
	named := r.takeNamedSquares()
	if len(named) > 0 {
		// Count the squares from 0 and then from 1. Whichever matches the data for longer is the likely base, so the
		// error names the first square that does not match with it.
		if fitting := max(r.countOwn(named, 0), r.countOwn(named, 1)); fitting < len(named) {
			return r.otherSquareError(named[fitting])
		}
	}
	for _, c := range r.captions.all {
		if hasThreeNumbers(c.words) {
			return c.errorf(secondBoard, excerpt(c.text))
		}
	}
	return nil
}

// countOwn goes through the named squares, counting their rows and columns from base, and returns how many it passes
// before one that the reading does not have. It returns 0 unless the data show where they end.
func (r *Reading) countOwn(named []namedSquare, base int) int {
	if !r.isClosed {
		return 0
	}
	type piece struct {
		Square
		isBlocked bool
	}
	isOwn := map[piece]bool{}
	for _, s := range named {
		isOwn[piece{s.on(r.N, base), s.isBlocked}] = false
	}
	for isBlocked, squares := range map[bool]Squares{false: r.Queens, true: r.Blocked} {
		for square := range squares.All {
			if _, isNamed := isOwn[piece{square, isBlocked}]; isNamed {
				isOwn[piece{square, isBlocked}] = true
			}
		}
	}
	for i, s := range named {
		if !isOwn[piece{s.on(r.N, base), s.isBlocked}] {
			return i
		}
	}
	return len(named)
}

func (r *Reading) otherSquareError(named namedSquare) error {
	c := named.caption
	square := c.quote(named.words.Get(0), named.words.Last())
	switch {
	case hasThreeNumbers(words.Split(c.text)):
		return c.errorf(secondBoard, excerpt(c.text))
	case r.goal == Puzzle && c.words.Has(words.Blocked):
		return c.errorf("%s would not be read as blocked; %s", square, showBlocked)
	case r.isClosed:
		return c.errorf("%s names a square that has no queen in the board; put it in the board, or leave it out", square)
	}
	return c.errorf("%s names a square apart from the list; write it like the others, or leave it out", square)
}

// hasThreeNumbers reports whether three numbers under 100 follow each other, with at most separators between them.
func hasThreeNumbers(ws words.Words) bool {
	inRow := 0
	for _, w := range ws {
		if w.Is(words.Number) && w.Value() < 100 {
			if inRow++; inRow == 3 {
				return true
			}
		} else if !w.Is(words.Separator) {
			inRow = 0
		}
	}
	return false
}

var errStrayRow = errors.New("could be a row, but fits no grid here; correct it or leave it out")

// checkNoStrayRow refuses a caption that looks like a row of a grid, or like its column labels, such as "a b c d".
func (r *Reading) checkNoStrayRow() error {
	for _, c := range r.captions.all {
		isUnderstood := c.words.AreAll(words.Taken)
		if !isUnderstood && !r.sharesLineWithData(c) && (countFiles(c.text) > 0 || r.isMistypedRow(c.passage)) {
			return c.errorf("%s %w", excerpt(c.text), errStrayRow)
		}
	}
	return nil
}

func (r *Reading) sharesLineWithData(c caption) bool {
	if r.list != nil {
		return c.line == r.list.line || c.line == r.list.below.line
	}
	return slices.Contains(r.leads, c.passage)
}

// isMistypedRow reports whether a line looks like a row, even with a label before it or a remark after it.
func (r *Reading) isMistypedRow(l passage) bool {
	widthAsRow := func(m mode, text string) int {
		if asRow := m.measure(row{source: l}, text); !asRow.mayBeBorder() && (shape{width: r.N}).couldBeRow(asRow) {
			return asRow.width
		}
		return 0
	}
	hasPipes := r.N > 2 && strings.Count(l.text, "|") >= r.N && !strings.Contains(l.text, "--")
	if hasPipes && !slices.ContainsFunc(words.Split(l.text), isLongWord) {
		return true
	}
	if widthAsRow(bySymbol, l.text) != 0 || widthAsRow(byWord, l.text) != 0 {
		return true
	}
	cells := cellsAtStart(l.text)
	return r.N > 3 && !isBareNumber(cells) && widthAsRow(bySymbol, cells) == r.N
}

// cellsAtStart returns the "Q..." of "row 4: Q... # old".
func cellsAtStart(text string) string {
	if colon := strings.LastIndex(text[:max(0, strings.LastIndex(text, "Q"))], ":"); colon >= 0 {
		text = text[colon+1:]
	}
	rest := strings.TrimLeftFunc(text, func(c rune) bool { return isGap(c) || roleOf(string(c)) != unknown })
	cells := strings.TrimSuffix(text, rest)
	if strings.IndexFunc(rest, unicode.IsLetter) == 0 { // a # before the words starts a remark
		cells = strings.TrimSuffix(strings.TrimRight(cells, " "), " #")
	}
	return cells
}

// checkSize refuses a stated size that is not the board's, and a count of queens that is too large for it.
func (r *Reading) checkSize() error {
	c := &r.captions
	switch {
	case c.err != nil:
		return c.err
	case c.size.isMade() && c.size.value != r.N:
		const text = "the size is given as %d, but the board is %d×%[2]d; correct one of them"
		return finalError{c.size.errorf(text, c.size.value, r.N)}
	case c.largestCount.isMade() && c.largestCount.value > r.N:
		const text = "%s counts %d, which is too many for this %d×%[3]d board; correct one of them"
		return finalError{c.largestCount.errorf(text, excerpt(c.largestCount.text), c.largestCount.value, r.N)}
	}
	return nil
}
