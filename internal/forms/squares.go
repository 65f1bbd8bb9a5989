package forms

import (
	"cmp"
	"fmt"
	"slices"
)

// readSquares reads the list as pairs or chess squares.
func (r *Reading) readSquares() {
	l := r.list
	r.N, r.bounds, r.base = cmp.Or(r.stated.size.value, l.items()), boundsOf(nil), r.stated.base.value
	for item := range slices.Chunk(l.values, l.width) {
		r.bounds = r.bounds.with(item[max(0, l.width-2):])
	}
	if !r.stated.base.isMade() && !r.bounds.hasZero {
		r.base = 1
	}
	r.kind, r.Form = pairList, fmt.Sprint("pairs that count from ", r.base)
	if l.isChess() {
		r.kind, r.Form = chessList, "chess squares"
	}
	queens, blocked, isColumnFirst := *l, *l, l.order() == colWord || r.stated.isColumnFirst()
	firstBlocked := len(l.values) - l.blockedItems*l.width
	queens.values, blocked.values = l.values[:firstBlocked], l.values[firstBlocked:]
	r.Queens, r.Blocked = queens.squares(r.N, r.base, isColumnFirst), blocked.squares(r.N, r.base, isColumnFirst)
}

// squares returns the square of each item.
func (l list) squares(n, base int, isColumnFirst bool) Squares {
	return Squares{l.items(), func(yield func(Square) bool) {
		isChess := l.isChess()
		for item := range slices.Chunk(l.values, l.width) {
			a, b := item[max(0, l.width-2)], item[l.width-1]
			square := Square{int(a.n) - base, int(b.n) - base}
			if isChess {
				square = Square{n - int(b.n), int(b.letter|' ') - 'a'}
			} else if isColumnFirst {
				square = Square{square.Col, square.Row}
			}
			if !yield(square) {
				return
			}
		}
	}}
}

// order returns the axis that the words of the pairs put first, or 0. It looks at the last pair, since what stands
// before the first may be a heading.
func (l *list) order() class {
	last := len(l.values) - 1
	switch {
	case l.isChess():
		return 0
	case l.axisOf(last) != 0:
		return axis &^ l.axisOf(last)
	case l.items() > 1:
		return l.axisOf(last - 1)
	}
	return 0
}

// requireSize refuses squares whose size is not stated, unless they are a whole board.
func requireSize(r *Reading) error {
	if r.stated.size.value == 0 && (r.goal == Puzzle || !r.isOnBoard()) {
		return r.data.errorf(`these squares need the size; put a line such as "n = 8" above them`)
	}
	return nil
}

func (r *Reading) isOnBoard() bool {
	for s := range r.taken {
		if min(s.Row, s.Col) < 0 || max(s.Row, s.Col) >= r.N {
			return false
		}
	}
	return true
}

func refuseOffBoard(r *Reading) error {
	if !r.isOnBoard() {
		return r.data.errorf("a square is off the %d×%[1]d board; correct it, or the size", r.N)
	}
	return nil
}

// refuseUnclearPair refuses items of three numbers or more whose last numbers count up or stay the same, as serial
// numbers might. Words for rows and columns settle that.
func refuseUnclearPair(r *Reading) error {
	l := r.list
	if l.width < 3 || l.items() < 3 || l.order() != 0 {
		return nil
	}
	start, second := l.values[l.width-1].n, l.values[2*l.width-1].n
	if step := second - start; (step == 0 || step == 1) && l.last().n == start+step*int32(l.items()-1) {
		return r.data.errorf("ambiguous: the pair could be the first two numbers of each item, or the last two; " +
			"leave out the others")
	}
	return nil
}

// refuseUnclearBase refuses a puzzle's pairs if they would fit the board counted either way.
func refuseUnclearBase(r *Reading) error {
	if r.goal == Puzzle && !r.stated.base.isMade() && !r.showsBase() {
		return r.data.errorf(`ambiguous: the pairs have neither 0 nor %d; end them with "from 0" or "from 1"`, r.N)
	}
	return nil
}

// showsBase reports whether columns or pairs have a 0 or an n, which only one base allows.
func (r *Reading) showsBase() bool { return r.bounds.hasZero || r.bounds.greatest == r.N }
