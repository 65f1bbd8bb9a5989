package puzzle

import (
	"context"
	"testing"

	"github.com/nqueens/nqueens/internal/puzzle/small"
)

// A canceller is a recorder that cancels a context at its first call.
type canceller struct {
	cancel func()
	calls  int
}

func (c *canceller) Block(row, col int) { c.Place(row, col) }

func (c *canceller) Place(_, _ int) bool {
	c.cancel()
	c.calls++
	return true
}

// Half of the conditions would be another puzzle, with other solutions.
func TestAPuzzleThatIsHalfRecordedIsAnError(t *testing.T) {
	many := make([]Square, 10_000)
	for _, p := range []Puzzle[Square]{{N: 1, Blocked: many}, {N: 1, Queens: many}} {
		ctx, cancel := context.WithCancel(t.Context())
		to := &canceller{cancel: cancel}
		if err := p.record(ctx, to); err != context.Canceled || to.calls == len(many) {
			t.Errorf("got %v after %d squares", err, to.calls)
		}
	}
}

func TestSquaresJustOffTheBoardAreFaults(t *testing.T) {
	for _, n := range []int{8, small.MaxSize, small.MaxSize + 1, 1 << 20} {
		for _, off := range []Square{{n, 0}, {0, n}, {n, 3}, {3, n}, {-1, 3}, {3, -1}} {
			squares := []Square{{n - 1, n - 1}, off}
			for want, p := range map[Fault]Puzzle[Square]{
				{Index: 1}:                {N: n, Blocked: squares},
				{IsQueen: true, Index: 1}: {N: n, Queens: squares},
			} {
				if err := p.Validate(t.Context()); err != want {
					t.Errorf("%+v: got %#v", p, err)
				}
			}
		}
	}
}
