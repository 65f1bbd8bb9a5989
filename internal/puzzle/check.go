package puzzle

import (
	"context"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/small"
)

// A Fault is the error of a puzzle whose conditions make no sense. It has the index of the first blocked
// square that is off the board, or else of the first queen that is off the board, blocked or attacked.
type Fault struct {
	IsQueen bool
	Index   int
}

func (Fault) Error() string { return "the puzzle is not valid" }

// A recorder takes down a puzzle's conditions.
type recorder interface {
	Block(row, col int)
	// Place reports false if the square is blocked, or an earlier queen attacks it.
	Place(row, col int) bool
}

// record checks a puzzle, and returns a Fault or the context's error. small.Load makes the same
// check on a few words, which the smallest puzzles need for their speed, and leaves a fault to this.
func (p Puzzle[S]) record(ctx context.Context, to recorder) error {
	n, stop := uint(p.N), ctx.Done()
	for i, square := range p.Blocked {
		s := Square(square)
		if uint(s.Row) >= n || uint(s.Col) >= n {
			return Fault{Index: i}
		}
		if to.Block(s.Row, s.Col); parallel.StoppedAt(i+1, stop) {
			return ctx.Err()
		}
	}
	for i, square := range p.Queens {
		s := Square(square)
		if uint(s.Row) >= n || uint(s.Col) >= n || !to.Place(s.Row, s.Col) {
			return Fault{IsQueen: true, Index: i}
		}
		if parallel.StoppedAt(i+1, stop) {
			break
		}
	}
	return ctx.Err()
}

// Validate returns nil if the conditions make sense. It takes memory in proportion to them, whatever N is.
func (p Puzzle[S]) Validate(ctx context.Context) error {
	if loaded := small.Load(p.N, p.Queens, p.Blocked); loaded != nil {
		loaded.Release()
		return nil
	}
	if p.isSparse() {
		return p.record(ctx, sparse{map[Square]bool{}, map[[2]int]bool{}})
	}
	return p.record(ctx, conditions.New(p.N))
}

// conditions returns the puzzle as the methods for any size take it.
func (p Puzzle[S]) conditions(ctx context.Context) (*conditions.Conditions, error) {
	err := ctx.Err()
	if err == nil && p.isSparse() { // look for a fault before the large allocation
		err = p.Validate(ctx)
	}
	if err != nil {
		return nil, err
	}
	given := conditions.New(p.N)
	return given, p.record(ctx, given)
}

// isSparse reports whether maps of the conditions take less memory than a bit for each line.
func (p Puzzle[S]) isSparse() bool { return p.N/1024 > len(p.Queens)+len(p.Blocked) }

// sparse is the recorder for a huge puzzle with few conditions.
type sparse struct {
	blocked map[Square]bool
	held    map[[2]int]bool // by direction and line
}

func (s sparse) Block(row, col int) { s.blocked[Square{Row: row, Col: col}] = true }

func (s sparse) Place(row, col int) bool {
	queen := Square{Row: row, Col: col}
	for direction := range conditions.Directions {
		l := [2]int{direction, conditions.LineOf(queen, direction, 0)}
		if s.held[l] {
			return false
		}
		s.held[l] = true
	}
	return !s.blocked[queen]
}
