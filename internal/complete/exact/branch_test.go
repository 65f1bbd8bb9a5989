package exact

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/testkit"
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/sweep"
)

func TestTasksHoldEverySolutionOnceAndInOrder(t *testing.T) {
	testkit.FailAfterAMinute(t)
	g := NewGraph(conditions.New(11), nil, nil)
	solutions := func(count int) (columns []int32, tasks int) {
		dealer, w := newPosition(g), walker{position: newPosition(g), kind: kernel.Best()}
		dealer.split(nil, count, dealer.isLeaf, nil, func(task task) bool {
			tasks++
			return w.walkTask(task, func(batch sweep.Batch) bool {
				columns = append(columns, w.columnsOf(batch)...)
				return true
			})
		})
		return columns, tasks
	}
	whole, one := solutions(1)
	parts, many := solutions(8)
	if len(whole) != 2680*11 || !slices.Equal(parts, whole) || one != 1 || many < 8 {
		t.Errorf("%d tasks give %d columns, and %d tasks give %d", one, len(whole), many, len(parts))
	}
}

// Past 32 rows there is no sweep, so tasks go many queens deep.
func TestDeepTasksHoldEverySolution(t *testing.T) {
	testkit.FailAfterAMinute(t)
	g := NewGraph(sparse(34, 7, 1), nil, nil)
	count := func(tasks int) (solutions, deepest int) {
		dealer, w := newPosition(g), walker{position: newPosition(g)}
		dealer.split(nil, tasks, dealer.isLeaf, nil, func(task task) bool {
			deepest = max(deepest, len(task))
			return w.walkTask(task, func(sweep.Batch) bool { solutions++; return true })
		})
		return solutions, deepest
	}
	whole, _ := count(1)
	if parts, deepest := count(500); parts != whole || whole == 0 || deepest < 5 {
		t.Errorf("%d solutions, and %d in tasks of up to %d queens", whole, parts, deepest)
	}
}
