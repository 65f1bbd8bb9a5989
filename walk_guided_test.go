package nqueens

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"
)

// lateTrouble returns puzzles that doom most paths long before a walk from the top can see it.
func lateTrouble(n int) map[string]Puzzle {
	rng := rand.New(rand.NewPCG(uint64(n), 0))
	return map[string]Puzzle{
		"last-row":    shaped(n, func(r, c int) bool { return r == n-1 && c > 1 }),
		"last-rows":   shaped(n, func(r, c int) bool { return r >= n-3 && c >= n/2 }),
		"last-column": shaped(n, func(r, c int) bool { return c == n-1 && r < n-2 }),
		"corner":      shaped(n, func(r, c int) bool { return min(r, c) >= n-n/3 }),
		"random":      planted(rng, n, 0, 0.55),
		"queens":      planted(rng, n, 3, 0.2),
	}
}

// plainPage returns the first solutions that are not less than start. It asks isSolvable about every prefix.
func plainPage(p Puzzle, start Board, size int) []Board {
	page := []Board{}
	var extend func(top Board, open []Square)
	extend = func(top Board, open []Square) {
		row := len(top)
		if len(page) == size || slices.Compare(top, start[:min(row, len(start))]) < 0 || !isSolvable(open, p.N-row) {
			return
		}
		if row == p.N {
			page = append(page, slices.Clone(top))
		}
		for _, q := range open {
			if q.Row == row {
				extend(append(top, q.Col), slices.DeleteFunc(slices.Clone(open), q.Attacks))
			}
		}
	}
	extend(nil, openSquares(p))
	return page
}

// openSquares returns the squares that a solution may use, in reading order.
func openSquares(p Puzzle) (open []Square) {
	for i := range p.N * p.N {
		s := Square{i / p.N, i % p.N}
		if slices.Contains(p.Queens, s) || !slices.Contains(p.Blocked, s) && !slices.ContainsFunc(p.Queens, s.Attacks) {
			open = append(open, s)
		}
	}
	return open
}

// A sweep fills up to 16 rows.
func TestGuidedPagesMatchAPlainSearch(t *testing.T) {
	const pageSize = 12
	for _, n := range []int{15, 17, 16, 18, 20}[:testkit.Pick(5, 2)] {
		for name, p := range lateTrouble(n) {
			for _, start := range []Board{nil, must(Random(n, rand.New(rand.NewPCG(uint64(n), 1))))} {
				want := plainPage(p, start, pageSize)
				for _, limits := range [][2]int{{firstCredit, maxBarrenSteps}, {0, 20}, {50, 0}} {
					t.Run(fmt.Sprint(name, "/n=", n, limits), func(t *testing.T) {
						testkit.Change(t, &firstCredit, limits[0])
						testkit.Change(t, &maxBarrenSteps, limits[1])
						check(t, "page", must(listed(p.From(testkit.Deadline(t), start), pageSize)), want)
					})
				}
			}
		}
	}
}

// Without a guide, each of these pages outlasts the tests.
func TestFromLeavesDeadBranches(t *testing.T) {
	for _, n := range []int{26, 32} {
		p := lateTrouble(n)["last-row"]
		for _, start := range []Board{nil, {1, 3, 0, 2, 4, 9}} {
			page := must(listed(p.From(testkit.Deadline(t), start), 3))
			check(t, "boards", len(page), 3)
			for _, b := range page {
				check(t, "fault", solves(b, p), nil)
			}
		}
	}
}

// A fusedContext cancels itself when Err has been called so many times. Every call of Find calls Err.
type fusedContext struct {
	context.Context
	cancel    func()
	callsLeft int
}

func (c *fusedContext) Err() error {
	if c.callsLeft--; c.callsLeft == 0 {
		c.cancel()
	}
	return c.Context.Err()
}

// A search that was cut short has found nothing. That must not pass for a dead end, or for the end of the boards.
func TestAContextMayEndWhileTheGuideAsks(t *testing.T) {
	testkit.Change(t, &firstCredit, 0)
	testkit.Change(t, &creditPerBoard, 0)
	testkit.Change(t, &maxBarrenSteps, 5)
	p := planted(rand.New(rand.NewPCG(1, 0)), 18, 0, 0.6)
	want, cancelled := plainPage(p, nil, noLimit), 0
	for calls := 1; ; calls += 1 + calls/20 {
		ctx, cancel := context.WithCancel(t.Context())
		got, err := listed(p.From(&fusedContext{ctx, cancel, calls}, nil, Workers(1)), noLimit)
		cancel()
		if err == nil {
			check(t, "with no error", got, want)
			break
		}
		checkIs(t, err, context.Canceled)
		check(t, "before the error", got, want[:len(got)])
		cancelled++
	}
	check(t, "it was often cut short, and has boards", cancelled > 30 && len(want) > 3, true)
}

func TestTheLoopOfFromMayChangeThePuzzle(t *testing.T) {
	testkit.Change(t, &firstCredit, 0)
	testkit.Change(t, &creditPerBoard, 0)
	p := scattered(rand.New(rand.NewPCG(1, 0)), 20, 0, 0.6)
	want, got := must(listed(p.From(testkit.Deadline(t), nil), 100)), []Board{}
	for board := range p.From(testkit.Deadline(t), nil) {
		if got = append(got, board); len(got) == len(want) {
			break
		}
		for col := range p.N {
			p.Blocked[col] = Square{p.N - 1, col}
		}
	}
	check(t, "many boards", len(want) > 50, true)
	check(t, "with the last row blocked meanwhile", got, want)
}
