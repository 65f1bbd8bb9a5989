package forms

import (
	"fmt"
	"strings"
	"testing"
)

// showAll returns the columns of each board of a text, or the first error.
func showAll(text string) string {
	var boards []string
	for r, err := range Boards(text) {
		var columns []int
		if err == nil {
			columns, err = r.Columns()
		}
		if err != nil {
			return r.NameIn(err).Error()
		}
		boards = append(boards, fmt.Sprint(columns))
	}
	return strings.Join(boards, " ")
}

func expectAll(t *testing.T, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if got := showAll(text); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

const mirrored4 = "..Q.\nQ...\n...Q\n.Q..\n"

func TestWaysToSetBoardsApart(t *testing.T) {
	boxed := func(grid string) string {
		const rule = "+---+---+---+---+\n"
		return rule + strings.NewReplacer(".", "|   ", "Q", "| Q ", "\n", "|\n"+rule).Replace(grid)
	}
	digits := strings.NewReplacer(".", "0 ", "Q", "1 ").Replace
	spaced := strings.NewReplacer("\n", "\n\n").Replace
	expectAll(t, "[1 3 0 2] [2 0 3 1]",
		solved4+"\n"+mirrored4, solved4+"----\n"+mirrored4, "=====\n"+solved4+"=====\n"+mirrored4+"=====\n",
		"Solution 1:\n"+solved4+"Solution 2:\n"+mirrored4+"2 solutions found in 0.01 s", "#1\n"+solved4+"#2\n"+mirrored4,
		"n = 4\n\n-- 1 --\n"+solved4+"\n-- 2 --\n"+mirrored4, strings.ReplaceAll("\uFEFF"+solved4+"\n"+mirrored4, "\n", "\r\n"),
		boxed(solved4)+"\n"+boxed(mirrored4), "First\n"+spaced(solved4)+"Second\n"+spaced(mirrored4),
		digits(solved4)+"\n"+digits(mirrored4), solved4+"Time: 1 ms\n\n"+mirrored4+"Time: 2 ms\n",
		"Solution 1: [1, 3, 0, 2]\n"+solved4+"\nSolution 2: [2, 0, 3, 1]\n"+mirrored4,
		"1 3 0 2\n2 0 3 1", "4\n2 4 1 3\n3 1 4 2\n", "2413\n3142", "1,3,0,2,\n2,0,3,1,\n", "b4 d3 a2 c1\nc4 a3 d2 b1",
		"Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 3, 1]\nTotal: 2", "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2",
		"(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0) (2,3) (3,1)", "0 1\n1 3\n2 0\n3 2\n\n0 2\n1 0\n2 3\n3 1", "1\n3\n0\n2\n\n2\n0\n3\n1\n",
		"Solution 1\nrow 1, col 2\nrow 2, col 4\nrow 3, col 1\nrow 4, col 3\nSolution 2\nrow 1, col 3\nrow 2, col 1\nrow 3, col 4\nrow 4, col 2",
		"q = [2, 4, 1, 3];\n----------\nq = [3, 1, 4, 2];\n----------\n==========", "Qs = [2,4,1,3] ;\nQs = [3,1,4,2] ;\nfalse.",
		"[1, 3, 0, 2] [2, 0, 3, 1]", "[(1, 3, 0, 2), (2, 0, 3, 1)]", "[[(0,1),(1,3),(2,0),(3,2)], [(0,2),(1,0),(2,3),(3,1)]]",
		`{"n": 4, "solutions": [[1,3,0,2], [2,0,3,1]], "count": 2}`, `[{"board": [1,3,0,2]}, {"board": [2,0,3,1]}]`,
		"Input: n = 4\nOutput: "+`[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]`,
		"[[[0 1 0 0]\n  [0 0 0 1]\n  [1 0 0 0]\n  [0 0 1 0]]\n\n [[0 0 1 0]\n  [1 0 0 0]\n  [0 0 0 1]\n  [0 1 0 0]]]",
		"Try 1\nTry 1: [1, 3, 0, 2]\nTry 2\nTry 2: [2, 0, 3, 1]",
		solved4+"\n"+mirrored4+"2\n", "2\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n", "4\n1 3 0 2\n2 0 3 1\n2\n",
		"(col, row)\n(1,0) (3,1) (0,2) (2,3)\n(2,0) (0,1) (3,2) (1,3)",
	)
	expectAll(t, "[1 3 0 2] [1 3 0 2]", "[1, 3, 0, 2]\n[1, 3, 0, 2]", "1 3 0 2\n1 3 0 2", solved4+"\n"+solved4)
	expectAll(t, "[0] [1 3 0 2] [0 2 4 1 3]", "0\n1 3 0 2\n0 2 4 1 3", "n = 1\nQ\nn = 4\n"+solved4+"n = 5\nQ....\n..Q..\n....Q\n.Q...\n...Q.")
	expectAll(t, "[0 2 4 1 3] [1 3 0 2]", "0 2 4 1 3\n1 3 0 2\n", "[0, 2, 4, 1, 3]\n[1, 3, 0, 2]")
}

func TestOneBoardStaysOne(t *testing.T) {
	for _, text := range pastedGrids {
		expectAll(t, "[1 3 0 2]", text)
	}
	expectAll(t, "[1 3 0 2]", pastedBoards...)
	expectAll(t, "[1 3 0 2 5 7 4 6]", "1 3 0 2\n5 7 4 6", "(0,1) (1,3) (2,0) (3,2)\n(4,5) (5,7) (6,4) (7,6)")
	for _, text := range []string{"1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1", "0 0\n0 1\n2 2\n3 3", "(0,0) (1,1) (2,2) (3,3)\n(4,4) (4,5) (6,6) (7,7)", "", "[]"} {
		expectAll(t, show(text, Board), text)
	}
}

func TestBoardsShareTheirBase(t *testing.T) {
	expectAll(t, "[1 3 0 2] [1 2 0 2]", "2 4 1 3\n2 3 1 3\n", "1 3 0 2\n1 2 0 2\n")
	expectAll(t, "[1 2 0 2] [1 3 0 2]", "[2, 3, 1, 3]\n[2, 4, 1, 3]")
	expectAll(t, "[1 3 0 2] [2 3 1 3]", "1 3 0 2\n2 3 1 3\n")
	expectAll(t, "[1 3 0 2] [2 4 1 3]", "0-based\n1 3 0 2\n2 4 1 3\n")
	expectAll(t, "[1 3 0 2] [2 0 3 1] [2 3 1 3]", "1 3 0 2\n3 1 4 2\n2 3 1 3\n")
}

func TestABrokenBoardIsNamed(t *testing.T) {
	const three = "1 3 0 2\n2 0 3 1\n1 3 0 2\n"
	for text, want := range map[string]string{
		solved4 + "\n" + mirrored4 + "\n.Q..\n...Q\n":                    "board 3, line 12: the grid is not square",
		solved4 + "\n..Q.\nQ..\n...Q\n.Q..\n\n" + solved4:                "board 2, line 7: ragged rows",
		".Q.\n...Q\nQ...\n..Q.\n\n" + mirrored4:                          "board 1, line 1: ragged rows",
		solved4 + "\n..Q.\n....\n...Q\n.Q..\n":                           "board 2, line 7: row 1 has 0 queens",
		solved4 + "\n" + mirrored4 + "\nQ":                               "board 3, line 11: the last board is smaller",
		"Solution 1\n" + solved4 + "Solution 2\n" + mirrored4 + "Solut":  "board 3, line 11: no board",
		"Try 1\n" + solved4 + "Try 2\nTry 3\n" + mirrored4:               "board 2, line 6: no board",
		"Answer 1: 2 4 1 3\nAnswer 2: 3 1 4 2\nAnswer 3: 2":              "board 3, line 3: no board",
		three + "2 0 x 1\n" + three:                                      "board 4, line 4: ",
		three + "2 0":                                                    "board 4, line 4: ",
		"0 2 4 1 3 5\n0 2 4 1 3":                                         "board 2, line 2: the last board is smaller",
		"n = 4\n" + three + "0 2 4 1 3\n":                                "board 4, line 1: the size is given as 4",
		"[[1,3,0,2],\n[2,0,3,1],\n[1,3":                                  "board 3, line 3: a bracket is never closed",
		"[[1,3,0,2],\n[2,0,3,1],":                                        "board 1, line 1: a bracket is never closed",
		"[[1,3,0,2],[],[2,0,3,1]]":                                       "board 2, line 1: no board",
		"a1 a2 a3 a4\n1 3 0 2":                                           "board 2, line 2: this is a column list",
		"Try 1:\n" + solved4 + "Try 2:\n....\n....\n....\n....":          "board 2, line 7: row 0 has 0 queens",
		"Try 1:\n" + solved4 + "Try 2:\n":                                "board 2, line 6: no board",
		"Try 1:\n" + solved4 + "Try 2:\n..Q.\nQ...\n":                    "board 2, line 8: the grid is not square: 2 rows",
		"Try 1: [1,3,0,2]\nTry 2: None\nTry 3: [2,0,3,1]":                `board 2, line 2: "Try 2: None" and`,
		"Try 1: [1,3,0,2]\nTry 2: [2,0,3,1]\nTry 3:":                     `board 2, line 2: "Try 2: [" and "Try 3:"`,
		"[[1,3,0,2],[]]":                                                 "board 2, line 1: no board",
		"-Q--\n---Q\nQ---\n--Q-\n\n----\n----\n----\n----\n\n" + solved4: "board 2, line 6: row 0 has 0 queens",
		"b4 d3 a2 c1\nc4 a3 d2":                                          "board 2, line 2: ",
		"1 1 3 0 2\n2 2 0 3 1\n":                                         "board 1, line 1: ambiguous: 1 could be a column or a serial number",
		"1 3 0 2\n2 0 3 1\n2":                                            "board 3, line 3: ",
		"1 3 0 2\n2 0 3 1\n3\n":                                          "board 3, line 3: ",
		"2\n" + solved4 + "\n..Q.\n....\n...Q\n.Q..\n":                   "board 2, line 8: row 1 has 0 queens",
		"Transposed\n" + three:                                           `board 1, line 1: "Transposed"`,
	} {
		if got := showAll(text); !strings.HasPrefix(got, "nqueens: "+want) {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

// Samples in one form must come back, whatever sets them apart.
func FuzzSeveralBoards(f *testing.F) {
	for seed := range uint64(8) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		for i := range uint64(20) {
			first := newSample(20*seed + i)
			if first.goal != Board {
				continue
			}
			var text, want []string
			title := first.oneOf("\n¦Solution %d:\n¦\nBoard #%d\n")
			for number := range 2 + first.IntN(3) {
				s := newSample(20*seed + i) // it makes the same choices in writing
				s.columns, s.queens = first.Perm(s.n), nil
				for row, col := range s.columns {
					s.queens = append(s.queens, Square{row, col})
				}
				text = append(text, strings.ReplaceAll(title, "%d", fmt.Sprint(number+1))+s.write()+"\n")
				want = append(want, s.want())
			}
			all := strings.Join(text, "")
			if got := showAll(all); got != strings.Join(want, " ") && !strings.HasPrefix(got, "nqueens: ") {
				t.Errorf("%q\n got %s\nwant %s", all, got, want)
			}
		}
	})
}
