//go:build unix && !aix

package journal

import (
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// openLocked opens or creates a journal, and keeps other processes out until it is closed or this one ends.
// The lock is on the descriptor that is written: an SMB mount refuses writes through any other.
func openLocked(name string) (*os.File, error) {
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, err
	}
	if err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); err != nil {
		file.Close()
		if err == unix.EWOULDBLOCK {
			return nil, errInUse
		}
		return nil, &fs.PathError{Op: "lock", Path: name, Err: err}
	}
	return file, nil
}
