package main

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/nqueens/nqueens"
)

// A job takes some milliseconds, and reports whether its answers were right.
// It may use only the API that the reference commit has.
type job struct {
	name string
	run  func() bool
}

func jobs() []job {
	ctx, one := context.Background(), nqueens.Workers(1)
	index := must(nqueens.NewIndex(ctx, 14))
	shard := nqueens.Shard{N: 23, Index: 77777, Of: 100_000, Scheme: 2}
	count := func(p nqueens.Puzzle, want uint64) func() bool {
		return func() bool { return must(p.Count(ctx, one)) == want }
	}
	corner, rng := []nqueens.Square{{}}, rand.New(rand.NewPCG(1, 2))
	tight := blocked(40, func(int, int) bool { return rng.Float64() < 0.83 })
	quadrant := blocked(400, func(row, col int) bool { return row < 200 && col < 200 })
	grid := strings.Join(must(nqueens.One(1000)).Rows(), "\n")
	return []job{
		{"Solve(8)", times(1000, func(int) bool { return len(must(nqueens.Solve(8))) == 92 })},
		{"Solve(12)", times(4, func(int) bool { return len(must(nqueens.Solve(12))) == 14200 })},
		{"All(13)", func() bool { return length(nqueens.All(13), -1) == 73712 }},
		{"Unique(13)", times(3, func(int) bool { return length(nqueens.Unique(13), -1) == 9233 })},
		{"first of All(8)", times(10_000, func(int) bool { return length(nqueens.All(8), 1) == 1 })},
		{"first of All(20)", times(30, func(int) bool { return length(nqueens.All(20), 1) == 1 })},
		{"pages of From(16)", times(15*16, func(i int) bool { return length(nqueens.From(16, nqueens.Board{i / 16, i % 16}), 20) == 20 })},
		{"NewIndex(13)", times(2, func(int) bool { return must(nqueens.NewIndex(ctx, 13, one)).Len() == 73712 })},
		{"At and Rank", times(1000, func(i int) bool { return must(index.Rank(must(index.At(uint64(365*i))))) == uint64(365*i) })},
		{"Count(12)", times(15, func(int) bool { return must(nqueens.Count(ctx, 12, one)) == 14200 })},
		{"Count(15)", func() bool { return must(nqueens.Count(ctx, 15, one)) == 2279184 }},
		{"a shard of 23", func() bool { return must(shard.Count(ctx, one)).Count == 218356564 }},
		{"Puzzle.Count, loose", count(nqueens.Puzzle{N: 14, Blocked: corner}, 365596-11892)},
		{"Puzzle.Count, a queen", times(4, func(int) bool { return count(nqueens.Puzzle{N: 14, Queens: corner}, 11892)() })},
		{"Find, tight", func() bool { return must(tight.Find(ctx, one)).Validate() == nil }},
		{"Find, a blocked quadrant", times(3, func(int) bool {
			_, err := quadrant.Find(ctx, one)
			return errors.Is(err, nqueens.ErrNoSolution)
		})},
		{"ParseBoard, a grid", func() bool { return len(must(nqueens.ParseBoard(grid))) == 1000 }},
		{"Random(200000)", func() bool { return len(must(nqueens.Random(200_000, rand.New(rand.NewPCG(1, 2))))) == 200_000 }},
	}
}

// times returns a job that calls f count times.
func times(count int, f func(i int) bool) func() bool {
	return func() bool {
		for i := range count {
			if !f(i) {
				return false
			}
		}
		return true
	}
}

// length counts boards, and stops at limit unless that is negative.
func length(boards iter.Seq[nqueens.Board], limit int) (count int) {
	for range boards {
		count++
		if count == limit {
			break
		}
	}
	return count
}

func blocked(n int, isBlocked func(row, col int) bool) nqueens.Puzzle {
	p := nqueens.Puzzle{N: n}
	for i := range n * n {
		if isBlocked(i/n, i%n) {
			p.Blocked = append(p.Blocked, nqueens.Square{Row: i / n, Col: i % n})
		}
	}
	return p
}
