package journal

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// lock claims a file until it is closed or the process ends, however that happens.
// It locks a byte far past the end, since a lock here keeps readers out too.
func lock(file *os.File) error {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	switch err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: 1 << 30}); err {
	case nil:
		return nil
	case windows.ERROR_LOCK_VIOLATION:
		return errors.New("another process is using this journal")
	default:
		return &os.PathError{Op: "lock", Path: file.Name(), Err: err}
	}
}
