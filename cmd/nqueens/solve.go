package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens"
)

// maxListedSkip is the most solutions that --skip passes one by one on a board
// too large for an Index: about a minute's work.
const maxListedSkip = 10_000_000

func solve(ctx context.Context, req request) error {
	n, err := req.size(nqueens.MaxAll, `; "nqueens one" takes larger boards`)
	if err != nil {
		return err
	}
	start, err := parseStart(req.from, n)
	if err != nil {
		return err
	}
	if n > nqueens.MaxIndex && req.skip > maxListedSkip {
		return fmt.Errorf("past N = %d, --skip takes at most %d; use --from to start at a given board",
			nqueens.MaxIndex, maxListedSkip)
	}
	f, err := chooseFormat(req, n, req.limit == 1)
	if err != nil {
		return err
	}
	skip := req.skip
	if !req.unique && indexIsQuicker(req, n) {
		if start, err = seek(ctx, req, n, start); err != nil {
			return err
		}
		skip = 0
	}
	err = f.printList(solutions(ctx, req, n, start), skip, req.limit)
	if errors.Is(err, nqueens.ErrNoSolution) && (req.skip > 0 || len(start) > 0) {
		return fmt.Errorf("%w is left after --from or --skip", err)
	}
	return err
}

// parseStart reads the columns of --from, as --format columns prints them or with commas.
func parseStart(text string, n int) (start nqueens.Board, err error) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(", \t\r\n[]", r) }
	for _, field := range strings.FieldsFunc(text, isSeparator) {
		col, err := strconv.Atoi(field)
		if err != nil || col < 0 || col >= n {
			return nil, usageError("--from takes columns that are less than %d, counted from 0, such as 0,4,7, "+
				"not %.20q", n, field)
		}
		start = append(start, col)
	}
	if len(start) > n {
		return nil, usageError("--from has %d columns, and the board has %d rows", len(start), n)
	}
	return start, nil
}

func solutions(ctx context.Context, req request, n int, start nqueens.Board) iter.Seq2[nqueens.Board, error] {
	if !req.unique {
		return nqueens.Puzzle{N: n}.From(ctx, start, nqueens.Workers(req.workers))
	}
	return func(yield func(nqueens.Board, error) bool) {
		for board := range nqueens.Unique(n) {
			if !yield(board, ctx.Err()) {
				return
			}
		}
	}
}

// indexIsQuicker reports whether building an Index beats listing the solutions to skip.
func indexIsQuicker(req request, n int) bool {
	// This is roughly the number of solutions. An Index costs as much as listing an eighth of them.
	solutions := 15e6 * math.Pow(7, float64(n-16))
	return n <= nqueens.MaxIndex && float64(req.skip) > max(solutions/8, 1000)
}

// seek uses an Index to apply --skip. It finds the first solution that is not less than start, and returns
// the one that comes req.skip places later. If there is none, it returns a start that is greater than every
// solution.
func seek(ctx context.Context, req request, n int, start nqueens.Board) (nqueens.Board, error) {
	pastAll := nqueens.Board{n}
	// Counting is far quicker than building an Index, which is not needed if every solution is skipped.
	total, err := nqueens.Count(ctx, n, nqueens.Workers(req.workers))
	if err != nil || req.skip >= total {
		return pastAll, err
	}
	for first := range nqueens.From(n, start) {
		index, err := newIndex(ctx, req, n)
		if err != nil {
			return nil, err
		}
		rank, err := index.Rank(first)
		if err != nil || rank+req.skip >= total {
			return pastAll, err
		}
		return index.At(rank + req.skip)
	}
	return pastAll, nil
}

// newIndex builds an Index under a progress bar.
func newIndex(ctx context.Context, req request, n int) (*nqueens.Index, error) {
	bar := newBar()
	defer bar.erase()
	return nqueens.NewIndex(ctx, n, nqueens.Workers(req.workers), nqueens.Progress(bar.show))
}
