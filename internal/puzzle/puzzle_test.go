package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/exact"
	"github.com/nqueens/nqueens/internal/puzzle/refute"
	"github.com/nqueens/nqueens/internal/testkit"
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
	"the small search":           func(t *testing.T) { testkit.Change(t, &FewSquares, 1<<20) },
	"the small search giving up": func(t *testing.T) { testkit.Change(t, &FewSquares, 1<<20); testkit.Change(t, &SmallWork, 20) },
	"local search":               skipSmallSearch,
	"exact search":               noQuickMethods,
	"every method in turn": func(t *testing.T) {
		noQuickMethods(t)
		testkit.Change(t, &refute.MinSquares, 0)
		testkit.Change(t, &refute.MinTightRows, 0)
		testkit.Change(t, &LargeRows, 2)
		testkit.Change(t, &WideRow, 0)
		testkit.Change(t, &exact.TurnWork, 1)
		testkit.Change(t, &exact.SoloWork, 1)
		testkit.Change(t, &MinColourRows, 0)
	},
	"colours": func(t *testing.T) {
		skipSmallSearch(t)
		testkit.Change(t, &MinColourRows, 0)
		testkit.Change(t, &PositionCost, 1e9)
	},
}

func noQuickMethods(t *testing.T) {
	skipSmallSearch(t)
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

// solutions is a plain search that shares no code with the package. They come sorted.
func (p planting) solutions() (all [][]int) {
	n := len(p.solution)
	board, cols, rising, falling := make([]int, n), make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)
	hold := func(row, col int, isHeld bool) {
		board[row], cols[col], rising[row+col], falling[row-col+n] = col, isHeld, isHeld, isHeld
	}
	for _, row := range p.shown {
		hold(row, p.solution[row], true)
	}
	var fill func(row int)
	fill = func(row int) {
		for slices.Contains(p.shown, row) {
			row++
		}
		if row == n {
			all = append(all, slices.Clone(board))
			return
		}
		for col, open := range p.open[row] {
			if open && !cols[col] && !rising[row+col] && !falling[row-col+n] {
				hold(row, col, true)
				fill(row + 1)
				hold(row, col, false)
			}
		}
	}
	fill(0)
	return all
}

func (p planting) puzzle() Puzzle[Square] {
	puzzle := Puzzle[Square]{N: len(p.solution)}
	for row, squares := range p.open {
		for col, open := range squares {
			if !open {
				puzzle.Blocked = append(puzzle.Blocked, Square{row, col})
			}
		}
	}
	for _, row := range p.shown {
		puzzle.Queens = append(puzzle.Queens, Square{row, p.solution[row]})
	}
	return puzzle
}

// plantAllBut returns a planting with so many rows left to fill, and about a share of its squares open.
func plantAllBut(rng *rand.Rand, n, missing int, share float64) planting {
	p := plant(rng, n, fewSquares)
	p.shown = rng.Perm(n)[missing:]
	for i := range n * n {
		p.open[i/n][i%n] = p.solution[i/n] == i%n || rng.Float64() < share
	}
	return p
}

func sorted(boards [][]int) [][]int { return slices.SortedFunc(slices.Values(boards), slices.Compare) }

func areEqual(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

// Whenever its work runs out, the small search has either given up before the first board, or goes on to the last.
func TestTheSmallSearchIsWholeOrGivesUp(t *testing.T) {
	rng, verdicts := rand.New(rand.NewPCG(1, 0)), map[bool]int{}
	for _, size := range []struct{ n, missing int }{{8, 8}, {9, 8}, {16, 10}, {32, 13}, {33, 13}, {63, 16}, {64, 16}} {
		p := plantAllBut(rng, size.n, size.missing, 0.9)
		puzzle, want := p.puzzle(), p.solutions()
		for work := int64(1); work < 1<<14; work += 1 + work/2 {
			var listed [][]int
			_, settled := puzzle.trySmallSearch(testkit.Deadline(t), 1<<20, work, noLimit, func(board []int) bool {
				listed = append(listed, slices.Clone(board))
				return true
			})
			if verdicts[settled]++; settled && !areEqual(sorted(listed), want) || !settled && listed != nil {
				t.Fatalf("%+v, work %d: settled is %v, with %d boards of %d", size, work, settled, len(listed), len(want))
			}
			if count, settled := puzzle.trySmallSearch(testkit.Deadline(t), 1<<20, work, noLimit, nil); settled && count != uint64(len(want)) {
				t.Fatalf("%+v, work %d: counted %d of %d", size, work, count, len(want))
			}
		}
	}
	if len(verdicts) != 2 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

// The first boards come from the search itself, and the later ones from sweeps.
func TestTheSmallSearchEndsAtEveryBoard(t *testing.T) {
	for last := 1; last <= 92; last++ {
		var listed [][]int
		_, settled := Puzzle[Square]{N: 8}.trySmallSearch(testkit.Deadline(t), 1<<20, SmallWork, noLimit, func(board []int) bool {
			listed = append(listed, slices.Clone(board))
			return len(listed) < last
		})
		if !settled || len(listed) != last {
			t.Fatalf("ended at board %d: settled is %v, with %d boards", last, settled, len(listed))
		}
	}
}

// A count can always start again, but a listing that has begun ends only with its context.
func TestTheSmallSearchEndsALongSearch(t *testing.T) {
	p := plantAllBut(rand.New(rand.NewPCG(1, 0)), 40, 20, 1).puzzle() // too wide for a sweep
	if count, settled := p.trySmallSearch(testkit.Deadline(t), 1<<20, SmallWork, noLimit, nil); settled || count == 0 {
		t.Errorf("a count: settled is %v, after %d solutions", settled, count)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	const tooMany = 1 << 12 // a search looks at its context once in so many guesses
	listed := 0
	_, settled := p.trySmallSearch(ctx, 1<<20, SmallWork, noLimit, func([]int) bool {
		cancel()
		listed++
		return listed < tooMany
	})
	if !settled || listed == tooMany {
		t.Errorf("a cancelled listing: settled is %v, after %d boards", settled, listed)
	}
}

func TestTheSmallSearchLeavesACancelledCallAlone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if board, err := (Puzzle[Square]{N: 6}).Find(ctx, defaults); board != nil || err != context.Canceled {
		t.Errorf("got %v and %v", board, err)
	}
}

func skipSmallSearch(t *testing.T) {
	testkit.Change(t, &FewSquares, 0)
	testkit.Change(t, &GlanceWork, 1)
}
