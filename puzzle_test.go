package nqueens

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/testkit"
)

// listed returns up to limit boards, and the error that ends them if one does.
func listed(boards iter.Seq2[Board, error], limit int) (list []Board, err error) {
	list = []Board{}
	for b, err := range boards {
		if err != nil {
			return list, err
		}
		if list = append(list, b); len(list) == limit {
			break
		}
	}
	return list, nil
}

const noLimit = -1

func isUnique(p Puzzle) bool { return must(p.CountUpTo(context.Background(), 2)) == 1 }

func isUniqueByListing(p Puzzle) bool {
	found := 0
	for _, err := range p.All(context.Background()) {
		if found++; found == 2 || err != nil {
			return false
		}
	}
	return found == 1
}

// solves returns nil if b is a solution of p.
func solves(b Board, p Puzzle) error {
	has := func(s Square) bool { return b[s.Row] == s.Col }
	if b == nil || len(b) != p.N || slices.ContainsFunc(p.Blocked, has) || slices.ContainsFunc(p.Queens, func(s Square) bool { return !has(s) }) {
		return errors.New("the board does not keep the conditions")
	}
	return b.Validate()
}

// checkFind fails the test unless Find agrees on whether p is solvable.
func checkFind(tb testing.TB, p Puzzle, solvable bool, opts ...Option) {
	tb.Helper()
	b, err := p.Find(testkit.Deadline(tb), opts...)
	if err == nil {
		err = solves(b, p)
	}
	if solvable && err != nil || !solvable && (b != nil || err != ErrNoSolution) {
		tb.Fatalf("Find: %v, but solvable is %v:\n%.3000s", err, solvable, fmt.Sprint(p))
	}
}

// planted returns a solvable puzzle: a random solution with only some of its
// queens shown, and a share of the other squares blocked.
func planted(rng *rand.Rand, n, shown int, blocked float64) Puzzle {
	p, solution := Puzzle{N: n}, must(Random(n, rng))
	for _, row := range rng.Perm(n)[:shown] {
		p.Queens = append(p.Queens, Square{row, solution[row]})
	}
	for i := 0; blocked > 0 && i < n*n; i++ {
		if solution[i/n] != i%n && rng.Float64() < blocked {
			p.Blocked = append(p.Blocked, Square{i / n, i % n})
		}
	}
	return p
}

// scattered returns a puzzle that may be unsolvable, with at most so many queens.
func scattered(rng *rand.Rand, n, queens int, blocked float64) Puzzle {
	p := Puzzle{N: n}
	for _, i := range rng.Perm(n * n) {
		if s := (Square{i / n, i % n}); rng.Float64() < blocked {
			p.Blocked = append(p.Blocked, s)
		} else if len(p.Queens) < queens && !slices.ContainsFunc(p.Queens, s.Attacks) {
			p.Queens = append(p.Queens, s)
		}
	}
	return p
}

func naiveCompletions(p Puzzle) []Board {
	closed := map[Square]bool{}
	for _, s := range p.Blocked {
		closed[s] = true
	}
	for _, q := range p.Queens {
		for row := range p.N {
			for col := range p.N {
				if r, c := row-q.Row, col-q.Col; (r == 0) != (c == 0) || r != 0 && (r == c || r == -c) {
					closed[Square{row, col}] = true
				}
			}
		}
	}
	return naive(p.N, func(s Square) bool { return !closed[s] })
}

func listWith(t *testing.T, p Puzzle, kind kernel.Kind, workers, limit int) []Board {
	return must(listed(p.All(testkit.Deadline(t), withKernel(kind), withWorkers(workers)), limit))
}

func checkAgainstNaive(t *testing.T, p Puzzle) {
	want := naiveCompletions(p)
	order := must(listed(p.All(testkit.Deadline(t), Workers(1)), noLimit))
	if got := slices.SortedFunc(slices.Values(order), slices.Compare); !slices.EqualFunc(got, want, slices.Equal) {
		check(t, fmt.Sprintf("All of\n%v\n", p), got, want)
	}
	if p.N <= MaxAll {
		checkFrom(t, p, want)
	}
	onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
		for _, workers := range []int{1, 3} {
			check(t, "the same order", slices.EqualFunc(listWith(t, p, kind, workers, noLimit), order, slices.Equal), true)
			check(t, "Count", must(p.Count(testkit.Deadline(t), withKernel(kind), Workers(workers))), uint64(len(want)))
			checkFind(t, p, len(want) > 0, withWorkers(workers))
			for _, limit := range []int{0, 2, len(want) / 2, math.MaxInt} {
				got := must(p.CountUpTo(testkit.Deadline(t), limit, withKernel(kind), withWorkers(workers)))
				check(t, "CountUpTo", got, min(limit, len(want)))
			}
		}
	})
}

