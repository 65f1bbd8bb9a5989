package journal

import (
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// openLocked opens or creates a journal, and keeps other processes out until it is closed or this one ends.
// It shares the file with readers only. So it fails if any process has the file open for writing, and
// makes any later one fail, whatever lock that process would go on to use.
func openLocked(name string) (*os.File, error) {
	path, err := windows.UTF16PtrFromString(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	handle, err := windows.CreateFile(path, windows.GENERIC_READ|windows.GENERIC_WRITE, windows.FILE_SHARE_READ,
		nil, windows.OPEN_ALWAYS, windows.FILE_ATTRIBUTE_NORMAL, 0)
	switch {
	case err == windows.ERROR_SHARING_VIOLATION:
		return nil, errInUse
	case err != nil:
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return os.NewFile(uintptr(handle), name), nil
}
