package forms

import (
	"errors"
	"slices"
)

var errMargin = errors.New(`ambiguous: cannot tell which empty rows are above or below the board; remove them, or write "." for an empty square`)

// square returns the rows without the borders and margins that keep them from being a square, and its first column.
func square(rows []row, goal Goal) (kept []row, left int, err error) {
	if kept, left, ok := withoutMargins(rows, goal); ok {
		return kept, left, nil
	}
	height, width := len(rows), rows[0].width
	if kept, err = withoutBorders(rows, height-width); len(kept) == width || err != nil {
		return kept, 0, err
	}
	if height > width && width > 1 && height%width == 0 {
		return nil, 0, rows[width].source.errorf("a second board starts here; give one at a time")
	}
	advice := ""
	if height < width && rows[0].separator != 0 {
		advice = `; if no row is missing, remove the empty columns around it, or write "." for an empty square`
	}
	return nil, 0, rows[height-1].source.errorf("the grid is not square: %d rows of %d cells%s", height, width, advice)
}

// withoutMargins finds a square of symbols among blank cells. Where a blank cell may be
// an empty square, a margin could as well be part of a larger grid that was cut off.
func withoutMargins(rows []row, goal Goal) (kept []row, left int, ok bool) {
	kept = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.right == 0 })
	if len(kept) < 2 {
		return nil, 0, false
	}
	left, right := kept[0].left, kept[0].right
	n := right - left
	kept, _ = withoutBorders(kept, len(kept)-n)
	if len(kept) != n || n < 2 || n == kept[0].width ||
		slices.ContainsFunc(kept, func(r row) bool { return r.left != left || r.right != right }) {
		return nil, 0, false
	}
	symbols := symbolsOf(kept, left)
	return kept, left, symbols.count() == n*n && (symbols.has(empty) || goal == Board && n > 3)
}

// withoutBorders drops excess rows that may be borders, if it can: all of them, every
// other row, or those at the ends.
func withoutBorders(rows []row, excess int) ([]row, error) {
	if excess <= 0 {
		return rows, nil
	}
	size := len(rows) - excess
	if kept := slices.DeleteFunc(slices.Clone(rows), row.mayBeBorder); len(kept) == size {
		return kept, nil
	}
	var ruled []row
	for i := 1; i+1 < len(rows) && rows[i-1].mayBeBorder() && rows[i+1].mayBeBorder(); i += 2 {
		ruled = append(ruled, rows[i])
	}
	if len(ruled) == size && excess == size+1 {
		return ruled, nil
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
