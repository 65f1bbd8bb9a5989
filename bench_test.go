package nqueens

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math/bits"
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

// Each benchmark runs beside its baselines and checks its answer.
// scripts/bench turns their names into ratios.

// textbook is the usual recursive bitboard search. It calls visit with each
// solution's columns until visit returns false.
func textbook(n int, visit func(columns []int) bool) {
	columns := make([]int, n)
	full := uint64(1)<<n - 1
	var search func(row int, taken, left, right uint64) bool
	search = func(row int, taken, left, right uint64) bool {
		if row == n {
			return visit(columns)
		}
		for free := full &^ (taken | left | right); free != 0; free &= free - 1 {
			queen := free & -free
			columns[row] = bits.TrailingZeros64(queen)
			if !search(row+1, taken|queen, (left|queen)>>1, (right|queen)<<1) {
				return false
			}
		}
		return true
	}
	search(0, 0, 0, 0)
}

func textbookSolve(n int) (boards [][]string) {
	textbook(n, func(columns []int) bool {
		board := make([]string, n)
		for row, col := range columns {
			line := make([]byte, n)
			for i := range line {
				line[i] = '.'
			}
			line[col] = 'Q'
			board[row] = string(line)
		}
		boards = append(boards, board)
		return true
	})
	return boards
}

func textbookAll(n int) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		textbook(n, func(columns []int) bool { return yield(slices.Clone(columns)) })
	}
}

// floorSolve only allocates and fills a result of the size of Solve's.
func floorSolve(n int) [][]string {
	const pattern = "..............Q.............."
	boards := make([][]string, published[n].all)
	rows := make([]string, len(boards)*n)
	for i := range boards {
		board := rows[i*n:][:n:n]
		for row := range board {
			board[row] = pattern[row:][:n]
		}
		boards[i] = board
	}
	return boards
}

// repeat times answer, which must return want.
func repeat[T comparable](b *testing.B, want T, answer func() T) {
	b.ReportAllocs()
	for b.Loop() {
		if got := answer(); got != want {
			b.Fatalf("got %v, want %v", got, want)
		}
	}
}

// bench is repeat as the sub-benchmark "n=…/name".
func bench[T comparable](b *testing.B, n int, name string, want T, answer func() T) {
	b.Run(fmt.Sprintf("n=%d/%s", n, name), func(b *testing.B) { repeat(b, want, answer) })
}

// timedKernels returns the kernel in use or, with NQUEENS_KERNELS=all, each that runs here.
func timedKernels() []kernel.Kind {
	if os.Getenv("NQUEENS_KERNELS") != "all" {
		return []kernel.Kind{kernel.Best()}
	}
	return kernel.Kinds()
}

// benchKernels is bench for each of timedKernels.
func benchKernels[T comparable](b *testing.B, n int, want T, answer func(kernel.Kind) T) {
	for _, kind := range timedKernels() {
		bench(b, n, "kernel="+kind.String(), want, func() T { return answer(kind) })
	}
}

// benchSolver lets the heap grow before the clock starts. Fresh pages cost several times
// as much as filling them, and whichever solver ran first would pay for all the others.
func benchSolver(b *testing.B, n int, name string, solver func(n int) [][]string) {
	b.Run(fmt.Sprintf("n=%d/%s", n, name), func(b *testing.B) {
		for range 5 {
			solver(n)
		}
		repeat(b, int(published[n].all), func() int { return len(solver(n)) })
	})
}

func BenchmarkSolve(b *testing.B) {
	for _, n := range []int{8, 9, 12, 14} {
		if n <= 12 {
			benchSolver(b, n, "baseline=textbook", textbookSolve)
		}
		benchSolver(b, n, "baseline=floor", floorSolve)
		for _, kind := range timedKernels() {
			benchSolver(b, n, "kernel="+kind.String(), func(n int) [][]string { return solve(kind, n, runtime.GOMAXPROCS(0)) })
		}
	}
}

// kept makes a board outlive its loop, as it would in a real program.
var kept Board

func drain(boards iter.Seq[Board]) (count uint64) {
	for kept = range boards {
		count++
	}
	return count
}

// BenchmarkAll runs on one core, the garbage collector included.
func BenchmarkAll(b *testing.B) {
	const n = 15
	drainOnOneCore := func(boards iter.Seq[Board]) uint64 {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		return drain(boards)
	}
	bench(b, n, "baseline=textbook", published[n].all, func() uint64 { return drainOnOneCore(textbookAll(n)) })
	benchKernels(b, n, published[n].all, func(kind kernel.Kind) uint64 { return drainOnOneCore(from(kind, n, nil)) })
}

// BenchmarkUnordered reads a square of each board, as its baselines do.
func BenchmarkUnordered(b *testing.B) {
	for _, n := range []int{8, 12, 15} {
		want := published[n].all * uint64(n-1) / 2 // the mean column of the top row is (n-1)/2
		bench(b, n, "baseline=textbook", want, func() (sum uint64) {
			textbook(n, func(lent []int) bool {
				sum += uint64(lent[0])
				return true
			})
			return sum
		})
		benchKernels(b, n, want, func(kind kernel.Kind) (sum uint64) {
			for p := range newListing(kind, n).boards() {
				sum += uint64(p.Columns()[0])
			}
			return sum
		})
	}
}

