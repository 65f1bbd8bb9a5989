package forms

import (
	"cmp"
	"strconv"
	"strings"
)

var (
	chessSquare = pattern{source: `^[A-Za-z]\d\d?$`}
	// letteredPairs matches "r1 c4 r2 c2", whose letters name rows and columns, not files.
	letteredPairs = pattern{source: `(?i)(r\d+\W+c\d+\W*){2}|(c\d+\W+r\d+\W*){2}`}
)

// readChessSquares reads squares such as "b4", with rank 1 at the bottom.
func readChessSquares(text passage, goal Goal) (Reading, error) {
	const files = 26
	if !hasDigitAfterLetter(text.text) { // spares a list of numbers the search
		return Reading{}, errOtherForm
	}
	l, err := findList(withoutAnd(text), squaresStart)
	if err == errOtherForm || letteredPairs.matches(head(l.text)) {
		return Reading{}, errOtherForm
	}
	var queens []Square // Row holds the rank until the size is known
	reach := 0          // the greatest file or rank
	for row := range l.lines {
		for word := range strings.FieldsFuncSeq(row.text, isGap) {
			file, _ := labelValue(word[:1])
			rank, _ := integer(word[1:])
			if !chessSquare.matches(head(word)) || rank == 0 {
				return Reading{}, row.errorf(`%s is no chess square, such as "a1"`, excerpt(word))
			}
			if len(queens) == files {
				return Reading{}, row.errorf("more than %d chess squares, and so more than there are files", files)
			}
			queens, reach = append(queens, Square{rank, file - 1}), max(reach, file, rank)
		}
	}
	n := cmp.Or(l.size.value, len(queens))
	for i := range queens {
		queens[i].Row = n - queens[i].Row
	}
	if l.base.isMade() && l.base.value == 0 {
		err = l.base.errorf("ranks count from 1; renumber them, and leave this out")
	}
	return l.reading(chessList, "chess squares", n, stored(queens)), cmp.Or(err, l.checkFit(goal, reach <= n))
}

func hasDigitAfterLetter(text string) bool {
	for i := 1; i < len(text); i++ {
		if isLetter(rune(text[i-1])) && isDigit(rune(text[i])) {
			return true
		}
	}
	return false
}

// The pieces of a FEN record.
const (
	fenLabel       = `\s*\[?(?:\pL+\s+)?`
	fenRanksField  = `[\dQqXx#.]+(?:/[\dQqXx#.]+)+`
	fenLaterFields = `(?:\s+[wb](?:\s[-\w ]*)?)?`
)

var fenRecord = pattern{source: `^` + fenLabel + `["']?(` + fenRanksField + `)` + fenLaterFields + `["']?[\]}]?[\s,;]*$`}

// fenRanks returns the first field of a FEN record, or "" for any other line, such as a date.
func fenRanks(text string) string {
	if !strings.Contains(text, "/") {
		return ""
	}
	ranks := fenRecord.captured(text[strings.LastIndexAny(head(text), ":=")+1:]) // after any words
	size := strconv.Itoa(strings.Count(ranks, "/") + 1)
	if !strings.ContainsAny(ranks, "QqXx#.") && !strings.HasPrefix(ranks, size+"/"+size) {
		return ""
	}
	return ranks
}

// readFEN reads "1Q2/3Q/Q3/2Q1", in which a number stands for that many empty squares.
func readFEN(text passage, goal Goal) (Reading, error) {
	above, body, below := text.span(func(text string) bool { return fenRanks(text) != "" })
	if body.text == "" {
		return Reading{}, errOtherForm
	}
	if first, more, _ := strings.Cut(body.text, "\n"); more != "" {
		return Reading{}, body.from(len(first) + 1).errorf("a second board starts here; give one at a time")
	}
	ranks := fenRanks(body.text)
	above = text.to(len(above.text) + strings.Index(body.text, ranks)) // with its label
	ranks += "/"
	n := strings.Count(ranks, "/")
	// cells also yields the "/" after each rank, whose column gives the rank's width.
	cells := func(yield func(Square, run) bool) {
		at, empties := Square{}, 0
		for i, c := range ranks {
			if isDigit(c) {
				empties = min(10*empties+int(c-'0'), n+1, maxBytes/16)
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
			const text = "ragged rows: the FEN has %d ranks, and row %d does not have %[1]d squares"
			return Reading{}, body.errorf(text, n, at.Row)
		}
		if cell.symbol != "/" && cell.symbol != "." {
			symbols.add(symbolCount{symbol: cell.symbol, count: 1, onOdd: (at.Row + at.Col) % 2, line: body.line})
		}
	}
	r, err := symbols.reading("FEN", n, goal, cells)
	r.rows, r.captions = []passage{body}, captionsAround(above, below)
	return r, err
}
