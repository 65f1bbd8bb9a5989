package forms

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// readList reads the list as a grid on one line, pairs, chess squares or columns.
func (r *Reading) readList() error {
	l := r.list
	if l.width == 1 && isFlatGrid(l.numbers()) && !(r.stated.base.isMade() && l.isClosed()) {
		return r.readFlatGrid()
	}
	if l.width == 1 {
		l.width = r.widthOfLikeGaps()
	}
	if l.width > 1 || l.isChess() {
		r.readSquares()
	} else {
		r.readColumns()
	}
	return nil
}

// widthOfLikeGaps returns the width of the items of a list whose gaps differ in white space at most.
func (r *Reading) widthOfLikeGaps() int {
	l, v := r.list, r.list.values
	switch {
	case l.isChess():
		if len(v) > 3 && v[0].letter == v[2].letter && v[1].letter == v[3].letter { // as in "R1 C2"
			return l.spacedWidth()
		}
	case len(v) == 2:
		if r.isOnePair() {
			return 2
		}
	case !isPermutation(v) || r.goal == Puzzle && r.stated.size.isMade(): // a board's pairs have each number twice
		return l.spacedWidth()
	}
	return 1
}

// isOnePair tells a pair from the halves of two items, and from the columns of a board of two rows.
func (r *Reading) isOnePair() bool {
	l, a, b := r.list, r.list.values[0], r.list.values[1]
	areHalves := b.startsLine() && !l.isClosed() || l.punctuation().class&(opener|closer) != 0
	isOuterList := strings.HasSuffix(l.before().text(), "[") && strings.Count(l.whole, "[") == 1 &&
		l.punctuation().text != "/"
	isOnlySquare := a.n == b.n && a.n <= 1 // of the 1×1 board
	return !areHalves && !isOuterList && (r.stated.size.value > 2 || r.goal == Puzzle || isOnlySquare)
}

// isFlatGrid reports whether the numbers are n×n zeros and ones, with at least two ones.
func isFlatGrid(numbers []value) bool {
	n, ones := int(math.Sqrt(float64(len(numbers)))), 0
	if n <= maxTinyGrid || n*n != len(numbers) || boundsOf(numbers) != (bounds{0, 1, true}) {
		return false
	}
	for _, v := range numbers {
		ones += int(v.n)
	}
	return ones > 1
}

func (r *Reading) readFlatGrid() error {
	numbers := r.list.numbers()
	var rows []row
	for part := range slices.Chunk(numbers, int(math.Sqrt(float64(len(numbers))))) {
		cells := make([]byte, len(part))
		for i, v := range part {
			cells[i] = '0' + byte(v.n)
		}
		rows = append(rows, row{span: r.data, cells: string(cells)})
	}
	return r.readGrid(rows, "a grid on one line", true)
}

func (r *Reading) readColumns() {
	numbers := r.list.numbers()
	r.kind, r.N, r.bounds, r.base = columnList, len(numbers), boundsOf(numbers), r.stated.base.value
	if !r.stated.base.isMade() && r.bounds.greatest == r.N && !r.bounds.hasZero {
		r.base = 1
	}
	r.Form, r.Queens = fmt.Sprint("a column list that counts from ", r.base), columnSquares(numbers, r.base, r.goal)
}

// columnSquares returns the queens of a column list. In a puzzle, -1 is an open row.
func columnSquares(numbers []value, base int, goal Goal) Squares {
	all := func(yield func(Square) bool) {
		for row, v := range numbers {
			if (v.n != -1 || goal == Board) && !yield(Square{row, int(v.n) - base}) {
				return
			}
		}
	}
	count := 0
	for range all {
		count++
	}
	return Squares{count, all}
}

// runsOnFromWords reports whether a list has words before it on its line, but no colon or "=".
func (l *list) runsOnFromWords() bool {
	return hasTitleWord(l.lead()) && !strings.ContainsAny(l.lead().text(), ":=")
}

