package colours

import "github.com/nqueens/nqueens/internal/word"

// A symmetry of the square is any choice of three reflections, done in this order.
type symmetry uint8

// The reflections, and two choices of them.
const (
	mirror        symmetry = 1 << iota // left becomes right
	flip                               // top becomes bottom
	transposition                      // rows become columns

	identity        symmetry = 0
	everyReflection          = mirror | flip | transposition

	// Symmetries is how many there are. They are numbered from 0, the identity.
	Symmetries = everyReflection + 1
)

// Column returns the column of the queen in one row of the image of a board.
func (s symmetry) Column(board, transposed []int, row int) int {
	last, mirrors, flips := len(board)-1, s&mirror != 0, s&flip != 0
	if s&transposition != 0 { // that turns an earlier mirror into a flip, and a flip into a mirror
		board, mirrors, flips = transposed, flips, mirrors
	}
	if flips {
		row = last - row
	}
	if mirrors {
		return last - board[row]
	}
	return board[row]
}

// A share says which images a solution stands for: those made by any choice of some reflections.
// Most solutions stand for all eight. But where the plan cannot tell a solution from one
// of its images, it finds both. Each then lacks a reflection, and stands for half as many.
type share struct {
	// The share depends on the place of the solution's v in split.cells. cells[:tieStart] stand
	// for nothing, cells[tieStart:tieEnd] have the reflections atTie, and the rest aboveTie.
	tieStart, tieEnd int
	atTie, aboveTie  symmetry
}

// fullWeight is what most solutions add to a count.
const fullWeight = 8

// weight returns how many choices there are of some reflections.
func weight(reflections symmetry) uint32 { return 1 << word.Len(reflections) }

// shareOf is for the solutions of a task that have the given c and u. Of the images of a
// solution, the plan has those in which c has the least class of all the arms that could take its place.
func (pl *plan) shareOf(t task, c, u arm) share {
	nothing := share{tieStart: len(t.cells), tieEnd: len(t.cells)}
	switch {
	case !pl.symmetric():
		return share{aboveTie: everyReflection}
	case pl.n%2 == 1:
		// On an odd board every symmetry keeps parities, so compare c only with the arm of even rows.
		rows := [...]arm{t.p, u}[t.pParity]
		if rows.class < c.class {
			return nothing
		}
		reflections := mirror.unless(c.ownImage) | flip.unless(t.p.ownImage)
		return share{aboveTie: reflections | transposition.unless(rows.class == c.class)}
	}
	// On an even board any arm can take c's place. If only v ties with c, the plan also finds
	// the image that swaps left and right, so the mirror is left out.
	least, tie, atTie := min(t.p.class, u.class), c.class, flip|transposition
	if least < c.class {
		return nothing
	}
	if least == c.class {
		// A transposition swaps c with that arm of rows, and v with the other, so those two decide.
		// If they tie too, the transposition is left out; if all four arms tie, so is the mirror.
		tie = max(t.p.class, u.class)
		atTie = mirror.unless(tie == least) | flip.unless(pl.n == 0) // no flip changes the 0×0 board
	}
	return share{int(t.lesser[tie]), int(t.lesser[int(tie)+1]), atTie, everyReflection}
}

func (s symmetry) unless(condition bool) symmetry {
	if condition {
		return identity
	}
	return s
}

// skips reports whether a task has no solution with the given u.
// Its first c has the least class, so it is the last to be left out.
func (pl *plan) skips(t task, u arm) bool {
	return t.lopsided || pl.shareOf(t, t.c[0], u).tieStart == len(t.cells)
}
