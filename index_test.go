package nqueens

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/testkit"
)

func TestAtAndRankAreInverse(t *testing.T) {
	for n := range testkit.Pick(12, 10) {
		want := naive(n, nil)
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			x := must(NewIndex(t.Context(), n, withKernel(kind), Workers(1+n%2)))
			check(t, "Len", x.Len(), uint64(len(want)))
			for k, b := range want {
				if got, rank := must(x.At(uint64(k))), must(x.Rank(b)); got == nil || !slices.Equal(got, b) || rank != uint64(k) {
					t.Fatalf("n=%d: solution %d is %d, but At gives %d and Rank %d", n, k, b, got, rank)
				}
			}
		})
	}
}

// These sizes have boards that a half turn or a quarter turn leaves unchanged.
func TestIndexFollowsAll(t *testing.T) {
	for n := 12; n <= testkit.Pick(15, 14); n++ {
		x, k := must(NewIndex(t.Context(), n)), uint64(0)
		for b := range All(n) {
			if k%997 == 0 && (must(x.Rank(b)) != k || !slices.Equal(must(x.At(k)), b)) {
				t.Fatalf("n=%d: solution %d is %d", n, k, b)
			}
			k++
		}
		check(t, "Len", x.Len(), k)
	}
}

func TestSolutionsByFirstColumn(t *testing.T) {
	const n = 12
	x, before := must(NewIndex(t.Context(), n)), uint64(0)
	for col, count := range []uint64{500, 806, 1165, 1359, 1631, 1639, 1639, 1631, 1359, 1165, 806, 500} { // OEIS A059963
		check(t, "Rank", must(x.Rank(firstOf(From(n, Board{col})))), before)
		check(t, "From", drain(From(n, Board{col})), x.Len()-before)
		before += count
	}
}

func TestTheLastPrefixOfTheLargestIndex(t *testing.T) {
	const n, rows, last = MaxIndex, 5, 20*20*20*20*20 - 1
	check(t, "prefixAt", prefixAt(last, n, rows), Board{19, 19, 19, 19, 19})
	check(t, "prefixNumber", prefixNumber(Board{19, 19, 19, 19, 19}, n), last)

	// Ranks pass 32 bits from n = 19. In this index, the first solution's prefix comes after 2³⁵ solutions.
	const earlier = 1 << 35
	first := firstOf(All(n))
	w := newWalk(kernel.Best(), n)
	w.keepTo(first[:rows])
	x := &Index{n: n, kind: w.kind, prefixRows: rows, len: earlier + w.count(nil)}
	x.before = append(slices.Repeat([]uint64{earlier}, prefixNumber(first[:rows], n)+1), x.len)
	check(t, "At", must(x.At(earlier)), first)
	check(t, "Rank", must(x.Rank(first)), earlier)
}

func TestIndexRefuses(t *testing.T) {
	x := must(NewIndex(t.Context(), 8))
	for _, k := range []uint64{92, math.MaxUint64} {
		check(t, "ErrNoSolution", errors.Is(errorOf(x.At(k)), ErrNoSolution), true)
		checkMentions(t, errorOf(x.At(k)), fmt.Sprint(k), "has 92")
	}
	checkMentions(t, errorOf(x.Rank(Board{1, 3, 0, 2})), "4 rows", "8×8")
	checkMentions(t, errorOf(x.Rank(Board{0, 4, 7, 5, 2, 6, 1, 8})), "off the 8×8 board")
	check(t, "ConflictError", errors.As(errorOf(x.Rank(make(Board, 8))), new(*ConflictError)), true)
	checkMentions(t, errorOf(new(Index).At(0)), "has 0")
	checkMentions(t, errorOf(new(Index).Rank(nil)), "NewIndex")
}

func TestIndexIsShared(t *testing.T) {
	x := must(NewIndex(t.Context(), 11))
	var callers sync.WaitGroup
	for range 8 {
		callers.Add(1)
		go func() {
			defer callers.Done()
			for range 200 {
				k := rand.Uint64N(x.Len())
				b := must(x.At(k))
				if rank := must(x.Rank(b)); rank != k {
					t.Errorf("Rank(At(%d)) = %d", k, rank)
				}
				clear(b)
			}
		}()
	}
	callers.Wait()
}
