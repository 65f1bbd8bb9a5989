package main

import (
	"encoding/binary"
	"os"
	"strings"
	"unicode/utf16"

	"github.com/nqueens/nqueens/cmd/nqueens/internal/files"
)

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
	data, err := files.ReadAll(file)
	return strings.TrimPrefix(decode(data), "\uFEFF"), inFile(name, err)
}

// decode knows UTF-16 by its byte order mark, or by a zero beside the first character.
func decode(data string) string {
	var order binary.ByteOrder
	switch {
	case len(data) < 2 || len(data)%2 == 1:
		return data
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		order = binary.BigEndian
	default:
		return data
	}
	units := make([]uint16, len(data)/2)
	binary.Decode([]byte(data), order, units) // cannot fail: the lengths agree
	return string(utf16.Decode(units))
}
