package forms

import (
	"errors"
	"slices"
	"strings"
)

// maxGridLines is beyond any grid that fits the text, borders included.
const maxGridLines = 1 << 17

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
