package colours

import (
	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/word"
)

// The reflections that a share can have.
const mirror, flip, transposition = geometry.Mirror, geometry.Flip, geometry.Transposition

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
	atTie, aboveTie  geometry.Symmetry
}

// fullWeight is what most solutions add to a count: one for each of their eight images.
const fullWeight = 8

// weight returns how many images a solution stands for if it has the given reflections: each one doubles it.
func weight(reflections geometry.Symmetry) uint32 { return 1 << word.Len(reflections) }

// shareOf returns the share of the solutions of a task that have the given c and u.
//
// Rotating or reflecting a solution moves other arms into the place of c. Of all the images, the one that is
// counted is that whose c has the least class. So a solution stands for nothing if an arm that could take the
// place of c has a lesser class.
func (pl *plan) shareOf(t task, c, u arm) share {
	nothing := share{tieStart: len(t.cells), tieEnd: len(t.cells)}
	switch {
	case !pl.symmetric():
		return share{aboveTie: geometry.EveryReflection}
	case pl.n%2 == 1:
		// If n is odd, every symmetry keeps each line's parity. c is a set of even columns, so the only other arm
		// that can take its place is whichever of p and u is a set of even rows.
		rows := [...]arm{t.p, u}[t.pParity]
		if rows.class < c.class {
			return nothing
		}
		reflections := unless(c.ownImage, mirror) | unless(t.p.ownImage, flip)
		return share{aboveTie: reflections | unless(rows.class == c.class, transposition)}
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
		atTie = unless(tie == least, mirror) | unless(pl.n == 0, flip) // no flip changes the 0×0 board
	}
	return share{int(t.lesser[tie]), int(t.lesser[int(tie)+1]), atTie, geometry.EveryReflection}
}

// unless returns the reflection, or none at all if the condition holds.
func unless(condition bool, reflection geometry.Symmetry) geometry.Symmetry {
	if condition {
		return geometry.Identity
	}
	return reflection
}

// skips reports whether a task need not search the given u, because it has no solution there or none that stands
// for anything. It is enough to ask about the task's first c. That has the least class, so if its solutions stand
// for nothing, neither do those of the others.
func (pl *plan) skips(t task, u arm) bool {
	return t.lopsided || pl.shareOf(t, t.c[0], u).tieStart == len(t.cells)
}
