//go:build aix || !(unix || windows)

package journal

import (
	"errors"
	"os"
)

func lock(*os.File) error { return errors.New("a journal needs a file lock, which this system lacks") }
