package main

import (
	"bufio"
	"os"
	"sync"
	"time"
)

// An output buffers standard output, but not for long: the next board may be minutes away.
type output struct {
	mu     sync.Mutex
	buffer *bufio.Writer
	due    bool // a flush is on its way
}

func newOutput() *output { return &output{buffer: bufio.NewWriterSize(os.Stdout, 1<<16)} }

// write calls print, and returns the first error in writing so far.
func (o *output) write(print func(*bufio.Writer)) error {
	const longestWait = 50 * time.Millisecond
	o.mu.Lock()
	defer o.mu.Unlock()
	print(o.buffer)
	if !o.due {
		o.due = true
		time.AfterFunc(longestWait, func() { o.flush() })
	}
	_, err := o.buffer.Write(nil)
	return err
}

func (o *output) flush() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.due = false
	return o.buffer.Flush()
}
