package forms

import (
	"errors"
	"iter"
	"slices"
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
	return readGrid(lines, false)
}

// A reading is one way to take the lines of a grid.
type reading struct {
	lines       []line
	spaceIsCell bool
}

// readGrid tries each reading until one is square. If full, every row has a mark.
func readGrid(lines []line, full bool) ([]Row, error) {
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
	readings = append(readings, reading{bare, true}, reading{lines: withoutDecimals(bare)})

	var firstErr error
	for _, r := range readings {
		rows, err := r.fit(full)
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

func (r reading) fit(full bool) ([]Row, error) {
	rows, titleErr, err := r.tokenise()
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, errNoRows
	}
	if rows, err = sameWidth(rows, full); err != nil {
		return nil, err
	}
	height, width := len(rows), rows[0].width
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
	case height == width-1 && titleErr != nil:
		return nil, titleErr // the title was more likely a row with a slip in it
	case height > width && height%width == 0:
		return nil, rows[width].line.errorf("a second board starts here; give one at a time")
	}
	return nil, rows[height-1].line.errorf("the grid is not square: %d rows of %d cells", height, width)
}

// tokenise returns the rows after any titles, and why the last title is no row.
func (r reading) tokenise() (rows []Row, titleErr, err error) {
	titles, started := 0, false
	for i, l := range r.lines {
		row, err := tokenise(l, r.spaceIsCell)
		switch {
		case err == nil && r.spaceIsCell && (row.separator != 0 || row.width > len(row.Marks)+strings.Count(l.text, " ")):
			return nil, nil, errNoRows // spaces are cells only where nothing else is empty
		case err == nil && row.width > 0:
			rows, started = append(rows, row), started || !row.mayBeBorder
		case err == nil:
		case !started && titles < maxTitles && i < len(r.lines)-1:
			rows, titles, titleErr = nil, titles+1, err
		case len(rows) > 1 && len(rows) >= rows[0].width && i < len(r.lines)-1:
			return nil, nil, l.errorf("more follows the board, such as a second one: %s", excerpt(l.text))
		default:
			return nil, nil, err
		}
	}
	return rows, titleErr, nil
}

// sameWidth drops the borders and the title that stand out by their shape. The other rows must agree.
func sameWidth(rows []Row, full bool) ([]Row, error) {
	sure := slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.mayBeBorder })
	if len(sure) > 1 && sure[0].width != sure[1].width && mayBeTitle(sure[0]) {
		title := sure[0].line
		rows, sure = rows[slices.IndexFunc(rows, func(r Row) bool { return r.line == title })+1:], sure[1:]
	}
	model := rows[len(rows)/2]
	if len(sure) > 0 {
		model = sure[0]
	}
	rows = slices.DeleteFunc(rows, func(r Row) bool {
		return r.mayBeBorder && (r.width != model.width || r.separator != model.separator || full && len(sure) > 0)
	})
	for _, r := range rows {
		if r.width != model.width {
			return nil, r.line.errorf("ragged rows: %d cells here, and %d on line %d", r.width, model.width, model.line.number)
		}
	}
	return rows, nil
}

// mayBeTitle reports whether a row could as well be a word or a number, such as "Q1" or "10".
func mayBeTitle(r Row) bool {
	word := strings.TrimSpace(r.line.text)
	return !r.line.fen && (len(r.Marks) == r.width || len(word) <= 2 && strings.TrimFunc(word, isDigit) == "")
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
