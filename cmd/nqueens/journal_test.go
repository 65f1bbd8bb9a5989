package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/internal/testkit"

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
		if cut > firstLineEnd+8 && cut < len(whole)-2 || !testkit.IsLong() && cut%9 != 0 {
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

// onStoredCounts runs a test on each folder of testdata. The release that a folder is named for wrote its
// files, of n = 13, and later ones wrote the same bytes. Users have stored the like: never change them.
func onStoredCounts(t *testing.T, test func(t *testing.T, folder string, isOld bool)) {
	for _, name := range []string{"05e53cd-scheme1", "f6532b8-scheme2"} {
		t.Run(name, func(t *testing.T) { test(t, "testdata/"+name, strings.HasSuffix(name, "scheme1")) })
	}
}

func TestStoredShardsMerge(t *testing.T) {
	anew := runWith(t, "", "count 13 --shard 0/1 --scheme 2").Stdout
	onStoredCounts(t, func(t *testing.T, folder string, isOld bool) {
		runWith(t, "", "merge", folder+"/shards.jsonl").expect(t, result{Stdout: "73712\n"})
		_, unfinished, _ := strings.Cut(readFile(t, folder+"/shards.jsonl"), "\n")
		want := "missing 1 of 3 shards: 0\n"
		if isOld {
			want = "missing 1 of 3 shards: 0; scheme 1 can no longer be counted: count every shard anew in scheme 2"
			runWith(t, unfinished+anew, "merge -").expect(t, result{Stdout: "73712\n"})
		}
		runWith(t, unfinished, "merge -").expectFailure(t, exitBadInput, want)
	})
}

func TestStoredFinishedJournalGivesItsTotal(t *testing.T) {
	onStoredCounts(t, func(t *testing.T, folder string, _ bool) {
		stored := readFile(t, folder+"/finished.jsonl")
		name := writeFile(t, stored)
		runWith(t, "", "count 13 --journal", name).expect(t, result{Stdout: "73712\n"})
		if text := readFile(t, name); text != stored {
			t.Errorf("the journal became\n%s", text)
		}
	})
}

func TestStoredUnfinishedJournalGoesOn(t *testing.T) {
	finished := readFile(t, "testdata/f6532b8-scheme2/finished.jsonl")
	onStoredCounts(t, func(t *testing.T, folder string, isOld bool) {
		stored := readFile(t, folder+"/unfinished.jsonl") // three parts, and a torn line
		name := writeFile(t, stored)
		want, wantText := result{Stdout: "73712\n"}, finished
		if isOld {
			want.Stderr = "nqueens: " + name + " is unfinished in scheme 1: counting anew in scheme 2\n"
			wantText = stored[:strings.LastIndex(stored, "\n")+1] + finished
		}
		runWith(t, "", "count 13 --workers 1 --journal", name).expect(t, want)
		runWith(t, "", "merge", name).expect(t, result{Stdout: "73712\n"})

		// After a crash in its last part, it counts only that part again.
		cut := writeFile(t, wantText[:len(wantText)-20])
		runWith(t, "", "count 13 --scheme 2 --journal", cut).expect(t, result{Stdout: "73712\n"})
		for _, name := range []string{name, cut} {
			if text := readFile(t, name); text != wantText {
				t.Errorf("the journal is\n%s", text)
			}
		}
	})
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
		lines[0] + other:           "n=12 and n=11",
		other[:30]:                 "line 1: not a tally",
		whole + string(forged):     "shard 0 disagree",
		lines[0] + runWith(t, "", "count 12 --shard 1/3").Stdout:                   "in 8 shards, and in 3",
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

func TestRefusedCountMakesNoJournal(t *testing.T) {
	name := filepath.Join(t.TempDir(), "new")
	runWith(t, "", "count 31 --journal", name).expectFailure(t, exitBadInput, "from 0 to 30")
	runWith(t, "", "count 8 --scheme 1 --journal", name).expectFailure(t, exitBadInput, "anew in scheme 2")
	runWith(t, "", "count 8 --scheme 3 --journal", name).expectFailure(t, exitBadInput, "unknown shard scheme 3")
	if _, err := os.Stat(name); err == nil {
		t.Error("the file was made")
	}
}
