package puzzle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/exact"
	"github.com/nqueens/nqueens/internal/puzzle/local"
	"github.com/nqueens/nqueens/internal/puzzle/refute"
	"github.com/nqueens/nqueens/internal/testkit"
)

// A planting is a solution, and squares that are blocked as tightly around it as some shape allows.
type planting struct {
	solution []int
	open     [][]bool
	shown    []int // the rows whose queens are given
}

// The shapes of a planting.
const (
	usedDiagonals = iota
	band
	tiles
	fewSquares
	rowGroups
	someTightLines
	diagonalGroup
	shapes
)

func plant(rng *rand.Rand, n, shape int) planting {
	search := local.New(conditions.New(n), *rand.NewPCG(rng.Uint64(), 0), nil)
	if search.Repair(1<<24) != local.Solved {
		panic("local search found no solution of an empty board")
	}
	p, side := planting{solution: search.Board, shown: rng.Perm(n)[:rng.IntN(2)*rng.IntN(n/2)]}, 2+rng.IntN(4)
	rising, falling, tile, rowOf := map[int]bool{}, map[int]bool{}, map[[2]int]bool{}, make([]int, n)
	grouped := map[int]bool{} // the rising diagonals of the first few columns
	lowest, highest := 0, 0
	for row, col := range p.solution {
		rising[row+col], falling[row-col], tile[[2]int{row / side, col / side}], rowOf[col] = true, true, true, row
		grouped[row+col] = col < 4*side
		lowest, highest = min(lowest, row-col), max(highest, row-col)
	}
	for row := range n {
		p.open = append(p.open, make([]bool, n))
		for col := range n {
			few := rng.IntN(n) < min(side-1, 2+128/n) // more would take a large board seconds, which fails a fuzzer
			p.open[row][col] = col == p.solution[row] || [shapes]bool{
				usedDiagonals:  rising[row+col] && falling[row-col],
				band:           lowest <= row-col && row-col <= highest && falling[row-col],
				tiles:          tile[[2]int{row / side, col / side}],
				fewSquares:     few,
				rowGroups:      rowOf[col]/side == row/side || rowOf[col] < row && few, // each group needs its own columns
				someTightLines: few || row >= 2*side && col >= 2*side,
				diagonalGroup:  col >= 4*side || grouped[row+col],
			}[shape]
		}
	}
	return p
}

func (p planting) conditions() *conditions.Conditions {
	given := conditions.New(len(p.solution))
	for row, squares := range p.open {
		for col, open := range squares {
			if !open {
				given.Block(row, col)
			}
		}
	}
	for _, row := range p.shown {
		given.Place(row, p.solution[row])
	}
	return given
}

// check fails unless a board, with the given queens added, is a solution.
func (p planting) check(t *testing.T, board []int) {
	t.Helper()
	if board == nil {
		t.Fatal("a solvable puzzle was refuted")
	}
	for _, row := range p.shown {
		board[row] = p.solution[row]
	}
	for row, col := range board {
		for r, c := range board[:row] {
			if c == col || c+r == col+row || c-r == col-row {
				t.Fatalf("rows %d and %d of %v attack", r, row, board)
			}
		}
		if !p.open[row][col] {
			t.Fatalf("(%d, %d) is blocked", row, col)
		}
	}
}

