package nqueens

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/scheme1"
)

// newestScheme is what Scheme 0 asks for. docs/formats.md defines each, and none ever changes.
const newestScheme = 2

// A Shard is one of Of disjoint parts of the count of the N×N board, for counts that
// need many machines or must survive a crash. N runs from 0 to [MaxShard], Index from
// 0 to Of-1, and Of from 1 to 2³¹-1. Shards cost about the same, as long as each is
// a hundred tasks or more: docs/cluster.md says how many tasks there are.
//
// Scheme names the way in which the work is divided; 0 asks for the newest, which
// is 2. Every scheme stays computable in later releases. Scheme 1 is far slower and
// takes N up to 28: it is for finishing the counts that were begun in it.
type Shard struct{ N, Index, Of, Scheme int }

// Count counts the shard. Its tally names the scheme used, and is the same on
// every machine. [Merge] adds up the tallies of all shards.
//
// A shard's count must fit a uint64, so N = 29 needs 2 shards at least, and 30 needs 19.
func (s Shard) Count(ctx context.Context, opts ...Option) (Tally, error) {
	s.Scheme = cmp.Or(s.Scheme, newestScheme)
	if err := s.validate(); err != nil {
		return Tally{}, err
	}
	if fewest := fewestShards[s.N]; s.Of < fewest {
		return Tally{}, fmt.Errorf("%w in one of %d shards of n=%d: use more shards, %d at least", parallel.ErrOverflow, s.Of, s.N, fewest)
	}
	set := newSettings(opts)
	count, err := set.tracked(ctx, func() (uint64, error) {
		if s.Scheme == 1 {
			return scheme1.Count(ctx, s.N, s.Index, s.Of, set.workers, set.progress)
		}
		return colours.Count(ctx, s.N, nil, s.Index, s.Of, set.kind, set.workers, set.progress)
	})
	if errors.Is(err, parallel.ErrOverflow) {
		err = fmt.Errorf("%w: use more shards", err)
	}
	if err != nil {
		return Tally{}, err
	}
	return Tally{s, count}, nil
}

// fewestShards is how many even shares of a count each fit a uint64, where one does not.
// There are 2.9×10¹⁹ solutions at n = 29, and by the trend of the counts 3.4×10²⁰ at 30.
var fewestShards = [MaxShard + 1]int{29: 2, 30: 19}

func (s Shard) validate() error {
	switch {
	case s.Scheme < 1 || s.Scheme > newestScheme:
		return fmt.Errorf("nqueens: unknown shard scheme %d: this release knows schemes 1 and 2", s.Scheme)
	case s.Of < 1 || s.Of > math.MaxInt32:
		return fmt.Errorf("nqueens: a count has from 1 to %d shards, not %d", math.MaxInt32, s.Of)
	case s.Index < 0 || s.Index >= s.Of:
		return fmt.Errorf("nqueens: there is no shard %d of %d: they run from 0 to %d", s.Index, s.Of, s.Of-1)
	case s.Scheme == 1:
		return checkSize("Shard of scheme 1", s.N, scheme1.MaxSize, fmt.Sprintf("scheme 2 takes n up to %d", MaxShard))
	}
	return checkSize("Shard", s.N, MaxShard, useLarge)
}

// A Tally is a shard's share of the count. Its JSON is one line, which every
// later release reads:
//
//	{"n":8,"index":0,"of":1,"scheme":2,"count":"92","checksum":"faf41304"}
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

