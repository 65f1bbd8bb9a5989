package puzzle

import (
	"context"

	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/small"
)

// A Fault is the error for an invalid puzzle. If a blocked square is off the board, Index is the place of the
// first such square in Blocked. Otherwise IsQueen is set, and Index is the place in Queens of the first queen
// that is off the board, on a blocked square, or attacked by an earlier queen.
type Fault struct {
	IsQueen bool
	Index   int
}

func (Fault) Error() string { return "the puzzle is not valid" }

// A recorder stores a puzzle's conditions: its blocked squares and its placed queens.
type recorder interface {
	Block(row, col int)
	// Place reports false if the square is blocked, or an earlier queen attacks it.
	Place(row, col int) bool
}

// record passes the puzzle's conditions to a recorder, checking each one, and returns a Fault, the context's
// error or nil. small.Load makes the same checks in a few machine words, because the smallest puzzles need that
// speed. But Load only rejects an invalid puzzle, and leaves it to record to say what is wrong.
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

// Validate returns nil if the puzzle is valid. Its memory is in proportion to the number of queens and blocked
// squares, however large N is.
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

// conditions checks the puzzle, and returns it in the form that the methods for any size read.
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

// isSparse reports whether the puzzle has so few conditions that maps of them take less memory than a bit for
// each line of the board.
func (p Puzzle[S]) isSparse() bool { return p.N/1024 > len(p.Queens)+len(p.Blocked) }

// sparse is the recorder for a huge puzzle with few conditions.
type sparse struct {
	blocked map[Square]bool
	held    map[[2]int]bool // by direction and line
}

func (s sparse) Block(row, col int) { s.blocked[Square{Row: row, Col: col}] = true }

func (s sparse) Place(row, col int) bool {
	queen := Square{Row: row, Col: col}
	for direction := range geometry.Directions {
		l := [2]int{direction, geometry.LineOf(queen, direction, 0)}
		if s.held[l] {
			return false
		}
		s.held[l] = true
	}
	return !s.blocked[queen]
}
