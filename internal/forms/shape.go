package forms

import (
	"cmp"
	"errors"
	"slices"
)

// A shape is what the rows of a grid have in common.
type shape struct {
	width     int
	separator rune
	shared    map[string]bool // true for each symbol that is in several rows
}

// commonShape groups the lines by width, and returns the shape of the group that makes the largest square.
func commonShape(rows []row) (best shape) {
	byWidth := map[int][]row{}
	for _, r := range rows {
		if r.width != notARow {
			byWidth[r.width] = append(byWidth[r.width], r)
		}
	}
	bestScore := 0
	for width, alike := range byWidth {
		sure := slices.DeleteFunc(slices.Clone(alike), row.mayBeBorder)
		score := min(len(sure), width)
		if len(alike) >= width {
			score += width
		}
		if cmp.Or(cmp.Compare(score, bestScore), cmp.Compare(width, best.width)) > 0 {
			sure = append(sure, alike[len(alike)/2]) // counts only if no row is sure
			best, bestScore = shape{width, sure[(len(sure)-1)/2].separator, map[string]bool{}}, score
		}
	}
	for _, r := range byWidth[best.width] {
		for _, t := range r.symbols {
			_, seen := best.shared[t.symbol]
			best.shared[t.symbol] = seen
		}
	}
	return best
}

// heading matches a number with a little decoration: "8", "#1", "Q1", "10x10", "*** 1 ***".
var heading = pattern{source: `^[\s,;"]*([-*#_=.]+\s+)?[#Qq]?(0|[1-9]\d*)(\s*[x×*. ]\s*\d+)?` +
	`(\s+[-*#_=.]+|[.:)])?[\s,;"]*$`}

// couldBeRow reports whether a line could be a row of the grid, if perhaps a mistyped or a ragged one.
func (s shape) couldBeRow(r row) bool {
	familiar, strange := 0, 0
	for _, t := range r.symbols {
		if roleOf(t.symbol) != unknown || s.shared[t.symbol] {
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
		return r.mayBeBorder() && (r.width != s.width || r.separator != s.separator)
	})
	return all[:first], rows, all[end:]
}

// checkWidths names the first row whose width differs, and the likely reason.
func (s shape) checkWidths(rows []row) error {
	for i, r := range rows {
		switch {
		case r.width == rows[0].width:
		case s.couldBeRow(r):
			const text = "ragged rows: %s here, and %d on line %d"
			return r.source.errorf(text, counted(r.width, "cell"), rows[0].width, rows[0].source.number)
		case i >= s.width:
			return r.source.errorf("more follows the board, such as a second one: %s", excerpt(r.source.text))
		default:
			return r.source.errorf("unexpected %s between rows", excerpt(r.source.text))
		}
	}
	return nil
}

// checkNeighbours reports the line above or below as a mistyped row, if it looks like one and the grid lacks one.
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

// square returns the rows without the borders and margins that keep them from being a square.
func square(rows []row, goal Goal) ([]row, error) {
	if kept, ok := withoutMargins(rows, goal); ok {
		return kept, nil
	}
	height, width := len(rows), rows[0].width
	if kept, err := withoutBorders(rows, width); len(kept) == width || err != nil {
		return kept, err
	}
	if width == 1 {
		return nil, rows[0].source.errorf(`each row has only one cell; write "." for an empty square`)
	}
	if height%width == 0 {
		return nil, rows[width].source.errorf("a second board starts here; give one at a time")
	}
	advice := ""
	if height < width && rows[0].separator != 0 {
		advice = `; if no row is missing, remove the empty columns around it, or write "." for an empty square`
	}
	last := rows[height-1].source
	return nil, last.errorf("the grid is not square: %s of %d cells%s", counted(height, "row"), width, advice)
}

// withoutMargins finds a square of symbols among blank cells. It fails if blank cells may be
// empty squares, since the margin could then be part of a larger grid that was cut off.
func withoutMargins(rows []row, goal Goal) (kept []row, ok bool) {
	kept = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.right == 0 })
	if len(kept) < 2 {
		return nil, false
	}
	left, right := kept[0].left, kept[0].right
	n := right - left
	kept, _ = withoutBorders(kept, n)
	if len(kept) != n || n < 2 || n == kept[0].width ||
		slices.ContainsFunc(kept, func(r row) bool { return r.left != left || r.right != right }) {
		return nil, false
	}
	symbols := symbolsOf(kept)
	return kept, symbols.count() == n*n && (symbols.has(empty) || goal == Board && n > 3)
}

// withoutBorders leaves size rows, if it can, by dropping those that may be borders: all of
// them, or those at the ends.
func withoutBorders(rows []row, size int) ([]row, error) {
	excess := len(rows) - size
	if excess <= 0 {
		return rows, nil
	}
	if kept := slices.DeleteFunc(slices.Clone(rows), row.mayBeBorder); len(kept) == size {
		return kept, nil
	}
	// A drawn border is one line, but a spreadsheet may have any number of blank rows.
	spare := func(from, step int) (count int) {
		for count < excess && rows[from+count*step].right == 0 {
			count++
		}
		if count == 0 && rows[from].mayBeBorder() {
			return 1
		}
		return count
	}
	switch least, most := excess-spare(len(rows)-1, -1), spare(0, 1); {
	case least < most:
		return nil, rows[0].source.errorf("%w", errMargin)
	case least == most:
		return rows[least:][:size], nil
	}
	return rows, nil
}