func BenchmarkSplit(b *testing.B) {
	const n = 17
	bench(b, n, "baseline=one", published[n].all, func() uint64 { return sumAtOnce(Split(n, 1), length) })
	bench(b, n, "parts=2", published[n].all, func() uint64 { return sumAtOnce(Split(n, 2), length) })
}

func BenchmarkUnique(b *testing.B) {
	const n = 14
	benchKernels(b, n, published[n].unique, func(kind kernel.Kind) uint64 { return drain(unique(kind, n)) })
}

// BenchmarkSeek is what a server does for a page at a random place.
func BenchmarkSeek(b *testing.B) {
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
	bench(b, n, "baseline=All", published[n].all, func() uint64 { return drain(All(n)) })
	bench(b, n, "page", true, func() bool {
		page := take(From(n, must(x.At(ranks[next()]))), pageSize)
		return len(page) == pageSize && slices.Equal(page[0], boards[i])
	})
	bench(b, n, "At", true, func() bool { return slices.Equal(must(x.At(ranks[next()])), boards[i]) })
	bench(b, n, "Rank", true, func() bool { return must(x.Rank(boards[next()])) == ranks[i] })
}

func BenchmarkNewIndex(b *testing.B) {
	const n = 16
	bench(b, n, "baseline=Unique", published[n].unique, func() uint64 { return drain(Unique(n)) })
	benchWorkers(b, n, published[n].all, func(workers Option) uint64 { return must(NewIndex(b.Context(), n, workers)).Len() })
}

// benchWorkers is bench for one worker, as a baseline, and for two.
func benchWorkers[T comparable](b *testing.B, n int, want T, answer func(workers Option) T) {
	bench(b, n, "baseline=one", want, func() T { return answer(Workers(1)) })
	bench(b, n, "workers=2", want, func() T { return answer(Workers(2)) })
}

func BenchmarkPuzzleAll(b *testing.B) {
	const n = 15
	benchWorkers(b, n, published[n].all, func(workers Option) (count uint64) {
		for kept = range (Puzzle{N: n}).All(b.Context(), workers) {
			count++
		}
		return count
	})
}

// BenchmarkTwoBoards asks "none, one or many?", which should not pay for workers.
func BenchmarkTwoBoards(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, p := range []Puzzle{{N: 16}, planted(rng, 20, 4, 0)} {
		benchWorkers(b, p.N, 2, func(workers Option) int { return len(must(listed(p.All(b.Context(), workers), 2))) })
	}
}

// byHand is the solver that the author of a game would write. It counts completions, up to two.
type byHand struct {
	n     int
	given uint32 // the rows with a clue
}

func (h *byHand) count(row int, columns, rising, falling uint64) (found int) {
	for h.given>>row&1 != 0 {
		row++
	}
	if row == h.n {
		return 1
	}
	for free := (1<<h.n - 1) &^ (columns | rising>>row | falling>>(31-row)); free != 0 && found < 2; free &= free - 1 {
		queen := free & -free
		found += h.count(row+1, columns|queen, rising|queen<<row, falling|queen<<(31-row))
	}
	return found
}

func isUniqueByHand(p Puzzle) bool {
	h := byHand{n: p.N}
	var columns, rising, falling uint64
	for _, s := range p.Queens {
		h.given |= 1 << s.Row
		columns, rising, falling = columns|1<<s.Col, rising|1<<(s.Row+s.Col), falling|1<<(31-s.Row+s.Col)
	}
	return h.count(0, columns, rising, falling) == 1
}

func isUnique(p Puzzle) bool {
	found := 0
	for _, err := range p.All(context.Background()) {
		if found++; found == 2 || err != nil {
			return false
		}
	}
	return found == 1
}

// BenchmarkGenerate makes puzzles with one completion: it takes each clue off a random
// board in turn, and puts it back unless the completion stays unique.
func BenchmarkGenerate(b *testing.B) {
	for _, n := range []int{8, 12, 16, 20, 30} {
		rng, clues := rand.New(rand.NewPCG(1, 2)), make([]Square, n)
		var solved []Puzzle
		for range 100 {
			solved = append(solved, planted(rng, n, n, 0))
		}
		cluesLeft := func(isUnique func(Puzzle) bool) (total int) {
			for _, p := range solved {
				kept := copy(clues, p.Queens)
				for i := n - 1; i >= 0; i-- {
					clues[i], clues[kept-1] = clues[kept-1], clues[i]
					if isUnique(Puzzle{N: n, Queens: clues[:kept-1]}) {
						kept--
					}
				}
				total += kept
			}
			return total
		}
		// Each must agree with the other.
		bench(b, n, "baseline=byHand", cluesLeft(isUnique), func() int { return cluesLeft(isUniqueByHand) })
		bench(b, n, "Puzzle.All", cluesLeft(isUniqueByHand), func() int { return cluesLeft(isUnique) })
	}
}

