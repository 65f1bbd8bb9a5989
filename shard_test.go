package nqueens

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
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
		if testing.Short() && stored.Shard.N > 19 {
			continue
		}
		onEachKernel(t, func(t *testing.T, kind kernel.Kind) {
			if stored.Shard.Scheme == 1 && kind != kernel.Go {
				return // it uses no kernel
			}
			for workers := 1; workers <= 2; workers++ {
				counted := must(stored.Shard.Count(t.Context(), withKernel(kind), Workers(workers)))
				check(t, "tally", string(must(json.Marshal(counted))), line)
			}
		})
	}
}

// schemeOne returns the value of each task as docs/formats.md defines it, from a list of the solutions.
func schemeOne(n int) (values []uint64) {
	type task struct {
		cross      bool
		west, east int
	}
	h := n / 2
	class := func(arm int) int { return min(arm, 1<<h-1-arm) }
	number := map[task]int{}
	for i := range 1 << h {
		east := i * 40503 % (1 << h)
		for _, cross := range []bool{true, false}[1-n%2:] {
			for west := range 1 << h {
				if bits.OnesCount(uint(west))+bits.OnesCount(uint(east)) == h && (cross && west <= east || west <= class(east)) {
					number[task{cross, west, east}] = len(number)
				}
			}
		}
	}
	values = make([]uint64, len(number))
	for b := range All(n) {
		rows, t, north, south := b.Transpose(), task{cross: n%2 == 1 && b[h] != h}, 0, 0
		for i := range h {
			add := func(arm *int, member bool) {
				if member {
					*arm |= 1 << i
				}
			}
			add(&t.west, rows[h-1-i] < n-h)
			add(&t.east, rows[n-h+i] < n-h)
			add(&north, b[h-1-i] < h)
			add(&south, b[n-h+i] < h)
		}
		value, least := uint64(8), min(class(north), class(south))
		switch {
		case h == 0:
			value = 1
		case t.cross && h-rows[h] < max(b[h]-h, h-b[h]), !t.cross && least < t.west:
			value = 0
		case !t.cross && least == t.west:
			value = 4
		}
		if h > 0 && (t.west == t.east || !t.cross && t.west == class(t.east)) {
			value /= 2
		}
		if i, ok := number[t]; ok {
			values[i] += value
		}
	}
	return values
}

func TestSchemeOneIsAsDocumented(t *testing.T) {
	for n := range pick(14, 11) {
		values := schemeOne(n)
		for _, of := range []int{1, 2, 7, len(values), len(values) + 5} {
			var tallies []Tally
			for index := range of {
				want := Tally{Shard: Shard{n, index, of, 1}}
				for task := index; task < len(values); task += of {
					want.Count += values[task]
				}
				tallies = append(tallies, must(want.Shard.Count(t.Context())))
				check(t, "tally", tallies[index], want)
			}
			check(t, fmt.Sprintf("n=%d in %d shards", n, of), must(Merge(tallies...)), published[n].all)
		}
	}
}

func TestShardLimits(t *testing.T) {
	for _, last := range []Shard{{28, math.MaxInt32 - 1, math.MaxInt32, 1}, {MaxShard, math.MaxInt32 - 1, math.MaxInt32, 2}} {
		check(t, "a shard past the last task", must(last.Count(t.Context())), Tally{Shard: last})
	}
	check(t, "the default scheme", must(Shard{N: 4, Of: 1}.Count(t.Context())), Tally{Shard{4, 0, 1, 2}, 2})
	checkMentions(t, errorOf(Shard{N: 29, Of: 1, Scheme: 1}.Count(t.Context())), "0 to 28", "scheme 2 takes n up to 30")

	done, cancel := context.WithCancel(t.Context())
	cancel()
	for n, fewest := range map[int]int{29: 2, 30: 19} {
		checkMentions(t, errorOf(Shard{N: n, Of: fewest - 1}.Count(done)), "64 bits", "use more shards")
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
		checkMentions(t, errorOf(s.Count(t.Context())), want)
		checkMentions(t, errorOf(Merge(Tally{Shard: s})), "shard")
		checkMentions(t, errorOf(json.Marshal(Tally{Shard: s})), "shard")
	}
}

func tallyOf(index, of int, count uint64) Tally { return Tally{Shard{20, index, of, 1}, count} }

