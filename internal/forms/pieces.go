package forms

import (
	"cmp"
	"errors"
	"iter"
	"strings"
	"sync"
)

// readings reads each piece as a text of its own. A statement holds until a later piece makes another.
func readings(pieces iter.Seq[span]) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		var stated statements
		number, linesAbove := 0, 0
		for piece := range pieces {
			r, err := read(newSpan(piece.text(), piece.firstLine+linesAbove), Board, stated)
			number, linesAbove, stated = number+1, linesAbove+strings.Count(piece.text(), "\n"), r.stated
			if r.Number, r.piece = number, piece; !yield(r, err) {
				return
			}
		}
	}
}

// readPieces yields the board of each piece, and checks it against the others.
func readPieces(text span, pieces iter.Seq[span], yield func(Reading, error) bool) {
	openBracket, isOpen := findOpenBracket(text)
	base := sync.OnceValue(func() statement { return agreedBase(pieces) })
	var previous Reading
	var title string
	for r, err := range readings(pieces) {
		switch {
		case isOpen && openBracket.start < r.piece.end:
			err = openBracket.errorf(neverClosed)
		case err == nil && r.Number > 1:
			err = cmp.Or(refuseUnlikeBoard(&r, &previous), refuseSpareTitle(&r, title))
		case err == nil:
			title, _ = r.title()
			err = refuseSerialNumber(&r)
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

// refuseSpareTitle refuses a piece with two titles that have the given words and differ in their numbers, since a board
// is missing.
func refuseSpareTitle(r *Reading, words string) error {
	if words == "" {
		return nil
	}
	var first span
	var firstNumber string
	for _, captions := range []span{r.data.before(), r.data.after()} {
		for line := range captions.split("\n") {
			rest, isTitle := strings.CutPrefix(line.text(), words)
			switch number := rest[:len(rest)-len(strings.TrimLeft(rest, digits))]; {
			case !isTitle || number == "":
			case firstNumber == "":
				first, firstNumber = line, number
			case number != firstNumber:
				return first.errorf("%v and %v have only one board; give one for each title", first, line)
			}
		}
	}
	return nil
}

// refuseSerialNumber refuses a first board that is a bare list, and whole but for a 0 or 1 at its start.
func refuseSerialNumber(r *Reading) error {
	if r.kind == columnList && r.list.isHeaded() && r.list.values[0].n <= 1 {
		return r.data.errorf("ambiguous: %d could be a column or a serial number; use brackets", r.list.values[0].n)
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
