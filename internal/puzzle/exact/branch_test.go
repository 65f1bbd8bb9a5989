package exact

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/testkit"
)

func TestTasksHoldEverySolutionOnceAndInOrder(t *testing.T) {
	testkit.FailAfterAMinute(t)
	given := conditions.New(67) // too large for the small search
	for _, row := range rand.New(rand.NewPCG(1, 0)).Perm(given.N)[:50] {
		given.Place(row, 2*row%given.N)
	}
	g := NewGraph(given, nil, nil)
	solutions := func(count int) (columns []int32, tasks int) {
		dealer, w := newPosition(g), enumerator{position: newPosition(g), kind: kernel.Best()}
		all := dealer.tasks(count, 0, nil)
		for _, task := range all {
			w.run(task, func(batch []int32) bool {
				columns = append(columns, batch...)
				return true
			})
		}
		return columns, len(all)
	}
	whole, one := solutions(1)
	parts, many := solutions(8)
	if len(whole) < 10*len(g.Rows) || !slices.Equal(parts, whole) || one != 1 || many < 8 {
		t.Errorf("%d tasks give %d columns, and %d tasks give %d", one, len(whole), many, len(parts))
	}
}

// The small search's order depends on where it starts, so here only the solutions are the same.
func TestTasksOfAShortSearchHoldEverySolutionOnce(t *testing.T) {
	testkit.FailAfterAMinute(t)
	all, _ := listed(t.Context(), NewGraph(conditions.New(13), nil, nil), 1, always)
	count := len(all)
	if slices.SortFunc(all, slices.Compare); count != 73712 || len(slices.CompactFunc(all, slices.Equal)) != count {
		t.Errorf("%d solutions, or some of them twice", count)
	}
}

func TestDeepTasksHoldEverySolution(t *testing.T) {
	testkit.FailAfterAMinute(t)
	g := NewGraph(sparse(34, 7, 1), nil, nil)
	count := func(tasks int) (solutions uint64, deepest int) {
		dealer, w := newPosition(g), enumerator{position: newPosition(g)}
		for _, task := range dealer.tasks(tasks, 0, nil) {
			deepest = max(deepest, len(task))
			w.run(task, nil)
			solutions += w.count
		}
		return solutions, deepest
	}
	whole, _ := count(1)
	if parts, deepest := count(500); parts != whole || whole == 0 || deepest < 5 {
		t.Errorf("%d solutions, and %d in tasks of up to %d queens", whole, parts, deepest)
	}
}

// Which worker gets a task is chance.
func TestATaskHasOneOrderOnAnyEnumerator(t *testing.T) {
	g := NewGraph(conditions.New(10), nil, nil)
	columns := func(w *enumerator, t task) (all []int32) {
		w.run(t, func(batch []int32) bool {
			all = append(all, batch...)
			return true
		})
		return all
	}
	dealer, used := newPosition(g), &enumerator{position: newPosition(g), kind: kernel.Best()}
	for _, task := range dealer.tasks(8, 0, nil) {
		if fresh := (&enumerator{position: newPosition(g)}); !slices.Equal(columns(fresh, task), columns(used, task)) {
			t.Fatalf("task %v has two orders", task)
		}
	}
}
