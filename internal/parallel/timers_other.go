//go:build !wasm

package parallel

// letTimersRun has nothing to do where the runtime preempts goroutines.
func letTimersRun() {}
