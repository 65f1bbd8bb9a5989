package nqueens

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math/big"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/internal/parallel"
)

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
	values := fmt.Appendf(nil, "%d %d %d %d %d", s.N, s.Index, s.Of, s.Scheme, t.Count)
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(values))
}

// MarshalJSON writes the tally with a checksum. It refuses a shard that cannot exist.
func (t Tally) MarshalJSON() ([]byte, error) {
	s := t.Shard
	if err := s.validate(); err != nil {
		return nil, err
	}
	return json.Marshal(tallyJSON{s.N, s.Index, s.Of, s.Scheme, t.Count, t.checksum()})
}

// UnmarshalJSON reads a tally. It refuses a bad checksum and an unknown scheme, and then leaves t as it was.
func (t *Tally) UnmarshalJSON(text []byte) error {
	var j tallyJSON
	var mistyped *json.UnmarshalTypeError
	switch err := json.Unmarshal(text, &j); {
	case errors.As(err, &mistyped): // its own text names our Go types
		return invalid(fmt.Errorf("nqueens: not a tally: unexpected %.40s", mistyped.Value))
	case err != nil:
		return invalid(fmt.Errorf("nqueens: not a tally: %.100s", err)) // it may quote a token of any length
	case j.Checksum == "":
		return invalid(errors.New("nqueens: not a tally: it has no checksum"))
	}
	read := Tally{Shard{j.N, j.Index, j.Of, j.Scheme}, j.Count}
	if err := read.Shard.validate(); err != nil {
		return err
	}
	if j.Checksum != read.checksum() {
		return invalid(fmt.Errorf("nqueens: the tally of shard %d of %d is damaged: bad checksum", j.Index, j.Of))
	}
	*t = read
	return nil
}

// Merge adds up the tallies of all the shards of one count, given in any order
// and perhaps more than once. It refuses repeats that disagree and tallies of
// different counts, and names the shards that are missing.
//
// Tallies of different schemes (see [Shard]) are added up separately, and each scheme may have its own
// number of shards. Any scheme whose shards are all present gives the total. If two schemes are complete,
// their totals must agree.
//
// A total that does not fit a uint64, as from n = 29, gives [ErrSize]: use [MergeBig].
func Merge(tallies ...Tally) (uint64, error) {
	total, err := MergeBig(tallies...)
	if err != nil {
		return 0, err
	}
	if !total.IsUint64() {
		return 0, fmt.Errorf("%w: %w: use MergeBig", ErrSize, parallel.ErrOverflow)
	}
	return total.Uint64(), nil
}

// MergeBig is [Merge] for totals of any size.
func MergeBig(tallies ...Tally) (*big.Int, error) {
	if len(tallies) == 0 {
		return nil, invalid(errors.New("nqueens: no tallies to merge"))
	}
	var byScheme [newestScheme + 1][]Tally
	for _, t := range tallies {
		if err := t.Shard.validate(); err != nil {
			return nil, err
		}
		if n := tallies[0].Shard.N; t.Shard.N != n {
			return nil, invalid(fmt.Errorf("nqueens: tallies of different counts: n=%d and n=%d", n, t.Shard.N))
		}
		byScheme[t.Shard.Scheme] = append(byScheme[t.Shard.Scheme], t)
	}
	var total *big.Int
	var missing error // from the newest scheme that lacks shards, which is the one to finish
	for _, group := range byScheme {
		if len(group) == 0 {
			continue
		}
		switch sum, err := addUp(group); {
		case errors.As(err, new(missingError)):
			missing = err
		case err != nil:
			return nil, invalid(err)
		case total != nil && total.Cmp(sum) != 0:
			return nil, invalid(fmt.Errorf("nqueens: the totals of two schemes disagree: %d and %d", total, sum))
		default:
			total = sum
		}
	}
	switch {
	case total != nil:
		return total, nil
	case len(byScheme[newestScheme]) == 0:
		missing = fmt.Errorf("%w; %s", missing, countAnew)
	case len(byScheme[oldScheme]) > 0:
		missing = fmt.Errorf("%w; count those in scheme 2, since tallies of scheme 1 cannot stand in", missing)
	}
	return nil, invalid(missing)
}

// A missingError says that the tallies of a count are sound, but not all there.
type missingError struct {
	missing, of int
	which       string
}

func (e missingError) Error() string {
	return fmt.Sprintf("nqueens: missing %d of %d shards: %s", e.missing, e.of, e.which)
}

// MissingShards lets the command's journal tell an unfinished count from a damaged one.
func (e missingError) MissingShards() int { return e.missing }

// addUp returns the total of some tallies that have one n and one scheme. It reorders them.
func addUp(tallies []Tally) (*big.Int, error) {
	of := tallies[0].Shard.Of
	slices.SortFunc(tallies, func(a, b Tally) int { return cmp.Compare(a.Shard.Index, b.Shard.Index) })
	tallies = slices.Compact(tallies)

	total, count := new(big.Int), new(big.Int)
	for i, t := range tallies {
		if t.Shard.Of != of {
			return nil, fmt.Errorf("nqueens: tallies of different counts: in %d shards, and in %d", of, t.Shard.Of)
		}
		if i > 0 && t.Shard == tallies[i-1].Shard {
			other := tallies[i-1].Count
			return nil, fmt.Errorf("nqueens: tallies of shard %d disagree: %d and %d", t.Shard.Index, other, t.Count)
		}
		total.Add(total, count.SetUint64(t.Count))
	}
	if len(tallies) < of {
		return nil, missingError{of - len(tallies), of, gaps(tallies, of)}
	}
	return total, nil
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
