package files

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"
)

func readPiped(t *testing.T, text []byte) (string, error) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	go func() {
		w.Write(text) // it fails if the reader refuses the rest
		w.Close()
	}()
	return ReadAll(r)
}

func TestAPipeIsReadWholeUpToTheLimit(t *testing.T) {
	testkit.Change(t, &maxBytes, 3*pieceBytes)
	text := strings.Repeat("1 3 0 2 5\n", pieceBytes)
	for _, size := range []int64{0, 1, pieceBytes, pieceBytes + 1, maxBytes} {
		if got, err := readPiped(t, []byte(text[:size])); got != text[:size] || err != nil {
			t.Errorf("%d bytes: got %d and %v", size, len(got), err)
		}
	}
	if _, err := readPiped(t, []byte(text[:maxBytes+1])); err != errTooLong {
		t.Errorf("one byte too many: got %v", err)
	}
}

func TestRefusingAPipeTakesLittleMoreMemoryThanTheLimit(t *testing.T) {
	testkit.Change(t, &maxBytes, 32*pieceBytes)
	text := make([]byte, 2*maxBytes)
	var err error
	if used := testkit.BytesAllocated(func() { _, err = readPiped(t, text) }); err != errTooLong || used > maxBytes*5/4 {
		t.Errorf("got %v after allocating %d bytes, with a limit of %d", err, used, maxBytes)
	}
}

// merge may be given thousands of small files.
func TestASmallFileTakesLittleMemory(t *testing.T) {
	name := filepath.Join(t.TempDir(), "small")
	if err := os.WriteFile(name, []byte("1 3 0 2"), 0o666); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var text string
	if used := testkit.BytesAllocated(func() { text, err = ReadAll(file) }); text != "1 3 0 2" || err != nil || used > 20_000 {
		t.Errorf("got %q and %v after allocating %d bytes", text, err, used)
	}
}
