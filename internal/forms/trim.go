package forms

import (
	"iter"
	"slices"
)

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
	top, square, err := splitMargin(excess, spare(slices.All(rows)), spare(slices.Backward(rows)), rows[0].line, "rows are above or below")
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
	left, square, err := splitMargin(excess, blankLeft, blankRight, rows[0].line, "columns are left or right of")
	for _, r := range rows {
		for i := range r.Marks {
			r.Marks[i].Col -= int32(left)
		}
	}
	return square, err
}

// splitMargin returns how many of excess blank lines or cells to cut from the
// start, if there is just one way to cut them from the blanks before and after.
func splitMargin(excess, before, after int, l line, where string) (first int, ok bool, err error) {
	least, most := max(0, excess-after), min(before, excess)
	if least < most {
		return 0, false, l.errorf("ambiguous: cannot tell which empty %s the board; remove them, or write \".\" for an empty square", where)
	}
	return least, least == most, nil
}
