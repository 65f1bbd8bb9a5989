package colours

import "github.com/nqueens/nqueens/internal/word"

// A symmetry is one of the eight ways to rotate or reflect a board, and the board that results is an image. Each
// is made by doing some of three reflections, in the order in which they are declared, and has a bit for each one
// done.
type symmetry uint8

// The three reflections, and the symmetries that do none and all of them.
const (
	mirror        symmetry = 1 << iota // left becomes right
	flip                               // top becomes bottom
	transposition                      // rows become columns

	identity        symmetry = 0
	everyReflection          = mirror | flip | transposition

	// Symmetries is how many there are. They are numbered from 0, the identity.
	Symmetries = everyReflection + 1
)

// Column returns the column of the queen in one row of the image that s makes of a board. board has the column of
// each row's queen, and transposed the row of each column's queen.
func (s symmetry) Column(board, transposed []int, row int) int {
	last, mirrors, flips := len(board)-1, s&mirror != 0, s&flip != 0
	// To mirror and then transpose is the same as to transpose and then flip, and the other way round.
	if s&transposition != 0 {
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

// A share says which images a solution that the plan finds stands for, so that every solution is counted exactly
// once. It names a set of reflections, and the images are those made by doing any subset of them.
//
// Most solutions stand for all eight images. But if arms tie in class, the plan cannot tell a solution from one of
// its images, and finds both. Each of the two then has one reflection fewer, and so stands for half as many.
type share struct {
	// The share depends on where the solution's v comes in split.cells. Solutions in cells[:tieStart] stand for
	// nothing, because another of their images is counted instead. Those in cells[tieStart:tieEnd], where v ties
	// with another arm, have the reflections atTie. The rest have the reflections aboveTie.
	tieStart, tieEnd int
	atTie, aboveTie  symmetry
}

// fullWeight is what most solutions add to a count: one for each of their eight images.
const fullWeight = 8

// weight returns how many images a solution stands for if it has the given reflections: each one doubles it.
func weight(reflections symmetry) uint32 { return 1 << word.Len(reflections) }

// shareOf returns the share of the solutions of a task that have the given c and u.
//
// Rotating or reflecting a solution moves other arms into the place of c. Of all the images, the one that is
// counted is that whose c has the least class. So a solution stands for nothing if an arm that could take the
// place of c has a lesser class.
func (pl *plan) shareOf(t task, c, u arm) share {
	nothing := share{tieStart: len(t.cells), tieEnd: len(t.cells)}
	switch {
	case !pl.symmetric():
		return share{aboveTie: everyReflection}
	case pl.n%2 == 1:
		// If n is odd, every symmetry keeps each line's parity. c is a set of even columns, so the only other arm
		// that can take its place is whichever of p and u is a set of even rows.
		rows := [...]arm{t.p, u}[t.pParity]
		if rows.class < c.class {
			return nothing
		}
		reflections := mirror.unless(c.ownImage) | flip.unless(t.p.ownImage)
		return share{aboveTie: reflections | transposition.unless(rows.class == c.class)}
	}
	// If n is even, any arm can take the place of c. If v is the only arm that ties with c, the plan also finds an
	// image in which left and right are swapped, so the mirror is left out of the share.
	least, tie, atTie := min(t.p.class, u.class), c.class, flip|transposition
	if least < c.class {
		return nothing
	}
	if least == c.class {
		// One of the arms of rows, p or u, ties with c. Reflecting in a diagonal swaps those two, and swaps v with
		// the other arm of rows, so it is v and that other arm that decide which image is counted. If they tie
		// too, the transposition is left out of the share. If all four arms tie, so is the mirror.
		tie = max(t.p.class, u.class)
		atTie = mirror.unless(tie == least) | flip.unless(pl.n == 0) // no flip changes the 0×0 board
	}
	return share{int(t.lesser[tie]), int(t.lesser[int(tie)+1]), atTie, everyReflection}
}

// unless returns s, or no reflection at all if the condition holds.
func (s symmetry) unless(condition bool) symmetry {
	if condition {
		return identity
	}
	return s
}

// skips reports whether a task need not search the given u, because it has no solution there or none that stands
// for anything. It is enough to ask about the task's first c. That has the least class, so if its solutions stand
// for nothing, neither do those of the others.
func (pl *plan) skips(t task, u arm) bool {
	return t.lopsided || pl.shareOf(t, t.c[0], u).tieStart == len(t.cells)
}
