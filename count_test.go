package nqueens

import (
	"fmt"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/testkit"
)

func TestCountsMatchPublished(t *testing.T) {
	for n, want := range published[:testkit.Pick(18, 15)] {
		check(t, fmt.Sprintf("Count(%d)", n), must(Count(t.Context(), n)), want.all)
		check(t, fmt.Sprintf("CountUnique(%d)", n), must(CountUnique(t.Context(), n)), want.unique)
	}
}

// A real count would take years to overflow.
func TestOverflowMatchesErrSize(t *testing.T) {
	_, err := settings{}.withProgress(t.Context(), func() (uint64, error) { return 0, parallel.ErrOverflow })
	checkIs(t, err, ErrSize, "does not fit 64 bits")
}

func TestCountOnEveryKernel(t *testing.T) {
	onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
		for n, want := range published[:testkit.Pick(17, 15)] {
			for _, workers := range []int{1, 2, 7} {
				s, name := settings{kind: kind, workers: workers}, fmt.Sprintf("n=%d, %d workers", n, workers)
				check(t, name, must(s.count(t.Context(), n)), want.all)
				if n < minColours {
					check(t, name+", by colour", must(Shard{N: n, Of: 1}.Count(t.Context(), withKernel(kind), Workers(workers))).Count, want.all)
				}
			}
		}
	})
}
