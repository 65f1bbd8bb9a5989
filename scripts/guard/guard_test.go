// Package guard has the jobs that scripts/bench --check times, on today's code and on a reference commit.
package guard

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nqueens/nqueens"
)

func BenchmarkGuard(b *testing.B) {
	for _, job := range jobs() {
		b.Run(job.name, func(b *testing.B) {
			job.run() // fills the pools, and grows the heap
			runtime.GC()
			for b.Loop() {
				if !job.run() {
					b.Fatal("a wrong answer")
				}
			}
		})
	}
}

// A job takes some milliseconds, and reports whether its answers were right.
// It may use only the API that the reference commit has.
type job struct {
	name string
	run  func() bool
}

func jobs() []job {
	ctx, one := context.Background(), nqueens.Workers(1)
	index := sync.OnceValue(func() *nqueens.Index { return must(nqueens.NewIndex(ctx, 14)) })
	shard := nqueens.Shard{N: 23, Index: 77777, Of: 100_000, Scheme: 2}
	count := func(p nqueens.Puzzle, want uint64) func() bool {
		return func() bool { return must(p.Count(ctx, one)) == want }
	}
	corner, rng := []nqueens.Square{{}}, rand.New(rand.NewPCG(1, 2))
	tight := blocked(40, func(int, int) bool { return rng.Float64() < 0.83 })
	quadrant := blocked(400, func(row, col int) bool { return row < 200 && col < 200 })
	tiles := blocked(100, func(row, col int) bool { return (row/2+col/2)%2 == 1 })
	lastRow := blocked(22, func(row, col int) bool { return row == 21 && col > 1 })
	grid := strings.Join(must(nqueens.One(1000)).Rows(), "\n")
	list := must(nqueens.One(50_000)).String()
	return []job{
		{"Solve8", times(1000, func(int) bool { return len(must(nqueens.Solve(8))) == 92 })},
		{"Solve12", times(4, func(int) bool { return len(must(nqueens.Solve(12))) == 14200 })},
		{"All13", func() bool { return length(nqueens.All(13), -1) == 73712 }},
		{"Look13", times(3, func(int) bool { return look(13) == 73712 })},
		{"Unordered15", func() bool { return drain(15) == 2279184 }},
		{"Split14", func() bool { return cornerQueens(nqueens.Split(14, 8)) == 11892 }},
		{"Unique13", times(3, func(int) bool { return length(nqueens.Unique(13), -1) == 9233 })},
		{"First8", times(10_000, func(int) bool { return length(nqueens.All(8), 1) == 1 })},
		{"First20", times(30, func(int) bool { return length(nqueens.All(20), 1) == 1 })},
		{"Pages16", times(15*16, func(i int) bool { return length(nqueens.From(16, nqueens.Board{i / 16, i % 16}), 20) == 20 })},
		{"PageOfPuzzle", func() bool { return len(page(lastRow, 20)) == 20 }},
		{"NewIndex13", times(2, func(int) bool { return must(nqueens.NewIndex(ctx, 13, one)).Len() == 73712 })},
		{"AtAndRank", times(1000, func(i int) bool { return must(index().Rank(must(index().At(uint64(365*i))))) == uint64(365*i) })},
		{"Count12", times(15, func(int) bool { return must(nqueens.Count(ctx, 12, one)) == 14200 })},
		{"Count15", func() bool { return must(nqueens.Count(ctx, 15, one)) == 2279184 }},
		{"Shard23", func() bool { return must(shard.Count(ctx, one)).Count == 218356564 }},
		{"CountLoose", count(nqueens.Puzzle{N: 14, Blocked: corner}, 365596-11892)},
		{"CountWithQueen", times(4, func(int) bool { return count(nqueens.Puzzle{N: 14, Queens: corner}, 11892)() })},
		{"FindTight", func() bool { return must(tight.Find(ctx, one)).Validate() == nil }},
		{"FindQuadrant", times(3, func(int) bool {
			_, err := quadrant.Find(ctx, one)
			return errors.Is(err, nqueens.ErrNoSolution)
		})},
		{"FindByPrices", func() bool {
			_, err := tiles.Find(ctx, one)
			return errors.Is(err, nqueens.ErrNoSolution)
		}},
		{"Generate12", times(1000, func(i int) bool { return generates(12, uint64(i)) })},
		{"Generate48", times(40, func(i int) bool { return generates(48, uint64(i)) })},
		{"ParseList", func() bool { return len(must(nqueens.ParseBoard(list))) == 50_000 }},
		{"ParseGrid", func() bool { return len(must(nqueens.ParseBoard(grid))) == 1000 }},
		{"Random", func() bool { return len(must(nqueens.Random(200_000, rand.New(rand.NewPCG(1, 2))))) == 200_000 }},
	}
}

// generates takes clues off a random board while it has one completion, and reports whether that is the board.
func generates(n int, seed uint64) bool {
	ctx, board, p := context.Background(), must(nqueens.Random(n, rand.New(rand.NewPCG(seed, 0)))), nqueens.Puzzle{N: n}
	for row, col := range board {
		p.Queens = append(p.Queens, nqueens.Square{Row: row, Col: col})
	}
	for i := n - 1; i >= 0; i-- {
		fewer := slices.Delete(slices.Clone(p.Queens), i, i+1)
		if must(nqueens.Puzzle{N: n, Queens: fewer}.CountUpTo(ctx, 2)) == 1 {
			p.Queens = fewer
		}
	}
	return slices.Equal(must(p.Find(ctx)), board)
}

// look ranges over All where Go can inline it, and keeps no board.
func look(n int) (count int) {
	for b := range nqueens.All(n) {
		count += len(b) / n
	}
	return count
}

func page(p nqueens.Puzzle, size int) (boards []nqueens.Board) {
	for b, err := range p.From(context.Background(), nil) {
		if boards = append(boards, must(b, err)); len(boards) == size {
			break
		}
	}
	return boards
}

func drain(n int) (count int) {
	for range nqueens.Unordered(n) {
		count++
	}
	return count
}

// cornerQueens makes a heat map of the parts, one after another, and returns its top left square.
func cornerQueens(parts []iter.Seq[nqueens.Packed]) int {
	var heat [nqueens.MaxUnordered][nqueens.MaxUnordered]int
	for _, part := range parts {
		for p := range part {
			for row, col := range p.Columns() {
				heat[row][col]++
			}
		}
	}
	return heat[0][0]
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
