package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// A bar shows the progress of a count that takes long enough to need one.
type bar struct {
	terminal    io.Writer // or nil
	start, next time.Time
	resumed     float64 // the share that was done at the start
	width       int     // of the line on the screen
}

func stderrIsTerminal() bool { return term.IsTerminal(int(os.Stderr.Fd())) }

func newBar() *bar {
	if !stderrIsTerminal() {
		return &bar{}
	}
	return &bar{terminal: os.Stderr}
}

func (b *bar) show(done float64) { b.showAt(done, time.Now()) }

func (b *bar) showAt(done float64, now time.Time) {
	const firstDelay, interval, cells = 500 * time.Millisecond, 100 * time.Millisecond, 30
	if b.start.IsZero() {
		b.start, b.next, b.resumed = now, now.Add(firstDelay), done
	}
	if b.terminal == nil || now.Before(b.next) || done <= b.resumed {
		return
	}
	b.next = now.Add(interval)
	secondsLeft := now.Sub(b.start).Seconds() * (1 - done) / (done - b.resumed)
	filled := strings.Repeat("#", int(done*cells))
	line := fmt.Sprintf("[%-*s] %5.1f%%  %s left", cells, filled, 100*done, roughly(secondsLeft))
	fmt.Fprintf(b.terminal, "\r%-*s", b.width, line)
	b.width = len(line)
}

func (b *bar) erase() {
	if b.width > 0 {
		fmt.Fprintf(b.terminal, "\r%*s\r", b.width, "")
	}
}

// finish erases the bar, and prints a count's result as a line of JSON, unless the count failed.
func (b *bar) finish(result any, err error) error {
	b.erase()
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(result)
}

// roughly formats a time for people to read. It takes seconds, since the time may be too long for a time.Duration.
func roughly(seconds float64) string {
	const day, year = 24 * 3600, 365.25 * 24 * 3600
	switch {
	case seconds >= 2*year:
		return fmt.Sprintf("%.0f years", seconds/year)
	case seconds >= 2*day:
		return fmt.Sprintf("%.0f days", seconds/day)
	}
	return (time.Duration(seconds+0.5) * time.Second).String()
}
