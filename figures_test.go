package nqueens

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// These benchmarks give the figures of docs/performance.md that are too slow or too special for the usual run.

// figuresOnly skips a benchmark unless it is asked for.
func figuresOnly(b *testing.B) {
	if os.Getenv("NQUEENS_FIGURES") == "" {
		b.Skip("NQUEENS_FIGURES is not set")
	}
}

// benchHeld reports the memory that a result keeps alive.
func benchHeld[T any](b *testing.B, name string, result func() T) {
	live := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the pools
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			before := live()
			held := result()
			b.ReportMetric(live()-before, "MB")
			runtime.KeepAlive(held)
		}
	})
}

func BenchmarkHeld(b *testing.B) {
	figuresOnly(b)
	everyHundredth := func(keep func(Board) Board) (boards []Board) {
		seen := 0
		for board := range All(15) {
			if seen++; seen%100 == 0 {
				boards = append(boards, keep(board))
			}
		}
		return boards
	}
	benchHeld(b, "All(15)/kept", func() []Board { return everyHundredth(func(b Board) Board { return b }) })
	benchHeld(b, "All(15)/cloned", func() []Board { return everyHundredth(slices.Clone) })
	benchHeld(b, "Solve(14)/one", func() []string { return must(Solve(14))[0] })
	benchHeld(b, "Solve(15)", func() [][]string { return must(Solve(15)) })
	for _, n := range []int{16, 17} {
		benchHeld(b, fmt.Sprintf("NewIndex(%d)", n), func() *Index { return must(NewIndex(b.Context(), n)) })
	}
}

func BenchmarkFairness(b *testing.B) {
	figuresOnly(b)
	const fairShare = 10_000
	for b.Loop() {
		draws, rng := map[[8]int]float64{}, rand.New(rand.NewPCG(1, 2))
		for range 92 * fairShare {
			draws[[8]int(must(Random(8, rng)))] += 1.0 / fairShare
		}
		shares := slices.Sorted(maps.Values(draws))
		check(b, "solutions", len(shares), 92)
		b.ReportMetric(shares[0], "least-share")
		b.ReportMetric(shares[91], "most-share")
	}
}

// BenchmarkCancel reports the longest delay from a random deadline to the return.
func BenchmarkCancel(b *testing.B) {
	figuresOnly(b)
	rng := rand.New(rand.NewPCG(1, 2))
	delay := func(name string, longest time.Duration, call func(context.Context) error) {
		b.Run(name, func(b *testing.B) {
			var worst time.Duration
			for b.Loop() {
				ctx, cancel := context.WithTimeout(b.Context(), time.Duration(rng.Int64N(int64(longest))))
				deadline, _ := ctx.Deadline()
				if err := call(ctx); errors.Is(err, context.DeadlineExceeded) {
					worst = max(worst, time.Since(deadline))
				} else if err != nil && err != ErrNoSolution {
					b.Fatal(err)
				}
				cancel()
			}
			b.ReportMetric(worst.Seconds()*1000, "ms-late")
		})
	}
	for _, name := range slices.Sorted(maps.Keys(counters)) {
		delay(name, time.Second/2, func(ctx context.Context) error { return errorOf(counters[name](ctx, MaxCount)) })
	}
	wide := Puzzle{N: 1024}
	band := shaped(3000, func(r, c int) bool { return distance(r, c) > 1500 })
	delay("Puzzle.All", time.Second/2, func(ctx context.Context) error {
		for _, err := range wide.All(ctx) {
			if err != nil {
				return err
			}
		}
		return nil
	})
	delay("Find/band=3000", 3*time.Second, func(ctx context.Context) error { return errorOf(band.Find(ctx)) })
	delay("Find/n=1e7", time.Second/2, func(ctx context.Context) error { return errorOf(Puzzle{N: 1e7}.Find(ctx)) })
	delay("Find/n=1e8", 3*time.Second, func(ctx context.Context) error { return errorOf(Puzzle{N: 1e8}.Find(ctx)) })
}

// BenchmarkShardSpread reports the quickest and the slowest shard, as shares of the mean, for shards
// of about a hundred tasks. Each has its best time of all rounds, since the machine's speed may drift.
func BenchmarkShardSpread(b *testing.B) {
	figuresOnly(b)
	for _, whole := range []Shard{{N: 18, Of: 16}, {N: 19, Of: 58}, {N: 20, Of: 118}} {
		b.Run(fmt.Sprintf("n=%d/of=%d", whole.N, whole.Of), func(b *testing.B) {
			best, tallies := slices.Repeat([]time.Duration{time.Hour}, whole.Of), make([]Tally, whole.Of)
			for b.Loop() {
				for i := range whole.Of {
					began := time.Now()
					tallies[i] = must(Shard{N: whole.N, Index: i, Of: whole.Of}.Count(b.Context(), Workers(1)))
					best[i] = min(best[i], time.Since(began))
				}
				check(b, "total", must(Merge(tallies...)), published[whole.N].all)
			}
			mean := 0.0
			for _, took := range best {
				mean += took.Seconds() / float64(whole.Of)
			}
			b.ReportMetric(slices.Min(best).Seconds()/mean, "least-share")
			b.ReportMetric(slices.Max(best).Seconds()/mean, "most-share")
		})
	}
}

func BenchmarkParse(b *testing.B) {
	figuresOnly(b)
	list, grid := must(One(1_000_000)), must(One(3000))
	for name, text := range map[string]string{"list": list.String(), "grid": strings.Join(grid.Rows(), "\n")} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if got := must(ParseBoard(text)); !slices.Equal(got, list) && !slices.Equal(got, grid) {
					b.Fatal("misread")
				}
			}
		})
	}
}
