package nqueens

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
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
		for _, n := range []int{24, 60, 204, 1200}[:pick(4, 2)] {
			if f.solvable && n > 204 && f.name != "half-of-One" {
				continue
			}
			t.Run(fmt.Sprint(f.name, "/n=", n), func(t *testing.T) {
				p := f.puzzle(n)
				if checkFind(t, p, f.solvable); !f.solvable && n <= 1024 {
					check(t, "Count", must(p.Count(t.Context())), 0)
					check(t, "All", must(listed(p.All(t.Context()), noLimit)), []Board{})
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

// These boards are too small to be narrowed, so package narrow has a like test of its own.
func FuzzShapes(f *testing.F) {
	for seed := range uint64(pick(100, 20)) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		rng := rand.New(rand.NewPCG(seed, 0))
		checkAgainstNaive(t, drawn(rng, 4+rng.IntN(7)))
	})
}
