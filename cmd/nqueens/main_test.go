package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
)

// program is the test binary, which TestMain turns into the command. A program that
// the tests built themselves would hide changes of the library from go test's cache.
var program string

func TestMain(m *testing.M) {
	const beTheCommand = "NQUEENS_TEST_RUNS_MAIN"
	if os.Getenv(beTheCommand) != "" {
		main()
		os.Exit(0)
	}
	os.Setenv(beTheCommand, "1")
	os.Setenv("GORACE", "atexit_sleep_ms=0") // or each run would wait a second under -race
	var err error
	if program, err = os.Executable(); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

type result struct {
	Stdout, Stderr string
	Status         int
}

// runWith runs the command with arguments that are split at spaces, and then the files.
func runWith(t *testing.T, stdin, args string, files ...string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), program, append(strings.Fields(args), files...)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func (r result) expect(t *testing.T, want result) {
	t.Helper()
	if diff := cmp.Diff(want, r); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func (r result) expectFailure(t *testing.T, status int, message string) {
	t.Helper()
	if r.Status != status || r.Stdout != "" || !strings.Contains(r.Stderr, message) || strings.Count(r.Stderr, "\n") != 1 {
		t.Errorf("got %+v, want status %d and one line with %q", r, status, message)
	}
}

func TestResults(t *testing.T) {
	const (
		none       = "nqueens: no solution\n"
		noneLeft   = "nqueens: no solution is left after --from or --skip\n"
		readCorner = "nqueens: read 4×4, 1 queen and 0 blocked squares, from FEN with 'Q' for a queen\n"
	)
	for _, test := range []struct {
		args, stdin string
		want        result
	}{
		{"solve 4", "", result{Stdout: ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"}},
		{"solve 4 --format json", "", result{Stdout: `[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]` + "\n"}},
		{"--format=json solve --limit 1 4", "", result{Stdout: `[[".Q..","...Q","Q...","..Q."]]` + "\n"}},
		{"solve 0 --format json", "", result{Stdout: "[[]]\n"}},
		{"solve 0 --format columns", "", result{Stdout: "\n"}},
		{"solve 3 --format json", "", result{"[]\n", none, 1}},
		{"solve --unique 5 --format columns", "", result{Stdout: "0 2 4 1 3\n1 4 2 0 3\n"}},
		{"solve 8 --from 0,5 --limit 2 --format columns", "", result{Stdout: "0 5 7 2 6 3 1 4\n0 6 3 5 7 1 4 2\n"}},
		{"solve 8 --from 0,5,7,2,6,3,1,4 --skip 1 --limit 1 --format columns", "", result{Stdout: "0 6 3 5 7 1 4 2\n"}},
		{"solve 08 --skip 091 --limit 08 --workers 09 --format columns", "", result{Stdout: "7 3 0 2 5 1 6 4\n"}},
		{"solve 8 --skip 0x5b --format columns", "", result{Stdout: "7 3 0 2 5 1 6 4\n"}},
		{"solve 8 --skip 91 --format columns", "", result{Stdout: "7 3 0 2 5 1 6 4\n"}},
		{"solve 5 --unique --skip 1 --format columns", "", result{Stdout: "1 4 2 0 3\n"}},
		{"solve 12 --skip 14199 --format columns", "", result{Stdout: "11 9 7 4 2 0 6 1 10 5 3 8\n"}},
		{"solve 12 --from 1 --skip 13699 --format columns", "", result{Stdout: "11 9 7 4 2 0 6 1 10 5 3 8\n"}},
		{"solve 12 --from 1 --skip 13700", "", result{"", noneLeft, 1}},
		{"solve 12 --from 11,11 --skip 13000", "", result{"", noneLeft, 1}},
		{"solve 12 --from 1 --skip 18446744073709551615", "", result{"", noneLeft, 1}},
		{"solve 8 --skip 92", "", result{"", noneLeft, 1}},
		{"solve 4 --from 3", "", result{"", noneLeft, 1}},
		{"one 1 --uniform", "", result{Stdout: "Q\n"}},
		{"one 3 --uniform", "", result{"", "nqueens: no solution on a 3×3 board\n", 1}},
		{"one 4 --format json", "", result{Stdout: `[".Q..","...Q","Q...","..Q."]` + "\n"}},
		{"one 2 --random", "", result{"", "nqueens: no solution on a 2×2 board\n", 1}},
		{"complete -", "4/4/4/1Q2", result{Stdout: "..Q.\nQ...\n...Q\n.Q..\n"}},
		{"complete - --all --format columns --workers 2", "1x2/4/4/4", result{Stdout: "2 0 3 1\n"}},
		{"complete - --all --limit 1 --format columns", "1x2/4/4/4", result{Stdout: "2 0 3 1\n"}},
		{"complete - --count", "Q7/8/8/8/8/8/8/8", result{Stdout: "4\n"}},
		{"complete - --count", "Q3/4/4/4", result{"0\n", readCorner, 0}},
		{"complete -", "Q3/4/4/4", result{"", readCorner + none, 1}},
		{"complete - --all", "Q3/4/4/4", result{"", readCorner + none, 1}},
		{"check -", "b4 d3 a2 c1", result{Stdout: "valid\n"}},
		{"check -", "0 1 2 3", result{"invalid: the queens on (row 0, column 0) and (row 1, column 1) attack each other along a diagonal\n", "nqueens: read 4×4, 4 queens and 0 blocked squares, from a column list that counts from 0\n", 1}},
		{"check -", "QQ\n..", result{"invalid: the queens on (row 0, column 0) and (row 0, column 1) attack each other along a row\n", "nqueens: read 2×2, 2 queens and 0 blocked squares, from a grid with 'Q' for a queen\n", 1}},
		{"check -", "Q.\n..", result{"invalid: line 2: row 1 has 0 queens, and a board has one in each row\n", "nqueens: read 2×2, 1 queen and 0 blocked squares, from a grid with 'Q' for a queen\n", 1}},
		{"complete - --count", "X.\n..", result{"0\n", "nqueens: read 2×2, 0 queens and 1 blocked square, from a grid\n", 0}},
		{"complete - --count", `{"N":0}`, result{Stdout: "1\n"}},
		{"count 3", "", result{Stdout: "0\n"}},
		{"count 14 --workers 1 --timeout 1h", "", result{Stdout: "365596\n"}},
		{"count --unique 8", "", result{Stdout: "12\n"}},
	} {
		t.Run(test.args, func(t *testing.T) { runWith(t, test.stdin, test.args).expect(t, test.want) })
	}
}

func TestBadUsageAndInput(t *testing.T) {
	for args, want := range map[string]string{
		"":                               "name a command",
		"sovle 4":                        `unknown command "sovle"`,
		"solve":                          "solve takes N",
		"solve 4 5":                      "got 2 arguments",
		"solve four":                     `not "four"`,
		"solve -4":                       "cannot be negative",
		"solve 33":                       "from 0 to 32",
		"count 29":                       "from 0 to 28",
		"count 30 --shard 0/18":          "use more shards",
		"count 31 --shard 0/99":          "from 0 to 30",
		"count 8 --scheme 1":             "needs --shard or --journal",
		"count 8 --shard 0/2 --scheme 1": "count every shard anew in scheme 2",
		"one 100000001":                  "from 0 to 100000000",
		"solve 4 --frmat json":           "unknown flag",
		"solve 4 --format png":           `unknown format "png"`,
		"solve 4 --format svg":           "one board",
		"solve 4 --limit 0":              "at least 1",
		"solve 4 --from 4":               `not "4"`,
		"solve 4 --from 1,b":             `not "b"`,
		"solve 2 --from 1,0,1":           "3 columns",
		"solve 8 --from 1 --unique":      "do not go together",
		"solve 21 --skip 10000001":       "use --from",
		"one 21 --uniform":               "use --random",
		"solve 4 --journal x":            "solve does not take --journal",
		"one 1000000 --format grid":      "use columns or svg",
		"complete - --all --count":       "do not go together",
		"count 8 --unique --shard 0/2":   "do not go together",
		"count 8 --shard 2":              "takes I/K",
		"count 8 --shard 2/2":            "no shard 2 of 2",
		"count 8 --workers -1":           "negative",
		"count 8 --timeout 0s":           "more than 0",
		"count 8 --journal --unique":     "needs the name of a file",
		"complete - --limit 2":           "needs --all",
		"count 8 --journal .":            "not a regular file",
		"check no-such-file":             "no-such-file",
		"check -1.txt":                   "unknown shorthand flag",
		"check main.go/x":                "main.go/x",
		"check .":                        "a folder",
		"check -":                        "standard input: line 1: empty",
		"merge -":                        "no tallies",
		"complete - --count --format=x":  "do not go together",
	} {
		runWith(t, "", args).expectFailure(t, exitBadInput, want)
	}
	runWith(t, ".Q\nQ", "check -").expectFailure(t, exitBadInput, "standard input: line 2: ragged")
	runWith(t, `{"N":4}`, "check -").expectFailure(t, exitBadInput, "unexpected")
	for _, text := range []string{"{}", "Solutions: []", " \r\n"} {
		runWith(t, text, "check -").expectFailure(t, exitBadInput, "no board in")
	}
	runWith(t, "Q.\n.Q", "complete -").expectFailure(t, exitBadInput, "attack each other")
}

func TestErrorsKeepTheUsersWords(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"nqueens", "8-nqueens", "use Find", "Shard.Scheme"} {
		runWith(t, "", "check", name).expectFailure(t, exitBadInput, "nqueens: open "+name+": ")
		if err := os.WriteFile(name, []byte(name+": ?"), 0o666); err != nil {
			t.Fatal(err)
		}
		runWith(t, "", "check", name).expectFailure(t, exitBadInput, fmt.Sprintf(`nqueens: %s: line 1: no board in "%[1]s: ?"`, name))
		for _, args := range []string{"merge", "count 8 --journal"} {
			runWith(t, "", args, name).expectFailure(t, exitBadInput, "nqueens: "+name+": line 1: not a tally")
		}
	}
	runWith(t, `{"N":-1}`, "draw -").expectFailure(t, exitBadInput, "nqueens: standard input: size out of range")
	runWith(t, `{"N":2000}`, "complete - --all").expectFailure(t, exitBadInput, "fill up to 1024 rows")
	runWith(t, `{"N":29}`, "complete - --count").expectFailure(t, exitBadInput, "up to 28; leave them out for one solution\n")
}

// Three tables, beside the folder of NQUEENS_PUZZLES, list texts with their answers. "a|b" allows either.
func TestOutsideInputs(t *testing.T) {
	if os.Getenv("NQUEENS_PUZZLES") == "" {
		t.Skip("NQUEENS_PUZZLES is not set")
	}
	data := filepath.Join(os.Getenv("NQUEENS_PUZZLES"), "..")
	rows := func(name string) (rows [][]string) {
		for _, line := range strings.Split(strings.TrimSpace(readFile(t, filepath.Join(data, name+".tsv"))), "\n")[1:] {
			rows = append(rows, strings.Split(line, "\t"))
		}
		return rows
	}
	expect := func(name string, r result, answers string) {
		got, _, _ := strings.Cut(strings.TrimSpace(r.Stdout), ":")
		if r.Status == exitBadInput {
			got = "refused"
		}
		if !slices.Contains(strings.Split(answers, "|"), got) {
			t.Errorf("%s: got %+v, want %s", name, r, answers)
		}
	}
	for _, folder := range []string{"inputs", "pasted"} {
		for _, row := range rows(folder) {
			expect(row[0], runWith(t, "", row[1], filepath.Join(data, folder, row[0])), row[2])
		}
	}
	for _, row := range rows("captions") {
		expect(row[1], runWith(t, strings.ReplaceAll(row[1], `\n`, "\n"), row[0], "-"), row[2])
	}
}

func TestHelpAndVersion(t *testing.T) {
	for args, want := range map[string]string{"--help": "Examples:", "count -h": "--journal FILE", "--version": ", kernel ", "one 8 --format svg": "</svg>\n"} {
		if r := runWith(t, "", args); r.Status != 0 || !strings.Contains(r.Stdout, want) {
			t.Errorf("%s: got %+v, want %q in it", args, r, want)
		}
	}
}

func TestCheckReadsWhatOnePrints(t *testing.T) {
	for _, args := range []string{"one 1 --format columns", "one 9 --random", "one 100 --format columns", "one 101 --format columns", "one 200 --format json", "one 200 --format grid", "one 100000 --seed 7"} {
		runWith(t, runWith(t, "", args).Stdout, "check -").expect(t, result{Stdout: "valid\n"})
	}
	seeded := runWith(t, "", "one 50 --random --seed 1")
	runWith(t, "", "one 50 --seed 1").expect(t, seeded)
	runWith(t, "", "one 50 --seed 010").expect(t, runWith(t, "", "one 50 --seed 10"))
	if runWith(t, "", "one 50 --seed 2") == seeded {
		t.Error("two seeds give one board")
	}
}

func TestCheckReadsWhatSolvePrints(t *testing.T) {
	for _, format := range []string{"grid", "json", "columns"} {
		for args, want := range map[string]string{
			"solve 1":            "valid\n",
			"solve 8":            "valid: 92 boards, which are all the solutions of 8×8\n",
			"solve 8 --unique":   "valid: 12 boards; 12 of the 92 solutions of 8×8\n",
			"solve 20 --limit 3": "valid: 3 boards; they are 20×20\n",
		} {
			runWith(t, runWith(t, "", args+" --format "+format).Stdout, "check -").expect(t, result{Stdout: want})
		}
	}
}

func TestCheckSumsUpAWholeAnswer(t *testing.T) {
	const read = "nqueens: read 4×4, 4 queens and 0 blocked squares, from a column list that counts from 0\n"
	for text, want := range map[string]result{
		"(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0) (2,3) (3,1)\n": {Stdout: "valid: 2 boards, which are all the solutions of 4×4\n"},
		"1 3 0 2\n1 3 0 2\n":   {Stdout: "valid: 2 boards, of which 1 is a repeat; 1 of the 2 solutions of 4×4\n"},
		"1 3 0 2\n0 2 4 1 3\n": {Stdout: "valid: 2 boards; they differ in size\n"},
		"My answer\n1 3 0 2\n\n0 2 0 3\n1 3 0 2\n1 3 0 2\n": {
			"board 2, line 4: invalid: the queens on (row 0, column 0) and (row 2, column 0) attack each other along a column\n" +
				"invalid: 4 boards, of which 1 is invalid and 2 are repeats; 1 of the 2 solutions of 4×4\n", read, 1,
		},
		".Q..\n...Q\nQ...\n..Q.\n\n..Q.\n....\n...Q\n.Q..\n": {
			"board 2, line 6: invalid: line 7: row 1 has 0 queens, and a board has one in each row\n" +
				"invalid: 2 boards, of which 1 is invalid; 1 of the 2 solutions of 4×4\n",
			"nqueens: read 4×4, 3 queens and 0 blocked squares, from a grid with 'Q' for a queen\n", 1,
		},
	} {
		runWith(t, text, "check -").expect(t, want)
	}
	runWith(t, "[[1,3,0,2],\n[2,0,3,1],\n[1,3", "check -").expectFailure(t, exitBadInput, "board 3, line 3: a bracket is never closed")
	runWith(t, "1 3 0 2\n2 0 3 1\n", "draw -").expectFailure(t, exitBadInput, "not one whole board")
}

func TestUniformIsAnIndexAtARandomRank(t *testing.T) {
	for seed := range uint64(3) {
		rank := rand.New(rand.NewPCG(seed, 0)).Uint64N(92)
		want := runWith(t, "", fmt.Sprintf("solve 8 --skip %d --limit 1", rank))
		runWith(t, "", fmt.Sprintf("one 8 --uniform --seed %d", seed)).expect(t, want)
	}
}

func TestDraw(t *testing.T) {
	for text, want := range map[string][3]int{"Q.x\n.Q.\nx..": {2, 2, 1}, "1 3 0 2": {4, 0, 0}, "b4 d3 a2 c1": {4, 0, 0}, "1x2/3x/x3/2x1": {4, 0, 0}, "x.\n.x": {0, 2, 0}} {
		r := runWith(t, text, "draw -")
		if got := [3]int{strings.Count(r.Stdout, "#queen"), strings.Count(r.Stdout, "#blocked"), strings.Count(r.Stdout, "<line")}; got != want || r.Status != 0 {
			t.Errorf("%q: status %d, and %d queens, blocked squares and attacks; want %d", text, r.Status, got, want)
		}
	}
	runWith(t, "(0, 4) (5, 2)", "draw -").expectFailure(t, exitBadInput, "need the size")
	runWith(t, ".Q\nQ", "draw -").expectFailure(t, exitBadInput, "line 2: ragged")
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestUTF16(t *testing.T) {
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		const board = ".👑..\r\n...Q\r\nQ...\r\n..Q.\r\n"
		runWith(t, inUTF16("\uFEFF"+board, order), "check -").expect(t, result{Stdout: "valid\n"})
		runWith(t, inUTF16(board, order), "check -").expectFailure(t, exitBadInput, "UTF-16 with a byte order mark")
	}
}

func TestTimeouts(t *testing.T) {
	runWith(t, "", "count 24 --timeout 30ms").expectFailure(t, exitFailed, "timed out")
	for _, args := range []string{"solve 30 --timeout 30ms", "solve 30 --unique --timeout 30ms"} {
		if r := runWith(t, "", args); r.Status != exitFailed || r.Stderr != "nqueens: timed out\n" {
			t.Errorf("%s: status %d, %q", args, r.Status, r.Stderr)
		}
	}
}

func TestShardsMerge(t *testing.T) {
	var lines []string
	for i := range 3 {
		lines = append(lines, runWith(t, "", fmt.Sprintf("count 12 --shard %d/3", i)).Stdout)
	}
	file := writeFile(t, inUTF16("\uFEFF"+strings.ReplaceAll(lines[1], "\n", "\r\n"), binary.LittleEndian))
	runWith(t, lines[2]+"\n"+lines[0]+strings.TrimSpace(lines[2]), "merge -", file).expect(t, result{Stdout: "14200\n"})
	runWith(t, "", "merge", file).expectFailure(t, exitBadInput, "missing 2 of 3 shards: 0, 2\n")
	runWith(t, lines[0][:40], "merge -", file).expectFailure(t, exitBadInput, "0, 2; standard input: the last line is cut short")
	runWith(t, lines[0]+strings.Replace(lines[1], `"count":"`, `"count":"1`, 1), "merge -").expectFailure(t, exitBadInput, "line 2: the tally of shard 1 of 3 is damaged")
}

func TestBar(t *testing.T) {
	var screen strings.Builder
	b, start := bar{terminal: &screen}, time.Now()
	b.showAt(0.25, start) // a resumed journal
	b.showAt(0.26, start.Add(time.Millisecond))
	b.showAt(0.5, start.Add(time.Minute))
	b.erase()
	line := "[###############               ]  50.0%  2m0s left"
	result{Stderr: screen.String()}.expect(t, result{Stderr: "\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\r"})
	result{Stdout: roughly(3e5) + ", " + roughly(1e11)}.expect(t, result{Stdout: "3 days, 3169 years"})
}

func writeFile(t *testing.T, text string) (name string) {
	name = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return name
}

func readFile(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
