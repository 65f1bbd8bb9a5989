package complete

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/exact"
	"github.com/nqueens/nqueens/internal/complete/narrow"
	"github.com/nqueens/nqueens/internal/complete/testkit"
	"github.com/nqueens/nqueens/internal/kernel"
)

func defaults() Settings { return Settings{Kind: kernel.Best(), Workers: 2} }

func TestTheThreeCallsAgree(t *testing.T) {
	// The solutions of the 6×6 board are 135024, 251403, 304152 and 420531.
	blocked := []Square{{0, 1}, {5, 1}, {2, 1}, {3, 1}}
	for count, want := range map[int][][]int{2: {{2, 5, 1, 4, 0, 3}, {3, 0, 4, 1, 5, 2}}, 3: {{3, 0, 4, 1, 5, 2}}, 4: nil} {
		for _, fewSquares := range []int{0, FewSquares} {
			testkit.Change(t, &FewSquares, fewSquares)
			p := Puzzle[Square]{N: 6, Blocked: blocked[:count]}
			if diff := cmp.Diff(want, sortedList(t, p)); diff != "" {
				t.Errorf("List of %v (-want +got):\n%s", p, diff)
			}
			if got, err := p.Count(testkit.Deadline(t), defaults()); got != uint64(len(want)) || err != nil {
				t.Errorf("Count of %v: got %d, %v", p, got, err)
			}
			found, err := p.Find(testkit.Deadline(t), defaults)
			if _, ok := slices.BinarySearchFunc(want, found, slices.Compare); ok != (want != nil) || !ok && found != nil || err != nil {
				t.Errorf("Find of %v: got %v, %v", p, found, err)
			}
		}
	}
}

