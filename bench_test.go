package nqueens

import (
	"flag"
	"fmt"
	"iter"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/testkit"
)

// Each benchmark checks its answer. With NQUEENS_LONG set, it runs beside its baselines and
// on every kernel, and scripts/bench turns those names into ratios.

// TestMain names the kernel above the benchmarks, in a line that benchstat takes for configuration.
func TestMain(m *testing.M) {
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() != "" {
		fmt.Println("kernel:", kernel.Best())
	}
	m.Run()
}

// A job is a benchmark's work on the n×n board. If it lists boards, their time is reported too.
type job[T comparable] struct {
	b      *testing.B
	n      int
	want   T
	boards uint64
}

// time runs one way to do the job. The way's name is for the long run, in which there are several.
func (j job[T]) time(way string, answer func() T) {
	name := fmt.Sprint("n=", j.n)
	if testkit.IsLong() {
		name += "/" + way
	}
	j.b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if got := answer(); got != j.want {
				b.Fatalf("got %v, want %v", got, j.want)
			}
		}
		if j.boards > 0 {
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(j.boards), "ns/board")
		}
	})
}

func (j job[T]) baseline(name string, answer func() T) {
	if testkit.IsLong() {
		j.time("baseline="+name, answer)
	}
}

// kernels times the kernel in use or, in the long run, each that runs here.
func (j job[T]) kernels(answer func(kernel.Kind) T) {
	for _, kind := range kernel.Kinds() {
		if testkit.IsLong() || kind == kernel.Best() {
			j.time("kernel="+kind.String(), func() T { return answer(kind) })
		}
	}
}

// workers times two workers, against one.
func (j job[T]) workers(answer func(workers Option) T) {
	j.baseline("one-worker", func() T { return answer(Workers(1)) })
	j.time("workers=2", func() T { return answer(Workers(2)) })
}

// everyBoard is the job of listing the solutions, and returning their number.
func everyBoard(b *testing.B, n int) job[uint64] {
	return job[uint64]{b, n, published[n].all, published[n].all}
}

func BenchmarkSolve(b *testing.B) {
	for _, n := range []int{8, 12, 14} {
		for range 5 { // grows the heap: fresh pages cost more than filling them, and the first way would pay
			must(Solve(n))
		}
		j := everyBoard(b, n)
		j.baseline("textbook", func() uint64 { return uint64(len(textbookSolve(n))) })
		j.kernels(func(kind kernel.Kind) uint64 { return uint64(len(solve(kind, n, runtime.GOMAXPROCS(0)))) })
	}
}

// kept makes a board outlive its loop.
var kept Board

// drain keeps each board, so each is allocated.
func drain(boards iter.Seq[Board]) (count uint64) {
	for kept = range boards {
		count++
	}
	return count
}

// look reads each board, and keeps none.
func look(s sequence) (count uint64) {
	for b := range s.boards() {
		if b[0] != b[1] {
			count++
		}
	}
	return count
}

// BenchmarkAll keeps no board.
func BenchmarkAll(b *testing.B) {
	const n = 15
	j := everyBoard(b, n)
	j.baseline("textbook", func() (count uint64) {
		textbookFrom(n, 1<<n-1, func([]int) bool {
			count++
			return true
		})
		return count
	})
	j.kernels(func(kind kernel.Kind) uint64 { return look(sequence{kind: kind, n: n}) })
}

// BenchmarkKeep keeps each board of All. It runs on one core, the garbage collector included.
func BenchmarkKeep(b *testing.B) {
	drainOnOneCore := func(boards iter.Seq[Board]) uint64 {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		return drain(boards)
	}
	const n = 15
	j := everyBoard(b, n)
	j.baseline("textbook", func() uint64 { return drainOnOneCore(textbookAll(n)) })
	j.kernels(func(kind kernel.Kind) uint64 { return drainOnOneCore(from(kind, n, nil)) })
}

// BenchmarkUnordered reads the top row of each board. Its mean column is (n-1)/2.
func BenchmarkUnordered(b *testing.B) {
	for _, n := range []int{12, 15, 17} {
		j := job[uint64]{b, n, published[n].all * uint64(n-1) / 2, published[n].all}
		if n <= 15 {
			j.baseline("textbook", func() (sum uint64) {
				textbookMirrored(n, func(columns []int, hasImage bool) {
					if sum += uint64(columns[0]); hasImage {
						sum += uint64(n - 1 - columns[0])
					}
				})
				return sum
			})
		}
		j.kernels(func(kind kernel.Kind) uint64 { return sumOfTopRows(newPackedSequence(kind, n)) })
	}
}

func sumOfTopRows(s packedSequence) (sum uint64) {
	for p := range s.boards() {
		sum += uint64(p.Column(0))
	}
	return sum
}

// BenchmarkSplit ranges over two parts at once.
func BenchmarkSplit(b *testing.B) {
	const n = 17
	j := everyBoard(b, n)
	j.baseline("one-part", func() uint64 { return sumAtOnce(Split(n, 1), length) })
	j.time("parts=2", func() uint64 { return sumAtOnce(Split(n, 2), length) })
}

