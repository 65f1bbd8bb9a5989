//go:build !wasm

package journal

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nqueens/nqueens"
)

// The command's tests cover kills, cuts at every byte and damaged files.

func TestFinishedJournalAddsUpPast64Bits(t *testing.T) {
	name := filepath.Join(t.TempDir(), "journal")
	file, err := os.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	for index := range 20 {
		tally := nqueens.Tally{Shard: nqueens.Shard{N: 30, Index: index, Of: 20, Scheme: 2}, Count: math.MaxUint64}
		if err := json.NewEncoder(file).Encode(tally); err != nil {
			t.Fatal(err)
		}
	}
	file.Close()
	const want = "368934881474191032300"
	if total, err := Count(t.Context(), name, 30, 0, 1, func(float64) {}); err != nil || total.String() != want {
		t.Errorf("got %v, %v, want %s", total, err, want)
	}
}

// finish counts n = 8 in a journal that starts with some text, and returns the text that it ends with.
func finish(t *testing.T, text string) string {
	name := filepath.Join(t.TempDir(), "journal")
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	if total, err := Count(t.Context(), name, 8, 0, 1, func(float64) {}); err != nil || total.String() != "92" {
		t.Fatalf("got %v, %v, want 92", total, err)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestUnsoundEndIsTruncated(t *testing.T) {
	whole := finish(t, "")
	first, _, _ := strings.Cut(whole, "\n")
	torn, zeros := first[:len(first)/2], strings.Repeat("\x00", 2*len(whole))
	for name, text := range map[string]string{
		"zeros alone":                  zeros,
		"a line, then zeros":           first + "\n" + zeros,
		"zeros in place of a newline":  first + zeros,
		"a torn line, then zeros":      torn + zeros,
		"every part, then zeros":       whole + zeros,
		"every part, then a torn line": whole + torn,
	} {
		t.Run(name, func(t *testing.T) {
			if got := finish(t, text); got != whole {
				t.Errorf("the journal is\n%q, want\n%q", got, whole)
			}
		})
	}
}

// A byte order mark is one character and three bytes. Taking the one for the other would cut into the last tally.
func TestJournalWithAByteOrderMarkIsResumed(t *testing.T) {
	want := "\uFEFF" + finish(t, "")
	twoLines := strings.Join(strings.SplitAfter(want, "\n")[:2], "")
	for _, text := range []string{twoLines, want[:len(twoLines)+20]} {
		if got := finish(t, text); got != want {
			t.Errorf("the journal is\n%q, want\n%q", got, want)
		}
	}
}
