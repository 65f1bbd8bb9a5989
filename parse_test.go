package nqueens

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// pastedGrids all show the board [1 3 0 2].
var pastedGrids = map[string]string{
	"plain":               ".Q..\n...Q\nQ...\n..Q.",
	"Windows":             "\uFEFF\r\n.Q..\r\n...Q\r\nQ...\r\n..Q.\r\n\r\n",
	"old Mac":             ".Q..\r...Q\rQ...\r..Q.\r",
	"indented":            "  \n   _ q _ _ \n   _ _ _ q\n   q _ _ _\n   _ _ q _\n ",
	"double-spaced":       "-Q--\n\n---Q\n\nQ---\n\n--Q-",
	"digits":              "0100\n0001\n1000\n0010",
	"digits and tabs":     "0\t1\t0\t0\t\n0\t0\t0\t1\t\n1\t0\t0\t0\t\n0\t0\t1\t0\t\n",
	"chess symbols":       "· ♛ · ·\n* * * ♕\n♛\u00a0· · ·\n· · ♛\uFE0E ·",
	"emoji":               "⬜\uFE0F👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜",
	"spaces as cells":     " Q  \n   Q\nQ   \n  Q ",
	"CSV":                 ",Q,,\n,,,Q\nQ,,,\n,,Q,\n",
	"quoted CSV":          `"";"Q";"";""` + "\n" + `"";"";"";"Q"` + "\n" + `"Q";"";"";""` + "\n" + `"";"";"Q";""`,
	"TSV":                 "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t\n",
	"CSV with a title":    "My board,,,\n,,,\n,Q,,\n,,,Q\nQ,,,\n,,Q,\n",
	"CSV with labels":     ",A,B,C,D\n1,,Q,,\n2,,,,Q\n3,Q,,,\n4,,,Q,\n",
	"pipes":               "|Q||\n|||Q\nQ|||\n||Q|",
	"boxes":               "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n+---+---+---+---+\n| Q |   |   |   |\n+---+---+---+---+\n|   |   | Q |   |\n+---+---+---+---+",
	"box drawing":         "┌─┬─┬─┬─┐\n│ │♛│ │ │\n│ │ │ │♛│\n│♛│ │ │ │\n│ │ │♛│ │\n└─┴─┴─┴─┘",
	"frame":               "------\n|.Q..|\n|...Q|\n|Q...|\n|..Q.|\n------",
	"frame of cells":      "|-|-|-|-|\n| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |\n|-|-|-|-|",
	"borders like rows":   "----\n-Q--\n---Q\nQ---\n--Q-\n----",
	"Markdown":            "|   | a | b | c | d |\n|---|---|---|---|---|\n| 4 |   | Q |   |   |\n| 3 |   |   |   | Q |\n| 2 | Q |   |   |   |\n| 1 |   |   | Q |   |",
	"code fence":          "```\n.Q..\n...Q\nQ...\n..Q.\n```",
	"labels all round":    "  a b c d\n4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d",
	"labels and a frame":  " +----+\n4|.Q..|\n3|...Q|\n2|Q...|\n1|..Q.|\n +----+\n  abcd",
	"labels on digits":    "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
	"letters for ranks":   "  1 2 3 4\nA . Q . .\nB . . . Q\nC Q . . .\nD . . Q .",
	"title":               "Solution (1 of 2), 25/12:\n=====\n.Q..\n...Q\nQ...\n..Q.",
	"title in brackets":   "[n = 4]\n.Q..\n...Q\nQ...\n..Q.",
	"title like a row":    "Q1\n.Q..\n...Q\nQ...\n..Q.",
	"size as a title":     "10x10\n.Q..\n...Q\nQ...\n..Q.",
	"starred title":       "*** 1 ***\n.Q..\n...Q\nQ...\n..Q.",
	"date":                "25/12/2026\n.Q..\n...Q\nQ...\n..Q.",
	"its list as a title": "Columns: [1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.",
	"quoted FEN":          "```\n\"1Q2/3Q/Q3/2Q1\"\n```",
	"C":                   "int board = {{0,1,0,0}, {0,0,0,1}, {1,0,0,0}, {0,0,1,0}};",
	"printed by Go":       "[.Q.. ...Q Q... ..Q.]",
	"size first":          "4\n.Q..\n...Q\nQ...\n..Q.",
	"JSON rows":           `[".Q..","...Q","Q...","..Q."]`,
	"one answer of Solve": "[\n [\n  \".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"\n ]\n]",
	"JSON escapes":        `[".\u265b..", "...\ud83d\udc51", "Q...", "..Q."]`,
	"quoted lines":        "\".Q..\",\n\"...Q\",\n\"Q...\",\n\"..Q.\"",
	"Python cells":        "board = [['.', 'Q', '.', '.'], ['', '', '', 'Q'],\n ['Q', ' ', ' ', ' '], ['.', '.', 'Q', '.'],]",
	"a list to a line":    "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]",
	"NumPy":               "array([[0, 1, 0, 0],\n  [0, 0, 0, 1],\n  [1, 0, 0, 0],\n  [0, 0, 1, 0]])",
	"NumPy floats":        "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
	"CSV of floats":       "0.0,1.0,0.0,0.0\n0.0,0.0,0.0,1.0\n1.0,0.0,0.0,0.0\n0.0,0.0,1.0,0.0",
	"FEN":                 "1Q2/3Q/Q3/2Q1\n",
	"whole FEN":           "FEN: 1q2/3q/q3/2q1 w - - 0 1",
}

