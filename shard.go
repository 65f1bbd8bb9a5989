package nqueens

import (
	"context"
	"fmt"
	"math"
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
	count, err := set.tracked(ctx, func() (uint64, error) { return set.countShard(ctx, s.N, s.Index, s.Of) })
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
