package exact

import (
	"math/rand/v2"
	"testing"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/kernel"
)

// sparse returns an n×n board with about so many open squares in each row but the top one, which is all open.
func sparse(n int, width float64, seed uint64) *conditions.Conditions {
	given, rng := conditions.New(n), rand.New(rand.NewPCG(seed, 0))
	for i := n; i < n*n; i++ {
		if rng.Float64()*float64(n) > width {
			given.Block(i/n, i%n)
		}
	}
	return given
}

func TestPackedAndPlainSearchesAgree(t *testing.T) {
	verdicts := map[bool]int{}
	for seed := range uint64(40) {
		g := NewGraph(sparse(26, 6, seed), nil, nil)
		plain, packed := newFinder(g, nil, nil), newFinder(g, g.pack(), nil)
		none := plain.search()
		if verdicts[none]++; packed.packed == nil || packed.search() != none {
			t.Errorf("seed %d: the plain search says that there is none: %v", seed, none)
		}
	}
	if len(verdicts) != 2 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

func TestOnlySmallGraphsArePacked(t *testing.T) {
	for _, test := range []struct {
		n     int
		width float64
		want  bool
	}{{63, 2, true}, {64, 2, false}, {60, 10, true}, {60, 20, false}} {
		if got := NewGraph(sparse(test.n, test.width, 1), nil, nil).pack() != nil; got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

// Only the others' turn can end this search, since no worker will finish its first task.
func TestOtherMethodsGoOnBesideWorkers(t *testing.T) {
	for _, workers := range []int{1, 2, 4} {
		turns := 0
		found := crowded(40).Find(t.Context(), workers, func() bool {
			turns++
			return turns < 40
		})
		if found != nil || turns != 40 {
			t.Errorf("%d workers: %d turns, and found %v", workers, turns, found)
		}
	}
}

func TestCostGrowsAsTheCountDoes(t *testing.T) {
	cost := func(n int) float64 { return NewGraph(conditions.New(n), nil, nil).Cost(kernel.Go, nil) }
	// There are 160 times as many solutions.
	if small, large := cost(12), cost(15); small <= 0 || large < 50*small || large > 500*small {
		t.Errorf("n=12 costs %g, and n=15 %g", small, large)
	}
}

func TestOpenSquareSkipsClosedOnes(t *testing.T) {
	p := newPosition(NewGraph(conditions.New(8), nil, nil))
	p.place(1) // closes columns 0 to 2 of row 1
	if got := p.column(p.openSquare(1, 2)); got != 5 {
		t.Errorf("got column %d", got)
	}
}
