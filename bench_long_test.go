package nqueens

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/internal/kernel"
)

// These benchmarks give the other figures of docs/performance.md. They run only with NQUEENS_LONG set.

func BenchmarkFirst(b *testing.B) {
	onlyIfLong(b)
	for _, n := range []int{8, 20, 30} {
		want := firstOf(textbookAll(n))
		j := job[bool]{b: b, n: n, want: true}
		j.baseline("textbook", func() bool { return slices.Equal(firstOf(textbookAll(n)), want) })
		j.kernels(func(kind kernel.Kind) bool { return slices.Equal(firstOf(from(kind, n, nil)), want) })
	}
}

// BenchmarkSeek is what a server does for a page at a random place.
func BenchmarkSeek(b *testing.B) {
	onlyIfLong(b)
	const n, pageSize = 16, 20
	x, rng := must(NewIndex(b.Context(), n)), rand.New(rand.NewPCG(1, 2))
	ranks, boards := make([]uint64, 1000), make([]Board, 1000)
	for i := range ranks {
		ranks[i] = rng.Uint64N(x.Len() - pageSize)
		boards[i] = must(x.At(ranks[i]))
	}
	i := 0
	next := func() int {
		i = (i + 1) % len(ranks)
		return i
	}
	j := job[bool]{b: b, n: n, want: true}
	j.time("page", func() bool {
		page := take(From(n, must(x.At(ranks[next()]))), pageSize)
		return len(page) == pageSize && slices.Equal(page[0], boards[i])
	})
	j.time("At", func() bool { return slices.Equal(must(x.At(ranks[next()])), boards[i]) })
	j.time("Rank", func() bool { return must(x.Rank(boards[next()])) == ranks[i] })
}

// BenchmarkPage gets the first 20 boards of a puzzle in order.
func BenchmarkPage(b *testing.B) {
	onlyIfLong(b)
	const pageSize = 20
	for _, n := range []int{18, 24, 32} {
		puzzles := lateTrouble(n)
		for _, name := range slices.Sorted(maps.Keys(puzzles)) {
			job[bool]{b: b, n: n, want: true}.time(name, func() bool {
				page := must(listed(puzzles[name].From(b.Context(), nil), pageSize))
				return slices.IsSortedFunc(page, slices.Compare) && solves(page[pageSize-1], puzzles[name]) == nil
			})
		}
	}
}

func BenchmarkNewIndex(b *testing.B) {
	onlyIfLong(b)
	const n = 16
	everyBoard(b, n).workers(func(workers Option) uint64 { return must(NewIndex(b.Context(), n, workers)).Len() })
}

func BenchmarkPuzzleAll(b *testing.B) {
	onlyIfLong(b)
	const n = 15
	everyBoard(b, n).workers(func(workers Option) (count uint64) {
		for kept = range (Puzzle{N: n}).All(b.Context(), workers) {
			count++
		}
		return count
	})
}

// BenchmarkTwoBoards asks "none, one or many?", which should not pay for workers.
func BenchmarkTwoBoards(b *testing.B) {
	onlyIfLong(b)
	for _, p := range []Puzzle{{N: 16}, planted(rand.New(rand.NewPCG(1, 2)), 20, 4, 0)} {
		two := func(workers Option) int { return len(must(listed(p.All(b.Context(), workers), 2))) }
		job[int]{b: b, n: p.N, want: 2}.workers(two)
	}
}

func BenchmarkWorkers(b *testing.B) {
	onlyIfLong(b)
	const n = 18
	everyBoard(b, n).workers(func(workers Option) uint64 { return must(Count(b.Context(), n, workers)) })
}

// BenchmarkPuzzleCount uses one worker. As many solutions have a queen in the top left corner as in the top right.
func BenchmarkPuzzleCount(b *testing.B) {
	onlyIfLong(b)
	const n = 16
	everyBoard(b, n).baseline("Count", func() uint64 { return must(Count(b.Context(), n, Workers(1))) })
	p, want := Puzzle{N: n, Blocked: []Square{{0, 0}}}, published[n].all-drain(From(n, Board{n - 1}))
	job[uint64]{b: b, n: n, want: want}.time("blocked=1", func() uint64 { return must(p.Count(b.Context(), Workers(1))) })
}

