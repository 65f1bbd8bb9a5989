package parallel

// Stopped reports whether stop, which may be nil, is closed.
// Every loop that a context can end must call it, or StoppedAt, every few milliseconds.
func Stopped(stop <-chan struct{}) bool {
	if stop == nil {
		return false
	}
	letTimersRun()
	select {
	case <-stop:
		return true
	default:
		return false
	}
}

// StoppedAt is Stopped for pass i of a tight loop: it looks only now and then.
func StoppedAt(i int, stop <-chan struct{}) bool { return i&(1<<12-1) == 0 && Stopped(stop) }
