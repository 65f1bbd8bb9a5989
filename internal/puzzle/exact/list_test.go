package exact

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/testkit"
)

// listed returns the solutions of a graph in their order. It asks goesOn after each batch.
func listed(ctx context.Context, g *Graph, workers int, goesOn func(batches int) bool) (all [][]int32, batches int) {
	g.List(ctx, kernel.Best(), workers, func(batch []int32) bool {
		all, batches = slices.AppendSeq(all, slices.Chunk(slices.Clone(batch), len(g.Rows))), batches+1
		return goesOn(batches)
	})
	return all, batches
}

func always(int) bool { return true }

// The sizes lie on both sides of the largest board, and of the most rows, that a sweep takes.
func TestListAndCountAgreeWithAPlainSearch(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for seed := range uint64(testkit.Pick(280, 28)) {
		n := []int{6, 10, 11, 14, 20, 32, 33}[seed%7]
		given := planted(rand.New(rand.NewPCG(seed, 0)), n, min(60/n+1, 4))
		g, want := NewGraph(given, nil, nil), solutions(given)
		for _, workers := range []int{1, 2} {
			got, _ := listed(t.Context(), g, workers, always)
			if slices.SortFunc(got, slices.Compare); !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("seed %d, %d workers: listed %v, want %v", seed, workers, got, want)
			}
			if count, err := g.Count(t.Context(), kernel.Best(), workers, nil); count != uint64(len(want)) || err != nil {
				t.Fatalf("seed %d, %d workers: counted %d and %v, want %d", seed, workers, count, err, len(want))
			}
		}
	}
}

func TestAListingThatEndsEarlyIsAPrefix(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, given := range []*conditions.Conditions{conditions.New(11), planted(rand.New(rand.NewPCG(1, 0)), 33, 6)} {
		g := NewGraph(given, nil, nil)
		whole, total := listed(t.Context(), g, 1, always)
		if total < 3 {
			t.Fatalf("n=%d: only %d batches", g.n, total)
		}
		for last := 1; last < total; last += 1 + total/testkit.Pick(40, 3) {
			for _, workers := range []int{1, 2} {
				ended, batches := listed(t.Context(), g, workers, func(batches int) bool { return batches < last })
				ctx, cancel := context.WithCancel(t.Context())
				cancelled, _ := listed(ctx, g, workers, func(batches int) bool {
					if batches == last {
						cancel()
					}
					return true
				})
				cancel()
				for _, got := range [][][]int32{ended, cancelled} {
					if batches != last || !slices.EqualFunc(got, whole[:len(got)], slices.Equal) {
						t.Fatalf("n=%d, %d workers: %d batches of %d, or not the first ones", g.n, workers, batches, last)
					}
				}
			}
		}
	}
}

func TestACancelledCountIsAnError(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, workers := range []int{1, 2} {
		ctx, cancel := context.WithCancel(t.Context())
		g := crowded(40)
		if workers > 1 {
			cancel() // before the tasks are made, so that there are none
		}
		count, err := g.Count(ctx, kernel.Best(), workers, func(float64) { cancel() })
		if cancel(); count != 0 || err != context.Canceled {
			t.Errorf("%d workers: got %d and %v", workers, count, err)
		}
	}
}
