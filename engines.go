package nqueens

// This file says which engine serves each call, and has every threshold that decides it.
//
//	call                      n           engine
//
//	Solve                     to 10       the walk (walk.go), over half of the boards
//	                          from 11     the same, on every core
//	All, From                 any         the walk
//	Unique                    any         the walk, kept from the corners (symmetry.go)
//	Unordered, NewIndex       to 6        plain backtracking (bitboard.go)
//	                          7 to 12     the walk, over half of the boards
//	                          from 13     package colours, which also serves Split into several parts at any n
//	Count, CountUnique        to 12       the walk, over half of the boards
//	                          from 13     package colours, which also serves Shard at any n
//	Puzzle.All, Puzzle.From   to 11       if the puzzle is empty, the walk
//	                          12 to 32    if it is empty, a walk on each of the workers (walk_parallel.go)
//	Puzzle.From               to 32       otherwise the walk with a guide (walk_guided.go)
//	Puzzle.All                any         otherwise package puzzle, which chooses among its own methods
//	Puzzle.Count              any         Count if the puzzle is empty, and otherwise package puzzle
//	Puzzle.Find, CountUpTo    any         package puzzle
//	Board.Conflicts           to 10       comparing every pair of queens
//	                          from 11     following each line (conflicts.go), unless a queen is off the board
//	Puzzle.Conflicts          any         comparing every pair of up to 64 queens, and otherwise following each line

import (
	"context"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle"
)

// The least n at which each way becomes the quickest.
const (
	minVectorSweep   = 7  // a walk that ends in sweeps, with vector kernels
	minGoSweep       = 10 // the same, in pure Go
	minParallelSolve = 11 // Solve on several cores
	minParallelList  = 12 // a listing on several workers
	minColours       = 13 // counting or listing by colour
)

const (
	// Up to tinyBoard rows, comparing every pair of queens is the quickest way to find the conflicts.
	tinyBoard = 10
	// Up to smallBoard rows or queens, finding the conflicts allocates nothing.
	smallBoard = 64

	// firstBoardWarmUp is enough for the walk alone to find the first board of up to 11 rows.
	firstBoardWarmUp = 256
)

// The guide's thresholds, in steps. A step is a queen that the walk places itself, or some microseconds of a sweep.
// Tests lower them.
var (
	firstCredit    = 32  // about the cost of a few calls of Find, which an easy puzzle then never makes
	creditPerBoard = 8   // keeps Find out of a long listing of a loose puzzle
	maxBarrenSteps = 125 // a sweep of a loose puzzle seldom takes so many
)

// rowsOfTask returns how many rows a worker fills in one task. For the first boards in order, that takes about
// a millisecond.
func rowsOfTask(n int) int { return 8 + 5*n/16 }

// lend serves All, From and Unique.
func (s sequence) lend(borrow borrower) {
	if s.unique && s.n > 0 {
		lendLeast(s.kind, s.n, borrow)
		return
	}
	w := newWalk(s.kind, s.n)
	w.lend(s.start, borrow)
}

// newPackedSequence serves Unordered, Split and NewIndex.
func newPackedSequence(kind kernel.Kind, n int) packedSequence {
	s := packedSequence{n: n, kind: kind, of: 1}
	if n >= minColours {
		s.byColour = colours.NewListing(n, kind)
	}
	return s
}

// count serves Count and CountUnique.
func (s settings) count(ctx context.Context, n int) (uint64, error) {
	switch {
	case n >= minColours:
		return colours.Count(ctx, n, nil, 0, 1, s.kind, s.workers, s.progress)
	case n <= 1:
		return 1, nil
	}
	w := newWalk(s.kind, n)
	if n < minVectorSweep || n < minGoSweep && s.kind == kernel.Go {
		w.sweptRows = 0
	}
	return 2 * w.count(midpoint(n)), nil
}

// lend serves Puzzle.All and Puzzle.From. It passes each solution to borrow. It returns the error that cut the
// listing short, or nil if the listing finished or borrow asked to stop.
//
// No function that lend calls may store borrow, or pass it to a function value. Go's escape analysis would
// then move the variables of the caller's loop to the heap, even for the smallest puzzle.
func (p Puzzle) lend(ctx context.Context, inOrder bool, start Board, opts []Option, borrow borrower) (err error) {
	wanted, stop := true, ctx.Done()
	borrowUntilStopped := func(lent []int) bool {
		wanted = borrow(lent)
		return wanted && !parallel.Stopped(stop)
	}
	switch isPlainBoard := p.isEmpty() && 0 <= p.N && p.N <= MaxAll; {
	case !isPlainBoard && inOrder:
		err = p.lendGuided(ctx, start, newSettings(opts), borrowUntilStopped)
	case !isPlainBoard:
		if err = p.checkSize(); err == nil {
			err = puzzle.Puzzle[Square](p).List(ctx, lazySettings(opts), borrowUntilStopped)
		}
	case ctx.Err() != nil:
		err = ctx.Err()
	case p.N >= minParallelList && newSettings(opts).workers > 1:
		lendFromWorkers(ctx, p.N, start, newSettings(opts), borrowUntilStopped)
		err = ctx.Err()
	default:
		w := newWalk(newSettings(opts).kind, p.N)
		w.stop = stop
		w.lend(start, borrowUntilStopped)
		err = ctx.Err()
	}
	if err == nil || !wanted {
		return nil
	}
	return p.explain(err)
}
