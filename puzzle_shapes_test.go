package nqueens

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/testkit"
)

// shaped returns the puzzle with the squares blocked that a test picks.
func shaped(n int, blocked func(row, col int) bool) Puzzle {
	p := Puzzle{N: n}
	for row := range n {
		for col := range n {
			if blocked(row, col) {
				p.Blocked = append(p.Blocked, Square{row, col})
			}
		}
	}
	return p
}

// partOf returns the puzzle with some of the queens of a board placed.
func partOf(b Board, placed func(row int) bool) Puzzle {
	p := Puzzle{N: len(b)}
	for row, col := range b {
		if placed(row) {
			p.Queens = append(p.Queens, Square{row, col})
		}
	}
	return p
}

func distance(a, b int) int { return max(a-b, b-a) }

// families are puzzles as people draw them. The sizes are multiples of 12.
var families = []struct {
	name     string
	solvable bool
	puzzle   func(n int) Puzzle
}{
	{"crowded", false, func(n int) Puzzle { return shaped(n, func(r, c int) bool { return r < n/2 && c >= n/2-1 }) }},
	{"quadrant", false, func(n int) Puzzle { return shaped(n, func(r, c int) bool { return r < n/2 && c < n/2 }) }},
	{"colour", false, func(n int) Puzzle { return shaped(n, func(r, c int) bool { return (r+c)%2 == 1 }) }},
	{"odd-colour", false, func(n int) Puzzle { return shaped(n+1, func(r, c int) bool { return (r+c)%2 == 1 }) }},
	{"thin-frame", false, func(n int) Puzzle {
		return shaped(n, func(r, c int) bool { return 5*max(distance(2*r, n-1), distance(2*c, n-1)) < 3*n })
	}},
	{"thin-band", false, func(n int) Puzzle { return shaped(n, func(r, c int) bool { return distance(r, c) >= n/2 }) }},
	{"triangle", false, func(n int) Puzzle { return shaped(n, func(r, c int) bool { return c > r+n/4 }) }},
	{"diamond", false, func(n int) Puzzle {
		return shaped(n, func(r, c int) bool { return max(distance(r, c), distance(r+c, n-1)) > n/2+n/24 })
	}},
	{"frame", true, func(n int) Puzzle {
		return shaped(n, func(r, c int) bool { return 3*max(distance(2*r, n-1), distance(2*c, n-1)) < n })
	}},
	{"corner", true, func(n int) Puzzle { return shaped(n, func(r, c int) bool { return r < n/3 && c < n/3 }) }},
	{"cut-corner", true, func(n int) Puzzle { return shaped(n, func(r, c int) bool { return c > r+n/2 }) }},
	{"wide-band", true, func(n int) Puzzle { return shaped(n, func(r, c int) bool { return distance(r, c) > n/2+n/12 }) }},
	{"band", true, func(n int) Puzzle { return shaped(n, func(r, c int) bool { return distance(r, c) > n/2 }) }},
	{"half-of-One", true, func(n int) Puzzle { return partOf(must(One(n)), func(r int) bool { return r < n/2 }) }},
	{"third-of-One", true, func(n int) Puzzle { return partOf(must(One(n)), func(r int) bool { return r%3 == 0 }) }},
}

func TestShapes(t *testing.T) {
	for _, f := range families {
		for _, n := range []int{24, 60, 204, 1200}[:testkit.Pick(4, 2)] {
			if f.solvable && n > 204 && f.name != "half-of-One" {
				continue
			}
			t.Run(fmt.Sprint(f.name, "/n=", n), func(t *testing.T) {
				p := f.puzzle(n)
				if checkFind(t, p, f.solvable); !f.solvable && n <= 1024 {
					check(t, "Count", must(p.Count(testkit.Deadline(t))), 0)
					check(t, "All", must(listed(p.All(testkit.Deadline(t)), noLimit)), []Board{})
				}
			})
		}
	}
}

