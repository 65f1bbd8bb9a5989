package nqueens

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"
)

func TestInvalidPuzzles(t *testing.T) {
	for _, test := range []struct {
		queens, blocked []Square
		message         string
		conflict        *ConflictError
	}{
		{queens: []Square{{8, 0}}, message: "queen at (row 8, column 0) is off the 8×8 board"},
		{queens: []Square{{0, math.MinInt}}, message: "off the 8×8 board"},
		{blocked: []Square{{-1, 2}}, message: "blocked square at (row -1, column 2) is off"},
		{queens: []Square{{0, 0}, {3, 4}, {3, 4}}, message: "two queens are on (row 3, column 4)"},
		{queens: []Square{{3, 4}}, blocked: []Square{{3, 4}}, message: "(row 3, column 4) is on a blocked square"},
		{queens: []Square{{2, 1}, {2, 5}}, message: "along a row", conflict: &ConflictError{Square{2, 1}, Square{2, 5}}},
		{queens: []Square{{7, 1}, {0, 0}, {2, 1}}, message: "along a column", conflict: &ConflictError{Square{7, 1}, Square{2, 1}}},
		{queens: []Square{{0, 7}, {7, 0}}, message: "along a diagonal", conflict: &ConflictError{Square{0, 7}, Square{7, 0}}},
	} {
		p := Puzzle{8, test.queens, test.blocked}
		for _, err := range []error{p.Validate(), errorOf(p.Find(t.Context())), errorOf(p.Count(t.Context())), errorOf(listed(p.All(t.Context()), 1)), errorOf(listed(p.From(t.Context(), nil), 1))} {
			checkMentions(t, err, test.message)
			var conflict *ConflictError
			errors.As(err, &conflict)
			check(t, "conflict", conflict, test.conflict)
			check(t, "ErrNoSolution", errors.Is(err, ErrNoSolution), false)
			check(t, "ErrInvalid", errors.Is(err, ErrInvalid), true)
		}
	}
	check(t, "blocked twice", Puzzle{N: 8, Blocked: []Square{{1, 1}, {1, 1}}}.Validate(), nil)
}

// The same squares are judged in a few words, in the bits of every line, and in maps.
func FuzzValidatePuzzle(f *testing.F) {
	for seed := range uint64(200) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		rng := rand.New(rand.NewPCG(seed, 0))
		squares := func() (list []Square) {
			for range rng.IntN(4) {
				list = append(list, Square{32 - 6 + rng.IntN(6), rng.IntN(6)})
			}
			return list
		}
		p := Puzzle{0, squares(), squares()}
		valid := true
		for i, q := range p.Queens {
			for _, r := range p.Queens[:i] {
				rows, cols := distance(q.Row, r.Row), distance(q.Col, r.Col)
				valid = valid && rows != 0 && cols != 0 && rows != cols
			}
			valid = valid && !slices.Contains(p.Blocked, q)
		}
		var verdicts []string
		for _, p.N = range []int{32, 64, 65, MaxSize} {
			check(t, "valid", p.Validate() == nil, valid)
			verdicts = append(verdicts, fmt.Sprint(p.Validate()))
		}
		check(t, "different verdicts", len(slices.Compact(verdicts)), 1)
	})
}

func TestSayingNoTakesLittleMemory(t *testing.T) {
	ctx := testkit.Deadline(t)
	done, cancel := context.WithCancel(ctx)
	cancel()
	huge, attacking := Puzzle{N: MaxSize, Blocked: []Square{{5, 5}}}, Puzzle{N: MaxSize, Queens: []Square{{0, 0}, {9, 9}}}
	if used := testkit.BytesAllocated(func() {
		check(t, "Validate", huge.Validate(), nil)
		for want, errs := range map[error][]error{
			ErrSize:          {errorOf(huge.Count(ctx)), errorOf(listed(huge.All(ctx), 1)), errorOf(listed(huge.From(ctx, nil), 1))},
			ErrInvalid:       {attacking.Validate(), errorOf(attacking.Count(ctx)), errorOf(attacking.Find(ctx))},
			context.Canceled: {errorOf(huge.Find(done)), errorOf(Puzzle{N: MaxSize}.Find(done))},
		} {
			for i, err := range errs {
				if !errors.Is(err, want) {
					t.Errorf("call %d: got %v, want %v", i, err, want)
				}
			}
		}
	}); used > 100_000 {
		t.Errorf("%d bytes were allocated", used)
	}
}
