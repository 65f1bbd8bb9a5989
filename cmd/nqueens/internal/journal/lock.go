package journal

import (
	"errors"
	"io/fs"
	"runtime"

	"github.com/gofrs/flock"
)

// lock claims a journal until the lock is closed or the process ends, however that happens.
func lock(name string) (*flock.Flock, error) {
	if runtime.GOOS == "windows" {
		name += ".lock" // a lock on the journal itself would bar its first byte even to us
	}
	claim := flock.New(name)
	switch locked, err := claim.TryLock(); {
	case err != nil:
		return nil, &fs.PathError{Op: "lock", Path: name, Err: err}
	case !locked:
		return nil, errors.New("another process is using this journal")
	}
	return claim, nil
}
