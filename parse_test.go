package nqueens

import (
	"cmp"
	"errors"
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