// checkFrom starts nowhere, and at the first rows of a solution followed by any numbers.
func checkFrom(t *testing.T, p Puzzle, all []Board) {
	rng, starts := rand.New(rand.NewPCG(uint64(len(all)), uint64(len(p.Blocked)))), []Board{nil}
	for range 3 {
		var start Board
		if len(all) > 0 {
			start = slices.Clone(all[rng.IntN(len(all))][:rng.IntN(p.N+1)])
		}
		for range rng.IntN(3) {
			start = append(start, []int{math.MinInt, -1, p.N, math.MaxInt, rng.IntN(p.N + 1)}[min(rng.IntN(8), 4)])
		}
		starts = append(starts, start)
	}
	for _, start := range starts {
		first, _ := slices.BinarySearchFunc(all, start, slices.Compare)
		if got := must(listed(p.From(testkit.Deadline(t), start), noLimit)); !slices.EqualFunc(got, all[first:], slices.Equal) {
			check(t, fmt.Sprintf("From %d of\n%v\n", []int(start), p), got, all[first:])
		}
	}
}

func FuzzPuzzle(f *testing.F) {
	for i := range uint8(testkit.Pick(250, 60)) {
		f.Add(uint64(i), i, i*7, i*29, someThresholds(uint64(i))*uint16(min(i%4, 1)))
	}
	f.Fuzz(func(t *testing.T, seed uint64, size, queens, blocked uint8, thresholds uint16) {
		lowerThresholds(t, thresholds)
		// Larger boards come with more conditions, to keep the naive solver quick.
		rng, n := rand.New(rand.NewPCG(seed, 0)), int(size%45)
		switch share := float64(blocked) / 256; {
		case n <= 9:
			checkAgainstNaive(t, scattered(rng, n, int(queens%4), share*share))
		case n <= 18:
			checkAgainstNaive(t, scattered(rng, n, int(queens%3), 1-(4+2*share)/float64(n)))
		default:
			checkAgainstNaive(t, planted(rng, n, n-int(queens%14), share/8))
		}
	})
}

// From and the sweep keep a row in 32 bits, and the small search in 64.
func TestTheWidestSmallPuzzles(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	for i := range testkit.Pick(36, 12) {
		n := []int{31, 32, 33, 63, 64, 65}[i%6]
		checkAgainstNaive(t, planted(rng, n, n-12, 0.1))
	}
}

// Only the last column, which no word of 64 bits has, and the last row are left for the last queen.
func TestTheLastSquareOfSixtyFiveRows(t *testing.T) {
	solution := must(One(65))
	for _, open := range []int{1, 14} {
		checkAgainstNaive(t, Puzzle{N: 65, Queens: solution.queens()[:65-open]})
	}
}

// The open rows and columns are past what 16 bits can number.
func TestListingTheLastRowsOfALargeBoard(t *testing.T) {
	const n = 140_004
	// Rows that are spread evenly over this solution can trade their columns.
	solution := must(One(n))
	p := Puzzle{N: n}
	for _, q := range solution.queens() {
		if q.Row%12_007 != 0 {
			p.Queens = append(p.Queens, q)
		}
	}
	boards := must(listed(p.All(testkit.Deadline(t)), 5))
	check(t, "CountUpTo", must(p.CountUpTo(testkit.Deadline(t), 5)), len(boards))
	check(t, "there are several", len(boards) > 1, true)
	for _, b := range boards {
		check(t, "fault", solves(b, p), nil)
	}
}

