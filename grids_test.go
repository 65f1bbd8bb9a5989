package nqueens

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A grid is a puzzle from outside the project, with its known answer.
type grid struct {
	name     string
	puzzle   Puzzle
	solvable bool
}

// outsideGrids reads the folder that NQUEENS_PUZZLES names, and the answers in
// the .tsv file beside it. Without one there are none. docs/performance.md says
// where they come from.
func outsideGrids(tb testing.TB) (grids []grid) {
	folder := os.Getenv("NQUEENS_PUZZLES")
	if folder == "" {
		return nil
	}
	table, err := os.ReadFile(filepath.Clean(folder) + ".tsv")
	if err != nil {
		tb.Fatalf("NQUEENS_PUZZLES needs the answers beside its folder, as docs/contributing.md says: %v", err)
	}
	answers := strings.Split(strings.TrimSpace(string(table)), "\n")
	for _, answer := range answers[1:] {
		fields := strings.Fields(answer)
		text := must(os.ReadFile(filepath.Join(folder, fields[0])))
		grids = append(grids, grid{strings.TrimSuffix(fields[0], ".txt"), must(ParsePuzzle(string(text))), fields[1] == "solvable"})
	}
	check(tb, "grids with an answer", len(grids), len(must(os.ReadDir(folder))))
	return grids
}

func TestOutsideGrids(t *testing.T) {
	grids := outsideGrids(t)
	if grids == nil {
		t.Skip("NQUEENS_PUZZLES is not set")
	}
	for _, g := range grids {
		if testing.Short() && len(g.puzzle.Blocked) > 0 {
			continue
		}
		t.Run(g.name, func(t *testing.T) {
			checkFind(t, g.puzzle, g.solvable)
			if g.name == "nauck-1850" {
				check(t, "Count", must(g.puzzle.Count(t.Context())), 2)
			}
		})
	}
}

// benchOutsideGrids times Find on each grid, if there are any, with one worker.
func benchOutsideGrids(b *testing.B) {
	for _, g := range outsideGrids(b) {
		b.Run("grid="+g.name, func(b *testing.B) {
			for b.Loop() {
				checkFind(b, g.puzzle, g.solvable, Workers(1))
			}
		})
	}
}
