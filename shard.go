package nqueens

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/nqueens/nqueens/internal/colours"
	"github.com/nqueens/nqueens/internal/parallel"
)

const (
	oldScheme    = 1 // its tallies are read and merged, but no longer counted
	newestScheme = 2 // docs/formats.md defines it
)

// countAnew is the advice for a count that was begun in the old scheme.
const countAnew = "scheme 1 can no longer be counted: count every shard anew in scheme 2, the default"

// A Shard is one part of the work of counting the solutions of the N×N board. The work is divided into Of
// parts that do not overlap, and Index says which one this is. Shards are for counts that need many
// machines or must survive a crash. N runs from 0 to [MaxShard], Index from 0 to Of-1, and Of from 1 to
// 2³¹-1.
//
// A count consists of many small tasks, which are dealt out to the shards. The shards take about equally
// long, provided that each gets at least 100 tasks. docs/cluster.md says how many tasks a count has.
//
// Scheme names the way in which the work is divided; 0 asks for the newest, which
// is 2. Stored tallies of scheme 1 still merge, but its shards cannot be counted.
type Shard struct{ N, Index, Of, Scheme int }

// Count counts the shard. Its tally names the scheme used, and is the same on
// every machine. [Merge] adds up the tallies of all shards.
//
// It returns [ErrSize] if the shard's count does not fit a uint64, so N = 29 needs
// 2 shards at least, and 30 needs 19.
func (s Shard) Count(ctx context.Context, opts ...Option) (Tally, error) {
	s.Scheme = cmp.Or(s.Scheme, newestScheme)
	if err := s.validate(); err != nil {
		return Tally{}, err
	}
	if s.Scheme == oldScheme {
		return Tally{}, invalid(errors.New("nqueens: " + countAnew))
	}
	if fewest := fewestShards[s.N]; s.Of < fewest {
		return Tally{}, fmt.Errorf("%w: %w: use more shards, %d at least for n=%d",
			ErrSize, parallel.ErrOverflow, fewest, s.N)
	}
	set := newSettings(opts)
	count, err := set.withProgress(ctx, func() (uint64, error) {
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

// fewestShards is, for each n whose count does not fit a uint64, the smallest number of equal shares that
// do fit. There are 2.9×10¹⁹ solutions at n = 29, and the trend of the counts suggests 3.4×10²⁰ at n = 30.
var fewestShards = [MaxShard + 1]int{29: 2, 30: 19}

// validate returns nil if the shard is one that a tally may be of, which includes those of the old scheme.
func (s Shard) validate() error {
	switch {
	case s.Scheme != oldScheme && s.Scheme != newestScheme:
		return invalid(fmt.Errorf("nqueens: unknown shard scheme %d: the newest is %d", s.Scheme, newestScheme))
	case s.Of < 1 || s.Of > math.MaxInt32:
		return invalid(fmt.Errorf("nqueens: a count has from 1 to %d shards, not %d", math.MaxInt32, s.Of))
	case s.Index < 0 || s.Index >= s.Of:
		return invalid(fmt.Errorf("nqueens: there is no shard %d of %d: they run from 0 to %d", s.Index, s.Of, s.Of-1))
	}
	return checkSize("Shard", s.N, MaxShard, adviceForLarge)
}
