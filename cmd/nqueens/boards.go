package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/nqueens/nqueens"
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
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if req.given("seed") {
		rng = rand.New(rand.NewPCG(req.seed, 0))
	}
	return printOne(req, n, func() (nqueens.Board, error) {
		switch {
		case req.uniform:
			return sample(ctx, req, n, rng)
		case req.random || req.given("seed"):
			return nqueens.Random(n, rng)
		}
		return nqueens.One(n)
	})
}

// sample returns a solution, each as likely as any other.
func sample(ctx context.Context, req request, n int, rng *rand.Rand) (nqueens.Board, error) {
	index, err := newIndex(ctx, req, n)
	switch {
	case err != nil:
		return nil, err
	case index.Len() == 0:
		return nqueens.One(n) // says that there is none
	}
	return index.At(rng.Uint64N(index.Len()))
}

func complete(ctx context.Context, req request) error {
	text, err := readBoardText(req.args[0])
	if err != nil {
		return err
	}
	puzzle, err := nqueens.ParsePuzzle(text)
	if err == nil {
		err = puzzle.Validate()
	} else if _, boardErr := nqueens.ParseBoard(text); boardErr == nil {
		err = errors.New("a list of columns or squares is a whole board, and a puzzle is a grid or JSON")
	}
	if err != nil {
		return inFile(req.args[0], err)
	}
	workers := nqueens.Workers(req.workers)
	switch {
	case req.all:
		return printList(req, puzzle.N, puzzle.All(ctx, workers))
	case req.count:
		return printResult(func(progress func(float64)) (uint64, error) {
			return puzzle.Count(ctx, workers, nqueens.Progress(progress))
		})
	}
	return printOne(req, puzzle.N, func() (nqueens.Board, error) { return puzzle.Find(ctx, workers) })
}

func check(_ context.Context, req request) error {
	text, err := readBoardText(req.args[0])
	if err != nil {
		return err
	}
	board, fault := nqueens.ParseBoard(text)
	if fault == nil {
		fault = board.Validate()
	} else if grid, err := nqueens.ParsePuzzle(text); err != nil || strings.Contains(text, `":`) {
		return inFile(req.args[0], fault) // no grid, or a puzzle's JSON
	} else if conflict := new(nqueens.ConflictError); errors.As(grid.Validate(), &conflict) {
		fault = conflict // a sound grid, with the wrong number of queens in a row
	}
	if fault == nil {
		_, err = fmt.Println("valid")
		return err
	}
	_, err = fmt.Println("invalid:", describe(fault))
	return cmp.Or(err, errInvalid)
}

// draw reads a text as complete does, unless it makes sense only as check reads it.
func draw(_ context.Context, req request) error {
	text, err := readBoardText(req.args[0])
	if err != nil {
		return err
	}
	puzzle, err := nqueens.ParsePuzzle(text)
	board, boardErr := nqueens.ParseBoard(text)
	switch {
	case boardErr == nil && (err != nil || len(puzzle.Queens) == 0 && len(board) > 0 && board.Validate() == nil):
		// The second case is a solution with x for its queens.
		puzzle = nqueens.Puzzle{N: len(board)}
		for row, col := range board {
			puzzle.Queens = append(puzzle.Queens, nqueens.Square{Row: row, Col: col})
		}
	case err != nil && err.Error() != boardErr.Error():
		return inFile(req.args[0], fmt.Errorf("neither a puzzle (%w) nor a board (%w)", err, boardErr))
	case err != nil:
		return inFile(req.args[0], err)
	}
	return puzzle.WriteSVG(os.Stdout)
}

func printOne(req request, n int, find func() (nqueens.Board, error)) error {
	f, err := chooseFormat(req, n, true)
	if err != nil {
		return err
	}
	board, err := find()
	if err != nil {
		return err
	}
	out := newOutput()
	out.write(func(w *bufio.Writer) {
		f.draw(w, board)
		w.WriteString(f.endOne)
	})
	return out.flush()
}

func printList(req request, n int, boards iter.Seq2[nqueens.Board, error]) error {
	f, err := chooseFormat(req, n, req.limit == 1)
	if err != nil {
		return err
	}
	out, printed, before := newOutput(), uint64(0), f.start
	for board, err := range boards {
		if err == nil {
			err = out.write(func(w *bufio.Writer) {
				w.WriteString(before)
				f.draw(w, board)
			})
		}
		if err != nil {
			return cmp.Or(out.flush(), err)
		}
		if printed, before = printed+1, f.between; printed == req.limit {
			break
		}
	}
	if printed == 0 {
		out.write(func(w *bufio.Writer) { w.WriteString(f.start + f.end) })
		return cmp.Or(out.flush(), nqueens.ErrNoSolution)
	}
	out.write(func(w *bufio.Writer) { w.WriteString(f.end) })
	return out.flush()
}
