package nqueens

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"
)

// naiveAttacks works in numbers that cannot overflow.
func naiveAttacks(s, t Square) bool {
	apart := func(a, b int) *big.Int { return new(big.Int).Sub(big.NewInt(int64(a)), big.NewInt(int64(b))) }
	return s.Row == t.Row || s.Col == t.Col || apart(s.Row, t.Row).CmpAbs(apart(s.Col, t.Col)) == 0
}

// nearAnEnd returns a number within a few of 0, or of the least or the greatest int.
func nearAnEnd(rng *rand.Rand, spread int) int {
	return []int{0, 0, -spread, math.MinInt, math.MaxInt - spread}[rng.IntN(5)] + rng.IntN(spread+1)
}

func TestAttacks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 5000 {
		s, u := Square{nearAnEnd(rng, 3), nearAnEnd(rng, 3)}, Square{nearAnEnd(rng, 3), nearAnEnd(rng, 3)}
		if s.Attacks(u) != naiveAttacks(s, u) {
			t.Fatalf("%v attacks %v: got %v", s, u, s.Attacks(u))
		}
	}
}

// naivePairs returns each pair of queens that attack each other, in their order.
func naivePairs(queens []Square) (pairs [][2]Square) {
	for i, s := range queens {
		for _, u := range queens[i+1:] {
			if naiveAttacks(s, u) {
				pairs = append(pairs, [2]Square{s, u})
			}
		}
	}
	return pairs
}

// pairsOf collects the pairs, after a loop that breaks at each of the first few. No test expects more than
// maxPairs, so it stops there: a fault might yield billions.
func pairsOf(conflicts iter.Seq2[Square, Square]) (pairs [][2]Square) {
	const maxPairs = 10_000
	for last := range 3 {
		for range conflicts {
			if last--; last < 0 {
				break
			}
		}
	}
	for s, u := range conflicts {
		if pairs = append(pairs, [2]Square{s, u}); len(pairs) > maxPairs {
			break
		}
	}
	return pairs
}

func sortedPairs(pairs [][2]Square) [][2]Square {
	slices.SortFunc(pairs, func(p, q [2]Square) int { return cmp.Or(p[0].Row-q[0].Row, p[1].Row-q[1].Row) })
	return pairs
}

// The sizes lie on both sides of tinyBoard and smallBoard.
func addConflictSeeds(f *testing.F) {
	for i, size := range []uint8{0, 1, 2, 5, 8, tinyBoard, tinyBoard + 1, 30, smallBoard, smallBoard + 1, 99} {
		f.Add(uint64(i), size, true)
		f.Add(uint64(i), size, false)
	}
}

func FuzzConflicts(f *testing.F) {
	addConflictSeeds(f)
	f.Fuzz(func(t *testing.T, seed uint64, size uint8, onBoard bool) {
		rng, b := rand.New(rand.NewPCG(seed, 0)), make(Board, size%100)
		var queens []Square
		for row := range b {
			if b[row] = max(-1, rng.IntN(len(b)+3)-3); !onBoard {
				b[row] = nearAnEnd(rng, len(b))
			}
			if b[row] >= 0 {
				queens = append(queens, Square{row, b[row]})
			}
		}
		got := sortedPairs(pairsOf(b.Conflicts()))
		if want := naivePairs(queens); !slices.Equal(got, want) {
			check(t, "pairs", got, want)
		}
	})
}

func FuzzPuzzleConflicts(f *testing.F) {
	addConflictSeeds(f)
	f.Fuzz(func(t *testing.T, seed uint64, queens uint8, onBoard bool) {
		rng := rand.New(rand.NewPCG(seed, 0))
		p := Puzzle{N: 1 + rng.IntN(20)}
		for range queens % 100 {
			if onBoard {
				p.Queens = append(p.Queens, Square{rng.IntN(p.N), rng.IntN(p.N)})
			} else {
				p.Queens = append(p.Queens, Square{nearAnEnd(rng, 9), nearAnEnd(rng, 9)})
			}
		}
		want := naivePairs(p.Queens)
		for _, p.N = range []int{p.N, math.MinInt, math.MaxInt} {
			if got := pairsOf(p.Conflicts()); !slices.Equal(got, want) {
				check(t, "pairs", got, want)
			}
		}
	})
}

// Column n is the first that is off the board. In a table of lines it would share its place with a diagonal.
func TestConflictsOfAQueenJustOffTheBoard(t *testing.T) {
	for _, n := range []int{tinyBoard + 1, smallBoard + 1} {
		b := slices.Repeat(Board{-1}, n)
		b[0], b[n-2] = 0, n
		check(t, "pairs", pairsOf(b.Conflicts()), nil)
	}
}

func TestALoopMayChangeTheQueensOfItsConflicts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, n := range []int{tinyBoard, tinyBoard + 1, smallBoard, smallBoard + 1} {
		for _, lastColumn := range []int{0, 2 * n} {
			b := append(Board(rng.Perm(n-1)), lastColumn)
			p := Puzzle{N: n, Queens: b.queens()}
			want := naivePairs(p.Queens)
			var ofBoard, ofPuzzle [][2]Square
			for s, u := range b.Conflicts() {
				ofBoard = append(ofBoard, [2]Square{s, u})
				b[s.Row], b[u.Row], b[n-1] = -1, -1, 9*n
			}
			for s, u := range p.Conflicts() {
				ofPuzzle = append(ofPuzzle, [2]Square{s, u})
				p.Queens = slices.DeleteFunc(p.Queens, func(q Square) bool { return q == u })
			}
			check(t, "there are several", len(want) > 2, true)
			check(t, "of the board", sortedPairs(ofBoard), want)
			check(t, "of the puzzle", ofPuzzle, want)
		}
	}
}

// Comparing every pair of rows would take minutes. The numbers of the last rows do not fit 16 bits.
// Comparing every pair of these queens would take half a trillion steps.
func TestConflictsOfALargeBoard(t *testing.T) {
	testkit.FailAfterAMinute(t)
	b := must(One(1_000_000))
	last := len(b) - 1
	b[last] = b[last-1]
	var want [][2]Square
	for row, col := range b[:last] {
		if pair := [2]Square{{row, col}, {last, b[last]}}; pair[0].Attacks(pair[1]) {
			want = append(want, pair)
		}
	}
	check(t, "of the board", sortedPairs(pairsOf(b.Conflicts())), want)
	check(t, "of a puzzle", pairsOf(Puzzle{N: len(b), Queens: b.queens()}.Conflicts()), want)
}

func TestConflictsOfASmallBoardAllocateNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, b := range []Board{rng.Perm(8), rng.Perm(smallBoard), append(rng.Perm(smallBoard-1), 1000)} {
		check(t, fmt.Sprint(len(b), " rows"), testing.AllocsPerRun(10, func() { countConflicts(b) }), 0)
	}
}
