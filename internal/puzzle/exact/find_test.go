package exact

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/testkit"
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

func TestBitFieldAndPlainSearchesAgree(t *testing.T) {
	testkit.FailAfterAMinute(t)
	verdicts := map[bool]int{}
	for seed := range uint64(40) {
		g := NewGraph(sparse(26, 6, seed), nil, nil)
		plain, inFields := newBacktracker(g, nil, nil), newBacktracker(g, g.layOutFields(), nil)
		none := plain.search()
		if verdicts[none]++; inFields.layout == nil || inFields.search() != none {
			t.Errorf("seed %d: the plain search says that there is none: %v", seed, none)
		}
	}
	if len(verdicts) != 2 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

// tight returns a puzzle with few solutions or, for some of the odd seeds, with none.
func tight(seed uint64) *conditions.Conditions {
	n := 8 + int(seed%13)
	if seed%2 == 1 {
		return sparse(n, 4.5, seed)
	}
	return planted(rand.New(rand.NewPCG(seed, 0)), n, 4)
}

// isAnswer reports whether found is one of the solutions, or nil if there are none.
func isAnswer(found []int32, all [][]int32) bool {
	_, isSolution := slices.BinarySearchFunc(all, found, slices.Compare)
	return isSolution || found == nil && all == nil
}

// A search that is cut short must say so, and leave its position as it was for the next one.
func TestASearchIsCutShortAtEveryQueen(t *testing.T) {
	testkit.FailAfterAMinute(t)
	testkit.Change(t, &TurnWork, 1)
	for seed := range uint64(testkit.Pick(400, 26)) {
		given := tight(seed)
		g, want := NewGraph(given, nil, nil), solutions(given)
		for _, layout := range []*fieldLayout{nil, g.layOutFields()} {
			for work, isCut := int64(0), true; isCut; work++ {
				limited, stop := newBacktracker(g, layout, nil), make(chan struct{})
				limited.limit = work
				stopped := newBacktracker(g, layout, stop)
				stopped.othersTurn = func() {
					if stopped.placed >= work {
						close(stop)
						stopped.othersTurn = func() {}
					}
				}
				stopped.nextTurn = 0
				for _, f := range []*backtracker{stopped, limited} {
					exhausted := f.search()
					if isCut = !exhausted && f.solution == nil; isCut {
						f.limit, f.stop = math.MaxInt64, nil
						exhausted = f.search()
					}
					if work == 0 && !isCut {
						t.Fatalf("seed %d, bit fields %v: a search with no work left went on", seed, layout != nil)
					}
					if exhausted != (want == nil) || !isAnswer(f.solution, want) {
						t.Fatalf("seed %d, bit fields %v, cut at %d queens: exhausted is %v, with %v",
							seed, layout != nil, work, exhausted, f.solution)
					}
				}
			}
		}
	}
}

// However soon the solo run ends, the workers must search the rest.
func TestFindGoesOnAfterItsSoloRun(t *testing.T) {
	testkit.FailAfterAMinute(t)
	fieldWords := MaxFieldWords
	for seed := range uint64(testkit.Pick(400, 40)) {
		given := tight(seed)
		g, want := NewGraph(given, nil, nil), solutions(given)
		for _, work := range []int64{0, 1, 8, 30} {
			testkit.Change(t, &SoloWork, work)
			for _, words := range []int{0, fieldWords} {
				testkit.Change(t, &MaxFieldWords, words)
				for workers := 1; workers <= 3; workers++ {
					if found := g.Find(t.Context(), workers, func() bool { return true }); !isAnswer(found, want) {
						t.Fatalf("seed %d, %d queens alone, %d words, %d workers: found %v",
							seed, work, words, workers, found)
					}
				}
			}
		}
	}
}

func TestOnlySmallGraphsHaveBitFields(t *testing.T) {
	for _, test := range []struct {
		n     int
		width float64
		want  bool
	}{{63, 2, true}, {64, 2, false}, {60, 10, true}, {60, 20, false}} {
		if got := NewGraph(sparse(test.n, test.width, 1), nil, nil).layOutFields() != nil; got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

// Only the others' turn can end this search, since no worker will finish its first task.
func TestOtherMethodsGoOnBesideWorkers(t *testing.T) {
	testkit.FailAfterAMinute(t)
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

// crowded has no solution, since the top half of its rows lack a column, but a search is slow to see that.
func crowded(n int) *Graph {
	given := conditions.New(n)
	for i := range n / 2 * (n/2 + 1) {
		given.Block(i%(n/2), i/(n/2))
	}
	return NewGraph(given, nil, nil)
}

func TestAStoppedBacktrackerPlacesFewMoreQueens(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, n := range []int{30, 60} {
		g, stop := crowded(n), make(chan struct{})
		f := newBacktracker(g, g.layOutFields(), stop)
		f.limit = 100 * TurnWork
		f.othersTurn = func() {
			f.othersTurn = func() {}
			close(stop)
		}
		if f.search(); f.placed > 2*TurnWork || (f.layout != nil) != (n == 30) {
			t.Errorf("n=%d, bit fields %v: %d queens were placed", n, f.layout != nil, f.placed)
		}
	}
}

func TestAStoppedEnumeratorVisitsNoMore(t *testing.T) {
	testkit.FailAfterAMinute(t)
	given, stop, visits := conditions.New(70), make(chan struct{}), 0 // too large for the small search
	for row := range 35 {
		given.Place(row, 2*row+1)
	}
	w := enumerator{position: newPosition(NewGraph(given, nil, nil)), kind: kernel.Best(), stop: stop}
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