// UnmarshalJSON reads a tally. It refuses a bad checksum, a repeated key and an unknown
// scheme, and then leaves t as it was.
func (t *Tally) UnmarshalJSON(text []byte) error {
	var j tallyJSON
	err := json.Unmarshal(text, &j)
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &mistyped):
		return fmt.Errorf("nqueens: not a tally, which is what a shard's count gives: unexpected %.40s", mistyped.Value)
	case errors.As(err, new(*json.SyntaxError)):
		return fmt.Errorf("nqueens: not a tally: %w", err)
	case err != nil:
		return fmt.Errorf("nqueens: not a tally: %.100s", err) // it may quote a token of any length
	case j.Checksum == "":
		return errors.New("nqueens: not a tally: it has no checksum")
	}
	read := Tally{Shard{j.N, j.Index, j.Of, j.Scheme}, j.Count}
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
// and perhaps more than once. It refuses repeats that disagree, and tallies of
// different counts or schemes, and names the shards that are missing. For a total
// that does not fit a uint64, as from n = 29, use [MergeBig].
func Merge(tallies ...Tally) (uint64, error) {
	total, err := MergeBig(tallies...)
	if err != nil {
		return 0, err
	}
	if !total.IsUint64() {
		return 0, fmt.Errorf("%w: use MergeBig", parallel.ErrOverflow)
	}
	return total.Uint64(), nil
}

// MergeBig is [Merge] for totals of any size.
func MergeBig(tallies ...Tally) (*big.Int, error) {
	if len(tallies) == 0 {
		return nil, errors.New("nqueens: no tallies to merge")
	}
	whole := tallies[0].Shard
	for _, t := range tallies {
		s := t.Shard
		if err := s.validate(); err != nil {
			return nil, err
		}
		if s.N != whole.N || s.Of != whole.Of {
			return nil, fmt.Errorf("nqueens: tallies of different counts: n=%d in %d shards, and n=%d in %d shards", whole.N, whole.Of, s.N, s.Of)
		}
	}
	tallies = slices.Clone(tallies)
	slices.SortFunc(tallies, func(a, b Tally) int {
		return cmp.Or(cmp.Compare(a.Shard.Scheme, b.Shard.Scheme), cmp.Compare(a.Shard.Index, b.Shard.Index))
	})
	tallies = slices.Compact(tallies)

	total, count := new(big.Int), new(big.Int)
	for i, t := range tallies {
		if t.Shard.Scheme != tallies[0].Shard.Scheme {
			return nil, &mixedSchemesError{tallies[:i], tallies[i:]}
		}
		if i > 0 && t.Shard == tallies[i-1].Shard {
			return nil, fmt.Errorf("nqueens: tallies of shard %d disagree: %d and %d", t.Shard.Index, tallies[i-1].Count, t.Count)
		}
		total.Add(total, count.SetUint64(t.Count))
	}
	if missing := whole.Of - len(tallies); missing > 0 {
		return nil, fmt.Errorf("nqueens: missing %d of %d shards: %s", missing, whole.Of, gaps(tallies, whole.Of))
	}
	return total, nil
}

// A mixedSchemesError has the sorted tallies of each of two schemes.
type mixedSchemesError struct{ older, newer []Tally }

func (e *mixedSchemesError) Error() string { return e.Naming("Shard.Scheme").Error() }

// Naming says how to finish the count, for a user who chooses a scheme by the given option.
// Unless the newer scheme is complete it advises the older, which the count was begun in.
func (e *mixedSchemesError) Naming(schemeOption string) error {
	older, newer := e.older, e.newer
	kept, dropped := older, newer
	if len(newer) >= newer[0].Shard.Of {
		kept, dropped = newer, older
	}
	whole := kept[0].Shard
	advice := fmt.Sprintf("leave out those of scheme %d", dropped[0].Shard.Scheme)
	if len(kept) < whole.Of {
		advice += fmt.Sprintf(", and count the missing shards with %s %d: %s", schemeOption, whole.Scheme, gaps(kept, whole.Of))
	}
	return fmt.Errorf("nqueens: tallies of schemes %d and %d, which divide the count differently: %s", older[0].Shard.Scheme, newer[0].Shard.Scheme, advice)
}

// gaps names the shards that sorted tallies lack, as in "0-3, 7".
func gaps(tallies []Tally, of int) string {
	const maxNamed = 50
	var ranges []string
	next := 0
	for _, t := range append(slices.Clip(tallies), Tally{Shard: Shard{Index: of}}) {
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
