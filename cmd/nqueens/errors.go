package main

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"github.com/nqueens/nqueens"
)

// The exit statuses.
const (
	exitNo          = 1 // no solution, or an invalid board
	exitBadInput    = 2
	exitFailed      = 3 // a timeout, or reading or writing failed
	exitInterrupted = 130
)

// errInvalid ends a command that has already printed its verdict.
var errInvalid = errors.New("invalid board")

func exitStatus(err error) int {
	switch {
	case err == errInvalid, errors.Is(err, nqueens.ErrNoSolution):
		return exitNo
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.ENOTDIR):
		return exitBadInput
	case errors.Is(err, context.DeadlineExceeded), isFromSystem(err):
		return exitFailed
	}
	return exitBadInput
}

// isFromSystem reports whether opening, reading or writing a file failed.
func isFromSystem(err error) bool { return errors.As(err, new(*fs.PathError)) }

// describe returns an error's text in the command's terms. It changes no file name, and nothing quoted from a file.
func describe(err error) string {
	text := err.Error()
	switch {
	case errors.As(err, new(fileError)):
		return text
	case errors.Is(err, context.Canceled):
		return strings.Replace(text, context.Canceled.Error(), "interrupted", 1)
	case errors.Is(err, context.DeadlineExceeded):
		return strings.Replace(text, context.DeadlineExceeded.Error(), "timed out", 1)
	case errors.Is(err, nqueens.ErrSize):
		text = strings.Replace(text, "use Find", "leave out --all and --count", 1)
	}
	return strings.TrimPrefix(text, "nqueens: ")
}

// A fileError says which file an error is about.
type fileError struct {
	name string
	err  error
}

func (e fileError) Error() string { return e.name + ": " + describe(e.err) }
func (e fileError) Unwrap() error { return e.err }

// inFile adds a file's name to an error, unless that is nil or has its own.
func inFile(name string, err error) error {
	if err == nil || isFromSystem(err) {
		return err
	}
	if name == "-" {
		name = "standard input"
	}
	return fileError{name, err}
}