func TestCountUpTo(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	corner, attacking := []Square{{0, 0}}, []Square{{0, 0}, {1, 1}}
	for _, c := range []struct {
		ctx         context.Context
		puzzle      Puzzle
		limit, want int
		err         error
	}{
		{t.Context(), Puzzle{N: 8}, 100, 92, nil},
		{t.Context(), Puzzle{N: 20}, 3, 3, nil},
		{t.Context(), Puzzle{N: 100}, 3, 3, nil},
		{t.Context(), Puzzle{N: 0}, 2, 1, nil},
		{t.Context(), Puzzle{N: 8}, -1, 0, ErrSize},
		{t.Context(), Puzzle{N: -1}, 2, 0, ErrSize},
		{t.Context(), Puzzle{N: 2000}, 2, 0, ErrSize},
		{t.Context(), Puzzle{N: 8, Queens: attacking}, 2, 0, ErrInvalid},
		{t.Context(), Puzzle{N: 8, Queens: attacking}, 0, 0, ErrInvalid},
		{t.Context(), Puzzle{N: 2000}, 0, 0, ErrSize},
		{t.Context(), Puzzle{N: -1}, 0, 0, ErrSize},
		{t.Context(), Puzzle{N: 32}, 2, 2, nil},
		{t.Context(), Puzzle{N: 3}, 2, 0, nil},
		{cancelled, Puzzle{N: 5000, Queens: append(must(One(5000)).queens(), Square{})}, 0, 0, context.Canceled},
		{cancelled, Puzzle{N: 8}, 2, 0, context.Canceled},
		{cancelled, Puzzle{N: 8, Queens: corner}, 2, 0, context.Canceled},
		{cancelled, Puzzle{N: 8, Queens: corner}, 0, 0, context.Canceled},
	} {
		if got, err := c.puzzle.CountUpTo(c.ctx, c.limit); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("n=%d, limit %d: got %d and %v, want %d and %v", c.puzzle.N, c.limit, got, err, c.want, c.err)
		}
	}
}

func TestCountUpToGivesNoPartialCount(t *testing.T) {
	for _, p := range []Puzzle{{N: 24}, {N: 24, Blocked: []Square{{0, 0}}}, {N: 100}} {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		count, err := p.CountUpTo(ctx, math.MaxInt)
		cancel()
		check(t, "count", count, 0)
		checkIs(t, err, context.DeadlineExceeded)
	}
}

// A sweep finds many solutions at once, so the search may pass the limit.
func TestCountUpToEndsAtEveryLimit(t *testing.T) {
	p := Puzzle{N: 10, Blocked: []Square{{0, 0}}}
	for limit := range 700 {
		check(t, fmt.Sprint("limit ", limit), must(p.CountUpTo(t.Context(), limit)), min(limit, 660))
	}
}

func TestKnownCompletions(t *testing.T) {
	all := func(n int, queens ...Square) []Board {
		return must(listed(Puzzle{N: n, Queens: queens}.All(testkit.Deadline(t)), noLimit))
	}
	check(t, "n=4 with (3,1)", all(4, Square{3, 1}), []Board{{2, 0, 3, 1}})
	check(t, "n=4 with (0,0)", all(4, Square{0, 0}), []Board{})
	check(t, "n=8 with (0,0)", len(all(8, Square{0, 0})), 4)
	// Nauck's puzzle of 1850 has queens on b4 and d5.
	check(t, "Nauck", len(all(8, Square{4, 1}, Square{3, 3})), 2)
	for n := range 10 {
		check(t, "the empty puzzle", all(n), naive(n, nil))
		checkFind(t, Puzzle{N: n}, n != 2 && n != 3)
	}
}

// The completions of each square of one row are all the solutions.
func TestCompletionsAddUp(t *testing.T) {
	n := testkit.Pick(14, 11)
	var counted uint64
	var boards []Board
	for col := range n {
		p := Puzzle{N: n, Queens: []Square{{n / 3, col}}}
		counted += must(p.Count(testkit.Deadline(t)))
		boards = append(boards, listWith(t, p, kernel.Best(), 3, noLimit)...)
	}
	check(t, "Count", counted, published[n].all)
	slices.SortFunc(boards, slices.Compare)
	check(t, "All", slices.EqualFunc(boards, collect(All(n)), slices.Equal), true)
}

