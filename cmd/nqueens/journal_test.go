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
	firstLineEnd := strings.Index(whole, "\n")
	for cut := range len(whole) + 1 {
		if cut > firstLineEnd+8 && cut < len(whole)-2 || testing.Short() && cut%9 != 0 {
			continue
		}
		// A power cut may leave zeros where the rest should be.
		for _, rest := range []string{"", strings.Repeat("\x00", 100)} {
			name := writeFile(t, whole[:cut]+rest)
			runWith(t, whole, "merge -", name).expect(t, result{Stdout: "14200\n"})
			runWith(t, "", "count 12 --workers 1 --journal", name).expect(t, result{Stdout: "14200\n"})
			if got := readFile(t, name); got != whole {
				t.Fatalf("after a cut at byte %d and %d zeros the journal is\n%q", cut, len(rest), got)
			}
		}
	}
	runWith(t, strings.TrimSpace(whole)+"\x00", "merge -").expect(t, result{Stdout: "14200\n"})
}

func TestJournalKeepsItsDivision(t *testing.T) {
	name := writeFile(t, runWith(t, "", "count 12 --shard 1/3").Stdout)
	runWith(t, "", "count 12 --journal", name).expect(t, result{Stdout: "14200\n"})
	if text := readFile(t, name); strings.Count(text, `"of":3,`) != 3 || strings.Count(text, "\n") != 3 {
		t.Errorf("the journal is\n%s", text)
	}
}

// The files in testdata were written by the first release, which knew scheme 1 alone.

func TestOlderJournalGoesOnInItsScheme(t *testing.T) {
	old := readFile(t, "testdata/scheme1-journal.jsonl") // three parts, and a torn line
	name := writeFile(t, old)
	runWith(t, "", "count 14 --scheme 2 --journal", name).expectFailure(t, exitBadInput, "part 0 is of scheme 1")
	runWith(t, "", "count 14 --workers 1 --journal", name).expect(t, result{Stdout: "365596\n"})
	const last = `{"n":14,"index":7,"of":8,"scheme":1,"count":"44392","checksum":"d82e8004"}` + "\n"
	if text := readFile(t, name); !strings.HasPrefix(text, old) || !strings.HasSuffix(text, last) {
		t.Errorf("the journal is\n%s", text)
	}
}

func TestOlderTalliesCanBeFinished(t *testing.T) {
	const old = "testdata/scheme1-tallies.jsonl" // shards 0, 1 and 3 of 5
	missing := func(flags string) string {
		return runWith(t, "", "count 13 --shard 2/5"+flags).Stdout + runWith(t, "", "count 13 --shard 4/5"+flags).Stdout
	}
	runWith(t, missing(""), "merge -", old).expectFailure(t, exitBadInput, "count the missing shards with --scheme 1: 2, 4")
	runWith(t, missing(" --scheme 1"), "merge -", old).expect(t, result{Stdout: "73712\n"})
}

func TestTotalsPast64Bits(t *testing.T) {
	var text []byte
	for index := range 2 {
		line, _ := nqueens.Tally{Shard: nqueens.Shard{N: 29, Index: index, Of: 2, Scheme: 2}, Count: 15e18}.MarshalJSON()
		text = append(append(text, line...), '\n')
	}
	name := writeFile(t, string(text))
	runWith(t, "", "merge", name).expect(t, result{Stdout: "30000000000000000000\n"})
	runWith(t, "", "count 29 --journal", name).expect(t, result{Stdout: "30000000000000000000\n"})
}

func TestJournalRefusesAndLeavesTheFile(t *testing.T) {
	whole := wholeJournal(t)
	lines := strings.SplitAfter(whole, "\n")
	other := runWith(t, "", "count 11 --shard 0/8").Stdout
	forged, _ := nqueens.Tally{Shard: nqueens.Shard{N: 12, Of: 8, Scheme: 2}, Count: 1}.MarshalJSON()
	for text, want := range map[string]string{
		"my notes":                 "line 1: not a tally",
		`{"n": 12, "mine": tr`:     "line 1: not a tally",
		"\x00\x00" + whole:         "line 1: not a tally",
		"my notes\x00\x00":         "line 1: not a tally",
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
		cmd := startJournal(t, "18", name, strings.Count(kept, "\n"))
		cmd.Process.Kill()
		cmd.Wait()
		text := readFile(t, name)
		if !strings.HasPrefix(text, kept) {
			t.Fatalf("lost some of\n%s", kept)
		}
		kept = text[:strings.LastIndex(text, "\n")+1]
	}
	runWith(t, "", "count 18 --journal", name).expect(t, result{Stdout: "666090624\n"})
	runWith(t, "", "merge", name).expect(t, result{Stdout: "666090624\n"})
	if lines := slices.Collect(strings.Lines(readFile(t, name))); len(lines) != parts {
		t.Errorf("parts were counted twice: %q", lines)
	}
}

func TestJournalTakesOneProcess(t *testing.T) {
	name := writeFile(t, runWith(t, "", "count 22 --shard 0/20000").Stdout)
	first := startJournal(t, "22", name, 1)
	runWith(t, "", "count 22 --journal", name).expectFailure(t, exitBadInput, "another process")
	first.Process.Kill()
	first.Wait()
	runWith(t, "", "count 22 --timeout 50ms --journal", name).expectFailure(t, exitFailed, name+": timed out, with ")
}

func TestBadSizeMakesNoJournal(t *testing.T) {
	name := filepath.Join(t.TempDir(), "new")
	runWith(t, "", "count 31 --journal", name).expectFailure(t, exitBadInput, "from 0 to 30")
	runWith(t, "", "count 29 --scheme 1 --journal", name).expectFailure(t, exitBadInput, "from 0 to 28")
	runWith(t, "", "count 8 --scheme 3 --journal", name).expectFailure(t, exitBadInput, "unknown shard scheme 3")
	if _, err := os.Stat(name); err == nil {
		t.Error("the file was made")
	}
}
