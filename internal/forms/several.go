package forms

import (
	"errors"
	"iter"
	"slices"
	"strings"
	"sync"
)

// Boards yields each board of a text, and ends with an error at the first that it cannot read. A text that is one
// board, with a queen in each row, stays one. Any other is cut into pieces, if some way of cutting it gives boards.
func Boards(text string) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		all, err := prepare(text)
		if err != nil {
			yield(Reading{}, err)
			return
		}
		whole, err := readWhole(all, Board)
		var pieces iter.Seq[span]
		if err != nil {
			pieces = bestCut(all, 1)
		} else if whole.couldBeSeveral() {
			pieces = bestCut(all, 2)
		}
		if pieces == nil {
			yield(whole, err)
			return
		}
		readPieces(all, pieces, yield)
	}
}

// couldBeSeveral reports whether a text that reads as one board shows a sign of being several: it names its queens
// again, or its squares or bare columns have a row or a column twice.
func (r *Reading) couldBeSeveral() bool {
	switch {
	case r.keys != nil:
		return true
	case r.kind == columnList:
		return !r.list.isClosed() && !isPermutation(r.list.numbers())
	}
	_, fault := r.Columns()
	return fault != nil && r.kind != symbolGrid
}

// bestCut returns the pieces of that way to cut a text under which most of the first few are boards, or nil if no way
// gives at least so many.
func bestCut(text span, minBoards int) (best iter.Seq[span]) {
	const sampleSize = 8
	bestShare := 0.0
	for _, cut := range cuts {
		var sample []span
		for piece := range cut(text) {
			if sample = append(sample, piece); len(sample) == sampleSize {
				break
			}
		}
		boards := countBoards(sample)
		if share := float64(boards) / float64(len(sample)); boards >= minBoards && share > bestShare {
			best, bestShare = cut(text), share
		}
		if bestShare == 1 {
			break
		}
	}
	return best
}

// countBoards returns how many of several pieces are boards in one form. A short list does not count, since it could
// be an item of a board.
func countBoards(pieces []span) (most int) {
	if len(pieces) < 2 {
		return 0
	}
	counts := map[kind]int{}
	for r, err := range readings(slices.Values(pieces)) {
		if err == nil && (r.N >= minBareNumbers && r.Queens.Len >= r.N || r.kind == symbolGrid && !r.isTinyGrid()) {
			counts[r.kind]++
			most = max(most, counts[r.kind])
		}
	}
	return most
}

// readings reads each piece as a text of its own. A statement holds until a later piece makes another.
func readings(pieces iter.Seq[span]) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		var stated statements
		number, line := 0, 1
		for piece := range pieces {
			r, err := read(newSpan(piece.text(), line), Board, stated)
			number, line, stated = number+1, line+strings.Count(piece.text(), "\n"), r.stated
			if r.Number, r.piece = number, piece; !yield(r, err) {
				return
			}
		}
	}
}

func readPieces(text span, pieces iter.Seq[span], yield func(Reading, error) bool) {
	openBracket, isOpen := findOpenBracket(text)
	base := sync.OnceValue(func() statement { return agreedBase(pieces) })
	var previous Reading
	for r, err := range readings(pieces) {
		switch {
		case isOpen && openBracket.start < r.piece.end:
			err = openBracket.errorf(neverClosed)
		case err == nil && r.Number > 1:
			err = refuseUnlikeBoard(&r, &previous)
		}
		if err == nil && r.couldHaveOtherBase() && base().isMade() {
			r.stated.base = base()
			err = r.readList()
		}
		if !yield(r, r.NameIn(err)) || err != nil {
			return
		}
		previous = r
	}
}

// NameIn adds the number of the board to an error of this package.
func (r Reading) NameIn(err error) error {
	var named refusal
	if !errors.As(err, &named) {
		return err
	}
	named.board = r.Number
	return named
}

// refuseUnlikeBoard refuses a board in another form than the one before, since it could be a heading or a repeat. It
// also refuses a smaller last board that could be the start of a larger one.
func refuseUnlikeBoard(r, previous *Reading) error {
	isSmallerLast := r.N < previous.N && r.piece.end == len(r.piece.whole)
	switch {
	case r.kind != previous.kind:
		return r.data.errorf("this is %s, unlike the board before; write all the boards in one form", r.Form)
	case isSmallerLast && (r.N == 1 || r.list != nil && r.data.end == len(r.data.whole)):
		return r.data.errorf("the last board is smaller, and may be cut off; paste the rest, or end a list with a new line")
	}
	return nil
}

func (r *Reading) hasBase() bool { return r.kind == columnList || r.kind == pairList }

func (r *Reading) couldHaveOtherBase() bool {
	return r.hasBase() && !r.stated.base.isMade() && !r.showsBase()
}

// agreedBase returns the base of all the boards that show theirs, if that is the same.
func agreedBase(pieces iter.Seq[span]) (base statement) {
	for r, err := range readings(pieces) {
		if err == nil && r.hasBase() && r.showsBase() && base.add(statement{r.base, r.data}, "base") != nil {
			return statement{}
		}
	}
	return base
}
