package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens"
)

// wholeJournal returns a finished journal of n = 12.
func wholeJournal(t *testing.T) string {
	name := filepath.Join(t.TempDir(), "new")
	runWith(t, "", "count 12 --workers 1 --journal", name).expect(t, result{Stdout: "14200\n"})
	return readFile(t, name)
}

func TestJournalResumesAfterACutAtAnyByte(t *testing.T) {
	whole := wholeJournal(t)
	secondLineEnd := len(strings.Join(strings.SplitAfter(whole, "\n")[:2], ""))
	for cut := range len(whole) + 1 {
		if cut > secondLineEnd && cut < len(whole)-2 || testing.Short() && cut%9 != 0 {
			continue
		}
		name := writeFile(t, whole[:cut])
		runWith(t, "", "count 12 --workers 1 --journal", name).expect(t, result{Stdout: "14200\n"})
		if got := readFile(t, name); got != whole {
			t.Fatalf("after a cut at byte %d the journal is\n%s", cut, got)
		}
	}
	runWith(t, whole+`{"n":12,"ind`, "merge -").expect(t, result{Stdout: "14200\n"})
}

func TestJournalKeepsItsDivision(t *testing.T) {
	name := writeFile(t, runWith(t, "", "count 12 --shard 1/3").Stdout)
	runWith(t, "", "count 12 --journal", name).expect(t, result{Stdout: "14200\n"})
	if text := readFile(t, name); strings.Count(text, `"of":3,`) != 3 || strings.Count(text, "\n") != 3 {
		t.Errorf("the journal is\n%s", text)
	}
}

func TestJournalRefusesAndLeavesTheFile(t *testing.T) {
	whole := wholeJournal(t)
	lines := strings.SplitAfter(whole, "\n")
	other := runWith(t, "", "count 11 --shard 0/8").Stdout
	forged, _ := nqueens.Tally{Shard: nqueens.Shard{N: 12, Of: 8, Scheme: 1}, Count: 1}.MarshalJSON()
	for text, want := range map[string]string{
		"my notes":                 "line 1: not a tally",
		`{"n": 12, "mine": tr`:     "line 1: not a tally",
		"\x00\x00":                 "line 1: not a tally",
		lines[0][:16] + " my note": "line 1: not a tally",
		lines[0] + "junk":          "line 2: not a tally",
		lines[0][:30] + whole:      "line 1: not a tally",
		lines[0][:30] + "\n":       "line 1: not a tally",
		other + lines[0][:30]:      "a journal of n=11, not n=12",
		strings.TrimSpace(other):   "a journal of n=11, not n=12",
		other[:30]:                 "line 1: not a tally",
		whole + string(forged):     "part 0 disagree",
		lines[0] + runWith(t, "", "count 12 --shard 1/3").Stdout:                   "in 8 parts, and in 3",
		strings.TrimSpace(strings.Replace(lines[0], `"count":"`, `"count":"1`, 1)): "bad checksum",
	} {
		name := writeFile(t, text)
		runWith(t, "", "count 12 --journal", name).expectFailure(t, exitBadInput, want)
		if got := readFile(t, name); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

// startJournal starts a count, and returns once its journal has more than so many lines.
func startJournal(t *testing.T, n, name string, lines int) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), program, "count", n, "--journal", name, "--workers", "1")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); strings.Count(readFile(t, name), "\n") <= lines; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the journal does not grow")
		}
	}
	return cmd
}

func TestJournalSurvivesKills(t *testing.T) {
	const parts = 8
	name := writeFile(t, "")
	var kept string
	for range 3 {
		if strings.Count(kept, "\n") == parts {
			break
		}
		cmd := startJournal(t, "17", name, strings.Count(kept, "\n"))
		cmd.Process.Kill()
		cmd.Wait()
		text := readFile(t, name)
		if !strings.HasPrefix(text, kept) {
			t.Fatalf("lost some of\n%s", kept)
		}
		kept = text[:strings.LastIndex(text, "\n")+1]
	}
	runWith(t, "", "count 17 --journal", name).expect(t, result{Stdout: "95815104\n"})
	runWith(t, "", "merge", name).expect(t, result{Stdout: "95815104\n"})
	if lines := slices.Collect(strings.Lines(readFile(t, name))); len(lines) != parts {
		t.Errorf("parts were counted twice: %q", lines)
	}
}

func TestJournalTakesOneProcess(t *testing.T) {
	name := writeFile(t, runWith(t, "", "count 22 --shard 0/100000").Stdout)
	first := startJournal(t, "22", name, 1)
	runWith(t, "", "count 22 --journal", name).expectFailure(t, exitBadInput, "another process")
	first.Process.Kill()
	first.Wait()
	runWith(t, "", "count 22 --timeout 50ms --journal", name).expectFailure(t, exitFailed, "timed out")
}

func TestBadSizeMakesNoJournal(t *testing.T) {
	name := filepath.Join(t.TempDir(), "new")
	runWith(t, "", "count 29 --journal", name).expectFailure(t, exitBadInput, "from 0 to 28")
	if _, err := os.Stat(name); err == nil {
		t.Error("the file was made")
	}
}
