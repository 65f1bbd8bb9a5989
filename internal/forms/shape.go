package forms

import (
	"cmp"
	"slices"
)

// A shape is what the rows of a grid have in common.
type shape struct {
	width     int
	separator rune
	shared    map[string]bool // the symbols that stand in several of them
}

// commonShape returns the shape of the lines that come nearest to a large square.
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
			sure = append(sure, alike[len(alike)/2])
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

// couldOwn reports whether a line could be a row of the grid, if perhaps a mistyped or a ragged one.
func (s shape) couldOwn(r row) bool {
	familiar, strange := 0, 0
	for _, t := range r.symbols {
		if t.role != unknown || s.shared[t.symbol] {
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
	first, end := slices.IndexFunc(all, s.couldOwn), len(all)
	if first < 0 || s.width == 0 {
		return nil, nil, nil
	}
	for !s.couldOwn(all[end-1]) {
		end--
	}
	if end-first > s.width && all[first].isHeading() {
		first++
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
		case s.couldOwn(r):
			return r.source.errorf("ragged rows: %d cells here, and %d on line %d", r.width, rows[0].width, rows[0].source.number)
		case i >= s.width:
			return r.source.errorf("more follows the board, such as a second one: %s", excerpt(r.source.text))
		default:
			return r.source.errorf("unexpected %s between rows", excerpt(r.source.text))
		}
	}
	return nil
}

// checkNeighbours blames the line next to a grid that is one row short, if it looks like a mistyped row.
func (s shape) checkNeighbours(above, rows, below []row) error {
	if len(rows) != s.width-1 {
		return nil
	}
	for _, r := range slices.Concat(above[max(0, len(above)-1):], below[:min(1, len(below))]) {
		if r.separator == s.separator && r.separator != 0 || r.width == s.width {
			return r.source.errorf("unexpected %s: the grid is a row short, and this is none", excerpt(r.source.text))
		}
	}
	return nil
}
