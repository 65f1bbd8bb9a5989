//go:build linux || darwin

package journal

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// Earlier releases call flock on the journal itself, and may run beside this one.
func TestLockIsFlockOnTheJournal(t *testing.T) {
	name := filepath.Join(t.TempDir(), "journal")
	other, err := os.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	tryLock := func() error { return syscall.Flock(int(other.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) }
	var during error
	if _, err := Count(t.Context(), name, 8, 0, 1, func(float64) { during = tryLock() }); err != nil {
		t.Fatal(err)
	}
	if after := tryLock(); during != syscall.EWOULDBLOCK || after != nil {
		t.Fatalf("locking gave %v during the count, and %v after it", during, after)
	}
	_, err = Count(t.Context(), name, 8, 0, 1, func(float64) {})
	if err == nil || !strings.Contains(err.Error(), "another process") {
		t.Errorf("counting in a locked journal: got %v", err)
	}
}

// Only the descriptor that holds a lock can take it again.
func TestTheWrittenDescriptorHoldsTheLock(t *testing.T) {
	name := filepath.Join(t.TempDir(), "journal")
	file, err := openLocked(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if _, err := openLocked(name); err != errInUse {
		t.Errorf("opening it twice: got %v", err)
	}
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		t.Errorf("locking it again: %v", err)
	}
}

// A flock does not keep a shell from appending. On Windows the shell is refused.
func TestTallyAppendedDuringARunIsKept(t *testing.T) {
	const added = `{"n":13,"index":0,"of":3,"scheme":1,"count":"25948","checksum":"61238d42"}` + "\n"
	name := filepath.Join(t.TempDir(), "journal")
	shell, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		t.Fatal(err)
	}
	defer shell.Close()
	add := sync.OnceFunc(func() { shell.WriteString(added) })
	total, err := Count(t.Context(), name, 13, 0, 1, func(float64) { add() })
	if err != nil || total.String() != "73712" {
		t.Fatalf("got %v, %v, want 73712", total, err)
	}
	data, err := os.ReadFile(name)
	if err != nil || !strings.HasPrefix(string(data), added) || strings.Count(string(data), "\n") != 1+partsFor(13) {
		t.Errorf("the journal is\n%s%v", data, err)
	}
}

// Colleagues may read or finish a journal, so only the umask limits who can.
func TestANewJournalHasTheUsualPermissions(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o002))
	file, err := openLocked(filepath.Join(t.TempDir(), "journal"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || info.Mode().Perm() != 0o664 {
		t.Errorf("got %v and %v, want mode 0664", info.Mode(), err)
	}
}
