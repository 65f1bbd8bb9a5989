package complete

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/exact"
	"github.com/nqueens/nqueens/internal/kernel"
)

func TestTheThreeCallsAgree(t *testing.T) {
	// The solutions of the 6×6 board are 135024, 251403, 304152 and 420531.
	for _, test := range []struct {
		blocked [][2]int
		want    [][]int
	}{
		{[][2]int{{0, 1}, {5, 1}}, [][]int{{2, 5, 1, 4, 0, 3}, {3, 0, 4, 1, 5, 2}}},
		{[][2]int{{0, 1}, {5, 1}, {2, 1}}, [][]int{{3, 0, 4, 1, 5, 2}}},
		{[][2]int{{0, 1}, {5, 1}, {2, 1}, {3, 1}}, nil},
	} {
		given := func() *conditions.Conditions {
			given := conditions.New(6)
			for _, square := range test.blocked {
				given.Block(square[0], square[1])
			}
			return given
		}
		var listed [][]int
		List(t.Context(), given(), kernel.Best(), 2, func(board []int) bool {
			listed = append(listed, board)
			return true
		})
		slices.SortFunc(listed, slices.Compare)
		if diff := cmp.Diff(test.want, listed); diff != "" {
			t.Errorf("List without %v (-want +got):\n%s", test.blocked, diff)
		}
		if got, err := Count(t.Context(), given(), new(Small), kernel.Best(), 2, nil); got != uint64(len(test.want)) || err != nil {
			t.Errorf("Count without %v: got %d, %v", test.blocked, got, err)
		}
		found := Find(t.Context(), given(), 2)
		if _, ok := slices.BinarySearchFunc(test.want, found, slices.Compare); ok != (test.want != nil) || !ok && found != nil {
			t.Errorf("Find without %v: got %v", test.blocked, found)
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
		given, rng := conditions.New(test.n), rand.New(rand.NewPCG(1, 0))
		var small Small
		small.Start(test.n)
		for row := range test.queens {
			small.Place(row, 2*row)
			given.Place(row, 2*row)
		}
		for i := range test.n * test.n {
			if rng.Float64() < test.blocked {
				given.Block(i/test.n, i%test.n)
				small.Block(i/test.n, i%test.n)
			}
		}
		for _, kind := range kernel.Kinds() {
			cost, squares := exact.NewGraph(given, nil, nil).Cost(kind, nil), small.Squares()
			if got := cost > MinColourCost && colours.CheaperThan(ColourMargin*cost, squares[:test.n], kind, nil); got != test.want {
				t.Errorf("%+v, kernel %v: got %v", test, kind, got)
			}
		}
	}
}

// Without weighted search, this band outlasts the tests. Row 5 has a forced queen, which no search places.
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
	for row, col := range Find(t.Context(), band(), 1) {
		if judge.Blocked(row, col) || !judge.Place(row, col) {
			t.Fatalf("(%d, %d) is wrong", row, col)
		}
	}
	if judge.Missing() > 0 {
		t.Error("no solution was found")
	}
}