func BenchmarkUnique(b *testing.B) {
	const n = 14
	j := job[uint64]{b, n, published[n].unique, published[n].unique}
	j.kernels(func(kind kernel.Kind) uint64 { return look(sequence{kind: kind, n: n, unique: true}) })
}

// BenchmarkCount uses one worker.
func BenchmarkCount(b *testing.B) {
	for _, n := range []int{12, 16, 18} {
		j := job[uint64]{b: b, n: n, want: published[n].all}
		if n <= 16 {
			j.baseline("textbook", func() uint64 { return textbookCount(n) })
		}
		j.kernels(func(kind kernel.Kind) uint64 { return must(Count(b.Context(), n, Workers(1), withKernel(kind))) })
	}
}

func BenchmarkRandom(b *testing.B) {
	const n = 1_000_000
	rng := rand.New(rand.NewPCG(1, 2))
	job[error]{b: b, n: n}.time("validated", func() error { return must(Random(n, rng)).Validate() })
}

// BenchmarkFind solves ten boards with about seven open squares in a row: the hardest, between mostly
// solvable and mostly not. If NQUEENS_SAVE names a folder, it writes them there, for other solvers.
func BenchmarkFind(b *testing.B) {
	const n = 48
	rng := rand.New(rand.NewPCG(1, 2))
	var puzzles []Puzzle
	for i := range 10 {
		puzzles = append(puzzles, scattered(rng, n, 0, 0.85))
		save(b, fmt.Sprint(i), puzzles[i])
	}
	want := [10]bool{3: true, 5: true, 7: true} // those that the SAT solver CaDiCaL refutes
	job[[10]bool]{b: b, n: n, want: want}.workers(func(workers Option) (refuted [10]bool) {
		for i, p := range puzzles {
			board, err := p.Find(b.Context(), workers)
			refuted[i] = err == ErrNoSolution
			if !refuted[i] && solves(board, p) != nil {
				panic(fmt.Sprint("a wrong board, or ", err))
			}
		}
		return refuted
	})
}

// inTurn returns a way to do a job in which an op is one input. It takes the inputs in turn, and reports whether
// the subject's answer is the baseline's.
func inTurn[Input Board | Puzzle](inputs []Input, subject, baseline func(Input) int) func() bool {
	want, i := make([]int, len(inputs)), -1
	for i, input := range inputs {
		want[i] = baseline(input)
	}
	return func() bool {
		if i++; i == len(inputs) {
			i = 0
		}
		return subject(inputs[i]) == want[i]
	}
}

// BenchmarkMakePuzzles makes, in each op, a puzzle with one completion: it takes each clue off a
// random board in turn, and puts it back unless the completion stays unique.
func BenchmarkMakePuzzles(b *testing.B) {
	sizes := []int{8, 64}
	if testkit.IsLong() {
		sizes = []int{8, 16, 32, 33, 48, 64}
	}
	for _, n := range sizes {
		rng, clues := rand.New(rand.NewPCG(1, 2)), make([]Square, n)
		var solved []Puzzle
		for range 100 {
			solved = append(solved, planted(rng, n, n, 0))
		}
		plain := new(plainSolver)
		byPlain := func(p Puzzle) int { return cluesLeft(p, clues, plain.isUnique) }
		byCountUpTo := func(p Puzzle) int { return cluesLeft(p, clues, isUnique) }
		j := job[bool]{b: b, n: n, want: true}
		j.baseline("plain", inTurn(solved, byPlain, byPlain))
		j.time("CountUpTo", inTurn(solved, byCountUpTo, byPlain))
	}
}

// cluesLeft returns how many of a solution's queens remain. clues is room for them all.
func cluesLeft(solved Puzzle, clues []Square, isUnique func(Puzzle) bool) int {
	kept := copy(clues, solved.Queens)
	for i := range slices.Backward(solved.Queens) {
		clues[i], clues[kept-1] = clues[kept-1], clues[i]
		if isUnique(Puzzle{N: solved.N, Queens: clues[:kept-1]}) {
			kept--
		}
	}
	return kept
}

// BenchmarkConflicts is the fitness function of a genetic search. An op is one random permutation.
func BenchmarkConflicts(b *testing.B) {
	for _, n := range []int{8, 32, 200} {
		rng, boards := rand.New(rand.NewPCG(1, 2)), make([]Board, 1000)
		for i := range boards {
			boards[i] = rng.Perm(n)
		}
		j := job[bool]{b: b, n: n, want: true}
		j.baseline("double-loop", inTurn(boards, plainConflicts, plainConflicts))
		j.time("Conflicts", inTurn(boards, countConflicts, plainConflicts))
	}
}

func countConflicts(b Board) (pairs int) {
	for range b.Conflicts() {
		pairs++
	}
	return pairs
}
