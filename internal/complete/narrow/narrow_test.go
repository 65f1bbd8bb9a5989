package narrow

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/nqueens/nqueens/internal/complete/conditions"
	"github.com/nqueens/nqueens/internal/complete/local"
	"github.com/nqueens/nqueens/internal/complete/testkit"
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

// someSolution returns a random solution of the n×n board.
func someSolution(rng *rand.Rand, n int) []int {
	search := local.New(conditions.New(n), *rand.NewPCG(rng.Uint64(), 0), nil)
	if search.Repair(1<<24) != local.Solved {
		panic("local search found no solution of an empty board")
	}
	return search.Board
}

// loaded returns the grid of all open lines, before any proof.
func loaded(given *conditions.Conditions, stop <-chan struct{}) *grid {
	g := &grid{given: given, stop: stop}
	g.rows.fill(slices.Collect(given.OpenRows()), given.N, stop, given.OpenAcross)
	g.loadColumns(slices.Collect(given.OpenCols()))
	return g
}

func closed() <-chan struct{} {
	stop := make(chan struct{})
	close(stop)
	return stop
}

// Whatever is said of a puzzle of rectangles, triangles and colours must hold for all its solutions.
func FuzzNarrowingKeepsEverySolution(f *testing.F) {
	for seed := range uint64(testkit.Pick(30, 10)) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		testkit.FailAfterAMinute(t)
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
	testkit.FailAfterAMinute(t)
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
	testkit.FailAfterAMinute(t)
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

func TestOnlyTheFewLinesOfAHugePuzzleAreLoaded(t *testing.T) {
	testkit.FailAfterAMinute(t)
	const n, words = 100, 200 // two for each line
	closedRow := blocking(n, func(r, c int) bool { return r == 7 })
	for _, maxWords := range []int{words, words - 1} {
		testkit.Change(t, &MaxSideWords, maxWords)
		if IsHuge(closedRow) != (maxWords < words) || !Run(closedRow, nil).Unsolvable {
			t.Errorf("%d words: huge is %v, or a closed row was missed", maxWords, IsHuge(closedRow))
		}
	}
	twoClosedRows := blocking(n, func(r, c int) bool { return r < 2 }) // as many squares as all lines have words
	if !RefutesByFewLines(closedRow, nil) || RefutesByFewLines(twoClosedRows, nil) {
		t.Error("a few blocked squares were declined, or many were not")
	}
	g := grid{given: blocking(n, func(r, c int) bool { return r < 5 && c < 20+r })}
	if rows, _ := g.chooseLines(0); len(rows) != 5 {
		t.Errorf("with a word for each blocked square, got rows %v", rows)
	}
}

// The rows fit until column 20 gets its queen. That leaves twenty of them nineteen rising diagonals.
func TestRowsAreMatchedAgainAfterAColumnForcesAQueen(t *testing.T) {
	testkit.FailAfterAMinute(t)
	const n = 70
	given := blocking(n, func(r, c int) bool {
		isCrowded := r >= 30 && r < 50
		return c == 20 && r != 60 || isCrowded && (r+c < 61 || r+c > 80)
	})
	if !Run(given, nil).Unsolvable {
		t.Error("not refuted")
	}
}

func TestAStoppedRunProvesNothing(t *testing.T) {
	testkit.Change(t, &MinSquares, 0)
	for _, words := range []int{MaxSideWords, 0} {
		for _, given := range []*conditions.Conditions{
			conditions.New(32),
			blocking(32, func(r, c int) bool { return r < 16 && c < 16 }),
			blocking(100, func(r, c int) bool { return r < 50 && c < 99 }),
		} {
			if got := run(given, words, closed()); got.Forced != nil || got.Unsolvable {
				t.Errorf("n=%d, %d words: got %+v", given.N, words, got)
			}
		}
	}
}

func TestColumnsLoadNothingOnceStopped(t *testing.T) {
	g := grid{given: conditions.New(8), stop: closed(), Result: Result{Forced: []square{{1, 1}}}}
	if g.loadColumns([]int{0, 1, 2}); !slices.Equal(g.cols.counts, []int{0, 0, 0}) {
		t.Errorf("the columns have %v squares", g.cols.counts)
	}
}

// Each row has its queen's square, and those that the queen of the next row attacks. Only the last
// row is forced at first, and the others follow one by one.
func TestForcedQueensAloneSolveAChain(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, n := range []int{8, 64, 65, 130} {
		solution := someSolution(rand.New(rand.NewPCG(1, 0)), n)
		for _, lost := range []int{-1, 0} {
			g := loaded(blocking(n, func(r, c int) bool {
				isAttacked := r+1 < n && conditions.Attacks(square{r, c}, square{r + 1, solution[r+1]})
				return !isAttacked && (c != solution[r] || r == lost)
			}), nil)
			possible := g.placeForced()
			isWrong := func(s square) bool { return solution[s.Row] != s.Col }
			if possible != (lost < 0) || possible && (len(g.Forced) != n || slices.ContainsFunc(g.Forced, isWrong)) {
				t.Errorf("%v without the square of row %d: got %v and %v", solution, lost, possible, g.Forced)
			}
		}
	}
}

// A side that is only partly loaded has lines that seem to have no square.
func TestAStopAtAnyMomentRefutesNothing(t *testing.T) {
	testkit.FailAfterAMinute(t)
	const n = 140
	rng := rand.New(rand.NewPCG(1, 0))
	solution := someSolution(rng, n)
	puzzle := blocking(n, func(r, c int) bool { return c != solution[r] && (r < 3 || c < 3 || rng.IntN(2) == 0) })
	isWrong := func(s square) bool { return solution[s.Row] != s.Col }
	for _, words := range []int{MaxSideWords, 0} {
		for delay, isStopped := time.Microsecond, true; isStopped; delay += delay / time.Duration(testkit.Pick(50, 4)) {
			stop := make(chan struct{})
			timer := time.AfterFunc(delay, func() { close(stop) })
			if got := run(puzzle, words, stop); got.Unsolvable || slices.ContainsFunc(got.Forced, isWrong) {
				t.Fatalf("stopped after %v: got %+v", delay, got)
			}
			isStopped = !timer.Stop()
		}
	}
}