// pastedBoards show the same board, in forms that are no puzzle or another one.
var pastedBoards = []string{
	"[1 3 0 2]", "(2, 4, 1, 3)", "2413", "1302", "q = [2, 4, 1, 3];\n----------\n", "1,3,0,2\r\n", "[\n 1,\n 3,\n 0,\n 2\n]",
	"Solution 1: 2 4 1 3", "4\n2 4 1 3", "column\n1\n3\n0\n2\n", "b4 d3 a2 c1", "A2, B4, C1, D3", "Queens:\nb4\nd3\na2\nc1", `["b4", "d3", "a2", "c1"]`,
	"{1,3,0,2}", "2 4 1 3.", "b4 d3 a2 c1.",
	"n = 4\n1\n3\n0\n2", "n = 4\n2413", "4\n2413", "4x4\n2413", "#1\n2413", "Solution #1: [1, 3, 0, 2]",
	".X..\n...X\nX...\n..X.", "XQXX\nXXXQ\nQXXX\nXXQX", ".Q.#\n#.#Q\nQ#.#\n#.Q.",
}

func TestParsePastedForms(t *testing.T) {
	checkBoard := func(t *testing.T, text string) {
		got, err := ParseBoard(text)
		if err != nil || !slices.Equal(got, Board{1, 3, 0, 2}) {
			t.Errorf("ParseBoard(%q) = %d, %v", text, []int(got), err)
		}
	}
	for name, text := range pastedGrids {
		t.Run(name, func(t *testing.T) {
			checkBoard(t, text)
			got, err := ParsePuzzle(text)
			check(t, "error", err, nil)
			check(t, "puzzle", got, Puzzle{N: 4, Queens: []Square{{0, 1}, {1, 3}, {2, 0}, {3, 2}}})
		})
	}
	for _, text := range pastedBoards {
		checkBoard(t, text)
	}
}

func TestParseBoardDoesNotJudge(t *testing.T) {
	for text, want := range map[string]Board{
		"": {}, "[]": {}, "Q": {0}, "Solution:\nQ": {0}, "1": {0}, "0": {0}, "a1": {0}, "0 1\n1 0": {1, 0},
		"0 1 2 3": {0, 1, 2, 3}, "1234": {0, 1, 2, 3}, "Q.\nQ.": {0, 0}, "[0 -1 7]": {0, -1, 7},
	} {
		check(t, text, must(ParseBoard(text)), want)
	}
}

