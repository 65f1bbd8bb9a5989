package forms

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// A shape is what the rows of a grid have in common.
type shape struct {
	width     int
	separator rune
	rowsWith  map[string]int // how many rows have each symbol
}

// commonShape groups the lines by width and separator, and returns the group that makes the largest square.
func commonShape(rows []row) (best shape) {
	type group struct{ width, separator int32 }
	all, sure, bestScore := map[group]int{}, map[group]int{}, 0 // the lines so far, and those that are no border
	for _, r := range rows {
		g := group{int32(r.width), r.separator}
		all[g]++
		if !r.mayBeBorder() {
			sure[g]++
		}
		score := min(sure[g], r.width)
		if makesSquare := all[g] >= r.width; makesSquare {
			score += r.width
		}
		if cmp.Or(score-bestScore, r.width-best.width) > 0 {
			best.width, best.separator, bestScore = r.width, r.separator, score
		}
	}
	best.rowsWith = map[string]int{}
	for _, r := range rows {
		if r.width == best.width {
			for _, t := range r.symbols {
				best.rowsWith[t.symbol]++
			}
		}
	}
	return best
}

// heading matches a number with a little decoration: "8", "#1", "Q1", "10x10", "*** 1 ***".
var heading = pattern{source: `^[\s,;"]*([-*#_=.]+\s+)?[#Qq]?(0|[1-9]\d*)(\s*[x×*. ]\s*\d+)?` +
	`(\s+[-*#_=.]+|[.:)])?[\s,;"]*$`}

// couldBeRow reports whether a line could be a row of the grid, if perhaps a mistyped or a ragged one.
func (s shape) couldBeRow(r row) bool {
	if s.isBlankRow(r) {
		return true
	}
	familiar, strange := 0, 0
	for _, t := range r.symbols {
		if roleOf(t.symbol) != unknown || s.rowsWith[t.symbol] > 1 {
			familiar += t.count
		} else {
			strange += len([]rune(head(t.symbol)))
		}
	}
	if strange > 1 || r.width == s.width && (r.separator != 0 || s.separator == 0) {
		return strange <= 1
	}
	return !r.mayBeBorder() && (strange == 0 || familiar > 2) && !heading.matches(head(r.source.text))
}

// isBlankRow reports whether a line has nothing but the pipes that are between the grid's cells.
func (s shape) isBlankRow(r row) bool {
	return s.separator != 0 && strings.ContainsRune(pipes, s.separator) && separatorOf(r.source.text) == s.separator &&
		isBlank(r.source.text)
}

// find returns the lines from the first that could be a row to the last, without the borders
// among them, and the lines around those.
func (s shape) find(all []row) (above, rows, below []row) {
	first, end := slices.IndexFunc(all, s.couldBeRow), len(all)
	if first < 0 || s.width == 0 {
		return nil, nil, nil
	}
	for !s.couldBeRow(all[end-1]) {
		end--
	}
	if end-first > s.width && !isBareNumber(all[first].text) && heading.matches(head(all[first].text)) {
		first++ // "10x10" could also be a row of five
	}
	rows = slices.DeleteFunc(all[first:end], func(r row) bool {
		return r.mayBeBorder() && !s.isBlankRow(r) && (r.width != s.width || r.separator != s.separator)
	})
	return all[:first], rows, all[end:]
}

// checkWidths names the first row whose width differs, and the likely reason.
func (s shape) checkWidths(rows []row) error {
	for i, r := range rows {
		switch {
		case r.separator != s.separator && s.separator != 0 && strings.ContainsRune(r.text, s.separator):
			return r.source.errorf("unexpected %q in a row; separate all the cells by %q", r.separator, s.separator)
		case r.width == rows[0].width:
		case s.couldBeRow(r):
			const text = "ragged rows: %s here, and %d on line %d"
			return r.source.errorf(text, counted(r.width, "cell"), rows[0].width, rows[0].source.line)
		case i >= s.width:
			return r.source.errorf("more follows the board, such as a second one: %s", excerpt(r.source.text))
		default:
			return r.source.errorf("unexpected %s between rows", excerpt(r.source.text))
		}
	}
	return nil
}

// checkNeighbours is for a grid that is one row short of a square. If the line just above or below it has the grid's
// width or separator, that is probably the missing row, mistyped, and the error names it.
func (s shape) checkNeighbours(above, rows, below []row) error {
	for _, r := range slices.Concat(above[max(0, len(above)-1):], below[:min(1, len(below))]) {
		if len(rows) == s.width-1 && (r.separator == s.separator && r.separator != 0 || r.width == s.width) {
			return r.source.errorf("the grid needs one more row, and %s is not a row", excerpt(r.source.text))
		}
	}
	return nil
}

var errMargin = errors.New(`ambiguous: cannot tell which empty rows are above or below the board; ` +
	`remove them, or write "." for an empty square`)

// square returns the rows without the borders that keep them from being a square.
func square(rows []row) ([]row, error) {
	height, width := len(rows), rows[0].width
	if kept := slices.DeleteFunc(slices.Clone(rows), row.mayBeBorder); len(kept) == width {
		return kept, nil
	}
	// Some rows that look like borders, such as "----", are empty rows of the board. True borders can then only be at
	// the top and bottom. least and most bound how many rows to drop from the top, and must agree.
	switch least, most := height-width-spareRows(rows, height-1, -1), spareRows(rows, 0, 1); {
	case least == most:
		return rows[least:][:width], nil
	case least < most && height > width:
		return nil, rows[0].source.errorf("%w", errMargin)
	case width == 1:
		return nil, rows[0].source.errorf(`each row has only one cell; write "." for an empty square`)
	case height%width == 0:
		return nil, rows[width].source.errorf("a second board starts here; give one at a time")
	}
	advice := ""
	if height < width && rows[0].separator != 0 {
		advice = `; if no row is missing, remove the empty columns around it, or write "." for an empty square`
	}
	last := rows[height-1].source
	return nil, last.errorf("the grid is not square: %s of %d cells%s", counted(height, "row"), width, advice)
}

// spareRows returns how many rows at one end may be dropped to make the grid square. It starts at index from, and
// step is 1 from the top or -1 from the bottom. Only the outermost row may be a drawn border, but a spreadsheet may
// have any number of blank rows.
func spareRows(rows []row, from, step int) (count int) {
	for count < len(rows)-rows[0].width && (rows[from].filled == 0 || count == 0 && rows[from].mayBeBorder()) {
		count, from = count+1, from+step
	}
	return count
}
