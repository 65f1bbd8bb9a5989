package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"testing"
)

// startPrinting starts the command, and returns once it has printed a line.
// Before is for the shell that the command replaces.
func startPrinting(t *testing.T, before, args string) (cmd *exec.Cmd, stdout io.ReadCloser, stderr *strings.Builder) {
	cmd, stderr = exec.CommandContext(t.Context(), "sh", "-c", before+`exec "$0" `+args, program), new(strings.Builder)
	cmd.Stderr = stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		_, err = bufio.NewReader(stdout).ReadString('\n')
	}
	if err != nil {
		t.Fatal(err)
	}
	return cmd, stdout, stderr
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	cmd, stdout, stderr := startPrinting(t, "", "solve 20")
	stdout.Close()
	if err := cmd.Wait(); err == nil || err.Error() != "signal: broken pipe" || stderr.Len() > 0 {
		t.Errorf("ended with %v and %q", err, stderr)
	}
}

// Nobody reads the pipe, so the command is soon stuck in a write.
func TestInterrupt(t *testing.T) {
	// If the tests themselves run in the background, this keeps the command from inheriting their deafness.
	_, stop := signal.NotifyContext(t.Context(), os.Interrupt)
	defer stop()
	cmd, _, stderr := startPrinting(t, "", "one 1000 --format grid")
	cmd.Process.Signal(os.Interrupt)
	if err := cmd.Wait(); err == nil || err.Error() != "signal: interrupt" || stderr.String() != "nqueens: interrupted\n" {
		t.Errorf("ended with %v and %q", err, stderr)
	}
}

func TestIgnoredInterruptStaysIgnored(t *testing.T) {
	cmd, stdout, stderr := startPrinting(t, `trap "" INT; `, "solve 13 --format columns")
	cmd.Process.Signal(os.Interrupt)
	io.Copy(io.Discard, stdout)
	if err := cmd.Wait(); err != nil {
		t.Errorf("ended with %v and %q", err, stderr)
	}
}

func TestFullDisk(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip(err)
	}
	defer full.Close()
	for _, args := range []string{"solve 4", "solve 20", "solve 3 --format json", "one 8 --format svg", "count 8", "check -", "--help"} {
		var stderr strings.Builder
		cmd := exec.CommandContext(t.Context(), program, strings.Fields(args)...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader("0 1"), full, &stderr
		cmd.Run()
		result{"", stderr.String(), cmd.ProcessState.ExitCode()}.expectFailure(t, exitFailed, "no space left")
	}
}
