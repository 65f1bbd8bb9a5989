package nqueens

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
)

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
		"and n=21 in 2 shards":                {tallyOf(0, 2, 1), {Shard{21, 1, 2, 1}, 1}},
		"does not fit 64 bits":                {tallyOf(0, 2, math.MaxUint64), tallyOf(1, 2, 1)},
	} {
		total, err := Merge(tallies...)
		checkMentions(t, err, want)
		check(t, "total", total, 0)
	}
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
		`[1]`:                                                "not a tally",
	} {
		checkMentions(t, json.Unmarshal([]byte(text), new(Tally)), want)
	}
}
