package nqueens

import (
	"iter"
	"slices"

	"github.com/nqueens/nqueens/internal/kernel"
)

// All returns an iterator over the solutions of the n×n board, in lexicographic
// order of their columns. It searches only as the loop asks for more, starts no
// goroutine and holds under a megabyte.
//
// Each board is the caller's to keep. A loop that keeps none makes no garbage if it is written as
// "for board := range nqueens.All(n)", where Go can inline the iterator. Go cannot do that, and allocates each
// board, if the iterator comes from a parameter or a field, goes through [iter.Pull], or is ranged over inside
// the body of another iterator's loop. The way round is to pass n, and to put the loop in a function of its own,
// marked //go:noinline. The other iterators over Boards have the same limit.
//
// All panics with [ErrSize] unless n is from 0 to [MaxAll]. For a size that is
// not trusted, a search that can be cancelled, or more cores, use [Puzzle.All]. Its loop needs both variables,
// since an error comes with a nil board:
//
//	for board, err := range (nqueens.Puzzle{N: n}).All(ctx) {
//		if err != nil {
//			return err
//		}
//		fmt.Println(board)
//	}
func All(n int) iter.Seq[Board] { return allSequence(n).boards() }

// From is like [All], but begins at the first solution that is not less than start, and spends no time on
// the earlier ones. Boards are compared as by [slices.Compare], so start may be a solution, the first rows
// of one, nil, or any other numbers at all.
//
// On a large board, finding the first solution after start may take seconds, and that search cannot be
// cancelled. From panics with [ErrSize] unless n is from 0 to [MaxAll]. If the size or the start comes from
// untrusted input, use [Puzzle.From].
func From(n int, start Board) iter.Seq[Board] { return fromSequence(n, start).boards() }

// Unique is like [All], but of each group of solutions that are rotations or reflections of each other, it
// yields only the one that comes first in the order of All. It panics with [ErrSize] unless n is from 0 to
// [MaxAll].
func Unique(n int) iter.Seq[Board] { return uniqueSequence(n).boards() }

// A sequence is the solutions that All, From or Unique yields.
type sequence struct {
	kind   kernel.Kind
	n      int
	start  Board
	unique bool
}

// These three constructors are kept out of line, so that All, From and Unique stay small enough for Go to
// inline. The comment on copying says why that matters.

//go:noinline
func allSequence(n int) sequence {
	mustHaveSize("All", n, MaxAll, adviceForLarge)
	return sequence{kind: kernel.Best(), n: n}
}

//go:noinline
func fromSequence(n int, start Board) sequence {
	mustHaveSize("From", n, MaxAll, adviceForLarge)
	return sequence{kind: kernel.Best(), n: n, start: slices.Clone(start)}
}

//go:noinline
func uniqueSequence(n int) sequence {
	mustHaveSize("Unique", n, MaxAll, adviceForLarge)
	return sequence{kind: kernel.Best(), n: n, unique: true}
}

// boards must stay small enough for Go to inline it, and its callers, in the user's loop. See copying.
func (s sequence) boards() iter.Seq[Board] {
	return func(yield func(Board) bool) {
		s.lend(copying(yield))
	}
}

// A borrower is lent one solution after another, and returns whether it wants more.
// It must not change a board or keep it: the search reuses that memory.
type borrower = func(lent []int) bool

// copying returns a borrower that yields a copy of each board. Every iterator over Boards goes through it.
//
// Once Go has inlined this function into the user's loop, it can see whether the loop keeps the copy, and
// if not, it puts the copy on the stack. Go does that only for memory of a constant size. So the copies are
// arrays of fixed sizes, and the searches lend boards with a capacity of MaxAll, enough to copy any of
// those arrays from. Where Go does not inline, the copy goes on the heap, which is slower but still
// correct.
func copying(yield func(Board) bool) borrower {
	return func(lent []int) bool {
		var board Board
		n := len(lent)
		switch {
		case n > MaxAll || cap(lent) < MaxAll:
			board = make(Board, n)
			copy(board, lent)
		case n <= 8:
			room := [8]int(lent[:8])
			board = room[:]
		case n <= 16:
			room := [16]int(lent[:16])
			board = room[:]
		default:
			room := [MaxAll]int(lent[:MaxAll])
			board = room[:]
		}
		return yield(board[:n:n])
	}
}
