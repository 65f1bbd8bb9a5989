package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/internal/forms"
	puzzles "github.com/nqueens/nqueens/internal/puzzle"
)

func one(ctx context.Context, req request) error {
	limit, advice := nqueens.MaxSize, ""
	if req.uniform {
		limit, advice = nqueens.MaxIndex, "; use --random, which is not uniform, for a larger board"
	}
	n, err := req.size(limit, advice)
	if err != nil {
		return err
	}
	f, err := chooseFormat(req, n, true)
	if err != nil {
		return err
	}
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if req.given("seed") {
		rng = rand.New(rand.NewPCG(req.seed, 0))
	}
	switch {
	case req.uniform:
		index, err := newIndex(ctx, req, n)
		if err != nil {
			return err
		}
		if index.Len() > 0 { // otherwise One, below, reports that there is no solution
			return f.printOne(index.At(rng.Uint64N(index.Len())))
		}
	case req.random || req.given("seed"):
		return f.printOne(nqueens.Random(n, rng))
	}
	return f.printOne(nqueens.One(n))
}

func complete(ctx context.Context, req request) error {
	in, err := readPasted(req.args[0], forms.Puzzle)
	if err != nil {
		return err
	}
	puzzle, workers := puzzleOf(in), nqueens.Workers(req.workers)
	if err := puzzle.Validate(); err != nil {
		return inFile(req.args[0], err)
	}
	f, err := chooseFormat(req, puzzle.N, !req.all || req.limit == 1)
	switch {
	case err != nil:
		return err
	case req.all:
		err = f.printList(puzzle.All(ctx, workers), 0, req.limit)
	case req.count:
		bar := newBar()
		count, countErr := puzzle.Count(ctx, workers, nqueens.Progress(bar.show))
		err = bar.finish(count, countErr)
		if count == 0 && countErr == nil {
			explainNo(in)
		}
	default:
		err = f.printOne(puzzle.Find(ctx, workers))
	}
	switch {
	case errors.Is(err, nqueens.ErrNoSolution):
		explainNo(in)
	case errors.Is(err, nqueens.ErrSize): // the library's message names Go functions, so replace it
		return fmt.Errorf("too large: --all and --count fill up to %d rows, and --count an empty board up to %d; "+
			"leave them out for one solution", puzzles.MaxRows, nqueens.MaxCount)
	}
	return err
}

// draw prints a puzzle or a board as SVG. The text can be read in two ways: as a puzzle, as complete does,
// where x is a blocked square; or as a board, as check does, where x may mark the queens.
//
// draw reads it as a puzzle, except in two cases:
//
//   - As a puzzle it has no queens, and as a board it is a solution. So a grid whose only marks are x is
//     drawn as queens if they form a solution, and otherwise as blocked squares.
//   - It cannot be read as a puzzle at all, and as a board it has at least as many queens as rows.
func draw(_ context.Context, req request) error {
	text, err := readText(req.args[0])
	if err != nil {
		return err
	}
	in, err := parsePasted(text, forms.Puzzle)
	if err != nil || in.Queens.Len == 0 {
		board, boardErr := parsePasted(text, forms.Board)
		isFull := boardErr == nil && board.Queens.Len >= board.N
		// What reads as a puzzle with no queens may be a solution whose queens are written as x.
		if isFull && (err != nil || puzzleOf(board).Validate() == nil) {
			in, err = board, nil
		}
	}
	if err != nil {
		return inFile(req.args[0], err)
	}
	if stderrIsTerminal() {
		tell(in)
	}
	return inFile(req.args[0], puzzleOf(in).WriteSVG(os.Stdout))
}
