package nqueens

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/internal/halves"
	"github.com/nqueens/nqueens/internal/parallel"
)

// newestScheme is the only scheme so far: a shard is every Of-th task of package
// halves. docs/formats.md defines it, and it never changes.
const newestScheme = 1

// A Shard is one of Of disjoint parts of Count(N), for counts that need many
// machines or must survive a crash. Index runs from 0 to Of-1, and Of from 1 to
// 2³¹-1. Shards cost about the same, as long as each takes a second or more.
//
// Scheme names the way in which the work is divided; 0 asks for the newest.
// Every scheme stays computable in later releases.
type Shard struct{ N, Index, Of, Scheme int }

// Count counts the shard. Its tally names the scheme used, and is the same on
// every machine. [Merge] adds up the tallies of all shards.
func (s Shard) Count(ctx context.Context, opts ...Option) (Tally, error) {
	if s.Scheme == 0 {
		s.Scheme = newestScheme
	}
	if err := s.validate(); err != nil {
		return Tally{}, err
	}
	set := newSettings(opts)
	count, err := set.tracked(ctx, func() (uint64, error) {
		return halves.Count(ctx, s.N, s.Index, s.Of, set.kind, set.workers, set.progress)
	})
	if err != nil {
		return Tally{}, err
	}
	return Tally{s, count}, nil
}

func (s Shard) validate() error {
	switch {
	case s.Scheme != newestScheme:
		return fmt.Errorf("nqueens: unknown shard scheme %d: this release knows scheme %d", s.Scheme, newestScheme)
	case s.Of < 1 || s.Of > math.MaxInt32:
		return fmt.Errorf("nqueens: a count has from 1 to %d shards, not %d", math.MaxInt32, s.Of)
	case s.Index < 0 || s.Index >= s.Of:
		return fmt.Errorf("nqueens: there is no shard %d of %d: they run from 0 to %d", s.Index, s.Of, s.Of-1)
	}
	return checkSize("Shard", s.N, MaxCount, useLarge)
}

// A Tally is a shard's share of the count. Its JSON is one line, which every
// later release reads:
//
//	{"n":8,"index":0,"of":1,"scheme":1,"count":"92","checksum":"e841bcea"}
type Tally struct {
	Shard Shard
	Count uint64
}

type tallyJSON struct {
	N        int    `json:"n"`
	Index    int    `json:"index"`
	Of       int    `json:"of"`
	Scheme   int    `json:"scheme"`
	Count    uint64 `json:"count,string"` // too large for readers that hold numbers as doubles
	Checksum string `json:"checksum"`
}

func (t Tally) checksum() string {
	s := t.Shard
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Appendf(nil, "%d %d %d %d %d", s.N, s.Index, s.Of, s.Scheme, t.Count)))
}

// MarshalJSON writes the tally with a checksum. It refuses a shard that cannot exist.
func (t Tally) MarshalJSON() ([]byte, error) {
	s := t.Shard
	if err := s.validate(); err != nil {
		return nil, err
	}
	return json.Marshal(tallyJSON{s.N, s.Index, s.Of, s.Scheme, t.Count, t.checksum()})
}

// UnmarshalJSON reads a tally. It refuses a bad checksum and an unknown scheme,
// and then leaves t as it was.
func (t *Tally) UnmarshalJSON(text []byte) error {
	var j tallyJSON
	if err := json.Unmarshal(text, &j); err != nil {
		if mistyped := new(json.UnmarshalTypeError); errors.As(err, &mistyped) {
			return fmt.Errorf("nqueens: not a tally, as the count of a shard gives: unexpected %s", mistyped.Value)
		}
		return fmt.Errorf("nqueens: not a tally: %w", err)
	}
	read := Tally{Shard{j.N, j.Index, j.Of, j.Scheme}, j.Count}
	if j.Checksum == "" {
		return errors.New("nqueens: not a tally: it has no checksum")
	}
	if err := read.Shard.validate(); err != nil {
		return err
	}
	if j.Checksum != read.checksum() {
		return fmt.Errorf("nqueens: the tally of shard %d of %d is damaged: bad checksum", j.Index, j.Of)
	}
	*t = read
	return nil
}

// Merge adds up the tallies of all the shards of one count, given in any order
// and perhaps more than once. It refuses repeats that disagree and tallies of
// different counts, and names the shards that are missing.
func Merge(tallies ...Tally) (uint64, error) {
	if len(tallies) == 0 {
		return 0, errors.New("nqueens: no tallies to merge")
	}
	whole := tallies[0].Shard
	for _, t := range tallies {
		s := t.Shard
		if err := s.validate(); err != nil {
			return 0, err
		}
		if s.N != whole.N || s.Of != whole.Of || s.Scheme != whole.Scheme {
			return 0, fmt.Errorf("nqueens: tallies of different counts: n=%d in %d shards, and n=%d in %d shards", whole.N, whole.Of, s.N, s.Of)
		}
	}
	tallies = slices.Clone(tallies)
	slices.SortFunc(tallies, func(a, b Tally) int { return cmp.Compare(a.Shard.Index, b.Shard.Index) })
	tallies = slices.Compact(tallies)

	var total uint64
	for i, t := range tallies {
		if i > 0 && t.Shard == tallies[i-1].Shard {
			return 0, fmt.Errorf("nqueens: tallies of shard %d disagree: %d and %d", t.Shard.Index, tallies[i-1].Count, t.Count)
		}
		var err error
		if total, err = parallel.Add(total, t.Count); err != nil {
			return 0, err
		}
	}
	if missing := whole.Of - len(tallies); missing > 0 {
		return 0, fmt.Errorf("nqueens: missing %d of %d shards: %s", missing, whole.Of, gaps(tallies, whole.Of))
	}
	return total, nil
}

// gaps names the shards that sorted tallies lack, as in "0-3, 7".
func gaps(tallies []Tally, of int) string {
	const maxNamed = 50
	var ranges []string
	next := 0
	for _, t := range append(tallies, Tally{Shard: Shard{Index: of}}) {
		switch last := t.Shard.Index - 1; {
		case last < next:
		case len(ranges) == maxNamed:
			return strings.Join(ranges, ", ") + " and later ones"
		case last == next:
			ranges = append(ranges, fmt.Sprint(next))
		default:
			ranges = append(ranges, fmt.Sprintf("%d-%d", next, last))
		}
		next = t.Shard.Index + 1
	}
	return strings.Join(ranges, ", ")
}