// refuseShortAfterWords refuses a few bare numbers that may belong to the words before them.
func refuseShortAfterWords(r *Reading) error {
	if !r.list.isClosed() && r.N < minBareNumbers && r.list.runsOnFromWords() {
		return r.data.errorf("no board in %v, only a few numbers; "+whatToWrite, r.data.at(r.data.lead().start, r.data.end))
	}
	return nil
}

// refuseLongDigits refuses more than ten digits with nothing between them, since a column may then have two.
func refuseLongDigits(r *Reading) error {
	if r.list.isDigits() && r.N > 10 {
		return r.data.errorf("ambiguous: the numbers of %v run together; put spaces between them", r.data)
	}
	return nil
}

// refuseNonColumn refuses a number that can be no column.
func refuseNonColumn(r *Reading) error {
	for _, v := range r.list.values {
		at := r.data.at(int(v.start), int(v.start))
		var advice string
		switch {
		case v.n == 0 && r.base == 1:
			advice = "the list counts from 1, so write -1 for an open row"
		case v.n == tooLarge || v.n == -tooLarge:
			advice = "write a smaller number"
		case v.n < -1 && !r.stated.base.isMade():
			advice = "write -1 for an open row"
		case v.n == -1 && r.goal == Board && at.whole[at.start] != '-':
			advice = "write the column of that row's queen"
		default:
			continue
		}
		return at.errorf("%.20s is no column; %s", at.whole[at.start:r.list.endOf(v)], advice)
	}
	return nil
}

// refuseZerosAndOnes refuses a list of zeros and ones, which is most likely a part of a grid.
func refuseZerosAndOnes(r *Reading) error {
	isBits := r.bounds == bounds{0, 1, true} || r.bounds == bounds{0, 0, true} && !r.list.isClosed()
	isInTable := r.bounds.least >= 0 && r.bounds.greatest <= 1 && !r.list.isClosed() &&
		strings.Contains(r.data.whole, "\t")
	if (r.N >= minBareNumbers && isBits || isInTable) && !r.stated.base.isMade() {
		return r.data.errorf("these zeros and ones make no grid; give all its rows, or write -1 for an open row")
	}
	return nil
}

// refuseBareOffBoard refuses a bare list that has a column off the board, unless the text states the base.
func refuseBareOffBoard(r *Reading) error {
	if !r.list.isClosed() && r.bounds.greatest >= r.N+r.base && !r.stated.base.isMade() {
		return r.data.errorf("%d is off a board of %s; add what is missing, or put the list in brackets",
			r.bounds.greatest, counted(r.N, "row"))
	}
	return nil
}

// refuseBareWrapped refuses a bare list that runs over several lines and has a column twice, since it may be several.
// A number on each line is not wrapped.
func refuseBareWrapped(r *Reading) error {
	later := r.list.values[1:]
	isWrapped := slices.ContainsFunc(later, value.startsLine) &&
		slices.ContainsFunc(later, func(v value) bool { return !v.startsLine() })
	if isWrapped && !r.list.isClosed() && !isPermutation(r.list.values) {
		return r.data.errorf("this list runs over several lines, and is not one whole board; put one in brackets")
	}
	return nil
}

// isHeaded reports whether a list is bare, and a whole board but for its first number.
func (l *list) isHeaded() bool {
	return len(l.values) > minBareNumbers && !l.isClosed() && !isPermutation(l.values) && isPermutation(l.values[1:])
}

// refuseBareHeaded refuses a bare list that is a whole board but for its first number, if that could be its size or
// belong to the words before it.
func refuseBareHeaded(r *Reading) error {
	if v := r.list.values; r.list.isHeaded() && (int(v[0].n) == r.N-1 || r.list.runsOnFromWords()) {
		return r.data.errorf("ambiguous: %d could be the size or a column, or a serial number; use brackets", v[0].n)
	}
	return nil
}
