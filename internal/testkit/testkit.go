// Package testkit has what the tests of several packages share. Only tests import it.
package testkit

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"testing"
	"time"
)

// IsLong reports whether the user asks for the longer tests, and for the baselines and the other benchmarks.
func IsLong() bool { return os.Getenv("NQUEENS_LONG") != "" }

// Pick chooses the size of a test.
func Pick(ifLong, usual int) int {
	if IsLong() {
		return ifLong
	}
	return usual
}

// Change sets a threshold for the rest of a test.
func Change[T any](tb testing.TB, threshold *T, value T) {
	usual := *threshold
	*threshold = value
	tb.Cleanup(func() { *threshold = usual })
}

// Deadline is for a search that outlasts the tests if one of its methods is broken.
func Deadline(tb testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(tb.Context(), time.Minute)
	tb.Cleanup(cancel)
	return ctx
}

// FailAfterAMinute is for a test that hangs if a search ignores its limits. No context would end that.
func FailAfterAMinute(tb testing.TB) {
	timer := time.AfterFunc(time.Minute, func() {
		debug.SetTraceback("all")
		panic(tb.Name() + " hangs")
	})
	tb.Cleanup(func() { timer.Stop() })
}

var isRaceBuild bool

// NeedsPools skips a test of memory under the race detector, which makes a sync.Pool drop values at random.
func NeedsPools(tb testing.TB) {
	if isRaceBuild {
		tb.Skip("the race detector empties pools")
	}
}

// BytesAllocated returns how much memory is allocated while f runs.
func BytesAllocated(f func()) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}