func BenchmarkCountUnique(b *testing.B) {
	onlyIfLong(b)
	const n = 16
	everyBoard(b, n).baseline("Count", func() uint64 { return must(Count(b.Context(), n, Workers(1))) })
	j := job[uint64]{b: b, n: n, want: published[n].unique}
	j.time("workers=1", func() uint64 { return must(CountUnique(b.Context(), n, Workers(1))) })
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
	onlyIfLong(b)
	benchHeld(b, "All(15)/every-100th", func() (boards []Board) {
		seen := 0
		for board := range All(15) {
			if seen++; seen%100 == 0 {
				boards = append(boards, board)
			}
		}
		return boards
	})
	benchHeld(b, "Solve(14)/one", func() []string { return must(Solve(14))[0] })
	benchHeld(b, "Solve(15)", func() [][]string { return must(Solve(15)) })
	for _, n := range []int{16, 17} {
		benchHeld(b, fmt.Sprintf("NewIndex(%d)", n), func() *Index { return must(NewIndex(b.Context(), n)) })
	}
}

func BenchmarkFairness(b *testing.B) {
	onlyIfLong(b)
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
	onlyIfLong(b)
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
	onlyIfLong(b)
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
	onlyIfLong(b)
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

// BenchmarkParseBoards reads all the solutions of a board, in the forms that the command writes.
func BenchmarkParseBoards(b *testing.B) {
	onlyIfLong(b)
	const n = 13
	answers := wholeAnswers(n)
	for _, form := range []string{"grids", "columns", "JSON"} {
		everyBoard(b, n).time(form, func() uint64 { return uint64(len(must(ParseBoards(answers[form])))) })
	}
}

// BenchmarkOutsideGrids times Find on each grid, if there are any, with one worker.
func BenchmarkOutsideGrids(b *testing.B) {
	onlyIfLong(b)
	for _, g := range outsideGrids(b) {
		b.Run("grid="+g.name, func(b *testing.B) {
			for b.Loop() {
				checkFind(b, g.puzzle, g.solvable, Workers(1))
			}
		})
	}
}

// BenchmarkShapes times Find with one worker, and reports a puzzle that takes over a second as unsettled.
func BenchmarkShapes(b *testing.B) {
	onlyIfLong(b)
	for _, f := range families {
		for _, n := range []int{60, 204, 600, 3000} {
			b.Run(fmt.Sprint(f.name, "/n=", n), func(b *testing.B) {
				p := f.puzzle(n)
				save(b, fmt.Sprint(f.name, "-", n), p)
				for b.Loop() {
					ctx, cancel := context.WithTimeout(b.Context(), time.Second)
					board, err := p.Find(ctx, Workers(1))
					if cancel(); err == context.DeadlineExceeded {
						b.ReportMetric(1, "unsettled")
					} else if f.solvable != (err == nil) || f.solvable && board.Validate() != nil {
						b.Fatalf("Find: %v, but solvable is %v", err, f.solvable)
					}
				}
			})
		}
	}
}

func BenchmarkPrices(b *testing.B) {
	onlyIfLong(b)
	for _, shape := range pricedShapes {
		for _, n := range []int{shape.n, 200, 500} {
			if shape.name == "disc" && n > shape.n {
				continue // a larger one leaves room for fractions of queens
			}
			p := shaped(n, func(r, c int) bool { return shape.blocked(n, r, c) })
			job[error]{b: b, n: n, want: ErrNoSolution}.time(shape.name, func() error { return errorOf(p.Find(b.Context(), Workers(1))) })
		}
	}
}

// save writes a puzzle as a grid to the folder that NQUEENS_SAVE names, if any, for other solvers to read.
func save(b *testing.B, name string, p Puzzle) {
	if folder := os.Getenv("NQUEENS_SAVE"); folder != "" && p.N <= 204 {
		grid, _ := p.grid()
		check(b, "making the folder", os.MkdirAll(folder, 0o777), nil)
		check(b, "saving", os.WriteFile(filepath.Join(folder, name+".txt"), []byte(grid+"\n"), 0o666), nil)
	}
}