// These puzzles are loose enough to be counted by colour.
func TestBlockingASquareLeavesTheOtherSolutions(t *testing.T) {
	n := testkit.Pick(16, 14)
	for _, s := range []Square{{0, 0}, {n / 2, 3}} {
		with, without := Puzzle{N: n, Queens: []Square{s}}, Puzzle{N: n, Blocked: []Square{s}}
		check(t, "with and without", must(with.Count(testkit.Deadline(t)))+must(without.Count(testkit.Deadline(t))), published[n].all)
	}
}

func TestPuzzleAllIsLazy(t *testing.T) {
	leavesNoGoroutine(t)
	rng := rand.New(rand.NewPCG(1, 0))
	puzzles := []Puzzle{planted(rng, 16, 1, 0), planted(rng, 32, 2, 0.1), {N: 33}, {N: 100}, planted(rng, 5000, 4900, 0), {N: 1024}}
	for _, p := range puzzles[:testkit.Pick(6, 4)] {
		want := listWith(t, p, kernel.Go, 1, 30)
		check(t, "with workers", slices.EqualFunc(listWith(t, p, kernel.Best(), 3, 30), want, slices.Equal), true)
		for _, b := range want {
			check(t, "fault", solves(b, p), nil)
			_ = append(b, -1)
		}
		slices.SortFunc(want, slices.Compare)
		check(t, "distinct boards", len(slices.CompactFunc(want, slices.Equal)), 30)
	}
}

// The listing is long enough for the workers to start.
func TestAPuzzleHasOneOrderOnWorkers(t *testing.T) {
	p := Puzzle{N: 12, Blocked: []Square{{0, 0}}}
	alone, shared := listWith(t, p, kernel.Best(), 1, noLimit), listWith(t, p, kernel.Go, 3, noLimit)
	check(t, "the same order", slices.EqualFunc(alone, shared, slices.Equal), true)
}

func TestEmptyPuzzleKeepsTheOrderOfAll(t *testing.T) {
	leavesNoGoroutine(t)
	for n, count := range map[int]int{12: 14200, 13: testkit.Pick(73712, 9000), 17: testkit.Pick(50_000, 5000), 23: testkit.Pick(3000, 300)} {
		got := listWith(t, Puzzle{N: n}, kernel.Best(), 3, count)
		check(t, fmt.Sprint("n=", n), slices.EqualFunc(got, take(All(n), count), slices.Equal), true)
	}
	if testkit.IsLong() {
		check(t, "the largest size", listWith(t, Puzzle{N: MaxAll}, kernel.Best(), 1, 1), take(All(MaxAll), 1))
	}
}

func TestEmptyPuzzleFollowsFromOnWorkers(t *testing.T) {
	leavesNoGoroutine(t)
	for _, start := range []Board{{6}, {3, 9, 0, 2, 13, 13, 1}, {13, 11, 9, 0, 3, 1, 12, 7, -1}, {14}} {
		got := must(listed(Puzzle{N: 14}.From(testkit.Deadline(t), start, withWorkers(3)), 20_000))
		check(t, fmt.Sprint("from ", []int(start)), slices.EqualFunc(got, take(From(14, start), 20_000), slices.Equal), true)
	}
	start := Board{2}
	boards := Puzzle{N: 4}.From(testkit.Deadline(t), start)
	start[0] = 0
	check(t, "a copy of the start", must(listed(boards, noLimit)), []Board{{2, 0, 3, 1}})
}

// Far from the first board, the tasks of the workers have millions of boards each.
func TestWorkersStayAFewMegabytesAhead(t *testing.T) {
	const n, workers = 32, 2
	start, before, seen := must(Random(n, rand.New(rand.NewPCG(2, 1)))), liveBytes(), 0
	var last Board
	for board, err := range (Puzzle{N: n}).From(testkit.Deadline(t), start, withWorkers(workers)) {
		if err != nil || slices.Compare(last, board) >= 0 {
			t.Fatalf("after %d came %d, %v", last, board, err)
		}
		if last, seen = board, seen+1; seen%10_000 != 0 {
			continue
		}
		if held := liveBytes() - before; held > workers*6<<20 {
			t.Fatalf("%d bytes are held after %d boards", held, seen)
		}
		if seen == 100_000 {
			check(t, "the last board", last, take(From(n, start), seen)[seen-1])
			break
		}
	}
}

