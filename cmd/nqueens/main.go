// Nqueens lists, counts, completes and checks N-Queens boards.
// Run nqueens --help for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"time"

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

func main() {
	ctx, stop := context.Background(), func() {}
	// A shell starts its background jobs with Ctrl-C ignored, and they must stay so.
	if !signal.Ignored(os.Interrupt) {
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt)
	}
	err := run(ctx, os.Args[1:])
	stop()
	if err == nil {
		return
	}
	status, message := explain(err)
	if message != "" {
		fmt.Fprintln(os.Stderr, "nqueens:", message)
	}
	if status == exitInterrupted {
		dieOfInterrupt()
	}
	os.Exit(status)
}

// dieOfInterrupt ends the process by the signal itself, since a shell stops its loop only
// then. It returns where that cannot be done: on Windows, and as a container's first process.
func dieOfInterrupt() {
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Pid != 1 && self.Signal(os.Interrupt) == nil {
		time.Sleep(time.Second)
	}
}

func run(ctx context.Context, args []string) error {
	cmd, req, err := parseArgs(args)
	if err != nil {
		return err
	}
	if req.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, req.timeout)
		defer cancel()
	}
	finished := make(chan error, 1)
	go func() { finished <- cmd.run(ctx, req) }()
	select {
	case err := <-finished:
		return err
	case <-ctx.Done():
	}
	// A command that is blocked on a pipe or a terminal cannot see the context.
	const grace = 250 * time.Millisecond
	select {
	case err := <-finished:
		return err
	case <-time.After(grace):
		return ctx.Err()
	}
}

// explain returns the exit status for an error, and what to tell the user.
func explain(err error) (status int, message string) {
	message = describe(err)
	var failure *fs.PathError
	switch {
	case errors.Is(err, errInvalid):
		return exitNo, ""
	case errors.Is(err, nqueens.ErrNoSolution):
		return exitNo, message
	case errors.Is(err, context.Canceled):
		return exitInterrupted, strings.Replace(message, context.Canceled.Error(), "interrupted", 1)
	case errors.Is(err, context.DeadlineExceeded):
		return exitFailed, strings.Replace(message, context.DeadlineExceeded.Error(), "timed out", 1)
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrPermission):
		return exitBadInput, message
	case errors.As(err, &failure):
		return exitFailed, message
	}
	return exitBadInput, message
}

// describe returns an error's text in the command's terms.
func describe(err error) string {
	return strings.NewReplacer("nqueens: ", "", "use Find", "leave out --all and --count", "Shard.Scheme", "--scheme").Replace(err.Error())
}
