package nqueens

import (
	"errors"
	"fmt"
	"math"
	"testing"
)

func TestSizeLimits(t *testing.T) {
	for _, test := range []struct {
		name    string
		limit   int
		instead string
		call    func(n int) error
	}{
		{"Solve", MaxSolve, "use All", func(n int) error { return errorOf(Solve(n)) }},
		{"All", MaxAll, "use One", func(n int) error { return panicOf(func() { All(n) }) }},
		{"From", MaxAll, "use One", func(n int) error { return panicOf(func() { From(n, nil) }) }},
		{"NewIndex", MaxIndex, "use From", func(n int) error { return errorOf(NewIndex(t.Context(), n)) }},
		{"Visit", MaxVisit, "use All", func(n int) error { return Visit(t.Context(), n, nil) }},
		{"Unique", MaxAll, "use One", func(n int) error { return panicOf(func() { Unique(n) }) }},
		{"Trace", MaxAll, "use One", func(n int) error { return panicOf(func() { Trace(n) }) }},
		{"NewBitboard", 64, "use One", func(n int) error { return errorOf(NewBitboard(n)) }},
		{"Count", MaxCount, "use One", func(n int) error { return errorOf(Count(t.Context(), n)) }},
		{"CountUnique", MaxCount, "use One", func(n int) error { return errorOf(CountUnique(t.Context(), n)) }},
		{"Shard", MaxShard, "use One", func(n int) error { return errorOf(Shard{N: n, Of: 1}.Count(t.Context())) }},
		{"Random", MaxSize, "", func(n int) error { return errorOf(Random(n, nil)) }},
		{"Puzzle", MaxSize, "", func(n int) error { return errorOf(Puzzle{N: n}.Find(t.Context())) }},
		{"One", MaxSize, "", func(n int) error { return errorOf(One(n)) }},
	} {
		for _, n := range []int{math.MinInt, -1, test.limit + 1, math.MaxInt} {
			err := test.call(n)
			if !errors.Is(err, ErrSize) {
				t.Fatalf("%s(%d): got %v, want ErrSize", test.name, n, err)
			}
			checkMentions(t, err, test.name, fmt.Sprintf("0 to %d, not %d", test.limit, n))
			if n > 0 {
				checkMentions(t, err, test.instead)
			}
		}
	}
}
