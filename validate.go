package nqueens

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/internal/puzzle"
)

// Validate returns nil if the conditions make sense, whether or not the puzzle has a solution. It returns
// [ErrSize] unless N is from 0 to [MaxSize], and a [*ConflictError] for two queens that attack each other.
// Other errors name a square off the board, two queens on one square, or a queen on a blocked square. It is
// no error for Blocked to list a square twice. Validate takes memory in proportion to the number of queens
// and blocked squares, however large N is.
//
// Find, All, From, Count and CountUpTo return the same errors.
func (p Puzzle) Validate() error {
	if err := p.checkSize(); err != nil {
		return err
	}
	return p.explain(puzzle.Puzzle[Square](p).Validate(context.Background()))
}

func (p Puzzle) checkSize() error { return checkSize("Puzzle", p.N, MaxSize, "") }

// adviceToFind is the advice for a puzzle that is too large to list or count.
const adviceToFind = "use Find for one solution"

// explain puts an error of package puzzle into words.
func (p Puzzle) explain(err error) error {
	fault, isFault := err.(puzzle.Fault)
	switch {
	case err == puzzle.ErrTooManyRows:
		return fmt.Errorf("%w: listing and counting take at most %d rows without a queen, not %d; %s",
			ErrSize, puzzle.MaxRows, p.N-len(p.Queens), adviceToFind)
	case !isFault:
		return err
	case !fault.IsQueen:
		return offBoardError("blocked square", p.Blocked[fault.Index], p.N)
	}
	queen := p.Queens[fault.Index]
	switch {
	case !queen.isOn(p.N):
		return offBoardError("queen", queen, p.N)
	case slices.Contains(p.Blocked, queen):
		return invalid(fmt.Errorf("nqueens: the queen at %s is on a blocked square", queen.name()))
	case slices.Contains(p.Queens[:fault.Index], queen):
		return invalid(fmt.Errorf("nqueens: two queens are on %s", queen.name()))
	}
	return &ConflictError{p.Queens[slices.IndexFunc(p.Queens, queen.Attacks)], queen}
}

// checkSquares returns nil if N is in range and every square is on the board, so that p can be drawn.
func (p Puzzle) checkSquares() error {
	return cmp.Or(p.checkSize(), checkOn(p.N, "blocked square", p.Blocked), checkOn(p.N, "queen", p.Queens))
}

func checkOn(n int, what string, squares []Square) error {
	for _, s := range squares {
		if !s.isOn(n) {
			return offBoardError(what, s, n)
		}
	}
	return nil
}
