// Package files reads the command's files, and words the errors that are about them.
package files

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// maxBytes is the longest file: the most that ParseBoard takes, and a journal of ten million parts.
const maxBytes = 1 << 30

var errTooLong = fmt.Errorf("more than the limit of %d bytes", maxBytes)

// ReadAll returns the rest of a file. It refuses a folder, and more than maxBytes.
func ReadAll(file *os.File) (string, error) {
	info, err := file.Stat()
	switch {
	case err != nil:
		return "", err
	case info.IsDir():
		return "", errors.New("a folder, not a file")
	case info.Size() > maxBytes:
		return "", errTooLong
	}
	var text strings.Builder
	text.Grow(int(info.Size()))
	size, err := io.Copy(&text, io.LimitReader(file, maxBytes+1))
	if size > maxBytes {
		return "", errTooLong
	}
	return text.String(), err
}

// An Error is a cause, kept whole for the command to describe, with words about its file around it.
type Error struct {
	Cause         error
	Before, After string
}

func (e Error) Error() string { return e.Before + e.Cause.Error() + e.After }
func (e Error) Unwrap() error { return e.Cause }