func sortedList(t *testing.T, p Puzzle[Square]) (listed [][]int) {
	err := p.List(testkit.Deadline(t), defaults, func(board []int) bool {
		listed = append(listed, slices.Clone(board))
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(listed, slices.Compare)
	return listed
}

// A countdown is a context that is cancelled once it has been asked for Done or Err so many times.
// That puts the end between any two steps of a call, with no clock.
type countdown struct {
	context.Context
	cancel func()
	left   atomic.Int64
}

func cancelledAfter(t *testing.T, questions int) *countdown {
	c := new(countdown)
	c.Context, c.cancel = context.WithCancel(testkit.Deadline(t))
	c.left.Store(int64(questions))
	return c
}

func (c *countdown) tick() context.Context {
	if c.left.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context
}

func (c *countdown) Done() <-chan struct{} { return c.tick().Done() }
func (c *countdown) Err() error            { return c.tick().Err() }

// routes lower thresholds, so that a small puzzle is settled by one method or another.
var routes = map[string]func(t *testing.T){
	"the short way":           func(t *testing.T) { testkit.Change(t, &FewSquares, 1<<20) },
	"the short way giving up": func(t *testing.T) { testkit.Change(t, &FewSquares, 1<<20); testkit.Change(t, &ShortWork, 20) },
	"local search":            func(t *testing.T) { testkit.Change(t, &FewSquares, 0) },
	"exact search":            noQuickMethods,
	"every method in turn": func(t *testing.T) {
		noQuickMethods(t)
		testkit.Change(t, &narrow.MinSquares, 0)
		testkit.Change(t, &narrow.MinTightRows, 0)
		testkit.Change(t, &LargeRows, 2)
		testkit.Change(t, &WideRow, 0)
		testkit.Change(t, &exact.TurnWork, 1)
		testkit.Change(t, &exact.SoloWork, 1)
		testkit.Change(t, &MinColourRows, 0)
	},
	"colours": func(t *testing.T) {
		testkit.Change(t, &FewSquares, 0)
		testkit.Change(t, &MinColourRows, 0)
		testkit.Change(t, &PositionCost, 1e9)
	},
}

func noQuickMethods(t *testing.T) {
	testkit.Change(t, &FewSquares, 0)
	testkit.Change(t, &LinearSquares, 0)
	testkit.Change(t, &BriefPasses, 0)
}

// Each call must give the whole answer or the context's error, and never take a stop for the end of a search.
func TestACallIsCancelledAtEveryStep(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	plantings := []planting{plantAllBut(rng, 9, 8, 0.8), plantAllBut(rng, 14, 14, 0.25), plantAllBut(rng, 33, 12, 0.9)}
	for name, lower := range routes {
		t.Run(name, func(t *testing.T) {
			lower(t)
			for _, p := range plantings {
				checkCancelling(t, p.puzzle(), p.solutions())
			}
		})
	}
}

func checkCancelling(t *testing.T, p Puzzle[Square], want [][]int) {
	isWrong := func(board []int) bool {
		_, isSolution := slices.BinarySearchFunc(want, board, slices.Compare)
		return !isSolution
	}
	for name, call := range map[string]func(ctx context.Context) (isRight bool, err error){
		"Find": func(ctx context.Context) (bool, error) {
			board, err := p.Find(ctx, defaults)
			return err != nil && board == nil || err == nil && !isWrong(board), err
		},
		"Count": func(ctx context.Context) (bool, error) {
			count, err := p.Count(ctx, defaults())
			return err != nil && count == 0 || err == nil && count == uint64(len(want)), err
		},
		"CountUpTo": func(ctx context.Context) (bool, error) {
			count, err := p.CountUpTo(ctx, 50, defaults)
			return err != nil && count == 0 || err == nil && count == min(50, len(want)), err
		},
		"List": func(ctx context.Context) (bool, error) {
			var listed [][]int
			err := p.List(ctx, defaults, func(board []int) bool {
				listed = append(listed, slices.Clone(board))
				return true
			})
			repeats := len(slices.CompactFunc(sorted(listed), slices.Equal)) < len(listed)
			return !repeats && !slices.ContainsFunc(listed, isWrong) && (err != nil || len(listed) == len(want)), err
		},
	} {
		for questions, isCancelled := 0, true; isCancelled; questions += 1 + questions/64 {
			ctx := cancelledAfter(t, questions)
			isRight, err := call(ctx)
			isCancelled = ctx.left.Load() < 0
			if !isRight || err != nil && (err != context.Canceled || !isCancelled) {
				t.Fatalf("%s at n=%d, cancelled at step %d: right is %v, with %v", name, p.N, questions, isRight, err)
			}
		}
	}
}

// Adding many queens to a board takes long enough to be stopped. That board must not get out.
func TestABoardWithoutAllItsQueensIsAnError(t *testing.T) {
	const n = 5003 // on a board with no factor 2 or 3, a knight's moves are a solution
	p, want := Puzzle[Square]{N: n}, make([]int, n)
	for row := range want {
		if want[row] = 2 * row % n; row > 0 {
			p.Queens = append(p.Queens, Square{row, want[row]})
		}
	}
	checkCancelling(t, p, [][]int{want})
}

func TestListAndCountTakeMaxRows(t *testing.T) {
	for n, want := range map[int]error{MaxRows: nil, MaxRows + 1: ErrTooManyRows} {
		p := Puzzle[Square]{N: n}
		for col := range n { // with a closed row, the answer comes at once
			p.Blocked = append(p.Blocked, Square{0, col})
		}
		if count, err := p.Count(testkit.Deadline(t), defaults()); count != 0 || err != want {
			t.Errorf("n=%d: counted %d, with %v", n, count, err)
		}
		if err := p.List(testkit.Deadline(t), defaults, func([]int) bool { return false }); err != want {
			t.Errorf("n=%d: listed with %v", n, err)
		}
	}
}

func TestColoursCountOnlyLoosePuzzles(t *testing.T) {
	for _, test := range []struct {
		n, queens int
		blocked   float64
		want      bool
	}{
		{18, 0, 0.01, true}, {18, 1, 0, true}, {19, 0, 0.1, true},
		{12, 0, 0.01, false}, {18, 0, 0.45, false}, {18, 4, 0, false}, {30, 0, 0.7, false},
	} {
		p, rng := Puzzle[Square]{N: test.n}, rand.New(rand.NewPCG(1, 0))
		for row := range test.queens {
			p.Queens = append(p.Queens, Square{row, 2 * row})
		}
		for i := range test.n * test.n {
			if rng.Float64() < test.blocked {
				p.Blocked = append(p.Blocked, Square{i / test.n, i % test.n})
			}
		}
		for _, kind := range kernel.Kinds() {
			if kind != kernel.Best() && !testkit.IsLong() {
				continue
			}
			if got := p.isForColours(t.Context(), kind); got != test.want {
				t.Errorf("%+v, kernel %v: got %v", test, kind, got)
			}
		}
	}
}

// Without weighted search, this band outlasts the tests. Row 5 has only one square.
func TestWeightedSearchGetsItsTurn(t *testing.T) {
	const n = 204
	band := func() *conditions.Conditions {
		given := conditions.New(n)
		for i := range n * n {
			if row, col := i/n, i%n; max(row-col, col-row) > n/2 || row == 5 && col != 11 {
				given.Block(row, col)
			}
		}
		return given
	}
	judge := band()
	for row, col := range find(testkit.Deadline(t), band(), 1) {
		if judge.Blocked(row, col) || !judge.Place(row, col) {
			t.Fatalf("(%d, %d) is wrong", row, col)
		}
	}
	if judge.Missing() > 0 {
		t.Error("no solution was found")
	}
}
