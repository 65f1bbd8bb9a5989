package exact

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/sweep"
)

func TestTasksHoldEverySolutionOnceAndInOrder(t *testing.T) {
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
