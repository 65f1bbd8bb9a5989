package scheme1

import (
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"testing"
)

func TestTasksCoverEveryColumnSet(t *testing.T) {
	for n := range 25 {
		p := newPlan(n)
		var plain, crossed uint64
		for i := range p.tasks {
			if task := p.task(i); task.cross {
				crossed += p.weight(task) / 2 // a flip leaves these tasks
			} else {
				plain += p.weight(task)
			}
		}
		want := new(big.Int).Binomial(int64(n&^1), int64(n/2)).Uint64()
		if plain != want || n > 1 && crossed != want*uint64(n%2) {
			t.Errorf("n=%d: tasks stand for %d and %d sets of columns, want %d", n, plain, crossed, want)
		}
	}
}

func TestPiecesAddUp(t *testing.T) {
	// Only pieces as long as those of n = 18 are split by a join, which overwrites them.
	for _, test := range []struct{ n, pieceSize, step int }{{13, 50, 7}, {14, 50, 7}, {18, 2000, 1201}} {
		n, p := test.n, newPlan(test.n)
		whole, pieces := p.newWorker(nil), p.newWorker(nil)
		pieces.pieceSize = test.pieceSize
		for i := 0; i < p.tasks; i += test.step {
			if got, want := pieces.count(i), whole.count(i); got != want {
				t.Fatalf("n=%d, task %d: %d in pieces, %d whole", n, i, got, want)
			}
		}
	}
}

// searchArms counts by backtracking the solutions of a task that have the given
// north and south arms. It knows nothing of words, tables or joins.
func searchArms(n int, t task, north, south arm) (count uint64) {
	half := n / 2
	var top, bottom [2]uint32 // the columns for a row of each half: on the right, on the left
	for i := range half {
		for side, col := range []int{n - half + i, half - 1 - i} {
			if []arm{t.east, t.west}[side]>>i&1 != 0 {
				top[side] |= 1 << col
			} else {
				bottom[side] |= 1 << col
			}
		}
	}
	centre := uint32(n%2) << half
	open := make([]uint32, n)
	open[half] = centre
	for i := range half {
		open[half-1-i], open[n-half+i] = top[north>>i&1], bottom[south>>i&1]
		if t.cross {
			open[half-1-i] |= centre
			open[half] = top[0] | top[1]
		}
	}
	var search func(row, centreRow int, taken, left, right uint32)
	search = func(row, centreRow int, taken, left, right uint32) {
		if row == n {
			count++
			return
		}
		for free := open[row] &^ (taken | left | right); free != 0; free &= free - 1 {
			queen, col, at := free&-free, bits.TrailingZeros32(free), centreRow
			if queen == centre {
				at = row
			}
			if t.cross && row == half && max(col-half, half-col) >= half-centreRow {
				continue
			}
			search(row+1, at, taken|queen, (left|queen)>>1, (right|queen)<<1)
		}
	}
	search(0, n, 0, 0, 0)
	return count
}

// No whole count can check the sizes past 21, so the engine runs on pieces of
// their tasks: one choice of rows for each half.
func TestLargeBoardsAgainstSearch(t *testing.T) {
	for n := 22; n <= MaxSize; n++ {
		if testing.Short() && n > 23 {
			break
		}
		t.Run(fmt.Sprint("n=", n), func(t *testing.T) {
			t.Parallel()
			p, rng := newPlan(n), rand.New(rand.NewPCG(uint64(n), 0))
			w := p.newWorker(nil)
			w.pieceSize = 1 << 12
			var solutions uint64
			for _, westQueens := range []int{p.half / 2, maxTabulated + 1, p.half - maxTabulated - 2} {
				for _, cross := range []bool{false, true}[:1+n%2] {
					var task task
					for task = p.task(0); bits.OnesCount16(task.west) != westQueens || task.cross != cross; {
						task = p.task(rng.IntN(p.tasks))
					}
					solutions += checkPiece(t, w, task, rng)
				}
			}
			if solutions == 0 {
				t.Error("the pieces hold no solution, and prove nothing")
			}
			t.Log(solutions, "solutions")
		})
	}
}

func checkPiece(t *testing.T, w *worker, task task, rng *rand.Rand) (solutions uint64) {
	top, bottom := w.halves(task)
	weight := uint64(2)
	for _, h := range []*half{&top, &bottom} {
		i := rng.IntN(len(h.rows))
		if h.rows = h.rows[i : i+1]; int(w.plan.class(h.rows[0])) == h.tie {
			weight = 1
		}
	}
	solutions = searchArms(w.plan.n, task, top.rows[0], bottom.rows[0])
	if got := w.join(top, bottom); got != weight*solutions {
		t.Errorf("%+v, north %b, south %b: got %d, want %d×%d", task, top.rows[0], bottom.rows[0], got, weight, solutions)
	}
	return solutions
}

func TestAStoppedWorkerCountsNothing(t *testing.T) {
	p, stop := newPlan(26), make(chan struct{})
	close(stop)
	w, index := p.newWorker(stop), 0
	for bits.OnesCount16(p.task(index).west) <= maxTabulated {
		index++
	}
	words := []uint64{1 << 8, 1 << 9}
	if count := w.count(index) + w.joiner.join(words, words, 0); count != 0 || len(w.tops)+len(w.bottoms) > 0 || len(w.joiner.choose(nil, words, 0, 0)) > 0 {
		t.Errorf("it listed %d halves, and counted %d", len(w.tops)+len(w.bottoms), count)
	}
}
