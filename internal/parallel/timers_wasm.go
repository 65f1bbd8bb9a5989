package parallel

import (
	"runtime"
	"time"
)

// lastPause needs no lock: WebAssembly has one thread, and never preempts a goroutine.
var lastPause time.Time

// letTimersRun pauses now and then. Without that, a context's deadline would
// never pass, nor another goroutine get to cancel it.
func letTimersRun() {
	if time.Since(lastPause) >= 2*time.Millisecond {
		runtime.Gosched()
		lastPause = time.Now()
	}
}
