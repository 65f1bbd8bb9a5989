// Package journal keeps a long count's finished parts in a file, so that it can
// go on after a crash. docs/formats.md defines the file.
package journal

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/cmd/nqueens/internal/files"
)

// A journal is a file of tallies of one count, which one process at a time appends to.
type journal struct {
	file    *os.File
	whole   nqueens.Shard // any part, but for its Index
	tallies map[int]nqueens.Tally
	err     error // the first failure to write: a line after it would follow a torn one
}

// open changes the file only once it knows that all of it is sound.
func (j *journal) open(name string) (err error) {
	if j.whole.Scheme != 0 {
		// A count that could never be written down must leave no file behind.
		if _, err := (nqueens.Tally{Shard: j.whole}).MarshalJSON(); err != nil {
			return err
		}
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return errors.New("not a regular file, so no journal")
	}
	if j.file, err = os.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o666); err != nil {
		return err
	}
	if err := lock(j.file); err != nil {
		return err
	}
	text, err := files.ReadAll(j.file)
	if err != nil {
		return err
	}
	tallies, sound, err := parseTallies(text, fmt.Sprintf(`%s%d,"index":`, tallyStart, j.whole.N))
	if err == nil {
		err = j.adopt(tallies)
	}
	if err != nil {
		return files.Error{Cause: err, After: "; the file is unchanged"}
	}
	return j.mend(text, sound)
}

// partsFor returns the number of parts of a new journal. A part is about a second's
// work up to n = 27, and minutes at 30.
func partsFor(n int) int {
	parts := 8
	for range n - 19 {
		parts *= 5
	}
	return min(parts, 10_000_000)
}

// adopt takes on the tallies, and the way in which they divide the count.
func (j *journal) adopt(tallies []nqueens.Tally) error {
	for i, t := range tallies {
		s := t.Shard
		if i == 0 {
			j.whole.Of, j.whole.Scheme = s.Of, cmp.Or(j.whole.Scheme, s.Scheme)
		}
		earlier, repeated := j.tallies[s.Index]
		switch {
		case s.N != j.whole.N:
			return fmt.Errorf("a journal of n=%d, not n=%d", s.N, j.whole.N)
		case s.Scheme != j.whole.Scheme:
			return fmt.Errorf("part %d is of scheme %d, and this count is in scheme %d", s.Index, s.Scheme, j.whole.Scheme)
		case s != j.part(s.Index):
			return fmt.Errorf("tallies of different counts: in %d parts, and in %d", j.whole.Of, s.Of)
		case repeated && earlier != t:
			return fmt.Errorf("tallies of part %d disagree: %d and %d", s.Index, earlier.Count, t.Count)
		}
		j.tallies[s.Index] = t
	}
	return nil
}

// mend readies the file for a new line after its first sound bytes.
func (j *journal) mend(text string, sound int) error {
	if sound < len(text) {
		if err := j.file.Truncate(int64(sound)); err != nil {
			return err
		}
	}
	if _, err := j.file.Seek(int64(sound), io.SeekStart); err != nil {
		return err
	}
	if sound > 0 && text[sound-1] != '\n' {
		_, err := j.file.WriteString("\n")
		return err
	}
	// A new file survives a power cut only if its folder is synced. Not every system can do that.
	if folder, err := os.Open(filepath.Dir(j.file.Name())); err == nil {
		folder.Sync()
		folder.Close()
	}
	return nil
}

func (j *journal) part(index int) nqueens.Shard {
	s := j.whole
	s.Index = index
	return s
}

// add returns once the tally is on the disk.
func (j *journal) add(t nqueens.Tally) error {
	if j.err == nil {
		j.err = json.NewEncoder(j.file).Encode(t)
	}
	if j.err == nil {
		j.err = j.file.Sync()
	}
	if j.err == nil {
		j.tallies[t.Shard.Index] = t
	}
	return j.err
}
