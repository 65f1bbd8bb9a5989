package nqueens

import (
	"errors"
	"fmt"
	"io"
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
		{"Unordered", MaxUnordered, "use All", func(n int) error { return panicOf(func() { Unordered(n) }) }},
		{"Split", MaxUnordered, "use All", func(n int) error { return panicOf(func() { Split(n, 2) }) }},
		{"Unique", MaxAll, "use One", func(n int) error { return panicOf(func() { Unique(n) }) }},
		{"Trace", MaxAll, "use One", func(n int) error { return panicOf(func() { Trace(n) }) }},
		{"NewBitboard", 64, "use One", func(n int) error { return errorOf(NewBitboard(n)) }},
		{"Count", MaxCount, "use One", func(n int) error { return errorOf(Count(t.Context(), n)) }},
		{"CountUnique", MaxCount, "use One", func(n int) error { return errorOf(CountUnique(t.Context(), n)) }},
		{"Shard", MaxShard, "use One", func(n int) error { return errorOf(Shard{N: n, Of: 1}.Count(t.Context())) }},
		{"Random", MaxSize, "", func(n int) error { return errorOf(Random(n, nil)) }},
		{"Puzzle", MaxSize, "", func(n int) error { return errorOf(Puzzle{N: n}.Find(t.Context())) }},
		{"Puzzle.From", MaxAll, "use Puzzle.All", func(n int) error { return errorOf(listed(Puzzle{N: n}.From(t.Context(), nil), 1)) }},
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

func TestErrInvalid(t *testing.T) {
	x := must(NewIndex(t.Context(), 4))
	for want, errs := range map[bool][]error{
		true: {
			Board{0, 1}.Validate(), Board{2}.Validate(), Board{2}.WriteSVG(io.Discard), Puzzle{N: 1, Blocked: []Square{{1, 1}}}.WriteSVG(io.Discard),
			errorOf(x.Rank(Board{0})), errorOf(x.Rank(make(Board, 4))),
			errorOf(ParseBoard("?")), errorOf(ParseBoard("Q.\n..")), errorOf(ParsePuzzle("Q.\n.")),
			errorOf(Merge()),
		},
		false: {errorOf(Solve(-1)), Puzzle{N: -1}.Validate(), errorOf(One(2)), errorOf(x.At(2)), errorOf(new(Index).Rank(nil))},
	} {
		for _, err := range errs {
			if err == nil || errors.Is(err, ErrInvalid) != want {
				t.Errorf("%v: matches ErrInvalid is not %v", err, want)
			}
		}
	}
	if _, bare := (Board{0, 1}).Validate().(*ConflictError); !bare {
		t.Error("a conflict is wrapped")
	}
}
