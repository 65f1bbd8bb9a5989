package refute

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/nqueens/nqueens/internal/geometry"
	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/puzzle/exact"
	"github.com/nqueens/nqueens/internal/puzzle/local"
	"github.com/nqueens/nqueens/internal/testkit"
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

// sides returns all open rows and all open columns.
func sides(given *conditions.Conditions) (rows, cols side) {
	return load(given, 1<<30, nil), load(given.Transposed(nil), 1<<30, nil)
}

func closed() <-chan struct{} {
	stop := make(chan struct{})
	close(stop)
	return stop
}

// Whatever is said of a puzzle of rectangles, triangles and colours must hold for all its solutions.
func FuzzRefutingKeepsEverySolution(f *testing.F) {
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
				if got.Unsolvable || slices.ContainsFunc(got.Rising, func(d int) bool { return !rising[d] }) ||
					slices.ContainsFunc(got.Falling, func(d int) bool { return !falling[d] }) {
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

func TestNeededDiagonals(t *testing.T) {
	const n = 70
	// Of a band's n+1 diagonals only the middle one can be left out, since row-col adds up to 0.
	got := Run(blocking(n, func(r, c int) bool { return max(r-c, c-r) > n/2 }), nil)
	if len(got.Falling) != n || slices.Contains(got.Falling, 0) || got.Rising != nil {
		t.Errorf("got %+v", got)
	}
}

func TestAHugePuzzleKeepsItsMostlyBlockedLines(t *testing.T) {
	const n, words = 100, 200 // two for each line
	given := blocking(n, func(r, c int) bool { return r == 7 && c > 5 || r == 9 && c > 90 || c == 2 && r > 50 })
	rows, cols := chooseRows(given, words-1, nil), chooseRows(given.Transposed(nil), 0, nil)
	if !slices.Equal(rows, []int{7}) || !slices.Equal(cols, []int{2}) {
		t.Errorf("got rows %v and columns %v", rows, cols)
	}
	if rows := chooseRows(given, words, nil); len(rows) != n {
		t.Errorf("with room for all, got rows %v", rows)
	}
}

func TestFewLinesAreTriedIfFewSquaresAreBlocked(t *testing.T) {
	const n, words = 100, 200 // two for each line
	closedRow := blocking(n, func(r, c int) bool { return r == 7 })
	for _, maxWords := range []int{words, words - 1} {
		if !run(closedRow, maxWords, nil).Unsolvable {
			t.Errorf("%d words: a closed row was missed", maxWords)
		}
	}
	twoClosedRows := blocking(n, func(r, c int) bool { return r < 2 }) // as many squares as all lines have words
	if !ByFewLines(closedRow, nil) || ByFewLines(twoClosedRows, nil) {
		t.Error("a few blocked squares were declined, or many were not")
	}
	if rows := chooseRows(blocking(n, func(r, c int) bool { return r < 5 && c < 20+r }), 0, nil); len(rows) != 5 {
		t.Errorf("with a word for each blocked square, got rows %v", rows)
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
			if got := run(given, words, closed()); got.Unsolvable {
				t.Errorf("n=%d, %d words: got %+v", given.N, words, got)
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
	for _, words := range []int{MaxSideWords, 0} {
		for delay, isStopped := time.Microsecond, true; isStopped; delay += delay / time.Duration(testkit.Pick(50, 4)) {
			stop := make(chan struct{})
			timer := time.AfterFunc(delay, func() { close(stop) })
			if got := run(puzzle, words, stop); got.Unsolvable {
				t.Fatalf("stopped after %v: got %+v", delay, got)
			}
			isStopped = !timer.Stop()
		}
	}
}

// A row with its queen needs no other square, however many are blocked.
func TestAFilledRowIsNotChosen(t *testing.T) {
	given := blocking(100, func(r, c int) bool { return r == 7 && c != 3 })
	if given.Place(7, 3); ByFewLines(given, nil) {
		t.Error("refuted")
	}
}

// contradict reports whether the tight lines of two sides do.
func contradict(rows, cols side) bool {
	return exact.Contradict(rows.n, rows.tightLines(inRow), cols.tightLines(inColumn), nil)
}

// With so many tight lines, the search runs out of queens on some of these puzzles.
func TestTightLinesKeepAPlantedSolution(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for seed := range uint64(testkit.Pick(200, 6)) {
		rng, n := rand.New(rand.NewPCG(seed, 0)), 30+int(seed%6)*8
		solution := someSolution(rng, n)
		rows, cols := sides(blocking(n, func(r, c int) bool { return c != solution[r] && rng.IntN(n) >= 5 }))
		if contradict(rows, cols) {
			t.Errorf("seed %d: a solvable puzzle was refuted", seed)
		}
	}
}

// Three lines that make up a 3×3 board pass every matching.
func TestTightRowsAndColumnsContradict(t *testing.T) {
	testkit.FailAfterAMinute(t)
	n := MinTightRows
	rows := func(r, c int) bool { return r >= 70 && r < 73 && (c < 90 || c >= 93) }
	columns := func(r, c int) bool { return rows(c, r) }
	for name, blocked := range map[string]func(r, c int) bool{"rows": rows, "columns": columns} {
		if !Run(blocking(n, blocked), nil).Unsolvable {
			t.Errorf("the %s were not refuted", name)
		}
	}
}

// Each row has its queen's square, and those that the queen of the next row attacks. Only the last
// row is forced at first, and the others follow one by one.
func TestAChainOfForcedQueensIsFollowed(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, n := range []int{8, 65, 200} {
		solution := someSolution(rand.New(rand.NewPCG(1, 0)), n)
		for _, lost := range []int{-1, 0, n / 2} {
			rows, _ := sides(blocking(n, func(r, c int) bool {
				isAttacked := r+1 < n && geometry.Attacks(square{r, c}, square{r + 1, solution[r+1]})
				return !isAttacked && (c != solution[r] || r == lost)
			}))
			if possible := !contradict(rows, side{}); possible != (lost < 0) {
				t.Errorf("%v without the square of row %d: possible is %v", solution, lost, possible)
			}
		}
	}
}

func TestARowAndAColumnShareAQueenOrContradict(t *testing.T) {
	for crossing, want := range map[int]bool{9: true, 20: false, 21: true} {
		rows, cols := sides(blocking(40, func(r, c int) bool {
			return r == 9 && c != 1 || crossing == 9 && c == 1 && r != 9 || crossing != 9 && c == 12 && r != crossing
		}))
		if got := !contradict(rows, cols); got != want {
			t.Errorf("with the column's queen in row %d: got %v", crossing, got)
		}
	}
}

// A stop can end the matchings before they have refuted a closed line.
func TestAClosedLineIsNotSearched(t *testing.T) {
	rows, _ := sides(blocking(40, func(r, c int) bool { return r == 7 || r == 9 && c > 15 || r == 11 && c > 16 }))
	if tight := rows.tightLines(inRow); len(tight) != 1 || tight[0][0].Row != 9 {
		t.Errorf("got %v", tight)
	}
}
