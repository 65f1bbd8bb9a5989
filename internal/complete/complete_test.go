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

func defaults() Settings { return Settings{Kind: kernel.Best(), Workers: 2} }

func TestTheThreeCallsAgree(t *testing.T) {
	// The solutions of the 6×6 board are 135024, 251403, 304152 and 420531.
	blocked := []Square{{0, 1}, {5, 1}, {2, 1}, {3, 1}}
	for count, want := range map[int][][]int{2: {{2, 5, 1, 4, 0, 3}, {3, 0, 4, 1, 5, 2}}, 3: {{3, 0, 4, 1, 5, 2}}, 4: nil} {
		for _, fewSquares := range []int{0, FewSquares} {
			change(t, &FewSquares, fewSquares)
			p := Puzzle[Square]{N: 6, Blocked: blocked[:count]}
			if diff := cmp.Diff(want, sortedList(t, p)); diff != "" {
				t.Errorf("List of %v (-want +got):\n%s", p, diff)
			}
			if got, err := p.Count(t.Context(), defaults()); got != uint64(len(want)) || err != nil {
				t.Errorf("Count of %v: got %d, %v", p, got, err)
			}
			found, err := p.Find(t.Context(), defaults)
			if _, ok := slices.BinarySearchFunc(want, found, slices.Compare); ok != (want != nil) || !ok && found != nil || err != nil {
				t.Errorf("Find of %v: got %v, %v", p, found, err)
			}
		}
	}
}

func sortedList(t *testing.T, p Puzzle[Square]) (listed [][]int) {
	err := p.List(t.Context(), defaults, func(board []int) bool {
		listed = append(listed, board)
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(listed, slices.Compare)
	return listed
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
		given, _ := p.conditions(t.Context())
		for _, kind := range kernel.Kinds() {
			if kind != kernel.Best() && !isLong() {
				continue
			}
			cost, squares := exact.NewGraph(given, nil, nil).Cost(kind, nil), p.Squares()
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
	for row, col := range find(deadline(t), band(), 1) {
		if judge.Blocked(row, col) || !judge.Place(row, col) {
			t.Fatalf("(%d, %d) is wrong", row, col)
		}
	}
	if judge.Missing() > 0 {
		t.Error("no solution was found")
	}
}
