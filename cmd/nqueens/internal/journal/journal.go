// Package journal keeps a long count's finished parts in a file, so that it can
// go on after a crash. docs/formats.md defines the file.
package journal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"os"
	"path/filepath"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/cmd/nqueens/internal/files"
)

var errInUse = errors.New("another process is using this journal")

// A journal is a file of tallies of one count, which one process at a time appends to.
type journal struct {
	file    *os.File
	whole   nqueens.Shard   // the N, Of and Scheme that all parts of the count share; its Index is unused
	saved   map[int]bool    // the parts of whole that the file has
	tallies []nqueens.Tally // all that the file has, in any scheme
	err     error           // the first failed write; it may have left half a line, so no more are written
}

// Count counts the parts that the named journal lacks, and returns the total.
// Scheme 0 asks for the newest. With 0 workers it uses every core.
func Count(ctx context.Context, name string, n, scheme, workers int, progress func(float64)) (*big.Int, error) {
	// Try the scheme on the 0×0 board, so that a refused one leaves no file behind.
	trial, err := nqueens.Shard{Of: 1, Scheme: scheme}.Count(context.Background())
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file, so no journal")
	}
	file, err := openLocked(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	whole := nqueens.Shard{N: n, Of: partsFor(n), Scheme: trial.Shard.Scheme}
	j := journal{file: file, whole: whole, saved: map[int]bool{}}
	if total, err := j.read(); total != nil || err != nil {
		return total, err
	}
	if len(j.tallies) > 0 && len(j.saved) == 0 {
		fmt.Fprintf(os.Stderr, "nqueens: %s is unfinished in scheme 1: counting anew in scheme 2\n", name)
	}
	return j.finish(ctx, workers, progress)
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

// read loads the file's tallies, and returns their total if the count is finished. It changes the file only
// after it has checked all of it.
func (j *journal) read() (total *big.Int, err error) {
	text, err := files.ReadAll(j.file)
	if err != nil {
		return nil, err
	}
	tallies, sound, err := parseTallies(text, fmt.Sprintf(`%s%d,"index":`, tallyStart, j.whole.N))
	if err == nil && len(tallies) > 0 {
		total, err = j.adopt(tallies)
	}
	var unfinished interface{ MissingShards() int }
	if err != nil && !errors.As(err, &unfinished) {
		return nil, files.Error{Cause: err, After: "; the file is unchanged"}
	}
	return total, j.mend(text, sound)
}

// adopt stores the tallies in j, takes the number of parts from those of the current scheme, and merges
// them all.
func (j *journal) adopt(tallies []nqueens.Tally) (*big.Int, error) {
	if n := tallies[0].Shard.N; n != j.whole.N {
		return nil, fmt.Errorf("a journal of n=%d, not n=%d", n, j.whole.N)
	}
	j.tallies = tallies
	for _, t := range tallies {
		if t.Shard.Scheme == j.whole.Scheme {
			j.whole.Of, j.saved[t.Shard.Index] = t.Shard.Of, true
		}
	}
	return nqueens.MergeBig(tallies...)
}

// mend prepares the file for appending. It keeps the first sound bytes of text, which are the valid lines,
// cuts off anything after them, and ends the last line if it has no newline.
func (j *journal) mend(text string, sound int) error {
	if sound < len(text) {
		if err := j.file.Truncate(int64(sound)); err != nil {
			return err
		}
		if _, err := j.file.Seek(0, io.SeekEnd); err != nil {
			return err
		}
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

// add returns once the tally is on the disk.
func (j *journal) add(t nqueens.Tally) error {
	if j.err == nil {
		j.err = json.NewEncoder(j.file).Encode(t)
	}
	if j.err == nil {
		j.err = j.file.Sync()
	}
	if j.err == nil {
		j.tallies, j.saved[t.Shard.Index] = append(j.tallies, t), true
	}
	return j.err
}