func TestParsePuzzleWithEmptyRows(t *testing.T) {
	want := Puzzle{N: 4, Queens: []Square{{1, 1}}, Blocked: []Square{{2, 1}, {2, 2}}}
	for _, text := range []string{
		"....\n.Q..\n.xX.\n....", "----\n-Q--\n-##-\n----", "----\n----\n-Q--\n-xx-\n----\n----",
		"----\n----\n----\n-Q--\n----\n-xx-\n----\n----\n----", "------\n____\n_Q__\n_xx_\n____",
		",,,\n,Q,,\n,x,x,\n,,,", "\t\t\t\n\tQ\t\t\n\tx\tx\t\n\t\t\t\n", "|||\n|Q||\n|x|x|\n|||", "| | | | |\n| |Q| | |\n| |x|x| |\n| | | | |",
		",a,b,c,d\n4,,,,\n3,,Q,,\n2,,x,x,\n1,,,,", "4/1Q2/1xx1/4", "    \n Q  \n xx \n    ",
		` {"N": 4, "Queens": [{"Row": 1, "Col": 1}], "Blocked": [{"Row": 2, "Col": 1}, {"Row": 2, "Col": 2}]}` + "\n",
	} {
		got, err := ParsePuzzle(text)
		check(t, text, err, nil)
		check(t, text, got, want)
	}
	check(t, "one mark among spaces", must(ParsePuzzle("   \n Q \n   ")), Puzzle{N: 3, Queens: []Square{{1, 1}}})
	check(t, "empty sides are no frame", must(ParsePuzzle("|#|\n|Q|\n||")), Puzzle{3, []Square{{1, 1}}, []Square{{0, 1}}})
}

func TestParseErrorsNameLineAndCause(t *testing.T) {
	const board = ".Q..\n...Q\nQ...\n..Q.\n"
	grids := map[string]string{
		".Q..\n...Q\nQ..\n..Q.":               "line 3: ragged rows: 3 cells here, and 4 on line 1",
		".Q.\n...Q\nQ...\n..Q.\n.Q..":         "line 2: ragged rows",
		".Q..\n...Q\nQ...":                    "line 3: the grid is not square: 3 rows of 4 cells",
		board + ".Q..":                        "line 5: the grid is not square",
		board + "\n" + board:                  "line 6: a second board",
		"One\n" + board + "Two\n" + board:     "line 6: more follows the board",
		".Q..\n..?Q\nQ...\n..Q.":              `line 2: unexpected '?'`,
		".K..\n...Q\nQ...\n..Q.":              `line 1: unexpected 'K'`,
		"\x1b[2J":                             `line 1: unexpected '\x1b'`,
		"1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2":        "line 2: a second board",
		",K,,\n,,,\nQ,,,\n,,Q,":               "line 1: unexpected 'K'",
		"0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,2,0":  "line 4: unexpected '2'",
		"Error: 1":                            "line 1: unexpected 'E'",
		"Q..Z\n" + board:                      "line 1: unexpected 'Z'",
		"OQOO\nOOOQ\nQOOO\nOOQO":              "line 1: unexpected 'O'",
		"QOOO\nOQOO\nQ":                       "line 1: unexpected 'O'",
		"No idea\n0":                          "line 1: unexpected 'N'",
		"hello":                               "line 1: unexpected 'h'",
		"\n[\".Q\",\n\"Q.\"":                  "line 2: a bracket is never closed",
		"1Q2/3Q/Q4/2Q1":                       "line 1: ragged rows",
		"Q/99999999999999999999999":           "line 1: the row has more than",
		"[[\".Q\",\"Q.\"],\n[\"Q.\",\".Q\"]]": "line 2: a second board",
	}
	for text, want := range grids {
		checkMentions(t, errorOf(ParseBoard(text)), want)
		checkMentions(t, errorOf(ParsePuzzle(text)), want)
	}
	for text, want := range map[string]string{
		"QQ\n.Q":                           "line 1: row 0 has 2 queens",
		"Q.\n..":                           "line 2: row 1 has 0 queens",
		"0 1 0\n0 0 1":                     "line 2: the grid is not square",
		",Q,,\n,,,\n,,,\n,,,":              "line 2: row 1 has 0 queens",
		",Q,,,\n,,,Q,\n,,,,\nQ,,,,\n,,Q,,": "line 3: row 2 has 0 queens",
		"-Q--\n----\nQ---\n--Q-":           "line 2: row 1 has 0 queens",
		"[2 0 3 1]\n" + board:              "line 2: a second board",
		"2413\n3 1 4 2":                    "line 2: a second list",
		"1 2 2":                            "line 1: ambiguous: the list has neither 0 nor 3",
		"0 4 1 2":                          "line 1: ambiguous: the list has both 0 and 4",
		"246810121357911":                  "line 1: ambiguous",
		"0 99999999999999999999":           "is no column",
		"[1 3 0 2]\n[2 0 3 1]":             "line 2: a second list",
		"b4, d3, a2 and c1":                `"and" is no chess square`,
		"a1 b1":                            "line 1: rank 1 has two queens",
		"b4 d3\na2 h1":                     `line 2: "h1" is off the 4×4 board`,
		strings.Repeat("a1 ", 100):         "more than 26",
	} {
		checkMentions(t, errorOf(ParseBoard(text)), want)
	}
	for text, want := range map[string]string{
		"---\n-Q-\n---\n---":                "line 1: ambiguous",
		",,,\n,Q,,\n,,,":                    "line 1: ambiguous",
		"{\"N\": 4,\n\"M\": 1}":             `unknown field "M"`,
		`{"N": null}`:                       "has no N",
		`{"N": 4, "Blocked": [{"Row": 1}]}`: "a square needs both Row and Col",
		"{\n\"N\": \"4\"}":                  "line 2: not a puzzle's JSON",
		"{\"N\": 4}\n{\"N\": 5}":            "line 2: not a puzzle's JSON: more follows",
	} {
		checkMentions(t, errorOf(ParsePuzzle(text)), want)
	}
}

