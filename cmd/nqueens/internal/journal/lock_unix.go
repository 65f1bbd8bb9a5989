//go:build unix && !aix

package journal

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// lock claims a file until it is closed or the process ends, however that happens.
func lock(file *os.File) error {
	switch err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); err {
	case nil:
		return nil
	case unix.EWOULDBLOCK:
		return errors.New("another process is using this journal")
	default:
		return &os.PathError{Op: "lock", Path: file.Name(), Err: err}
	}
}
