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
	var small complete.Small
	if p.load(&small) {
		return nil
	}
	return p.validate(context.Background())
}

func (p Puzzle) validate(ctx context.Context) error {
	if p.isSparse() {
		return cmp.Or(p.checkSize(), p.record(ctx, fewConditions{map[Square]bool{}, map[line]bool{}}))
	}
	_, err := p.conditions(ctx)
	return err
}

// isSparse reports whether maps of the conditions take less memory than a bit for each line.
func (p Puzzle) isSparse() bool { return p.N/256 > len(p.Queens)+len(p.Blocked) }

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
		if err := p.validate(ctx); err != nil {
			return nil, err
		}
	}
	given := conditions.New(p.N)
	return given, p.record(ctx, given)
}

// useFind is the advice for a puzzle that is too large to list or count.
const useFind = "use Find for one solution"

// listableConditions returns conditions whose solutions can be listed or counted.
func (p Puzzle) listableConditions(ctx context.Context, method string) (*conditions.Conditions, error) {
	missing := p.N - len(p.Queens)
	if missing <= complete.MaxRows {
		return p.conditions(ctx)
	}
	cause := fmt.Errorf("%w: Puzzle.%s takes at most %d rows without a queen, not %d", ErrSize, method, complete.MaxRows, missing)
	return nil, cmp.Or(p.validate(ctx), fmt.Errorf("%w; %s", cause, useFind))
}

// A recorder keeps conditions. Place reports false if an earlier queen attacks the square.
type recorder interface {
	Block(row, col int)
	Blocked(row, col int) bool
	Place(row, col int) bool
}

// record hands over the conditions, and returns their first fault or the context's error.
func (p Puzzle) record(ctx context.Context, given recorder) error {
	stop := ctx.Done()
	for i, s := range p.Blocked {
		switch {
		case parallel.StoppedAt(i, stop):
			return ctx.Err()
		case !s.isOn(p.N):
			return offBoardError("blocked square", s, p.N)
		}
		given.Block(s.Row, s.Col)
	}
	for i, s := range p.Queens {
		switch {
		case parallel.StoppedAt(i, stop):
			return ctx.Err()
		case !s.isOn(p.N):
			return offBoardError("queen", s, p.N)
		case given.Blocked(s.Row, s.Col):
			return invalid(fmt.Errorf("nqueens: the queen at %s is on a blocked square", s.name()))
		case !given.Place(s.Row, s.Col):
			return conflict(p.Queens[:i], s)
		}
	}
	return ctx.Err()
}

// fewConditions is the recorder for a board that is far larger than its conditions.
type fewConditions struct {
	blocked map[Square]bool
	held    map[line]bool
}

func (c fewConditions) Block(row, col int)        { c.blocked[Square{row, col}] = true }
func (c fewConditions) Blocked(row, col int) bool { return c.blocked[Square{row, col}] }

func (c fewConditions) Place(row, col int) bool {
	for _, l := range (Square{row, col}).lines() {
		if c.held[l] {
			return false
		}
		c.held[l] = true
	}
	return true
}

// conflict returns the error for a queen that one of the earlier queens attacks.
func conflict(earlier []Square, queen Square) error {
	attacker := earlier[slices.IndexFunc(earlier, queen.attacks)]
	if attacker == queen {
		return invalid(fmt.Errorf("nqueens: two queens are on %s", queen.name()))
	}
	return &ConflictError{attacker, queen}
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
