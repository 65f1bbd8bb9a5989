package journal

import (
	"os"
	"path/filepath"
	"testing"
)

// Earlier releases open the journal for writing and then lock another file. They may run beside this one.
func TestAJournalHasOneWriter(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "journal")
	open := func() (*os.File, error) { return os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666) }
	var writing, reading error
	tryBoth := func(float64) {
		_, writing = open()
		_, reading = os.ReadFile(name)
	}
	if _, err := Count(t.Context(), name, 8, 0, 1, tryBoth); err != nil {
		t.Fatal(err)
	}
	if writing == nil || reading != nil {
		t.Fatalf("during the count, opening to write gave %v, and reading gave %v", writing, reading)
	}
	other, err := open()
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	if _, err := Count(t.Context(), name, 8, 0, 1, func(float64) {}); err != errInUse {
		t.Errorf("counting in a journal that another has open: got %v", err)
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 1 {
		t.Errorf("the folder has %v, want only the journal", entries)
	}
}
