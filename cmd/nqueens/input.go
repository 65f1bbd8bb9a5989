package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf16"
)

// maxInput is the most bytes read from one file: the parsers' limit, or a journal of ten million parts.
const maxInput = 1 << 30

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

func readAll(name string, file *os.File) ([]byte, error) {
	tooLong := inFile(name, fmt.Errorf("more than the limit of %d bytes", maxInput))
	var data bytes.Buffer
	switch info, err := file.Stat(); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, inFile(name, errors.New("a folder, not a file"))
	case info.Size() > maxInput:
		return nil, tooLong
	default:
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(file, maxInput)); err != nil {
		return nil, err
	}
	if data.Len() == maxInput {
		if more, _ := file.Read(make([]byte, 1)); more > 0 {
			return nil, tooLong
		}
	}
	return data.Bytes(), nil
}

// decode knows UTF-16 by its byte order mark, or by a zero beside the first character.
func decode(data []byte) string {
	var order binary.ByteOrder
	switch {
	case len(data) < 2 || len(data)%2 == 1:
		return string(data)
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		order = binary.BigEndian
	default:
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// readBoardText refuses an empty file, which is more likely a slip than the 0×0 board.
func readBoardText(name string) (string, error) {
	text, err := readText(name)
	if err == nil && strings.Trim(text, " \r\n") == "" {
		err = inFile(name, errors.New("empty: there is no board in it"))
	}
	return text, err
}

// inFile says which file an error is about.
func inFile(name string, err error) error {
	if name == "-" {
		name = "standard input"
	}
	return fmt.Errorf("%s: %w", name, err)
}
