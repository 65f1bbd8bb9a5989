package main

import (
	"errors"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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
	text, err := files.ReadAll(file)
	if err == nil {
		text, _, err = transform.String(unicode.BOMOverride(transform.Nop), text)
	}
	// Zero bytes at the end are allowed: a power cut can leave them in a journal, whose reader drops them.
	if err == nil && strings.Contains(strings.TrimRight(text, "\x00"), "\x00") {
		err = errors.New("not a text: it has zero bytes; save it as UTF-8, or as UTF-16 with a byte order mark")
	}
	return text, inFile(name, err)
}
