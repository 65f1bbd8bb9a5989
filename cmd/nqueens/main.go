// Nqueens lists, counts, completes and checks N-Queens boards.
// Run nqueens --help for its commands.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"time"
)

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
	if err != errInvalid {
		fmt.Fprintln(os.Stderr, "nqueens:", describe(err))
	}
	status := exitStatus(err)
	if status == exitInterrupted {
		dieOfInterrupt()
	}
	os.Exit(status)
}

// dieOfInterrupt ends the process by sending it the interrupt signal, because a shell stops a loop only if
// the command died of that signal. It returns where that cannot be done: on Windows, and in the first
// process of a container.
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
	finished := make(chan error, 2)
	go func() { finished <- cmd.run(ctx, req) }()
	// A command that is blocked on a pipe or a terminal cannot see that the context has ended,
	// so after a short wait run returns without it.
	context.AfterFunc(ctx, func() {
		const grace = 250 * time.Millisecond
		time.Sleep(grace)
		finished <- ctx.Err()
	})
	return <-finished
}
