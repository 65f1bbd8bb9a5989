package nqueens

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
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

// eachKernel runs a test on every kind of kernel, and skips visibly those that cannot run here.
func eachKernel(t *testing.T, test func(t *testing.T, kind kernel.Kind)) {
	for _, kind := range kernel.Kinds() {
		t.Run("kernel="+kind.String(), func(t *testing.T) {
			if !kind.Supported() {
				t.Skip("not on this CPU or in this build")
			}
			test(t, kind)
		})
	}
}

func firstOf(boards func(yield func(Board) bool)) Board {
	for b := range boards {
		return b
	}
	return nil
}

// collect is slices.Collect, but never nil.
func collect(boards func(yield func(Board) bool)) []Board {
	return slices.AppendSeq([]Board{}, boards)
}
