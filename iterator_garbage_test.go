package nqueens_test

import (
	"context"
	"iter"
	"testing"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/internal/testkit"
)

// These loops keep no board, so they must allocate none. That rests on Go's inlining, which
// a small change to an iterator can undo. They are in the external package, as a user's loops are.

func loopOverAll(n, limit int) (boards int) {
	for b := range nqueens.All(n) {
		if boards += len(b) / n; boards == limit {
			break
		}
	}
	return boards
}

func loopOverFrom(n int) (boards int) {
	for b := range nqueens.From(n, nqueens.Board{3}) {
		boards += len(b) / n
	}
	return boards
}

func loopOverUnique(n int) (boards int) {
	for b := range nqueens.Unique(n) {
		boards += len(b) / n
	}
	return boards
}

func loopOverPuzzleAll(p nqueens.Puzzle) (boards int) {
	for b := range p.All(context.Background(), nqueens.Workers(1)) {
		boards += len(b) / p.N
	}
	return boards
}

func loopOverPuzzleFrom(p nqueens.Puzzle) (boards int) {
	for b := range p.From(context.Background(), nqueens.Board{3}) {
		boards += len(b) / p.N
	}
	return boards
}

func loopOverUnordered(n int) (boards int) {
	for p := range nqueens.Unordered(n) {
		if p.Board()[1] == p.Columns()[1] {
			boards++
		}
	}
	return boards
}

// Go inlines this function, and then nothing in its loop.
func sumOfPart(part iter.Seq[nqueens.Packed]) (boards int) {
	for p := range part {
		boards += min(1, 1+p.Column(3))
	}
	return boards
}

//go:noinline
func columnsOfPart(part iter.Seq[nqueens.Packed]) (boards int) {
	for p := range part {
		boards += min(1, 1+p.Columns()[3])
	}
	return boards
}

func TestALoopThatKeepsNothingMakesNoGarbage(t *testing.T) {
	testkit.NeedsPools(t)
	if testing.CoverMode() != "" {
		t.Skip("the counters of coverage make functions too large to inline")
	}
	blocked := nqueens.Puzzle{N: 12, Blocked: []nqueens.Square{{Row: 3, Col: 3}}}
	for name, loop := range map[string]func() (boards int){
		"All, 8 rows":           func() int { return loopOverAll(8, -1) },
		"All, 12 rows":          func() int { return loopOverAll(12, -1) },
		"All, 17 rows":          func() int { return loopOverAll(17, 5000) },
		"From":                  func() int { return loopOverFrom(12) },
		"Unique":                func() int { return loopOverUnique(12) },
		"Puzzle.All":            func() int { return loopOverPuzzleAll(blocked) },
		"Puzzle.All, empty":     func() int { return loopOverPuzzleAll(nqueens.Puzzle{N: 12}) },
		"Puzzle.From":           func() int { return loopOverPuzzleFrom(blocked) },
		"Unordered, by walk":    func() int { return loopOverUnordered(12) },
		"Unordered, by colours": func() int { return loopOverUnordered(14) },
		"Split, by Column":      func() int { return sumOfPart(nqueens.Split(13, 2)[0]) },
		"Split, by Columns":     func() int { return columnsOfPart(nqueens.Split(13, 2)[0]) },
	} {
		var boards int
		allocations := testing.AllocsPerRun(3, func() { boards = loop() })
		if boards == 0 || allocations > float64(boards)/20 {
			t.Errorf("%s: %v allocations for %d boards", name, allocations, boards)
		}
	}
}