func BenchmarkFirst(b *testing.B) {
	for _, n := range []int{8, 20, 30} {
		want := firstOf(All(n))
		if err := want.Validate(); err != nil {
			b.Fatal(err)
		}
		bench(b, n, "baseline=textbook", true, func() bool { return slices.Equal(firstOf(textbookAll(n)), want) })
		benchKernels(b, n, true, func(kind kernel.Kind) bool { return slices.Equal(firstOf(from(kind, n, nil)), want) })
	}
}

// textbookCount is the usual recursive counter, over the left half of the top row.
func textbookCount(n int) (total uint64) {
	full := uint32(1)<<n - 1
	var count func(taken, left, right uint32) uint64
	count = func(taken, left, right uint32) (sum uint64) {
		if taken == full {
			return 1
		}
		for free := full &^ (taken | left | right); free != 0; free &= free - 1 {
			queen := free & -free
			sum += count(taken|queen, (left|queen)>>1, (right|queen)<<1)
		}
		return sum
	}
	for col := range (n + 1) / 2 {
		queen, images := uint32(1)<<col, uint64(min(2, n-2*col))
		total += images * count(queen, queen>>1, queen<<1)
	}
	return total
}

// BenchmarkCount uses one worker.
func BenchmarkCount(b *testing.B) {
	for _, n := range []int{8, 12, 16, 18} {
		if n <= 16 {
			bench(b, n, "baseline=textbook", published[n].all, func() uint64 { return textbookCount(n) })
		}
		benchKernels(b, n, published[n].all, func(kind kernel.Kind) uint64 {
			return must(Count(b.Context(), n, Workers(1), withKernel(kind)))
		})
	}
}

func BenchmarkWorkers(b *testing.B) {
	const n = 18
	benchWorkers(b, n, published[n].all, func(workers Option) uint64 { return must(Count(b.Context(), n, workers)) })
}

// BenchmarkPuzzleCount uses one worker. As many solutions have a queen in the top
// left corner as in the top right.
func BenchmarkPuzzleCount(b *testing.B) {
	const n = 16
	corner := []Square{{0, 0}}
	want := published[n].all - drain(From(n, Board{n - 1}))
	bench(b, n, "baseline=Count", published[n].all, func() uint64 { return must(Count(b.Context(), n, Workers(1))) })
	bench(b, n, "blocked=1", want, func() uint64 { return must(Puzzle{N: n, Blocked: corner}.Count(b.Context(), Workers(1))) })
}

func BenchmarkCountUnique(b *testing.B) {
	const n = 16
	bench(b, n, "baseline=Count", published[n].all, func() uint64 { return must(Count(b.Context(), n, Workers(1))) })
	bench(b, n, "workers=1", published[n].unique, func() uint64 { return must(CountUnique(b.Context(), n, Workers(1))) })
}

func BenchmarkRandom(b *testing.B) {
	for _, n := range []int{1e6, 1e7} {
		rng := rand.New(rand.NewPCG(1, 2))
		bench(b, n, "baseline=Perm", n, func() int { return len(rng.Perm(n)) })
		b.Run(fmt.Sprintf("n=%d/workers=1", n), func(b *testing.B) {
			b.ReportAllocs()
			var board Board
			for b.Loop() {
				board = must(Random(n, rng))
			}
			check(b, "fault", solves(board, Puzzle{N: n}), nil)
		})
	}
}

// BenchmarkFind solves boards with about seven open squares in a row: the
// hardest, between mostly solvable and mostly not. If NQUEENS_SAVE names a folder,
// it writes them there, for other solvers.
func BenchmarkFind(b *testing.B) {
	const n = 48
	rng := rand.New(rand.NewPCG(1, 2))
	var puzzles []Puzzle
	for i := range 10 {
		puzzles = append(puzzles, scattered(rng, n, 0, 0.85))
		save(b, fmt.Sprint(i), puzzles[i])
	}
	want := [10]bool{3: true, 5: true, 7: true} // those that the SAT solver CaDiCaL refutes
	benchWorkers(b, n, want, func(workers Option) (refuted [10]bool) {
		for i, p := range puzzles {
			board, err := p.Find(b.Context(), workers)
			if refuted[i] = err == ErrNoSolution; !refuted[i] {
				check(b, "error", err, nil)
				check(b, "fault", solves(board, p), nil)
			}
		}
		return refuted
	})
	benchOutsideGrids(b)
}

// The benchmarks below give the figures of docs/performance.md that are too slow or too special for the usual run.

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

// benchOutsideGrids times Find on each grid, if there are any, with one worker.
func benchOutsideGrids(b *testing.B) {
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
	figuresOnly(b)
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
	figuresOnly(b)
	for _, shape := range pricedShapes {
		for _, n := range []int{shape.n, 200, 500} {
			if shape.name == "disc" && n > shape.n {
				continue // a larger one leaves room for fractions of queens
			}
			p := shaped(n, func(r, c int) bool { return shape.blocked(n, r, c) })
			bench(b, n, shape.name, ErrNoSolution, func() error { return errorOf(p.Find(b.Context(), Workers(1))) })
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
