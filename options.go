package nqueens

import (
	"runtime"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/puzzle"
)

// An Option tunes a count or a search. The zero Option changes nothing.
type Option struct{ apply func(settings) settings }

// Workers sets how many goroutines may work at once. The default is GOMAXPROCS, and k < 1 asks for the
// default. A k above GOMAXPROCS is lowered to it, since more goroutines would be no faster.
func Workers(k int) Option {
	return Option{func(s settings) settings {
		s.workers = runtime.GOMAXPROCS(0)
		if k >= 1 {
			s.workers = min(s.workers, k)
		}
		return s
	}}
}

// Progress makes a count or [NewIndex] call f with the fraction of its work that is done, which rises from
// 0 to 1. The calls are made on the caller's goroutine, at most about a hundred times a second. If the work
// succeeds, the last call passes exactly 1. Functions that find or list solutions never call f, and nor does
// [Puzzle.CountUpTo].
func Progress(f func(done float64)) Option {
	return Option{func(s settings) settings {
		s.progress = f
		return s
	}}
}

type settings struct {
	kind     kernel.Kind
	workers  int
	progress func(done float64)
}

func newSettings(opts []Option) settings {
	s := settings{kind: kernel.Best(), workers: runtime.GOMAXPROCS(0)}
	for _, opt := range opts {
		if opt.apply != nil {
			s = opt.apply(s)
		}
	}
	return s
}

func (s settings) report(done float64) {
	if s.progress != nil {
		s.progress(done)
	}
}

func (s settings) forPuzzles() puzzle.Settings {
	return puzzle.Settings{Kind: s.kind, Workers: s.workers, Progress: s.progress}
}

// lazySettings puts off reading the options, which a small puzzle never needs.
func lazySettings(opts []Option) func() puzzle.Settings {
	return func() puzzle.Settings { return newSettings(opts).forPuzzles() }
}
