package forms

import (
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"
)

const (
	// maxTitles is how many lines may come before a board.
	maxTitles = 3
	// maxGridLines is beyond any grid that fits the text, borders included.
	maxGridLines = 1 << 17
)

// ParseGrid returns the rows of a square grid. A text of only space has none.
func ParseGrid(text string) ([]Row, error) {
	lines, err := split(text)
	if err != nil {
		return nil, err
	}
	return readGrid(lines)
}

// A reading is one way to take the lines of a grid.
type reading struct {
	lines       []line
	spaceIsCell bool
}

// readGrid tries each reading until one is square.
func readGrid(lines []line) ([]Row, error) {
	if !slices.ContainsFunc(lines, func(l line) bool { return strings.TrimSpace(l.text) != "" || strings.Contains(l.text, "\t") }) {
		return nil, nil
	}
	if len(lines) > maxGridLines {
		return nil, lines[maxGridLines].errorf("more lines than a grid can have")
	}
	last := lines[len(lines)-1]
	lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !l.fen && (isBorder(l.text) || isFiles(l.text)) })
	lines = withoutRanks(withoutRanks(lines, true), false)
	readings := []reading{{lines: lines}}
	bare, framed := withoutFrame(lines)
	if framed {
		// The sides may as well be empty columns, unless the frame has a top.
		readings = append(readings, reading{lines: bare})
		if strings.ContainsAny(lines[0].text, "-_") {
			slices.Reverse(readings)
		}
	}
	readings = append(readings, reading{lines: withoutDecimals(bare)})
	// This comes first, since a few marks among spaces may be a smaller square by themselves.
	if rows, err := (reading{bare, true}).fit(); err == nil && len(rows) > 1 {
		return rows, nil
	}

	var firstErr error
	for _, r := range readings {
		rows, err := r.fit()
		if err == nil {
			return rows, nil
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	if firstErr == errNoRows {
		return nil, last.errorf("no board in %s", excerpt(last.text))
	}
	return nil, firstErr
}

var errNoRows = errors.New("no rows")

func (r reading) fit() ([]Row, error) {
	rows, titles, err := r.tokenise()
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, errNoRows
	}
	if rows, err = sameWidth(rows); err != nil {
		return nil, err
	}
	height, width := len(rows), rows[0].width
	for _, t := range titles {
		// Below titles, a lone cell is more likely the end of something unreadable than a board.
		if t.isMistypedRow(width) || width == 1 && (len(titles) > 1 || !strings.ContainsAny(rows[0].line.text, "Qq♛♕👑")) {
			return nil, t.err
		}
	}
	var square bool
	switch {
	case height == width:
		return rows, nil
	case height > width:
		rows, square, err = dropBorders(rows, height-width)
	default:
		square, err = dropMargins(rows, width-height)
	}
	switch {
	case square || err != nil:
		return rows, err
	case height == width-1 && len(titles) > 0:
		return nil, titles[len(titles)-1].err // the title was more likely a row with a slip in it
	case height > width && width > 1 && height%width == 0:
		return nil, rows[width].line.errorf("a second board starts here; give one at a time")
	}
	return nil, rows[height-1].line.errorf("the grid is not square: %d rows of %d cells", height, width)
}

// A title is a line above the rows, with the reason why it is no row.
type title struct {
	text string
	err  error
}

func (r reading) tokenise() (rows []Row, titles []title, err error) {
	started := false
	for i, l := range r.lines {
		row, err := tokenise(l, r.spaceIsCell)
		switch {
		case err == nil && r.spaceIsCell && (row.separator != 0 || row.width > len(row.Marks)+strings.Count(l.text, " ")):
			return nil, nil, errNoRows // spaces are cells only where nothing else is empty
		case err == nil && row.width > 0:
			rows, started = append(rows, row), started || !row.mayBeBorder
		case err == nil:
		case !started && len(titles) < maxTitles && i < len(r.lines)-1:
			rows, titles = nil, append(titles, title{l.text, err})
		case !started && len(titles) > 1:
			return nil, nil, titles[0].err // no line is a row
		case len(rows) > 1 && len(rows) >= rows[0].width && i < len(r.lines)-1:
			return nil, nil, l.errorf("more follows the board, such as a second one: %s", excerpt(l.text))
		default:
			return nil, nil, err
		}
	}
	return rows, titles, nil
}

