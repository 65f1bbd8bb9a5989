package parallel

import (
	"runtime"
	"time"
)

// lastPause is when Stopped last let other goroutines run. It needs no lock, because it is used only on
// WebAssembly, which has one thread.
var lastPause time.Time

// Stopped reports whether stop, which may be nil, is closed.
// Every loop that a context can end must call it, or StoppedAt, every few milliseconds.
func Stopped(stop <-chan struct{}) bool {
	if stop == nil {
		return false
	}
	// WebAssembly never preempts a goroutine. Without a pause now and then, a context's
	// deadline would never pass there, nor another goroutine get to cancel it.
	if runtime.GOARCH == "wasm" && time.Since(lastPause) >= 2*time.Millisecond {
		runtime.Gosched()
		lastPause = time.Now()
	}
	select {
	case <-stop:
		return true
	default:
		return false
	}
}

// StoppedAt is a cheaper Stopped for iteration i of a tight loop. It checks stop only once in 4,096 iterations,
// and returns false in the others.
func StoppedAt(i int, stop <-chan struct{}) bool { return i&(1<<12-1) == 0 && Stopped(stop) }
