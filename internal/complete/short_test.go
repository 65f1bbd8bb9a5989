package complete

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/complete/testkit"
)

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

// Whenever its work runs out, the short way has either given up before the first board, or goes on to the last.
func TestTheShortWayIsWholeOrGivesUp(t *testing.T) {
	testkit.Change(t, &FewSquares, 1<<20)
	rng, verdicts := rand.New(rand.NewPCG(1, 0)), map[bool]int{}
	for _, size := range []struct{ n, missing int }{{8, 8}, {9, 8}, {16, 10}, {32, 13}, {33, 13}, {63, 16}, {64, 16}} {
		p := plantAllBut(rng, size.n, size.missing, 0.9)
		puzzle, want := p.puzzle(), p.solutions()
		for work := int64(1); work < 1<<14; work += 1 + work/2 {
			testkit.Change(t, &ShortWork, work)
			var listed [][]int
			_, settled := puzzle.tryShortWay(testkit.Deadline(t), noLimit, func(board []int) bool {
				listed = append(listed, slices.Clone(board))
				return true
			})
			if verdicts[settled]++; settled && !areEqual(sorted(listed), want) || !settled && listed != nil {
				t.Fatalf("%+v, work %d: settled is %v, with %d boards of %d", size, work, settled, len(listed), len(want))
			}
			if count, settled := puzzle.tryShortWay(testkit.Deadline(t), noLimit, nil); settled && count != uint64(len(want)) {
				t.Fatalf("%+v, work %d: counted %d of %d", size, work, count, len(want))
			}
		}
	}
	if len(verdicts) != 2 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

// The first boards come from the search itself, and the later ones from sweeps.
func TestTheShortWayEndsAtEveryBoard(t *testing.T) {
	for last := 1; last <= 92; last++ {
		var listed [][]int
		_, settled := Puzzle[Square]{N: 8}.tryShortWay(testkit.Deadline(t), noLimit, func(board []int) bool {
			listed = append(listed, slices.Clone(board))
			return len(listed) < last
		})
		if !settled || len(listed) != last {
			t.Fatalf("ended at board %d: settled is %v, with %d boards", last, settled, len(listed))
		}
	}
}

// A count can always start again, but a listing that has begun ends only with its context.
func TestTheShortWayEndsALongSearch(t *testing.T) {
	testkit.Change(t, &FewSquares, 1<<20)
	p := plantAllBut(rand.New(rand.NewPCG(1, 0)), 40, 20, 1).puzzle() // too wide for a sweep
	if count, settled := p.tryShortWay(testkit.Deadline(t), noLimit, nil); settled || count == 0 {
		t.Errorf("a count: settled is %v, after %d solutions", settled, count)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	const tooMany = 1 << 12 // a search looks at its context once in so many guesses
	listed := 0
	_, settled := p.tryShortWay(ctx, noLimit, func([]int) bool {
		cancel()
		listed++
		return listed < tooMany
	})
	if !settled || listed == tooMany {
		t.Errorf("a cancelled listing: settled is %v, after %d boards", settled, listed)
	}
}

func TestTheShortWayLeavesACancelledCallAlone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if board, err := (Puzzle[Square]{N: 6}).Find(ctx, defaults); board != nil || err != context.Canceled {
		t.Errorf("got %v and %v", board, err)
	}
}
