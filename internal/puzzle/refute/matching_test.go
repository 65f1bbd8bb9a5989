package refute

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"
)

// canMatch reports whether each list can have one of its numbers to itself.
func canMatch(lists [][]int) bool {
	owners := map[int]int{}
	var assign func(i int, seen map[int]bool) bool
	assign = func(i int, seen map[int]bool) bool {
		for _, number := range lists[i] {
			if seen[number] {
				continue
			}
			seen[number] = true
			if owner, isTaken := owners[number]; !isTaken || assign(owner, seen) {
				owners[number] = i
				return true
			}
		}
		return false
	}
	for i := range lists {
		if !assign(i, map[int]bool{}) {
			return false
		}
	}
	return true
}

// Each line has about two squares, one of which is nearly always a solution's. So there is no slack either way.
func TestEachMatchingAgreesWithAPlainOne(t *testing.T) {
	testkit.FailAfterAMinute(t)
	rng, crowded := rand.New(rand.NewPCG(1, 0)), 0
	for i := range testkit.Pick(600, 60) {
		n := []int{6, 9, 20, 63, 64, 65, 130}[i%7]
		solution, lost := someSolution(rng, n), rng.IntN(2*n)
		given := blocking(n, func(r, c int) bool { return (c != solution[r] || r == lost) && rng.IntN(n) > 0 })
		rows, cols := sides(given)
		for isRows, s := range map[bool]side{true: rows, false: cols} {
			for _, slope := range []int{across, rising, falling} {
				targets := make([][]int, n)
				for line := range n {
					for crossing := range n {
						if isRows && given.Open(line, crossing) || !isRows && given.Open(crossing, line) {
							targets[line] = append(targets[line], crossing+slope*line)
						}
					}
				}
				m, want := matching{side: s, slope: slope}, canMatch(targets)
				if m.exists(nil) != want || !m.exists(closed()) {
					t.Fatalf("slope %d, %v: want %v, and true once stopped", slope, targets, want)
				}
				if !want && !slices.ContainsFunc(s.lines, func(l line) bool { return l.squares == 0 }) {
					crowded++
				}
			}
		}
	}
	if crowded == 0 {
		t.Error("only lines without a square were refuted")
	}
}

// Eight lines share seven targets. The board is too wide for the sums or the other matchings to notice.
func TestEachMatchingRefutesByItself(t *testing.T) {
	testkit.FailAfterAMinute(t)
	testkit.Change(t, &MinTightRows, 1<<30)
	testkit.Change(t, &MaxSideWords, 200)
	for _, n := range []int{70, 600} { // all lines of the first are loaded, and only the eight of the second
		for _, slope := range []int{across, rising, falling} {
			crowded := func(line, crossing int) bool {
				target := crossing + slope*(line-30)
				return line >= 30 && line < 38 && (target < 30 || target >= 37)
			}
			if !Run(blocking(n, crowded), nil).Unsolvable {
				t.Errorf("slope %d, n=%d: the rows were not refuted", slope, n)
			}
			if !Run(blocking(n, func(r, c int) bool { return crowded(c, r) }), nil).Unsolvable {
				t.Errorf("slope %d, n=%d: the columns were not refuted", slope, n)
			}
		}
	}
}
