//go:build !windows && (!unix || aix)

package journal

import (
	"errors"
	"io/fs"
	"os"
)

// openLocked refuses every journal: without a lock, two processes could spoil one.
func openLocked(name string) (*os.File, error) {
	return nil, &fs.PathError{Op: "lock", Path: name, Err: errors.ErrUnsupported}
}
