package nqueens

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/conditions"
	"github.com/nqueens/nqueens/internal/exact"
	"github.com/nqueens/nqueens/internal/local"
	"github.com/nqueens/nqueens/internal/parallel"
)

// Find returns a solution of the puzzle, or [ErrNoSolution] once it has proved
// that there is none. Which solution may change between releases and, with
// several workers, between calls.
//
// It never gives up, and a hard puzzle can take longer than anyone will wait:
// give the context a deadline. Past 1,024 rows without a queen it proves only the
// plainest puzzles unsolvable, those with a row or column that has no open square;
// on any other unsolvable one it runs until the context is done.
func (p Puzzle) Find(ctx context.Context, opts ...Option) (Board, error) {
	given, err := p.conditions(ctx)
	if err != nil {
		return nil, err
	}
	// Local search settles the loose puzzles, on which exact search can lose its
	// way. It goes first, and then keeps a share of the time.
	search, outcome := searchLocally(ctx, given)
	if outcome == local.Unfinished && ctx.Err() == nil {
		if graph := exact.NewGraph(given, nil, ctx.Done()); graph != nil {
			share := int64(exact.InterludeWork * graph.Width() / 16)
			columns := graph.Find(ctx, newSettings(opts).workers, func() bool {
				outcome = search.Repair(share)
				return outcome == local.Unfinished
			})
			if columns != nil {
				outcome = local.Solved
				fillRows(search.Board, graph.Rows, columns)
			}
		}
	}
	switch {
	case outcome == local.Solved && p.addQueens(search.Board, ctx.Done()):
		return search.Board, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	}
	return nil, ErrNoSolution
}

// searchLocally searches briefly where exact search can follow, and otherwise to the end.
func searchLocally(ctx context.Context, given *conditions.Conditions) (*local.Search, local.Outcome) {
	squares := int64(math.MaxInt64)
	if missing := given.Missing(); missing <= exact.MaxRows {
		squares = int64(missing) * int64(min(8*missing, 512))
	}
	search := local.New(given, rand.PCG{}, ctx.Done())
	return search, search.Repair(squares)
}

func fillRows(b Board, rows []int, columns []int32) {
	for i, row := range rows {
		b[row] = int(columns[i])
	}
}

// addQueens puts the puzzle's own queens on b, and reports false if stop was closed first.
func (p Puzzle) addQueens(b Board, stop <-chan struct{}) bool {
	for i, queen := range p.Queens {
		if parallel.StoppedAt(i+1, stop) {
			return false
		}
		b[queen.Row] = queen.Col
	}
	return true
}

func (p Puzzle) isEmpty() bool { return len(p.Queens) == 0 && len(p.Blocked) == 0 }

// exactConditions returns conditions that exact search can take.
func (p Puzzle) exactConditions(ctx context.Context, method string) (*conditions.Conditions, error) {
	given, err := p.conditions(ctx)
	if err == nil && given.Missing() > exact.MaxRows {
		return nil, fmt.Errorf("%w: Puzzle.%s takes at most %d rows without a queen, not %d; use Find for one solution",
			ErrSize, method, exact.MaxRows, given.Missing())
	}
	return given, err
}

// All returns a lazy iterator over the solutions of the puzzle. If the puzzle is
// not valid or the context is done, the last pair has a nil board and the error;
// past 1,024 rows without a queen that is [ErrSize].
//
// An empty puzzle of up to [MaxAll] rows gives the boards of [All]. Any other
// order is the same for every machine and number of workers, but may change
// between releases.
func (p Puzzle) All(ctx context.Context, opts ...Option) iter.Seq2[Board, error] {
	s := newSettings(opts)
	return func(yield func(Board, error) bool) {
		wanted := true
		err := p.list(ctx, s, func(b Board) bool {
			wanted = yield(b, nil)
			return wanted && !parallel.Stopped(ctx.Done())
		})
		if err != nil && wanted {
			yield(nil, err)
		}
	}
}

func (p Puzzle) list(ctx context.Context, s settings, yield func(Board) bool) error {
	given, err := p.exactConditions(ctx, "All")
	if err != nil {
		return err
	}
	if p.isEmpty() && p.N <= MaxAll {
		l := newLister(s.kind, p.N)
		l.stop = ctx.Done()
		l.list(yield)
		return ctx.Err()
	}
	// Starting from a known solution spares a loose puzzle a long hunt for its first.
	var hint Board
	if search, outcome := searchLocally(ctx, given); outcome == local.Solved {
		hint = search.Board
	}
	graph := exact.NewGraph(given, hint, ctx.Done())
	if graph == nil {
		return ctx.Err()
	}
	const slabSize = 1 << 10 // small boards share an allocation
	var slab Board
	graph.List(ctx, s.kind, s.workers, func(columns []int32) bool {
		if len(slab) < p.N {
			slab = make(Board, max(p.N, slabSize))
		}
		board := slab[:p.N:p.N]
		slab = slab[p.N:]
		fillRows(board, graph.Rows, columns)
		return p.addQueens(board, ctx.Done()) && yield(board)
	})
	return ctx.Err()
}

// Count returns the number of solutions of the puzzle. It returns [ErrSize] past
// 1,024 rows without a queen. For an empty puzzle it is [Count], limit included.
func (p Puzzle) Count(ctx context.Context, opts ...Option) (uint64, error) {
	if p.isEmpty() {
		if err := checkSize("Count of an empty Puzzle", p.N, MaxCount, "use Find for one solution"); err != nil {
			return 0, err
		}
		return Count(ctx, p.N, opts...)
	}
	given, err := p.exactConditions(ctx, "Count")
	if err != nil {
		return 0, err
	}
	s := newSettings(opts)
	return s.tracked(ctx, func() (uint64, error) {
		graph := exact.NewGraph(given, nil, ctx.Done())
		if graph == nil {
			return 0, ctx.Err()
		}
		return graph.Count(ctx, s.kind, s.workers, s.progress)
	})
}
