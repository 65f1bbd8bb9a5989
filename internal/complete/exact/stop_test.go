package exact

import (
	"testing"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/testkit"
	"github.com/nqueens/nqueens/internal/kernel"
)

// crowded has no solution, since the top half of its rows lack a column, but a search is slow to see that.
func crowded(n int) *Graph {
	given := conditions.New(n)
	for i := range n / 2 * (n/2 + 1) {
		given.Block(i%(n/2), i/(n/2))
	}
	return NewGraph(given, nil, nil)
}

func TestAStoppedFinderPlacesFewMoreQueens(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, n := range []int{30, 60} {
		g, stop := crowded(n), make(chan struct{})
		f := newFinder(g, g.pack(), stop)
		f.limit = 100 * TurnWork
		f.othersTurn = func() {
			f.othersTurn = func() {}
			close(stop)
		}
		if f.search(); f.placed > 2*TurnWork || (f.packed != nil) != (n == 30) {
			t.Errorf("n=%d, packed %v: %d queens were placed", n, f.packed != nil, f.placed)
		}
	}
}

func TestAStoppedWalkerVisitsNoMore(t *testing.T) {
	testkit.FailAfterAMinute(t)
	given, stop, visits := conditions.New(70), make(chan struct{}), 0 // too large for a short search
	for row := range 35 {
		given.Place(row, 2*row+1)
	}
	w := walker{position: newPosition(NewGraph(given, nil, nil)), kind: kernel.Best(), stop: stop}
	w.run(nil, func([]int32) bool {
		if visits++; visits == 1 {
			close(stop)
		}
		return true
	})
	if visits != 1 {
		t.Errorf("%d solutions came after the stop", visits-1)
	}
}

func TestAStoppedSplitMakesNoMoreTasks(t *testing.T) {
	testkit.FailAfterAMinute(t)
	p, stop, tasks := newPosition(crowded(30)), make(chan struct{}), 0
	p.split(nil, 100, 0, stop, func(task) bool {
		if tasks++; tasks == 1 {
			close(stop)
		}
		return true
	})
	if g := NewGraph(conditions.New(8), nil, stop); tasks != 1 || g != nil {
		t.Errorf("%d tasks came after the stop; a graph: %v", tasks-1, g != nil)
	}
}

func TestMemoryIsBounded(t *testing.T) {
	if 3400*3400 > maxSquares || 8000 > maxRows || NewGraph(conditions.New(8200), nil, nil) != nil {
		t.Error("the limits are not those that Find documents")
	}
	if NewGraph(conditions.New(3900), nil, nil) != nil {
		t.Error("a graph of over 512 MiB was made")
	}
	if few, many := (&Graph{squares: make([]squareLines, maxBytes/42)}), crowded(30); few.maxWorkers() != 2 || many.maxWorkers() < 1000 {
		t.Errorf("room for %d and %d workers", few.maxWorkers(), many.maxWorkers())
	}
}