func TestSmallPuzzlesAllocateOnlyBoards(t *testing.T) {
	ctx, rng := t.Context(), rand.New(rand.NewPCG(1, 0))
	for _, p := range []Puzzle{planted(rng, 8, 1, 0.1), planted(rng, 16, 5, 0), planted(rng, 32, 0, 0.95), planted(rng, 64, 48, 0)} {
		if p.N <= MaxAll && testing.CoverMode() == "" { // coverage stops Go from inlining
			check(t, "All", testing.AllocsPerRun(100, func() { isUniqueByListing(p) }), 0)
		}
		check(t, "CountUpTo", testing.AllocsPerRun(100, func() { isUnique(p) }), 0)
		check(t, "Find", testing.AllocsPerRun(100, func() { must(p.Find(ctx)) }), 1)
		check(t, "Count", testing.AllocsPerRun(100, func() { must(p.Count(ctx, Workers(1))) }), 0)
		check(t, "Validate", testing.AllocsPerRun(100, func() { p.Validate() }), 0)
	}
}

// Each loop is ended after its first board, and once its workers have started.
func TestEndingAPuzzleLoop(t *testing.T) {
	leavesNoGoroutine(t)
	boom := errors.New("boom")
	for _, p := range []Puzzle{{N: 16}, {N: 14, Blocked: []Square{{3, 3}}}, {N: 10, Blocked: []Square{{3, 3}}}} {
		for _, last := range []int{1, map[int]int{16: 50_000, 14: 50_000, 10: 100}[p.N]} {
			loop := func(end func(cancel func()) bool) (seen int, err error) {
				ctx, cancel := context.WithCancel(testkit.Deadline(t))
				defer cancel()
				for _, err = range p.All(ctx, Workers(2)) {
					if seen++; seen == last && !end(cancel) {
						break
					}
				}
				return seen, err
			}
			if seen, err := loop(func(func()) bool { return false }); seen != last || err != nil {
				t.Errorf("a break after %d: %d pairs, and %v", last, seen, err)
			}
			if seen, err := loop(func(cancel func()) bool { cancel(); return true }); seen != last+1 || err != context.Canceled {
				t.Errorf("cancelled after %d: %d pairs, and %v", last, seen, err)
			}
			if got := panicOf(func() { loop(func(func()) bool { panic(boom) }) }); got != boom {
				t.Errorf("got panic %v, want %v", got, boom)
			}
		}
	}
}

// A loop that has left wants no error either: one more pair would panic.
func TestACancelledLoopMayBreak(t *testing.T) {
	ctx, cancel := context.WithCancel(testkit.Deadline(t))
	defer cancel()
	for _, err := range (Puzzle{N: 8, Blocked: []Square{{3, 3}}}).All(ctx) {
		check(t, "error", err, nil)
		cancel()
		break
	}
}

// A size that is refused must not pass for a puzzle without solutions.
func TestPuzzlesOfANegativeSize(t *testing.T) {
	for _, p := range []Puzzle{{N: -1}, {N: -1, Blocked: []Square{{0, 0}}}} {
		count, err := p.Count(testkit.Deadline(t))
		check(t, "Count", count, 0)
		checkIs(t, err, ErrSize)
		checkIs(t, errorOf(p.Find(testkit.Deadline(t))), ErrSize)
		check(t, "All", fmt.Sprint(errorOf(listed(p.All(testkit.Deadline(t)), noLimit))), fmt.Sprint(p.Validate()))
	}
}

func TestExactSearchLimits(t *testing.T) {
	wide := Puzzle{N: 1026, Queens: []Square{{0, 0}}}
	for _, err := range []error{errorOf(wide.Count(testkit.Deadline(t))), errorOf(listed(wide.All(testkit.Deadline(t)), 1)), errorOf(Puzzle{N: MaxCount + 1}.Count(testkit.Deadline(t)))} {
		check(t, "ErrSize", errors.Is(err, ErrSize), true)
	}
}

func TestFindOnLooseBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for _, n := range []int{36, 63, 64, 65, 128, 1024, 1025, 1200, 100_000} {
		for range max(1, testkit.Pick(30_000, 500)/n) {
			checkFind(t, planted(rng, n, n/10, 0), true)
		}
	}
	checkFind(t, planted(rng, 100_000, 98_000, 0), true)
	checkFind(t, planted(rng, testkit.Pick(1100, 100), 0, 0.5), true)
}

// blockedBut blocks a row or a column, but for some of its squares.
func blockedBut(n int, square func(i int) Square, open ...int) (blocked []Square) {
	for i := range n {
		if !slices.Contains(open, i) {
			blocked = append(blocked, square(i))
		}
	}
	return blocked
}

func TestFindWithTightLines(t *testing.T) {
	row := func(r int) func(int) Square { return func(i int) Square { return Square{r, i} } }
	col := func(c int) func(int) Square { return func(i int) Square { return Square{i, c} } }
	for _, n := range []int{40, 1024, 3000, 100_000}[:testkit.Pick(4, 1)] {
		for _, line := range []func(int) func(int) Square{row, col} {
			checkFind(t, Puzzle{N: n, Blocked: blockedBut(n, line(n/2))}, false)
			// Three lines cannot share two, and two forced queens may attack each other.
			checkFind(t, Puzzle{N: n, Blocked: slices.Concat(blockedBut(n, line(9), 1, 30), blockedBut(n, line(20), 1, 30), blockedBut(n, line(n-1), 1, 30))}, false)
			checkFind(t, Puzzle{N: n, Blocked: slices.Concat(blockedBut(n, line(9), 1), blockedBut(n, line(20), 12))}, false)
		}
		checkFind(t, Puzzle{N: n, Blocked: slices.Concat(blockedBut(n, row(9), 1), blockedBut(n, col(12), 20))}, false)
		checkFind(t, Puzzle{N: n, Blocked: slices.Concat(blockedBut(n, row(n/2), n/3), blockedBut(n, col(n/2), n/5))}, true)
	}
}

// isSolvable is a plain search of a puzzle with no queens, which shares no code with the engines.
// It fills the row or the column that has the fewest squares left.
func isSolvable(open []Square, missing int) bool {
	if missing == 0 {
		return true
	}
	var inRow, inCol [64]int
	for _, s := range open {
		inRow[s.Row]++
		inCol[s.Col]++
	}
	lines, fewest, isOnLine := 0, len(open)+1, func(Square) bool { return false }
	for i := range 64 {
		if lines += min(inRow[i], 1); 0 < inRow[i] && inRow[i] < fewest {
			fewest, isOnLine = inRow[i], func(s Square) bool { return s.Row == i }
		}
		if lines += min(inCol[i], 1); 0 < inCol[i] && inCol[i] < fewest {
			fewest, isOnLine = inCol[i], func(s Square) bool { return s.Col == i }
		}
	}
	return lines == 2*missing && slices.ContainsFunc(open, func(q Square) bool {
		isAttacked := func(s Square) bool {
			return s.Row == q.Row || s.Col == q.Col || s.Row+s.Col == q.Row+q.Col || s.Row-s.Col == q.Row-q.Col
		}
		return isOnLine(q) && isSolvable(slices.DeleteFunc(slices.Clone(open), isAttacked), missing-1)
	})
}

// About seven open squares in a row is hard enough for Find to wake its workers.
func TestFindAndCountAgreeWithAPlainSearchOnTightBoards(t *testing.T) {
	rng, solvable := rand.New(rand.NewPCG(3, 0)), map[bool]int{}
	for range testkit.Pick(16, 6) {
		n := testkit.Pick(42, 36)
		p := scattered(rng, n, 0, 1-7.2/float64(n))
		want := isSolvable(openSquares(p), n)
		check(t, "Count is not 0", must(p.Count(testkit.Deadline(t))) > 0, want)
		solvable[want]++
		checkFind(t, p, want, Workers(1))
		checkFind(t, p, want, Workers(2))
	}
	check(t, "kinds of answer", len(solvable), 2)
}

