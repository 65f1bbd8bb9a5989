//go:build !wasm

package journal

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/nqueens/nqueens"
)

// The command's tests cover crashes and damaged files.

func TestFinishedJournalAddsUpPast64Bits(t *testing.T) {
	name := filepath.Join(t.TempDir(), "journal")
	file, err := os.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for index := range 20 {
		tally := nqueens.Tally{Shard: nqueens.Shard{N: 30, Index: index, Of: 20, Scheme: 2}, Count: math.MaxUint64}
		if err := json.NewEncoder(file).Encode(tally); err != nil {
			t.Fatal(err)
		}
	}
	const want = "368934881474191032300"
	if total, err := Count(t.Context(), name, 30, 0, 1, func(float64) {}); err != nil || total.String() != want {
		t.Errorf("got %v, %v, want %s", total, err, want)
	}
}
