package colours

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"
	"github.com/nqueens/nqueens/internal/word"
)

// Nobody could check a count of these sizes by other means.
func TestDealingVisitsEachTaskOnce(t *testing.T) {
	for n := 18; n <= 30; n++ {
		tasks := newPlan(n, nil, nil).tasks
		if tasks > 1<<21 && !testkit.IsLong() {
			break // the next test samples the rest
		}
		for _, of := range []int{1, 19, 100_000} {
			seen, visits := word.NewSet(tasks), 0
			for index := range of {
				mine := deal(tasks, index, of)
				for i := range mine.len {
					task := mine.task(i)
					if task < 0 || task >= tasks || seen.Has(task) {
						t.Fatalf("n=%d: shard %d of %d has task %d, which is none of %d or came before", n, index, of, task, tasks)
					}
					seen.Add(task)
					visits++
				}
			}
			if visits != tasks {
				t.Errorf("n=%d: %d shards have %d of %d tasks", n, of, visits, tasks)
			}
		}
	}
}

// This follows docs/formats.md in numbers that cannot overflow, up to the most tasks and shards that there can be.
func TestDealingNeverOverflows(t *testing.T) {
	product := func(factors ...int64) *big.Int {
		p := big.NewInt(1)
		for _, factor := range factors {
			p.Mul(p, big.NewInt(factor))
		}
		return p
	}
	for _, tasks := range []int{newPlan(24, nil, nil).tasks, newPlan(30, nil, nil).tasks, math.MaxInt32} {
		for _, of := range []int{1, 2, 19, 100_000, tasks / 3, tasks} {
			mine := deal(tasks, of-1, of)
			if gcd(mine.step, mine.len) != 1 {
				t.Errorf("%d tasks, %d shards: steps of %d do not reach all %d rounds", tasks, of, mine.step, mine.len)
			}
			for _, i := range slices.Compact([]int{0, mine.len / 3, mine.len / 2, mine.len - 1}) {
				round := new(big.Int).Mod(product(int64(i+1), int64(mine.step)), product(int64(mine.len))).Int64()
				fraction := new(big.Int).Mod(product(round, round, 2654435769), product(1<<32)).Int64()
				turn := new(big.Int).Rsh(product(fraction, int64(of)), 32).Int64()
				if got, want := mine.task(i), round*int64(of)+(int64(of-1)+turn)%int64(of); int64(got) != want {
					t.Errorf("%d tasks, %d shards: task %d of the last is %d, want %d", tasks, of, i, got, want)
				}
			}
		}
	}
}
