package nqueens

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/internal/complete"
	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/parallel"
)

// Validate returns nil if the conditions make sense, whether or not they can be
// met. It returns [ErrSize] unless N is from 0 to [MaxSize], and a
// [*ConflictError] for two queens that attack each other. Other errors name a
// square off the board, two queens on one square, or a queen on a blocked square.
// A square may be blocked twice. It takes memory in proportion to the conditions, whatever N is.
//
// Find, All, From and Count return the same errors.
func (p Puzzle) Validate() error {
	return p.validate(context.Background())
}

func (p Puzzle) validate(ctx context.Context) (err error) {
	if p.isSparse() {
		return p.validateSparse(ctx)
	}
	if !p.load(new(complete.Small)) {
		_, err = p.conditions(ctx)
	}
	return err
}

// isSparse reports whether maps of the conditions take less memory than a bit for each line.
func (p Puzzle) isSparse() bool { return p.N/1024 > len(p.Queens)+len(p.Blocked) }

func (p Puzzle) checkSize() error { return checkSize("Puzzle", p.N, MaxSize, "") }

// load sets up a new Small, and reports false unless p is valid and has at most MaxAll rows.
func (p Puzzle) load(small *complete.Small) bool {
	if p.N < 0 || p.N > MaxAll {
		return false
	}
	small.Start(p.N)
	for _, s := range p.Blocked {
		if !s.isOn(p.N) {
			return false
		}
		small.Block(s.Row, s.Col)
	}
	for _, s := range p.Queens {
		if !s.isOn(p.N) || !small.Place(s.Row, s.Col) {
			return false
		}
	}
	return true
}

// conditions returns the puzzle as the engines take it, or the error of Validate or the context.
func (p Puzzle) conditions(ctx context.Context) (*conditions.Conditions, error) {
	if err := cmp.Or(p.checkSize(), ctx.Err()); err != nil {
		return nil, err
	}
	if p.isSparse() { // look for a fault before the large allocation
		if err := p.validateSparse(ctx); err != nil {
			return nil, err
		}
	}
	given, stop := conditions.New(p.N), ctx.Done()
	for i, s := range p.Blocked {
		if parallel.StoppedAt(i, stop) || !s.isOn(p.N) {
			return nil, cmp.Or(ctx.Err(), offBoardError("blocked square", s, p.N))
		}
		given.Block(s.Row, s.Col)
	}
	for i, s := range p.Queens {
		if parallel.StoppedAt(i, stop) {
			return nil, ctx.Err()
		}
		if !s.isOn(p.N) || given.Blocked(s.Row, s.Col) || !given.Place(s.Row, s.Col) {
			return nil, p.faultOf(i)
		}
	}
	return given, ctx.Err()
}

// validateSparse is validate, with maps.
func (p Puzzle) validateSparse(ctx context.Context) error {
	if err := cmp.Or(p.checkSize(), checkOn(p.N, "blocked square", p.Blocked)); err != nil {
		return err
	}
	blocked, held := map[Square]bool{}, map[line]bool{}
	for i, s := range p.Blocked {
		if blocked[s] = true; parallel.StoppedAt(i, ctx.Done()) {
			return ctx.Err()
		}
	}
	for i, s := range p.Queens {
		for _, l := range s.lines() {
			if !s.isOn(p.N) || blocked[s] || held[l] {
				return p.faultOf(i)
			}
			held[l] = true
		}
		if parallel.StoppedAt(i, ctx.Done()) {
			break
		}
	}
	return ctx.Err()
}

// faultOf says what is wrong with the first queen that cannot be placed.
func (p Puzzle) faultOf(i int) error {
	queen := p.Queens[i]
	switch {
	case !queen.isOn(p.N):
		return offBoardError("queen", queen, p.N)
	case slices.Contains(p.Blocked, queen):
		return invalid(fmt.Errorf("nqueens: the queen at %s is on a blocked square", queen.name()))
	case slices.Contains(p.Queens[:i], queen):
		return invalid(fmt.Errorf("nqueens: two queens are on %s", queen.name()))
	}
	return &ConflictError{p.Queens[slices.IndexFunc(p.Queens, queen.attacks)], queen}
}

// useFind is the advice for a puzzle that is too large to list or count.
const useFind = "use Find for one solution"

// listableConditions returns conditions whose solutions can be listed or counted.
func (p Puzzle) listableConditions(ctx context.Context, method string) (*conditions.Conditions, error) {
	missing := p.N - len(p.Queens)
	if missing <= complete.MaxRows {
		return p.conditions(ctx)
	}
	return nil, cmp.Or(p.validate(ctx), fmt.Errorf("%w: Puzzle.%s takes at most %d rows without a queen, not %d; %s",
		ErrSize, method, complete.MaxRows, missing, useFind))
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
