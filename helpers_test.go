package nqueens

import (
	"errors"
	"iter"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/puzzle"
	"github.com/nqueens/nqueens/internal/puzzle/exact"
	"github.com/nqueens/nqueens/internal/puzzle/refute"
	"github.com/nqueens/nqueens/internal/testkit"
)

// published holds the number of solutions for each n: all of them, and those
// that differ under symmetry. From OEIS A000170 and A002562.
var published = []struct{ all, unique uint64 }{
	0:  {1, 1},
	1:  {1, 1},
	2:  {0, 0},
	3:  {0, 0},
	4:  {2, 1},
	5:  {10, 2},
	6:  {4, 1},
	7:  {40, 6},
	8:  {92, 12},
	9:  {352, 46},
	10: {724, 92},
	11: {2680, 341},
	12: {14200, 1787},
	13: {73712, 9233},
	14: {365596, 45752},
	15: {2279184, 285053},
	16: {14772512, 1846955},
	17: {95815104, 11977939},
	18: {666090624, 83263591},
	19: {4968057848, 621012754},
	20: {39029188884, 4878666808},
	21: {314666222712, 39333324973},
}

// naive is the oracle: it tries every square against every queen above, and
// shares no code with the engines. A nil open allows every square.
func naive(n int, open func(Square) bool) []Board {
	boards := []Board{}
	var extend func(top Board)
	extend = func(top Board) {
		row := len(top)
		if row == n {
			boards = append(boards, append(Board{}, top...))
			return
		}
		for col := range n {
			safe := open == nil || open(Square{row, col})
			for r, c := range top {
				safe = safe && c != col && c-col != row-r && col-c != row-r
			}
			if safe {
				extend(append(top, col))
			}
		}
	}
	extend(nil)
	return boards
}

// check fails the test unless got equals want.
func check[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// must returns the value of a call that has no reason to fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errorOf[T any](_ T, err error) error { return err }

// panicOf returns the error with which f panics, if it does.
func panicOf(f func()) (err error) {
	defer func() { err, _ = recover().(error) }()
	f()
	return nil
}

// from is From, and unique is Unique, on a given kernel.
func from(kind kernel.Kind, n int, start Board) iter.Seq[Board] {
	return sequence{kind: kind, n: n, start: start}.boards()
}

func unique(kind kernel.Kind, n int) iter.Seq[Board] {
	return sequence{kind: kind, n: n, unique: true}.boards()
}

func firstOf(boards iter.Seq[Board]) Board {
	for b := range boards {
		return b
	}
	return nil
}

// collect is slices.Collect, but never nil.
func collect(boards iter.Seq[Board]) []Board {
	return slices.AppendSeq([]Board{}, boards)
}

func onlyIfLong(tb testing.TB) {
	if !testkit.IsLong() {
		tb.Skip("NQUEENS_LONG is not set")
	}
}

// naiveImages returns the distinct images of a permutation, sorted, by turning it square by square.
func naiveImages(b Board) (images []Board) {
	for range 4 {
		turned, reflected := make(Board, len(b)), make(Board, len(b))
		for row, col := range b {
			turned[col], reflected[row] = len(b)-1-row, len(b)-1-col
		}
		images, b = append(images, turned, reflected), turned
	}
	slices.SortFunc(images, slices.Compare)
	return slices.CompactFunc(images, slices.Equal)
}

func withKernel(kind kernel.Kind) Option {
	return Option{func(s settings) settings {
		s.kind = kind
		return s
	}}
}

// leavesNoGoroutine fails the test if it ends with more goroutines than it has now.
func leavesNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	t.Cleanup(func() {
		// A goroutine that has signalled its end may still be on its way out.
		for range 1000 {
			if runtime.NumGoroutine() <= before {
				return
			}
			time.Sleep(time.Millisecond)
		}
		t.Errorf("%d goroutines are left; there were %d", runtime.NumGoroutine(), before)
	})
}

// withinAMinute is for a call that hangs if it ignores its context.
func withinAMinute(t *testing.T, call func() error) error {
	result := make(chan error, 1)
	go func() { result <- call() }()
	select {
	case err := <-result:
		return err
	case <-time.After(time.Minute):
		t.Fatal("the call hangs")
		return nil
	}
}

func checkMentions(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

// checkIs fails the test unless err matches target and mentions the parts.
func checkIs(t *testing.T, err, target error, parts ...string) {
	t.Helper()
	if !errors.Is(err, target) {
		t.Errorf("got error %v, want one that matches %q", err, target)
	}
	checkMentions(t, err, parts...)
}

// withWorkers gets past the limit that Workers has, so that one core tests the parallel code too.
func withWorkers(k int) Option {
	return Option{func(s settings) settings {
		s.workers = k
		return s
	}}
}

// lowerThresholds lets a small puzzle reach the code for large ones. Each bit of choices
// changes one or two thresholds, so 0 changes none.
func lowerThresholds(t testing.TB, choices uint16) {
	for bit, lower := range []func(){
		func() { testkit.Change(t, &puzzle.FewSquares, 0); testkit.Change(t, &puzzle.GlanceWork, 1) },
		func() { testkit.Change(t, &puzzle.BriefPasses, 0); testkit.Change(t, &puzzle.LinearSquares, 0) },
		func() { testkit.Change(t, &refute.MinSquares, 0) },
		func() { testkit.Change(t, &exact.TurnWork, 1) },
		func() { testkit.Change(t, &puzzle.WideRow, 0) },
		func() { testkit.Change(t, &exact.SoloWork, 1) },
		func() { testkit.Change(t, &exact.MaxFieldWords, 0) },
		func() { testkit.Change(t, &refute.MinTightRows, 0) },
		func() { testkit.Change(t, &refute.MaxSideWords, 3) },
		func() { testkit.Change(t, &puzzle.LargeRows, 2) },
		func() { testkit.Change(t, &puzzle.PriceShare, 1e4) },
		func() { testkit.Change(t, &puzzle.SmallWork, 20) },
		func() { testkit.Change(t, &puzzle.MinColourRows, 0) },
		func() { testkit.Change(t, &puzzle.PositionCost, 1e4) },
		func() { testkit.Change(t, &firstCredit, 0); testkit.Change(t, &creditPerBoard, 0) },
		func() { testkit.Change(t, &maxBarrenSteps, 3) },
	} {
		if choices>>bit&1 != 0 {
			lower()
		}
	}
}

// someThresholds returns choices for lowerThresholds, mostly with the first few, which guard the others.
func someThresholds(seed uint64) uint16 {
	rng := rand.New(rand.NewPCG(seed, 1))
	return uint16(rng.Uint32() | rng.Uint32()&0b1111)
}

// onEachKernel runs test as a subtest for each kind that runs here.
func onEachKernel(t *testing.T, test func(t *testing.T, kind kernel.Kind)) {
	for _, kind := range kernel.Kinds() {
		t.Run("kernel="+kind.String(), func(t *testing.T) { test(t, kind) })
	}
}
