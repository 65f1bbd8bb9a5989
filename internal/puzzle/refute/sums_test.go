package refute

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"
	"github.com/nqueens/nqueens/internal/word"
)

// extremes returns the least and the greatest sum of k values.
func extremes(values []int, k int) (least, most int) {
	sorted := slices.Sorted(slices.Values(values))
	for i := range k {
		least, most = least+sorted[i], most+sorted[len(sorted)-1-i]
	}
	return least, most
}

// spans reports whether a total lies between the extreme sums of k values.
func spans(values []int, k, total int) bool {
	if len(values) < k {
		return false
	}
	least, most := extremes(values, k)
	return least <= total && total <= most
}

// plainSums is checkSums by its definition, for an n×n board without queens.
func plainSums(n int, open func(row, col int) bool) (needed [2][]int, possible bool) {
	var leastSquares, mostSquares int
	for i, sign := range []int{1, -1} {
		diagonals := map[int]bool{}
		for at := range n * n {
			if open(at/n, at%n) {
				diagonals[at/n+sign*(at%n)] = true
			}
		}
		values, middle := slices.Sorted(maps.Keys(diagonals)), max(sign, 0)*(n-1)
		if !spans(values, n, n*middle) {
			return needed, false
		}
		var squares []int
		for j, value := range values {
			if !spans(slices.Concat(values[:j], values[j+1:]), n, n*middle) {
				needed[i] = append(needed[i], value)
			}
			squares = append(squares, (value-middle)*(value-middle))
		}
		least, most := extremes(squares, n)
		leastSquares, mostSquares = leastSquares+least, mostSquares+most
	}
	total := n * (n*n - 1) / 3
	return needed, leastSquares <= total && total <= mostSquares
}

// The open diagonals are a solution's, give or take a few, so the sums are at their bounds or just past them.
func TestSumsFollowTheirDefinition(t *testing.T) {
	rng, verdicts := rand.New(rand.NewPCG(1, 0)), map[bool]int{}
	for i := range testkit.Pick(5000, 500) {
		n := 5 + rng.IntN(8)
		if i%100 == 0 {
			n += 58
		}
		up, down, changes := make([]bool, 2*n), make([]bool, 2*n), i%7
		for row, col := range someSolution(rng, n) {
			up[row+col], down[row-col+n] = true, true
		}
		for range changes {
			diagonals, at := [][]bool{up, down}[rng.IntN(2)], rng.IntN(2*n)
			diagonals[at] = !diagonals[at]
		}
		open := func(r, c int) bool { return up[r+c] && down[r-c+n] }
		given, got := blocking(n, func(r, c int) bool { return !open(r, c) }), Result{}
		rows, _ := sides(given)
		possible := got.checkSums(rows, slices.Collect(given.OpenCols()))
		needed, want := plainSums(n, open)
		if possible != want || changes == 0 && !possible {
			t.Fatalf("%v and %v: possible is %v", up, down, possible)
		}
		slices.Sort(got.Falling)
		if possible && !(slices.Equal(got.Rising, needed[0]) && slices.Equal(got.Falling, needed[1])) {
			t.Fatalf("%v and %v: got %+v, want %v", up, down, got, needed)
		}
		verdicts[possible]++
	}
	if len(verdicts) != 2 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

// The open rows and columns are the first 320, in a corner, so there is a solution. At these sizes
// of the board, the sums of squares lie on both sides of the greatest int64.
func TestSumsOfAHugeBoardDoNotOverflow(t *testing.T) {
	const queens = 320
	middle := int(math.Sqrt(math.MaxInt64/(4*queens))) + queens
	for _, n := range []int{middle - 1, middle + 1} {
		rows, cols := side{n: n}, make([]int, queens)
		for i := range queens {
			rows.lines = append(rows.lines, line{number: i, open: slices.Repeat(word.Set{math.MaxUint64}, queens/64)})
			cols[i] = i
		}
		if !new(Result).checkSums(rows, cols) {
			t.Errorf("n=%d is refuted", n)
		}
	}
}