// No proof may refute a planted solution.
func FuzzProofsKeepAPlantedSolution(f *testing.F) {
	for i, n := range []uint16{9, 33, 63, 64, 65, 73, 77, 128, 131, 200, 300} {
		for shape := range uint8(shapes) {
			if n < 200 || testkit.IsLong() {
				f.Add(uint64(i), n-8, shape)
			}
		}
	}
	f.Fuzz(func(t *testing.T, seed uint64, size uint16, shape uint8) {
		testkit.Change(t, &refute.MinSquares, 0)
		testkit.Change(t, &refute.MinTightRows, 0)
		n := 8 + int(size%293)
		p := plant(rand.New(rand.NewPCG(seed, uint64(shape))), n, int(shape%shapes))
		if exact.NewGraph(p.conditions(), nil, nil).NewPricing(nil).Refutes(int64(1000 * n * 10)) {
			t.Fatal("refuted by prices")
		}
		for _, words := range []int{refute.MaxSideWords, n / 4} {
			testkit.Change(t, &refute.MaxSideWords, words)
			given := p.conditions()
			known := refute.Run(given, nil)
			rising, falling := known.Rising, known.Falling
			for row, col := range p.solution {
				rising = slices.DeleteFunc(rising, func(d int) bool { return d == row+col })
				falling = slices.DeleteFunc(falling, func(d int) bool { return d == row-col })
			}
			if known.Unsolvable || len(rising)+len(falling) > 0 {
				t.Fatalf("%+v does not hold for %v", known, p.solution)
			}
		}
	})
}

// These plantings have few other solutions, so a search that skips anything soon misses them all.
func FuzzSearchesFindAPlantedSolution(f *testing.F) {
	for seed := range uint64(40) {
		if seed < 16 || testkit.IsLong() {
			f.Add(seed, uint16(seed*seed), uint8(seed))
		}
	}
	f.Fuzz(func(t *testing.T, seed uint64, size uint16, choices uint8) {
		rng := rand.New(rand.NewPCG(seed, 0))
		n, shape := 8+int(size%293), []int{fewSquares, rowGroups}[choices&1]
		if shape == rowGroups {
			n = 8 + n%60
		}
		p := plant(rng, n, shape)
		if choices&2 != 0 {
			testkit.Change(t, &exact.SoloWork, 1)
		}
		if choices&4 != 0 {
			testkit.Change(t, &refute.MinSquares, 1<<30)
		}
		for _, workers := range []int{1, 2} {
			p.check(t, find(testkit.Deadline(t), p.conditions(), workers))
		}
	})
}

// The later methods would give the same answer, only more slowly.
func TestARefutedPuzzleIsSettled(t *testing.T) {
	testkit.Change(t, &LargeRows, 99)
	given := conditions.New(100)
	for col := range given.N {
		given.Block(7, col)
	}
	f := &portfolio{ctx: testkit.Deadline(t), given: given}
	if byFewLines, byAll := f.refuteByFewLines(), f.refute(); !byFewLines || !byAll {
		t.Errorf("settled by few lines: %v, and by all: %v", byFewLines, byAll)
	}
}

// That exact search does not fit its memory is no proof.
func TestLocalSearchGoesOnAloneOnAHugePuzzle(t *testing.T) {
	const n = 8200
	noQuickMethods(t)
	testkit.Change(t, &LargeRows, n)
	judge := conditions.New(n)
	for row, col := range find(testkit.Deadline(t), conditions.New(n), 1) {
		judge.Place(row, col)
	}
	if judge.Missing() > 0 {
		t.Errorf("%d queens are missing or attacked", judge.Missing())
	}
}

// With two workers, the only solution must turn up in whichever task it lies.
func TestEveryTaskIsSearched(t *testing.T) {
	testkit.Change(t, &exact.SoloWork, 0)
	for seed := range uint64(300) {
		p := plant(rand.New(rand.NewPCG(seed, 0)), 12+int(seed%20), fewSquares)
		if exact.NewGraph(p.conditions(), nil, nil).Find(testkit.Deadline(t), 2, func() bool { return true }) == nil {
			t.Fatalf("seed %d: no solution", seed)
		}
	}
}

// From 257 rows on, a graph has more squares than 16 bits can number.
func TestWideGraphsListSolutions(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, n := range []int{256, 270} {
		p, listed := planting{solution: make([]int, n), open: slices.Repeat([][]bool{slices.Repeat([]bool{true}, n)}, n)}, 0
		p.puzzle().list(testkit.Deadline(t), p.conditions(), Settings{Kind: kernel.Best(), Workers: 1}, func(board []int) bool {
			p.check(t, board)
			listed++
			return listed < 20
		})
		if listed != 20 {
			t.Errorf("n=%d: %d boards", n, listed)
		}
	}
}
