package nqueens

import (
	"context"
	"encoding/json"
	"math"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/testkit"
)

// goldenTallies were written by schemes 1 and 2. Users have stored the like: never change them.
var goldenTallies = []string{
	`{"n":13,"index":2,"of":5,"scheme":1,"count":"15432","checksum":"aab9db53"}`,
	`{"n":16,"index":0,"of":64,"scheme":1,"count":"297936","checksum":"b2427d35"}`,
	`{"n":17,"index":999,"of":1000,"scheme":1,"count":"102356","checksum":"4457fc95"}`,
	`{"n":19,"index":63,"of":4096,"scheme":1,"count":"821576","checksum":"c81468d2"}`,
	`{"n":20,"index":7,"of":4001,"scheme":1,"count":"5120368","checksum":"1c33d98d"}`,
	`{"n":21,"index":12345,"of":100000,"scheme":1,"count":"2141000","checksum":"108674b7"}`,
	`{"n":22,"index":4242,"of":100000,"scheme":1,"count":"37257764","checksum":"3c856917"}`,
	`{"n":23,"index":77,"of":1000000,"scheme":1,"count":"24331016","checksum":"b70bd07d"}`,
	`{"n":13,"index":2,"of":5,"scheme":2,"count":"13728","checksum":"45b2f814"}`,
	`{"n":16,"index":0,"of":64,"scheme":2,"count":"212864","checksum":"a9d83e7b"}`,
	`{"n":17,"index":99,"of":100,"scheme":2,"count":"1013308","checksum":"2a0e2732"}`,
	`{"n":19,"index":63,"of":1000,"scheme":2,"count":"7389812","checksum":"843d1498"}`,
	`{"n":20,"index":7,"of":4001,"scheme":2,"count":"11461752","checksum":"a1c10dfc"}`,
	`{"n":21,"index":12345,"of":100000,"scheme":2,"count":"25242316","checksum":"f8386ea1"}`,
	`{"n":22,"index":4242,"of":20000,"scheme":2,"count":"25076536","checksum":"6bcfc3c8"}`,
	`{"n":23,"index":77777,"of":100000,"scheme":2,"count":"218356564","checksum":"3e7e60cd"}`,
	`{"n":24,"index":500000,"of":1000000,"scheme":2,"count":"1228222328","checksum":"87c56f18"}`,
	`{"n":25,"index":1100000,"of":2000000,"scheme":2,"count":"2027432","checksum":"8909d7a0"}`,
}

func TestGoldenTallies(t *testing.T) {
	for _, line := range goldenTallies {
		var stored Tally
		check(t, "reading", json.Unmarshal([]byte(line), &stored), nil)
		check(t, "writing", string(must(json.Marshal(stored))), line)
		if stored.Shard.Scheme == oldScheme || !testkit.IsLong() && stored.Shard.N > 19 {
			continue
		}
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			for workers := 1; workers <= 2; workers++ {
				check(t, "tally", must(stored.Shard.Count(t.Context(), withKernel(kind), Workers(workers))), stored)
			}
		})
	}
}

func TestOldSchemeIsNotCounted(t *testing.T) {
	checkIs(t, errorOf(Shard{N: 8, Of: 1, Scheme: 1}.Count(t.Context())), ErrInvalid, "every shard anew in scheme 2")
}

func TestShardLimits(t *testing.T) {
	last := Shard{MaxShard, math.MaxInt32 - 1, math.MaxInt32, 2}
	check(t, "a shard past the last task", must(last.Count(t.Context())), Tally{Shard: last})
	check(t, "the default scheme", must(Shard{N: 4, Of: 1}.Count(t.Context())), Tally{Shard{4, 0, 1, 2}, 2})

	done, cancel := context.WithCancel(t.Context())
	cancel()
	for n, fewest := range map[int]int{29: 2, 30: 19} {
		checkIs(t, errorOf(Shard{N: n, Of: fewest - 1}.Count(done)), ErrSize, "64 bits", "use more shards")
		checkMentions(t, errorOf(Shard{N: n, Of: fewest}.Count(done)), "canceled")
	}
	for s, want := range map[Shard]string{
		{N: 8}:                       "shards, not 0",
		{N: 8, Of: -3}:               "shards, not -3",
		{N: 8, Index: 4, Of: 4}:      "no shard 4 of 4: they run from 0 to 3",
		{N: 8, Index: -1, Of: 4}:     "no shard -1 of 4",
		{N: 8, Of: 1, Scheme: 3}:     "unknown shard scheme 3",
		{N: 8, Of: 1, Scheme: -1000}: "unknown shard scheme -1000",
	} {
		checkIs(t, errorOf(s.Count(t.Context())), ErrInvalid, want)
		checkIs(t, errorOf(Merge(Tally{Shard: s})), ErrInvalid, "shard")
		checkIs(t, errorOf(json.Marshal(Tally{Shard: s})), ErrInvalid, "shard")
	}
}
