package main

import (
	"bufio"
	"cmp"
	"iter"
	"os"
	"sync"
	"time"

	"github.com/nqueens/nqueens"
)

const outputBuffer = 1 << 16

// printOne prints a board on its own, unless the search for it failed.
func (f format) printOne(board nqueens.Board, err error) error {
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(os.Stdout, outputBuffer)
	f.draw(out, board)
	out.WriteString(f.endOne)
	return out.Flush()
}

// printList leaves out the first skip boards, and prints up to limit of the rest, or all for 0.
// It buffers them, but not for long: the next board may be minutes away.
func (f format) printList(boards iter.Seq2[nqueens.Board, error], skip, limit uint64) error {
	const longestWait = 50 * time.Millisecond
	var mu sync.Mutex // guards out
	out := bufio.NewWriterSize(os.Stdout, outputBuffer)
	flushWith := func(text string) error {
		mu.Lock()
		defer mu.Unlock()
		out.WriteString(text)
		return out.Flush()
	}
	printed, before := uint64(0), f.start
	for board, err := range boards {
		if err != nil {
			return cmp.Or(flushWith(""), err)
		}
		if skip > 0 {
			skip--
			continue
		}
		mu.Lock()
		if out.Buffered() == 0 { // otherwise a flush is already scheduled
			time.AfterFunc(longestWait, func() { flushWith("") })
		}
		out.WriteString(before)
		f.draw(out, board)
		_, err = out.Write(nil) // the first error in writing so far
		mu.Unlock()
		printed, before = printed+1, f.between
		if err != nil || printed == limit {
			break
		}
	}
	if printed == 0 {
		return cmp.Or(flushWith(f.start+f.end), nqueens.ErrNoSolution)
	}
	return flushWith(f.end)
}
