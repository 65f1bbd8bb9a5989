package nqueens

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/testkit"
)

// sorted returns the boards of some parts, in the order of All.
func sorted(parts ...iter.Seq[Packed]) []Board {
	boards := []Board{}
	for _, part := range parts {
		for p := range part {
			boards = append(boards, p.Board())
		}
	}
	slices.SortFunc(boards, slices.Compare)
	return boards
}

func checkSameBoards(t *testing.T, what string, got, want []Board) {
	t.Helper()
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("%s: %d boards differ from the %d wanted", what, len(got), len(want))
	}
}

func length(boards iter.Seq[Packed]) (count uint64) {
	for range boards {
		count++
	}
	return count
}

// checksum ignores the order of the boards.
func checksum(boards iter.Seq[Packed]) (sum uint64) {
	for p := range boards {
		sum += hash(p.Columns())
	}
	return sum
}

func hash(columns []int) (h uint64) {
	for _, col := range columns {
		h = h*31 + uint64(col)
	}
	h *= 0x9e3779b97f4a7c15
	return h * (h>>32 | 1)
}

// sumAtOnce measures each part on a goroutine of its own.
func sumAtOnce(parts []iter.Seq[Packed], measure func(iter.Seq[Packed]) uint64) (sum uint64) {
	results := make(chan uint64)
	for _, part := range parts {
		go func() { results <- measure(part) }()
	}
	for range parts {
		sum += <-results
	}
	return sum
}

func TestUnorderedAndSplitMatchTheNaiveSolver(t *testing.T) {
	for n := range testkit.Pick(minColours+1, 11) {
		want := naive(n, nil)
		checkSameBoards(t, fmt.Sprint("Unordered ", n), sorted(Unordered(n)), want)
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			for _, k := range []int{1, 2, 3, 17, 500} { // n = 13 has 88 tasks
				checkSameBoards(t, fmt.Sprint("n=", n, " k=", k), sorted(newPackedSequence(kind, n).split(k)...), want)
			}
		})
	}
}

func TestUnorderedLargerBoards(t *testing.T) {
	for n := minColours; n <= testkit.Pick(16, 14); n++ {
		var want uint64
		for b := range All(n) {
			want += hash(b)
		}
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			check(t, fmt.Sprint("checksum of ", n), sumAtOnce(newPackedSequence(kind, n).split(1+n%3), checksum), want)
		})
	}
	for n := 17; n <= testkit.Pick(18, 0); n++ {
		check(t, "total", sumAtOnce(Split(n, n-15), length), published[n].all)
	}
}

func TestSampledPartsOfLargeBoards(t *testing.T) {
	for n := testkit.Pick(19, MaxUnordered); n <= MaxUnordered; n++ {
		parts, seen := Split(n, 1000), map[Packed]bool{}
		for _, i := range []int{0, 1, 618, 999} {
			goal := len(seen) + testkit.Pick(20_000, 2000)
			for p := range parts[i] {
				if b := p.Board(); len(b) != n || seen[p] || b.Validate() != nil {
					t.Fatalf("%v is no solution of n=%d, or came twice", []int(b), n)
				}
				if seen[p] = true; len(seen) == goal {
					break
				}
			}
			check(t, "boards", len(seen), goal)
		}
	}
}

// A whole part of a large board has cells and positions by the hundred thousand, past what 16 bits can number.
func TestAWholePartOfALargeBoard(t *testing.T) {
	var count, sum uint64
	for p := range Split(22, maxParts)[123_456] {
		var columns, rising, falling uint64
		for row, col := range p.Columns() {
			columns, rising, falling = columns|1<<col, rising|1<<(row+col), falling|1<<(21+row-col)
		}
		if columns != 1<<22-1 || bits.OnesCount64(rising) != 22 || bits.OnesCount64(falling) != 22 {
			t.Fatalf("%v is no solution", p.Columns())
		}
		count, sum = count+1, sum+hash(p.Columns())
	}
	check(t, "boards and their checksum", [2]uint64{count, sum}, [2]uint64{2600948, 16093108918380915048})
}

// Machines that share a listing may differ in their kernels and their word size.
func TestPartsAreTheSameEverywhere(t *testing.T) {
	onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
		check(t, "n=8", checksum(newPackedSequence(kind, 8).split(3)[1]), 14473425955004656560)
		check(t, "n=15", checksum(newPackedSequence(kind, 15).split(100)[61]), 17418118096649180248)
	})
	check(t, "the most parts", checksum(Split(21, maxParts)[maxParts-1]), 16360782903733849272)
}

func TestPartsHaveAboutEquallyManyBoards(t *testing.T) {
	const n, k = 15, 8
	for i, part := range Split(n, k) {
		if share := float64(k*length(part)) / float64(published[n].all); math.Abs(share-1) > 0.15 {
			t.Errorf("part %d has %.2f times the mean", i, share)
		}
	}
}

func TestSplitChecksTheNumberOfParts(t *testing.T) {
	for _, k := range []int{math.MinInt, 0, maxParts + 1, math.MaxInt} {
		err := panicOf(func() { Split(8, k) })
		check(t, "matches ErrSize", errors.Is(err, ErrSize), true)
		checkMentions(t, err, fmt.Sprint("k from 1 to 1048576, not ", k))
	}
}

func TestCollectedPackedsStayAsTheyWere(t *testing.T) {
	for _, n := range []int{5, 9, 13} {
		checkSameBoards(t, "collected", sorted(slices.Values(slices.Collect(Unordered(n)))), collect(All(n)))
	}
}

func TestUnorderedCanBeRangedOverAgain(t *testing.T) {
	for _, n := range []int{6, 9, 13} {
		boards := Unordered(n)
		want := checksum(boards)
		check(t, "after a panic", panicOf(func() { boards(func(Packed) bool { panic(ErrInvalid) }) }) == ErrInvalid, true)
		for range boards {
			check(t, "inside its own loop", checksum(boards), want)
			break
		}
		check(t, "after a break, twice at once", sumAtOnce([]iter.Seq[Packed]{boards, boards}, checksum), 2*want)
	}
}

func TestUnorderedMakesNoGarbage(t *testing.T) {
	for _, n := range []int{12, testkit.Pick(16, 14)} {
		if got := testing.AllocsPerRun(1, func() { length(Unordered(n)) }); got > 400 {
			t.Errorf("%v allocations for %d boards", got, published[n].all)
		}
	}
}

// Each part is first broken off, which must leave nothing behind for the next loop.
func FuzzSplit(f *testing.F) {
	var solutions [minColours + 1][]Board
	for n := range solutions {
		solutions[n] = collect(All(n))
		f.Add(uint8(n), uint16(n*n), uint16(n))
		f.Add(uint8(n), uint16(n%2), uint16(n*n))
	}
	f.Fuzz(func(t *testing.T, size uint8, more, stop uint16) {
		n := int(size) % len(solutions)
		parts := Split(n, 1+int(more%2000))
		for i, part := range parts {
			parts[i] = func(yield func(Packed) bool) {
				seen := uint16(0)
				for range part {
					if seen++; seen > stop {
						break
					}
				}
				part(yield)
			}
		}
		checkSameBoards(t, "parts", sorted(parts...), solutions[n])
	})
}