func TestMergeTakesAnyOrderAndRepeats(t *testing.T) {
	tallies := []Tally{tallyOf(2, 3, 100), tallyOf(0, 3, 1), tallyOf(2, 3, 100), tallyOf(1, 3, 10)}
	given := slices.Clone(tallies)
	check(t, "total", must(Merge(given...)), 111)
	check(t, "the caller's slice", given, tallies)
}

func TestMergeRefuses(t *testing.T) {
	var everyOther []Tally
	for i := 0; i < 1000; i += 2 {
		everyOther = append(everyOther, tallyOf(i, 1000, 1))
	}
	for want, tallies := range map[string][]Tally{
		"no tallies":                          nil,
		"missing 7 of 10 shards: 0-2, 4, 7-9": {tallyOf(6, 10, 1), tallyOf(3, 10, 1), tallyOf(5, 10, 1)},
		"shards: 1-2147483646":                {tallyOf(0, math.MaxInt32, 1)},
		"97, 99 and later ones":               everyOther,
		"shard 0 disagree":                    {tallyOf(0, 1, 1), tallyOf(0, 1, 2), tallyOf(0, 1, 1)},
		"and n=20 in 3 shards":                {tallyOf(0, 2, 1), tallyOf(1, 3, 1)},
		"leave out those of scheme 2, and count the missing shards with Shard.Scheme 1: 0, 2": {{Shard{20, 0, 3, 2}, 1}, tallyOf(1, 3, 1), {Shard{20, 2, 3, 2}, 1}},
		"leave out those of scheme 1":        {{Shard{20, 0, 2, 2}, 1}, tallyOf(1, 2, 1), {Shard{20, 1, 2, 2}, 1}},
		"schemes 1 and 2":                    {tallyOf(0, 1, 1), {Shard{20, 0, 1, 2}, 1}},
		"and n=21 in 2 shards":               {tallyOf(0, 2, 1), {Shard{21, 1, 2, 1}, 1}},
		"does not fit 64 bits: use MergeBig": {tallyOf(0, 2, math.MaxUint64), tallyOf(1, 2, 1)},
	} {
		total, err := Merge(tallies...)
		checkMentions(t, err, want)
		check(t, "total", total, 0)
	}
}

func TestMergeBig(t *testing.T) {
	total := must(MergeBig(Tally{Shard{29, 1, 2, 2}, 14449459971914079164}, Tally{Shard{29, 0, 2, 2}, 14449459971914079165}))
	check(t, "total", total.String(), "28898919943828158329")
	check(t, "the largest that Merge takes", must(Merge(tallyOf(0, 2, math.MaxUint64-1), tallyOf(1, 2, 1))), math.MaxUint64)
}

func TestTallySurvivesReadersThatUseDoubles(t *testing.T) {
	want := tallyOf(5, 9, math.MaxUint64-1)
	var loose map[string]any
	check(t, "reading", json.Unmarshal(must(json.Marshal(want)), &loose), nil)
	var got Tally
	check(t, "reading again", json.Unmarshal(must(json.MarshalIndent(loose, "", " ")), &got), nil)
	check(t, "tally", got, want)
}

func TestDamagedTallies(t *testing.T) {
	line := goldenTallies[1]
	for i, c := range []byte(line) {
		var got Tally
		if damaged := line[:i] + string(c^1) + line[i+1:]; json.Unmarshal([]byte(damaged), &got) == nil {
			var want Tally
			json.Unmarshal([]byte(line), &want)
			check(t, damaged, got, want) // damage to the name of a field that is 0 changes nothing
		}
	}
	for text, want := range map[string]string{
		strings.Replace(line, `"index":0`, `"index":1`, 1):   "bad checksum",
		strings.Replace(line, `"scheme":1`, `"scheme":7`, 1): "unknown shard scheme 7",
		`{"name":"something else"}`:                          "not a tally",
		`{"n":8,"N":8}`:                                      `the key "N" is repeated`,
		`[1]`:                                                "not a tally",
	} {
		checkMentions(t, json.Unmarshal([]byte(text), new(Tally)), want)
	}
}

func TestTallyErrorsAreShort(t *testing.T) {
	long := strings.Repeat("9", 1<<20)
	for _, text := range []string{`{"n":` + long + `}`, `{"count":"` + long + `"}`, `{"count":"x` + long + `"}`} {
		if err := new(Tally).UnmarshalJSON([]byte(text)); err == nil || len(err.Error()) > 200 {
			t.Errorf("%.20s: got %.300v", text, err)
		}
	}
}