func TestPuzzlesCanBeCancelled(t *testing.T) {
	leavesNoGoroutine(t)
	rng := rand.New(rand.NewPCG(4, 0))
	hard, open := planted(rng, 150, 0, 0.945), Puzzle{N: 28, Queens: []Square{{5, 5}}}
	lateEnd := lateTrouble(32)["last-rows"]
	slowToRefute := shaped(24, func(r, c int) bool { return r < 11 && c < 11 })
	for name, call := range map[string]func(context.Context) error{
		"Find":             func(ctx context.Context) error { return errorOf(hard.Find(ctx)) },
		"Find, huge":       func(ctx context.Context) error { return errorOf(Puzzle{N: testkit.Pick(MaxSize, 1e7)}.Find(ctx)) },
		"Count":            func(ctx context.Context) error { return errorOf(hard.Count(ctx)) },
		"CountUpTo":        func(ctx context.Context) error { return errorOf(open.CountUpTo(ctx, math.MaxInt)) },
		"Count, by sweeps": func(ctx context.Context) error { return errorOf(open.Count(ctx)) },
		"All":              func(ctx context.Context) error { return errorOf(listed(hard.All(ctx), noLimit)) },
		"All, by sweeps":   func(ctx context.Context) error { return errorOf(listed(open.All(ctx), noLimit)) },
		"From, a slow start": func(ctx context.Context) error {
			return errorOf(listed(Puzzle{N: 32}.From(ctx, Board{0, 4, 1, 5, 8, 2, 7}), noLimit))
		},
		"From, in Find":     func(ctx context.Context) error { return errorOf(listed(slowToRefute.From(ctx, nil), noLimit)) },
		"From, guided":      func(ctx context.Context) error { return errorOf(listed(lateEnd.From(ctx, Board{1}), noLimit)) },
		"All, empty puzzle": func(ctx context.Context) error { return errorOf(listed(Puzzle{N: 32}.All(ctx), noLimit)) },
	} {
		for _, delay := range []time.Duration{0, 100 * time.Microsecond, 20 * time.Millisecond} {
			ctx, cancel := context.WithTimeout(t.Context(), delay)
			if err := withinAMinute(t, func() error { return call(ctx) }); err != context.DeadlineExceeded {
				t.Errorf("%s after %v: got %v", name, delay, err)
			}
			cancel()
		}
	}
}

// From first looks for any solution. A context that ends there does not show that there is none.
func TestFromReportsAContextThatEndsInFind(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	boards, err := listed(Puzzle{N: 20, Blocked: []Square{{3, 3}}}.From(ctx, nil), 1)
	check(t, "boards", boards, []Board{})
	checkIs(t, err, context.Canceled)
}

// A grid is a puzzle from outside the project, with its known answer.
type grid struct {
	name     string
	puzzle   Puzzle
	solvable bool
}

// outsideGrids reads the folder that NQUEENS_PUZZLES names, and the answers in
// the .tsv file beside it. Without one there are none. docs/contributing.md says
// where they come from.
func outsideGrids(tb testing.TB) (grids []grid) {
	folder := os.Getenv("NQUEENS_PUZZLES")
	if folder == "" {
		return nil
	}
	table, err := os.ReadFile(filepath.Clean(folder) + ".tsv")
	if err != nil {
		tb.Fatalf("NQUEENS_PUZZLES needs the answers beside its folder, as docs/contributing.md says: %v", err)
	}
	answers := strings.Split(strings.TrimSpace(string(table)), "\n")
	for _, answer := range answers[1:] {
		fields := strings.Fields(answer)
		text := must(os.ReadFile(filepath.Join(folder, fields[0])))
		grids = append(grids, grid{strings.TrimSuffix(fields[0], ".txt"), must(ParsePuzzle(string(text))), fields[1] == "solvable"})
	}
	check(tb, "grids with an answer", len(grids), len(must(os.ReadDir(folder))))
	return grids
}

func TestOutsideGrids(t *testing.T) {
	grids := outsideGrids(t)
	if grids == nil {
		t.Skip("NQUEENS_PUZZLES is not set")
	}
	for _, g := range grids {
		if !testkit.IsLong() && len(g.puzzle.Blocked) > 0 {
			continue
		}
		t.Run(g.name, func(t *testing.T) {
			checkFind(t, g.puzzle, g.solvable)
			if g.name == "nauck-1850" {
				check(t, "Count", must(g.puzzle.Count(testkit.Deadline(t))), 2)
			}
		})
	}
}
