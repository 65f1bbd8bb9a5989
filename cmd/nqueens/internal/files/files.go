// Package files reads the command's files, and words the errors that are about them.
package files

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// maxBytes is the size of the longest file that is read. It is the most that ParseBoard takes, and is
// enough for a journal of ten million parts. Tests lower it.
var maxBytes int64 = 1 << 30

const pieceBytes = 1 << 20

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
	// The first piece holds all of a regular file. A pipe's size is unknown, so it takes more pieces. One growing
	// buffer would need four times the memory.
	var pieces []string
	for total, next := int64(0), info.Size()+1; ; next = pieceBytes {
		var piece strings.Builder
		piece.Grow(int(next))
		size, err := io.CopyN(&piece, file, next)
		pieces, total = append(pieces, piece.String()), total+size
		switch {
		case total > maxBytes:
			return "", errTooLong
		case err == io.EOF:
			return strings.Join(pieces, ""), nil
		case err != nil:
			return "", err
		}
	}
}

// An Error puts words about a file before and after another error. It keeps that error as Cause, so that
// the command can still recognise it and reword it.
type Error struct {
	Cause         error
	Before, After string
}

func (e Error) Error() string { return e.Before + e.Cause.Error() + e.After }
func (e Error) Unwrap() error { return e.Cause }