// sameWidth drops the borders and the title that stand out by their shape. The other rows must agree.
func sameWidth(rows []Row) ([]Row, error) {
	sure := slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.mayBeBorder })
	if len(sure) > 1 && sure[0].width != sure[1].width && mayBeTitle(sure[0], sure[1:]) {
		title := sure[0].line
		rows, sure = rows[slices.IndexFunc(rows, func(r Row) bool { return r.line == title })+1:], sure[1:]
	}
	model := rows[len(rows)/2]
	if len(sure) > 0 {
		model = sure[0]
	}
	rows = slices.DeleteFunc(rows, func(r Row) bool {
		return r.mayBeBorder && (r.width != model.width || r.separator != model.separator)
	})
	for _, r := range rows {
		if r.width != model.width {
			return nil, r.line.errorf("ragged rows: %d cells here, and %d on line %d", r.width, model.width, model.line.number)
		}
	}
	return rows, nil
}

// isMistypedRow reports whether a title would be a row of that width, but for one unknown symbol.
func (t title) isMistypedRow(width int) bool {
	cells, strange := 0, 0
	for _, c := range t.text {
		if kindOf(c) != unknown {
			cells++
		} else if !isGap(c) {
			strange++
		}
	}
	if separator := separatorOf(t.text); separator != 0 {
		cells = max(cells, strings.Count(t.text, string(separator)))
	}
	return strange == 1 && width > 2 && cells == width-1
}

// mayBeTitle reports whether a row, such as "Q1" or "10x10", could as well be the title of the others.
func mayBeTitle(r Row, others []Row) bool {
	word := strings.TrimSpace(r.line.text)
	for _, c := range "10*x#" { // the symbols that titles are made of
		if strings.ContainsRune(word, c) && !slices.ContainsFunc(others, func(o Row) bool { return strings.ContainsRune(o.line.text, c) }) {
			return !r.line.fen
		}
	}
	return !r.line.fen && (len(r.Marks) == r.width || word == strconv.Itoa(others[0].width))
}

// dropBorders drops so many rows that may be borders: all of them, every other
// row, or those at the ends. It reports whether that can be done.
func dropBorders(rows []Row, excess int) (kept []Row, square bool, err error) {
	isBorder := func(r Row) bool { return r.mayBeBorder }
	if kept = slices.DeleteFunc(slices.Clone(rows), isBorder); len(kept) == len(rows)-excess {
		return kept, true, nil
	}
	if len(rows) == 2*excess-1 {
		kept = nil
		for i := 1; i < len(rows) && isBorder(rows[i-1]) && isBorder(rows[i+1]); i += 2 {
			kept = append(kept, rows[i])
		}
		if len(kept) == len(rows)-excess {
			return kept, true, nil
		}
	}
	// A drawn border is one line, but a spreadsheet may have any number of blank rows.
	spare := func(rows iter.Seq2[int, Row]) (count int) {
		for _, r := range rows {
			if r.blankLeft < r.width {
				if count == 0 && r.mayBeBorder {
					return 1
				}
				break
			}
			count++
		}
		return count
	}
	top, square, err := share(excess, spare(slices.All(rows)), spare(slices.Backward(rows)), rows[0].line, "rows are above or below")
	if !square {
		return rows, false, err
	}
	return rows[top:][:len(rows)-excess], true, nil
}

// dropMargins drops so many blank columns at the sides, and reports whether that can be done.
func dropMargins(rows []Row, excess int) (square bool, err error) {
	blankLeft, blankRight := excess, excess
	for _, r := range rows {
		blankLeft, blankRight = min(blankLeft, r.blankLeft), min(blankRight, r.blankRight)
	}
	left, square, err := share(excess, blankLeft, blankRight, rows[0].line, "columns are left or right of")
	for _, r := range rows {
		for i := range r.Marks {
			r.Marks[i].Col -= int32(left)
		}
	}
	return square, err
}

// share returns how many of excess to take before, if there is just one way to
// take at most so many before and after.
func share(excess, before, after int, l line, where string) (first int, ok bool, err error) {
	least, most := max(0, excess-after), min(before, excess)
	if least < most {
		return 0, false, l.errorf("ambiguous: cannot tell which empty %s the board; remove them, or write \".\" for an empty square", where)
	}
	return least, least == most, nil
}
