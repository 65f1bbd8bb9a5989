package forms

import (
	"strconv"
	"strings"
)

var fenRecord = pattern{source: `^\s*(?:\pL+:?\s+)?["']?([\dQqXx#.]+(?:/[\dQqXx#.]+)+)(?:\s+[wb](?:\s[-\w ]*)?)?["']?[\s,;]*$`}

// fenRanks returns the first field of a FEN record, or "". A date is none.
func fenRanks(text string) string {
	if !strings.Contains(text, "/") {
		return ""
	}
	match := fenRecord.compiled().FindStringSubmatch(text)
	if match == nil {
		return ""
	}
	if size := strconv.Itoa(strings.Count(match[1], "/") + 1); !strings.ContainsAny(match[1], "QqXx#.") && !strings.HasPrefix(match[1], size+"/"+size) {
		return ""
	}
	return match[1]
}

// readFEN reads "1Q2/3Q/Q3/2Q1", in which a number stands for that many empty squares.
func readFEN(text line, goal Goal) (Reading, error) {
	body, around, found := text.span(func(text string) bool { return fenRanks(text) != "" })
	if !found {
		return Reading{}, errOtherForm
	}
	if first, more, _ := strings.Cut(body.text, "\n"); more != "" {
		return Reading{}, body.from(len(first) + 1).errorf("a second board starts here; give one at a time")
	}
	ranks := fenRanks(body.text) + "/"
	n := strings.Count(ranks, "/")
	// Each rank ends in a cell "/", whose column is the rank's width.
	cells := func(yield func(Square, run) bool) {
		at, empties := Square{}, 0
		for i, c := range ranks {
			if isDigit(c) {
				empties = min(10*empties+int(c-'0'), n+1, MaxBytes/16)
				continue
			}
			at.Col, empties = min(at.Col+empties, n+1), 0
			if !yield(at, run{ranks[i : i+1], 1}) {
				return
			}
			at.Col++
			if c == '/' {
				at = Square{Row: at.Row + 1}
			}
		}
	}
	var symbols symbolSet
	for at, cell := range cells {
		if cell.symbol == "/" && at.Col != n {
			return Reading{}, body.errorf("ragged rows: the FEN has %d ranks, and row %d has not as many squares", n, at.Row)
		}
		if cell.symbol != "/" && cell.symbol != "." {
			symbols.add(symbolCount{symbol: cell.symbol, count: 1, colours: bothColours, line: body.number})
		}
	}
	r, err := symbols.reading("FEN", n, goal, cells)
	r.rows, r.around = []line{body}, around
	return r, err
}
