package nqueens

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/nqueens/nqueens/internal/testkit"
)

func TestParse(t *testing.T) {
	check(t, "board", must(ParseBoard("Solution 1:\n2 4 1 3")), Board{1, 3, 0, 2})
	check(t, "puzzle", must(ParsePuzzle("..x\nQ..\n...")), Puzzle{3, []Square{{1, 0}}, []Square{{0, 2}}})
	check(t, "empty puzzle", must(ParsePuzzle("..\n..")), Puzzle{N: 2})
	checkMentions(t, errorOf(ParseBoard("Q.\n..")), "line 2: row 1 has 0 queens")
	checkMentions(t, errorOf(ParsePuzzle("Q.\n.")), "line 2: ragged rows")
}

func TestPuzzlesAreGridsUpTo128Rows(t *testing.T) {
	check(t, "128 rows", strings.Count(Puzzle{N: 128}.String(), "."), 128*128)
	check(t, "129 rows", Puzzle{N: 129}.String(), `{"N":129,"Queens":null,"Blocked":null}`)
}

func TestInvalidBoardsSurviveString(t *testing.T) {
	flat := make(Board, 144)
	flat[0], flat[20] = 1, 1
	for _, b := range []Board{{2, 4, 1, 3}, {12}, {-1}, {1}, {0, 4, 1, 2}, {5, 5}, {-1, -1, 3}, {-1, -2, 3}, flat, slices.Repeat(Board{7}, 200)} {
		check(t, b.String(), must(ParseBoard(b.String())), b)
	}
}

// A judge must not pass an empty answer.
func TestNothingIsNoBoard(t *testing.T) {
	for _, text := range []string{"", " \n", "[]", "{}", "0\n[]", "n = 0\n[]"} {
		check(t, text, errors.Is(errorOf(ParseBoard(text)), ErrInvalid), true)
	}
	check(t, "the empty puzzle", must(ParsePuzzle(Puzzle{}.String())), Puzzle{})
}

func TestParseLargeTexts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	list, grid := must(Random(testkit.Pick(1_000_000, 10_000), rng)), must(Random(testkit.Pick(2000, 200), rng))
	check(t, "list", slices.Equal(must(ParseBoard(list.String())), list), true)
	check(t, "grid", must(ParseBoard(strings.Join(grid.Rows(), "\n"))), grid)
	if testkit.IsLong() {
		zeros := make([]byte, 1<<30+1) // never touched, so it costs nothing
		tooLong := unsafe.String(&zeros[0], len(zeros))
		checkMentions(t, errorOf(ParseBoard(tooLong)), "the limit is 1073741824")
		checkMentions(t, errorOf(ParsePuzzle(tooLong)), "the limit is 1073741824")
	}
}

// normal returns p as a grid would give it.
func normal(p Puzzle) Puzzle {
	tidy := func(squares []Square) []Square {
		return slices.SortedFunc(slices.Values(squares), func(a, b Square) int { return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col)) })
	}
	return Puzzle{p.N, tidy(p.Queens), slices.Compact(tidy(p.Blocked))}
}

// Whatever a parser accepts must survive String, and unreadable text is never the empty board.
func FuzzParse(f *testing.F) {
	for _, text := range []string{".Q\nQ.", "2 4 1 4", "x1/1Q", "[]", "0\n()", "8\n[]", ":]Qx[", "4\n(0, 1)", `{"N":3,"Queens":[{"Row":5,"Col":1}]}`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := ParseBoard(text); err != nil {
			checkMentions(t, err, "nqueens: line ")
		} else {
			check(t, "board", must(ParseBoard(b.String())), b)
			if len(b) == 0 {
				t.Errorf("%q is read as the empty board", text)
			}
		}
		if p, err := ParsePuzzle(text); err != nil {
			checkMentions(t, err, "nqueens: line ")
		} else {
			check(t, "puzzle", normal(must(ParsePuzzle(p.String()))), normal(p))
		}
	})
}

func FuzzPuzzleString(f *testing.F) {
	for i := range uint8(60) {
		f.Add(uint64(i), i*i%140)
	}
	f.Fuzz(func(t *testing.T, seed uint64, size uint8) {
		rng, n := rand.New(rand.NewPCG(seed, 0)), int(size%140)
		p := normal(scattered(rng, n, rng.IntN(n+1), rng.Float64()*rng.Float64()))
		check(t, "String", normal(must(ParsePuzzle(p.String()))), p)
	})
}

// wholeAnswers returns all the solutions of a board, as the command and some programming languages print them.
func wholeAnswers(n int) map[string]string {
	rows, boards := must(Solve(n)), collect(All(n))
	each := func(separator string, write func(b Board) string) string {
		var texts []string
		for _, b := range boards {
			texts = append(texts, write(b))
		}
		return strings.Join(texts, separator) + "\n"
	}
	compact := string(must(json.Marshal(rows)))
	return map[string]string{
		"grids":         each("\n\n", Board.String),
		"columns":       each("\n", func(b Board) string { return strings.Trim(fmt.Sprint([]int(b)), "[]") }),
		"JSON":          compact,
		"indented JSON": string(must(json.MarshalIndent(rows, "", "  "))),
		"JSON columns":  string(must(json.Marshal(boards))),
		"Python":        strings.NewReplacer(`"`, "'", ",", ", ").Replace(compact),
		"Go":            fmt.Sprintln(Solve(n)),
		"Go, quoted":    fmt.Sprintf("%q", rows),
		"Go source":     fmt.Sprintf("%#v", rows),
		"Go columns":    fmt.Sprintf("%d", boards),
	}
}

func TestParseBoardsReadsWholeAnswers(t *testing.T) {
	for _, n := range []int{1, 4, 5, 6, testkit.Pick(11, 7)} {
		for form, text := range wholeAnswers(n) {
			got, err := ParseBoards(text)
			check(t, fmt.Sprint("error of ", form, ", n=", n), err, nil)
			check(t, fmt.Sprint(form, ", n=", n), got, collect(All(n)))
		}
	}
	for _, text := range []string{"", "[]", ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n"} {
		checkIs(t, errorOf(ParseBoards(text)), ErrInvalid, "line ")
	}
	checkIs(t, errorOf(ParseBoards("b4 d3 a2 c1\nc4 a4 d2 b1")), ErrInvalid, "board 2, line 2: row 0 has 2 queens")
}

// A text that is cut off in a board gives an error, and one that is cut between two gives the boards before that.
func TestParseBoardsNoticesACutAtEveryByte(t *testing.T) {
	const n = 6
	want := collect(All(n))
	for form, text := range wholeAnswers(n) {
		for end := len(text) / 2; end < len(strings.TrimSpace(text)); end++ {
			got, err := ParseBoards(text[:end])
			isBetween := strings.HasPrefix(text[end:], "\n") || text[end-1] == '\n' || form == "Go" && len(got) == len(want)
			if err == nil && (!isBetween || !slices.EqualFunc(got, want[:len(got)], slices.Equal)) {
				t.Errorf("%s: %q is read as %d", form, text[:end], got)
			}
		}
	}
}
