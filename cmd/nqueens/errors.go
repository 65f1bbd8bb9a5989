package main

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/cmd/nqueens/internal/files"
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

// describe returns an error's text as the command prints it after "nqueens: ".
func describe(err error) string {
	switch err {
	case context.Canceled:
		return "interrupted"
	case context.DeadlineExceeded:
		return "timed out"
	}
	if err, ok := err.(files.Error); ok {
		return err.Before + describe(err.Cause) + err.After
	}
	return strings.TrimPrefix(err.Error(), "nqueens: ") // the library's errors start with the same prefix
}

// inFile adds a file's name to an error, unless the error is nil or already names its file.
func inFile(name string, err error) error {
	if err == nil || isFromSystem(err) {
		return err
	}
	if name == "-" {
		name = "standard input"
	}
	return files.Error{Cause: err, Before: name + ": "}
}
