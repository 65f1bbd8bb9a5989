package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf16"

	"github.com/nqueens/nqueens/cmd/nqueens/internal/journal"
	"github.com/nqueens/nqueens/internal/forms"
)

// maxInput is the most bytes read from one file.
const maxInput = max(forms.MaxBytes, journal.MaxBytes)

// readText returns a file, or standard input for "-", as UTF-8 without a byte order mark.
func readText(name string) (string, error) {
	file := os.Stdin
	if name != "-" {
		var err error
		if file, err = os.Open(name); err != nil {
			return "", err
		}
		defer file.Close()
	}
	data, err := readAll(name, file)
	return strings.TrimPrefix(decode(data), "\uFEFF"), err
}

func readAll(name string, file *os.File) (string, error) {
	tooLong := inFile(name, fmt.Errorf("more than the limit of %d bytes", maxInput))
	switch info, err := file.Stat(); {
	case err != nil:
		return "", err
	case info.IsDir():
		return "", inFile(name, errors.New("a folder, not a file"))
	case info.Size() > maxInput:
		return "", tooLong
	}
	// Joining pieces at the end takes twice the text. A buffer that grows would take more.
	var pieces []string
	for buffer, total := make([]byte, 1<<16), 0; ; {
		size, err := io.ReadFull(file, buffer)
		pieces, total = append(pieces, string(buffer[:size])), total+size
		switch {
		case total > maxInput:
			return "", tooLong
		case err == io.EOF, err == io.ErrUnexpectedEOF:
			return strings.Join(pieces, ""), nil
		case err != nil:
			return "", err
		}
	}
}

// decode knows UTF-16 by its byte order mark, or by a zero beside the first character.
func decode(data string) string {
	high := 0 // which byte of each two
	switch {
	case len(data) < 2 || len(data)%2 == 1:
		return data
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		high = 1
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
	default:
		return data
	}
	var text strings.Builder
	text.Grow(len(data) / 2)
	unit := func(at int) rune { return rune(data[at+high])<<8 | rune(data[at+1-high]) }
	for at := 0; at < len(data); at += 2 {
		c := unit(at)
		if utf16.IsSurrogate(c) && at+2 < len(data) {
			at += 2
			c = utf16.DecodeRune(c, unit(at))
		}
		text.WriteRune(c)
	}
	return text.String()
}
