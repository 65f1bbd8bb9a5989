package nqueens

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
)

func tallyOf(index, of int, count uint64) Tally { return Tally{Shard{20, index, of, 2}, count} }

func oldTallyOf(index, of int, count uint64) Tally { return Tally{Shard{20, index, of, 1}, count} }

func TestMergeTakesAnyOrderAndRepeats(t *testing.T) {
	tallies := []Tally{tallyOf(2, 3, 100), tallyOf(0, 3, 1), tallyOf(2, 3, 100), tallyOf(1, 3, 10)}
	given := slices.Clone(tallies)
	check(t, "total", must(Merge(given...)), 111)
	check(t, "the caller's slice", given, tallies)
}

func TestMergeTakesACompleteScheme(t *testing.T) {
	old, newest := []Tally{oldTallyOf(0, 2, 3), oldTallyOf(1, 2, 4)}, []Tally{tallyOf(0, 2, 2), tallyOf(1, 2, 5)}
	for name, tallies := range map[string][]Tally{
		"the old alone":          old,
		"the old is complete":    slices.Concat(newest[:1], old),
		"the newest is complete": slices.Concat(old[:1], newest),
		"both are complete":      slices.Concat(old, newest),
		"in other shards":        {old[0], tallyOf(0, 1, 7)},
	} {
		check(t, name, must(Merge(tallies...)), 7)
	}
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
		"in 2 shards, and in 3":               {tallyOf(0, 2, 1), tallyOf(1, 3, 1)},
		"n=20 and n=21":                       {tallyOf(0, 1, 1), {Shard{21, 1, 2, 1}, 1}},
		"two schemes disagree: 3 and 4":       {tallyOf(0, 1, 4), oldTallyOf(0, 2, 1), oldTallyOf(1, 2, 2)},
		"shard 1 disagree":                    {tallyOf(0, 1, 4), oldTallyOf(1, 2, 1), oldTallyOf(1, 2, 2)},
		"0, 2; scheme 1 can no longer be":     {oldTallyOf(1, 3, 1)},
		"shards: 1; count those in scheme 2":  {tallyOf(0, 2, 1), oldTallyOf(1, 2, 1)},
	} {
		total, err := Merge(tallies...)
		checkIs(t, err, ErrInvalid, want)
		check(t, "total", total, 0)
	}
}

func TestMergeBig(t *testing.T) {
	total := must(MergeBig(Tally{Shard{29, 1, 2, 2}, 14449459971914079164}, Tally{Shard{29, 0, 2, 2}, 14449459971914079165}))
	check(t, "total", total.String(), "28898919943828158329")
	check(t, "the largest that Merge takes", must(Merge(tallyOf(0, 2, math.MaxUint64-1), tallyOf(1, 2, 1))), math.MaxUint64)
	checkIs(t, errorOf(Merge(tallyOf(0, 2, math.MaxUint64), tallyOf(1, 2, 1))), ErrSize, "64 bits: use MergeBig")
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
		`{"n":`:                                              "not a tally",
		`[1]`:                                                "not a tally",
	} {
		checkIs(t, new(Tally).UnmarshalJSON([]byte(text)), ErrInvalid, want)
	}
}

// Package json takes the last of a repeated key, in any case. The checksum must notice.
func TestRepeatedKeyCannotChangeATally(t *testing.T) {
	want := tallyOf(5, 9, 100)
	members := strings.Trim(string(must(json.Marshal(want))), "{}")
	for _, repeat := range []string{`"n":21`, `"N":21`, `"index":6`, `"of":8`, `"scheme":1`, `"count":"101"`} {
		var got Tally
		checkIs(t, json.Unmarshal([]byte("{"+members+","+repeat+"}"), &got), ErrInvalid, "bad checksum")
		check(t, "reading", json.Unmarshal([]byte("{"+repeat+","+members+"}"), &got), nil)
		check(t, "after "+repeat, got, want)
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
