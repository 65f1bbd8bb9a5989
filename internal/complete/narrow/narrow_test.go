package narrow

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/complete/conditions"
)

// solutions is a plain search that shares no code with the package.
func solutions(n int, open func(row, col int) bool) (all [][]int) {
	var extend func(top []int)
	extend = func(top []int) {
		if len(top) == n {
			all = append(all, slices.Clone(top))
			return
		}
		for col := range n {
			safe := open(len(top), col)
			for row, c := range top {
				safe = safe && c != col && c-col != len(top)-row && col-c != len(top)-row
			}
			if safe {
				extend(append(top, col))
			}
		}
	}
	extend(nil)
	return all
}

func blocking(n int, blocked func(row, col int) bool) *conditions.Conditions {
	given := conditions.New(n)
	for i := range n * n {
		if blocked(i/n, i%n) {
			given.Block(i/n, i%n)
		}
	}
	return given
}

// Whatever is said of a puzzle of rectangles, triangles and colours must hold for all its solutions.
func FuzzNarrowingKeepsEverySolution(f *testing.F) {
	for seed := range uint64(30) {
		if seed < 10 || os.Getenv("NQUEENS_LONG") != "" {
			f.Add(seed)
		}
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		defer func(a, b, c int) { MinSquares, MinTightRows, MaxSideWords = a, b, c }(MinSquares, MinTightRows, MaxSideWords)
		rng := rand.New(rand.NewPCG(seed, 0))
		for range 100 {
			n := 4 + rng.IntN(6)
			var shapes [][5]int
			for range 1 + rng.IntN(4) {
				shapes = append(shapes, [5]int{rng.IntN(n), rng.IntN(n), rng.IntN(n), rng.IntN(n), rng.IntN(6)})
			}
			blocked := func(r, c int) bool {
				return slices.ContainsFunc(shapes, func(s [5]int) bool {
					box := (r-s[0]+n)%n <= s[1] && (c-s[2]+n)%n <= s[3]
					return [...]bool{box, box && (r+c)%2 == 0, r-c > s[0]+n/3, c-r > s[0]+n/3, r+c < s[0], r+c > n+s[0]}[s[4]]
				})
			}
			given, queen := blocking(n, blocked), square{rng.IntN(3 * n), rng.IntN(n)}
			if queen.Row >= n || blocked(queen.Row, queen.Col) || !given.Place(queen.Row, queen.Col) {
				queen.Row = -1
			}
			want := solutions(n, func(r, c int) bool { return !blocked(r, c) && (r != queen.Row || c == queen.Col) })
			// Small boards have all their lines in a few words, unless a puzzle blocks next to nothing.
			MinSquares, MinTightRows, MaxSideWords = 0, 0, rng.IntN(2*n)
			got := Run(given, nil)
			for _, board := range want {
				rising, falling := map[int]bool{}, map[int]bool{}
				for row, col := range board {
					rising[row+col], falling[row-col] = true, true
				}
				if got.Unsolvable || slices.ContainsFunc(got.Forced, func(s square) bool { return board[s.Row] != s.Col }) ||
					slices.ContainsFunc(got.Rising, func(d int) bool { return !rising[d] }) || slices.ContainsFunc(got.Falling, func(d int) bool { return !falling[d] }) {
					t.Fatalf("n=%d, %v: %+v does not hold for %v", n, shapes, got, board)
				}
			}
		}
	})
}

func TestShapesAreRefutedInEveryPlacing(t *testing.T) {
	for _, n := range []int{32, 70, 130} {
		for name, blocked := range map[string]func(r, c int) bool{
			"crowded rows":     func(r, c int) bool { return r%2 == 0 && c >= n/2-1 },
			"quadrant":         func(r, c int) bool { return r < n/2 && c < n/2 },
			"colour":           func(r, c int) bool { return (r+c)%2 == 0 },
			"crowded diagonal": func(r, c int) bool { return r >= 8 && r < 16 && (r+c < 20 || r+c > 26) },
			"triangle":         func(r, c int) bool { return c-r > n/2-2 },
			"diamond":          func(r, c int) bool { return max(r-c, c-r, r+c-n+1, n-1-r-c) > n/2+1 },
		} {
			for symmetry := range 8 {
				given := blocking(n, func(r, c int) bool {
					r, c = [...]int{r, n - 1 - r}[symmetry&1], [...]int{c, n - 1 - c}[symmetry>>1&1]
					return symmetry < 4 && blocked(r, c) || symmetry >= 4 && blocked(c, r)
				})
				if !Run(given, nil).Unsolvable {
					t.Errorf("%s, n=%d, symmetry %d: not refuted", name, n, symmetry)
				}
			}
		}
	}
}

func TestForcedQueensAndNeededDiagonals(t *testing.T) {
	const n = 70
	// Row 3 has one square, which leaves column 20 one of its two.
	got := Run(blocking(n, func(r, c int) bool { return r == 3 && c != 10 || c == 20 && r != 13 && r != 66 }), nil)
	if want := []square{{3, 10}, {66, 20}}; !slices.Equal(got.Forced, want) {
		t.Errorf("got %+v, want the queens %v", got, want)
	}
	// Of a band's n+1 diagonals only the middle one can be left out, since row-col adds up to 0.
	got = Run(blocking(n, func(r, c int) bool { return max(r-c, c-r) > n/2 }), nil)
	if len(got.Falling) != n || slices.Contains(got.Falling, 0) || got.Rising != nil {
		t.Errorf("got %+v", got)
	}
}

func TestAHugePuzzleKeepsItsMostlyBlockedLines(t *testing.T) {
	g := grid{given: blocking(100, func(r, c int) bool { return r == 7 && c > 5 || r == 9 && c > 90 || c == 2 && r > 50 })}
	if rows, cols := g.chooseLines(20); !slices.Equal(rows, []int{7}) || !slices.Equal(cols, []int{2}) {
		t.Errorf("got rows %v and columns %v", rows, cols)
	}
}

func TestAStoppedRunProvesNothing(t *testing.T) {
	stop := make(chan struct{})
	close(stop)
	if got := Run(blocking(32, func(r, c int) bool { return r < 16 && c < 16 }), stop); got.Forced != nil || got.Unsolvable {
		t.Errorf("got %+v", got)
	}
}

func TestColumnsLoadNothingOnceStopped(t *testing.T) {
	stop := make(chan struct{})
	close(stop)
	g := grid{given: conditions.New(8), stop: stop, Result: Result{Forced: []square{{1, 1}}}}
	if g.loadColumns([]int{0, 1, 2}); !slices.Equal(g.cols.counts, []int{0, 0, 0}) {
		t.Errorf("the columns have %v squares", g.cols.counts)
	}
}