// drawn returns a puzzle with a few shapes blocked, each of them anywhere.
func drawn(rng *rand.Rand, n int) Puzzle {
	var shapes []func(r, c int) bool
	for range 1 + rng.IntN(3) {
		// A shape is a stretch of each of two kinds of line, or what lies outside of that.
		var stretches [2]func(r, c int) bool
		for i := range stretches {
			kind, from, length, step := rng.IntN(4), rng.IntN(n)-n/4, 1+rng.IntN(n), 1+rng.IntN(8)/7
			stretches[i] = func(r, c int) bool {
				at := [...]int{r, c, (r + c) / 2, (r - c + n) / 2}[kind]
				return from <= at && at < from+length && (r+c)%step == 0
			}
		}
		outside := rng.IntN(8) == 0
		shapes = append(shapes, func(r, c int) bool { return (stretches[0](r, c) && stretches[1](r, c)) != outside })
	}
	return shaped(n, func(r, c int) bool {
		return slices.ContainsFunc(shapes, func(has func(r, c int) bool) bool { return has(r, c) })
	})
}

func FuzzShapes(f *testing.F) {
	for seed := range uint64(testkit.Pick(200, 30)) {
		f.Add(seed, someThresholds(seed))
	}
	f.Fuzz(func(t *testing.T, seed uint64, thresholds uint16) {
		lowerThresholds(t, thresholds)
		rng := rand.New(rand.NewPCG(seed, 0))
		checkAgainstNaive(t, drawn(rng, 4+rng.IntN(7)))
	})
}

// pricedShapes have no solution, which counting does not prove. Each has its least size here.
var pricedShapes = []struct {
	name    string
	n       int
	blocked func(n, r, c int) bool
}{
	{"odd squares", 31, func(n, r, c int) bool { return r%2 == 1 && c%2 == 1 }},
	{"tiles", 100, func(n, r, c int) bool { return (r/2+c/2)%2 == 1 }},
	{"lattice", 31, func(n, r, c int) bool { return (r+c)%4 == 0 || (r-c)%4 == 0 }},
	{"large corner", 64, func(n, r, c int) bool { return r < n/2-1 && c < n/2-1 }},
	{"disc", 32, func(n, r, c int) bool { return 1024*((2*r-n+1)*(2*r-n+1)+(2*c-n+1)*(2*c-n+1)) < 433*n*n }},
}

// Without prices, each of these calls outlasts the tests.
func TestPricesRefuteShapes(t *testing.T) {
	for _, shape := range pricedShapes {
		for _, flipped := range []bool{false, true} {
			p := shaped(shape.n, func(r, c int) bool {
				if flipped {
					r = shape.n - 1 - r
				}
				return shape.blocked(shape.n, r, c)
			})
			checkFind(t, p, false)
			check(t, "Count", must(p.Count(testkit.Deadline(t))), 0)
			check(t, "All", must(listed(p.All(testkit.Deadline(t)), noLimit)), []Board{})
			if p.N <= MaxAll {
				check(t, "From", must(listed(p.From(testkit.Deadline(t), nil), noLimit)), []Board{})
			}
		}
	}
}

// Exact search alone finds no board of these in the tests' time.
func TestAllStartsAsFindDoes(t *testing.T) {
	for _, p := range []Puzzle{
		shaped(40, func(r, c int) bool { return distance(r, c) > 20 }),
		shaped(100, func(r, c int) bool { return 25 <= min(r, c) && max(r, c) < 75 }),
	}[:testkit.Pick(2, 1)] {
		first := listWith(t, p, kernel.Best(), 1, 1)
		check(t, "fault", solves(first[0], p), nil)
		check(t, "on workers", listWith(t, p, kernel.Go, 3, 1), first)
	}
}

// No 2×2 or 3×3 board has a solution, but only a search shows that.
func TestAFewTightLinesContradict(t *testing.T) {
	for _, n := range []int{200, 3600, 20_000}[:testkit.Pick(3, 2)] {
		for size := 2; size <= 4; size++ {
			for _, square := range []func(line, i int) Square{func(r, c int) Square { return Square{r, c} }, func(c, r int) Square { return Square{r, c} }} {
				p := Puzzle{N: n}
				for line := range size {
					p.Blocked = append(p.Blocked, blockedBut(n, func(i int) Square { return square(70+line, i) }, []int{130, 131, 132, 133}[:size]...)...)
				}
				// A plain search would try every choice for these lines first.
				for line := range 30 {
					p.Blocked = append(p.Blocked, blockedBut(n, func(i int) Square { return square(line, i) }, 3*line+1, n-1-2*line)...)
				}
				checkFind(t, p, size == 4, Workers(1))
			}
		}
	}
}