func TestParseLargeTexts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	list, grid := must(Random(pick(10_000_000, 10_000), rng)), must(Random(pick(2000, 200), rng))
	check(t, "list", slices.Equal(must(ParseBoard(list.String())), list), true)
	check(t, "grid", must(ParseBoard(strings.Join(grid.Rows(), "\n"))), grid)
	if !testing.Short() {
		tooLong := strings.Repeat(" ", 1<<30+1)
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

// Whatever a parser accepts must survive String.
func FuzzParse(f *testing.F) {
	for _, text := range pastedGrids {
		f.Add(text)
	}
	for _, text := range append(pastedBoards, `{"N":3,"Queens":[{"Row":5,"Col":1}]}`) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := ParseBoard(text); err != nil {
			checkMentions(t, err, "nqueens: line ")
		} else if b.Rows() != nil && (len(b) <= maxGrid || slices.Contains(b, 0)) {
			check(t, "board", must(ParseBoard(b.String())), b)
		}
		if p, err := ParsePuzzle(text); err != nil {
			checkMentions(t, err, "nqueens: line ")
		} else {
			check(t, "puzzle", normal(must(ParsePuzzle(p.String()))), normal(p))
		}
	})
}

// Any puzzle must survive any choice of symbols and separators.
func FuzzRoundTrip(f *testing.F) {
	for i := range uint8(60) {
		f.Add(uint64(i), i*i%140)
	}
	f.Fuzz(func(t *testing.T, seed uint64, size uint8) {
		rng, n := rand.New(rand.NewPCG(seed, 0)), int(size%140)
		p := normal(scattered(rng, n, rng.IntN(n+1), rng.Float64()*rng.Float64()))
		check(t, "String", normal(must(ParsePuzzle(p.String()))), p)
		if n < 2 || n > maxGrid {
			return
		}
		oneOf := func(choices string) string {
			return strings.Split(choices, "/")[rng.IntN(strings.Count(choices, "/")+1)]
		}
		separator, empties := oneOf("/ /|/ | /,/, /;/\t"), "./_/-/*/0/·/⬜/⬛"
		if strings.Trim(separator, " ") != "" {
			empties += "// "
		}
		symbols := strings.NewReplacer("Q", oneOf("Q/q/1/♛/♕/👑"), "x", oneOf("x/X/#"), ".", oneOf(empties))
		text, lineEnd := oneOf("/\n/A title\n"), oneOf("\n/\r\n")
		for row := range strings.SplitSeq(p.String(), "\n") {
			text += symbols.Replace(strings.Join(strings.Split(row, ""), separator)) + lineEnd
		}
		got, err := ParsePuzzle(text)
		check(t, text, err, nil)
		check(t, text, got, p)
	})
}
