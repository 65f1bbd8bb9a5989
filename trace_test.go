package nqueens

import (
	"fmt"
	"slices"
	"testing"
)

func TestTraceSpelledOut(t *testing.T) {
	for n, want := range []string{
		"[{solved {0 0}}]",
		"[{place {0 0}} {solved {0 0}} {remove {0 0}}]",
		"[{place {0 0}} {reject {1 0}} {reject {1 1}} {remove {0 0}} {place {0 1}} {reject {1 0}} {reject {1 1}} {remove {0 1}}]",
	} {
		check(t, "steps", fmt.Sprint(slices.Collect(Trace(n))), want)
	}
	check(t, "an unknown kind", StepKind(-1).String(), "StepKind(-1)")
	check(t, "the first unknown kind", (StepSolved + 1).String(), "StepKind(4)")
}

func TestTraceReplays(t *testing.T) {
	var queens Board
	var boards []Board
	counts := map[StepKind]int{}
	for step := range Trace(8) {
		counts[step.Kind]++
		switch last := len(queens) - 1; step.Kind {
		case StepPlace:
			queens = append(queens, step.Square.Col)
		case StepRemove:
			check(t, "removed", step.Square, Square{last, queens[last]})
			queens = queens[:last]
		case StepSolved:
			check(t, "solved", step.Square, Square{last, queens[last]})
			boards = append(boards, slices.Clone(queens))
		}
	}
	check(t, "boards", boards, naive(8, nil))
	// The 8×8 search tree is known to have 2,056 placements, out of 15,720 squares tried.
	check(t, "steps", counts, map[StepKind]int{StepPlace: 2056, StepRemove: 2056, StepReject: 15720 - 2056, StepSolved: 92})
}
