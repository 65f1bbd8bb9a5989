package forms

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"
)

// pastedGrids all show the board [1 3 0 2], as a board and as a puzzle.
var pastedGrids = map[string]string{
	"plain":                          ".Q..\n...Q\nQ...\n..Q.",
	"Windows":                        "\uFEFF\r\n.Q..\r\n...Q\r\nQ...\r\n..Q.\r\n\r\n",
	"old Mac":                        ".Q..\r...Q\rQ...\r..Q.\r",
	"indented":                       "  \n   _ q _ _ \n   _ _ _ q\n   q _ _ _\n   _ _ q _\n ",
	"double-spaced":                  "-Q--\n\n---Q\n\nQ---\n\n--Q-",
	"digits":                         "0100\n0001\n1000\n0010",
	"digits and tabs":                "0\t1\t0\t0\t\n0\t0\t0\t1\t\n1\t0\t0\t0\t\n0\t0\t1\t0\t\n",
	"chess symbols":                  "· ♛ · ·\n* * * ♕\n♛\u00a0· · ·\n· · ♛\uFE0E ·",
	"emoji":                          "⬜\uFE0F👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜",
	"spaces as cells":                " Q  \n   Q\nQ   \n  Q ",
	"CSV":                            ",Q,,\n,,,Q\nQ,,,\n,,Q,\n",
	"quoted CSV":                     `"";"Q";"";""` + "\n" + `"";"";"";"Q"` + "\n" + `"Q";"";"";""` + "\n" + `"";"";"Q";""`,
	"TSV":                            "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t\n",
	"CSV with a title":               "My board,,,\n,,,\n,Q,,\n,,,Q\nQ,,,\n,,Q,\n",
	"CSV with labels":                ",A,B,C,D\n1,,Q,,\n2,,,,Q\n3,Q,,,\n4,,,Q,\n",
	"pipes":                          "|Q||\n|||Q\nQ|||\n||Q|",
	"boxes":                          "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n+---+---+---+---+\n| Q |   |   |   |\n+---+---+---+---+\n|   |   | Q |   |\n+---+---+---+---+",
	"box drawing":                    "┌─┬─┬─┬─┐\n│ │♛│ │ │\n│ │ │ │♛│\n│♛│ │ │ │\n│ │ │♛│ │\n└─┴─┴─┴─┘",
	"frame":                          "------\n|.Q..|\n|...Q|\n|Q...|\n|..Q.|\n------",
	"frame of cells":                 "|-|-|-|-|\n| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |\n|-|-|-|-|",
	"borders like rows":              "----\n-Q--\n---Q\nQ---\n--Q-\n----",
	"Markdown":                       "|   | a | b | c | d |\n|---|---|---|---|---|\n| 4 |   | Q |   |   |\n| 3 |   |   |   | Q |\n| 2 | Q |   |   |   |\n| 1 |   |   | Q |   |",
	"code fence":                     "```\n.Q..\n...Q\nQ...\n..Q.\n```",
	"labels all round":               "  a b c d\n4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d",
	"labels and a frame":             " +----+\n4|.Q..|\n3|...Q|\n2|Q...|\n1|..Q.|\n +----+\n  abcd",
	"labels on digits":               "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
	"a label on the corner":          "0 1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .",
	"letters for ranks":              "  1 2 3 4\nA . Q . .\nB . . . Q\nC Q . . .\nD . . Q .",
	"title":                          "Solution (1 of 2), 25/12:\n=====\n.Q..\n...Q\nQ...\n..Q.",
	"title in brackets":              "[n = 4]\n.Q..\n...Q\nQ...\n..Q.",
	"title like a row":               "Q1\n.Q..\n...Q\nQ...\n..Q.",
	"starred title":                  "*** 1 ***\n.Q..\n...Q\nQ...\n..Q.",
	"date":                           "25/12/2026\n.Q..\n...Q\nQ...\n..Q.",
	"its list as a title":            "Columns: [1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.",
	"quoted FEN":                     "```\n\"1Q2/3Q/Q3/2Q1\"\n```",
	"C":                              "int board = {{0,1,0,0}, {0,0,0,1}, {1,0,0,0}, {0,0,1,0}};",
	"C with sizes":                   "int b[4][4] = {{0,1,0,0}, {0,0,0,1}, {1,0,0,0}, {0,0,1,0}};",
	"Go rows":                        `[]string{".Q..", "...Q", "Q...", "..Q."}`,
	"Go rows, nested":                `[][]string{[]string{".Q..", "...Q", "Q...", "..Q."}}`,
	"Go cells":                       "board := [4][4]int{{0, 1, 0, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 0, 1, 0}}",
	"Go slices of cells":             "[][]int{{0, 1, 0, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 0, 1, 0}}",
	"its pairs below":                ".Q..\n...Q\nQ...\n..Q.\n(0,1) (1,3) (2,0) (3,2)",
	"printed by Go":                  "[.Q.. ...Q Q... ..Q.]",
	"size first":                     "4\n.Q..\n...Q\nQ...\n..Q.",
	"JSON rows":                      `[".Q..","...Q","Q...","..Q."]`,
	"one answer of Solve":            "[\n [\n  \".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"\n ]\n]",
	"JSON escapes":                   `[".\u265b..", "...\ud83d\udc51", "Q...", "..Q."]`,
	"Python cells":                   "board = [['.', 'Q', '.', '.'], ['', '', '', 'Q'],\n ['Q', ' ', ' ', ' '], ['.', '.', 'Q', '.'],]",
	"a list to a line":               "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]",
	"NumPy":                          "array([[0, 1, 0, 0],\n  [0, 0, 0, 1],\n  [1, 0, 0, 0],\n  [0, 0, 1, 0]])",
	"NumPy floats":                   "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
	"CSV of floats":                  "0.0,1.0,0.0,0.0\n0.0,0.0,0.0,1.0\n1.0,0.0,0.0,0.0\n0.0,0.0,1.0,0.0",
	"booleans":                       "False True False False\nFalse False False True\nTrue False False False\nFalse False True False",
	"booleans in JSON":               "[[false,true,false,false],[false,false,false,true],[true,false,false,false],[false,false,true,false]]",
	"booleans from a spreadsheet":    "Result,,,\r\nFALSE,TRUE,FALSE,FALSE\r\nFALSE,FALSE,FALSE,TRUE\r\nTRUE,FALSE,FALSE,FALSE\r\nFALSE,FALSE,TRUE,FALSE\r\n",
	"None":                           "[[None, 'Q', None, None], [None, None, None, 'Q'], ['Q', None, None, None], [None, None, 'Q', None]]",
	"NumPy strings":                  "[['' 'Q' '' '']\n [' ' ' ' ' ' 'Q']\n ['Q' '' '' '']\n ['' '' 'Q' '']]",
	"borders here and there":         "----\n.Q..\n...Q\n----\nQ...\n..Q.",
	"a number above labels":          "2\n1 .Q..\n2 ...Q\n3 Q...\n4 ..Q.",
	"a title that ends like a label": "Run 2\n4||1||\n3||||1\n2|1|||\n1|||1|",
	"NumPy with a type":              "array([[0, 1, 0, 0],\n  [0, 0, 0, 1],\n  [1, 0, 0, 0],\n  [0, 0, 1, 0]], dtype=int8)",
	"exponents":                      "0.0e+00 1.0e+00 0.0e+00 0.0e+00\n0.0e+00 0.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 0.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00 0.0e+00",
	"exponents with no point":        "0E+00,1,0,0\n0E+00,0,0,1\n1E+00,0,0,0\n0E+00,0,1,0",
	"decimal commas":                 "0,0;1,0;0,0;0,0\n0,0;0,0;0,0;1,0\n1,0;0,0;0,0;0,0\n0,0;0,0;1,0;0,0",
	"any background":                 "oQoo\noooQ\nQooo\nooQo",
	"any two colours":                "░♛░▓\n▓░▓♛\n♛▓░▓\n▓░♛░",
	"cells in brackets":              "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
	"words below":                    ".Q..\n...Q\nQ...\n..Q.\n\n2 solutions (0.01 s)\nDone\n# end",
	"a judge's input":                "1\n4 4\n0100\n0001\n1000\n0010\n0",
	"its list below":                 ".Q..\n...Q\nQ...\n..Q.\n[2, 4, 1, 3]",
	"a total that counts on":         "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n2 solutions",
	"on one line":                    "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0",
	"on one line, packed":            "0100000110000010",
	"MiniZinc's matrix":              "b = array2d(1..4, 1..4, [0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0]);",
	"pairs with a size":              "4\n0 1\n1 3\n2 0\n3 2\n0",
	"FEN":                            "1Q2/3Q/Q3/2Q1\n",
	"PGN":                            "[Event \"Queens\"]\n[Date \"2026.12.25\"]\n[FEN \"1Q2/3Q/Q3/2Q1 w - - 0 1\"]\n\n*",
	"chequered with spaces":          "Solution 1\n.Q. \n . Q\nQ . \n .Q.\nDone",
	"shaded cells":                   "|   |#Q#|   |###|\n|###|   |###| Q |\n| Q |###|   |###|\n|###|   |#Q#|   |",
	"underlined cells":               "|___|_Q_|___|___|\n|___|___|___|_Q_|\n|_Q_|___|___|___|\n|___|___|_Q_|___|",
	"labels with a letter":           ",c1,c2,c3,c4\nr1,0,1,0,0\nr2,0,0,0,1\nr3,1,0,0,0\nr4,0,0,1,0",
	"labels with a word":             "Row 0: . Q . .\nRow 1: . . . Q\nRow 2: Q . . .\nRow 3: . . Q .",
	"escaped line ends":              `b'.Q..\r\n...Q\r\nQ...\r\n..Q.'`,
	"a string in JSON":               `{"board": ".Q..\n...Q\nQ...\n..Q.\n"}`,
	"a version as a title":           "solver v1.0.0.1\n.Q..\n...Q\nQ...\n..Q.",
	"whole FEN":                      "FEN: 1q2/3q/q3/2q1 w - - 0 1",
}

// pastedBoards show the same board, in forms that are no puzzle or another one.
var pastedBoards = []string{
	"[1 3 0 2]", "(2, 4, 1, 3)", "2413", "1302", "q = [2, 4, 1, 3];\n----------\n", "1,3,0,2\r\n", "[\n 1,\n 3,\n 0,\n 2\n]",
	"Solution 1: 2 4 1 3", "4\n2 4 1 3", "column\n1\n3\n0\n2\n", "b4 d3 a2 c1", "A2, B4, C1, D3", "Queens:\nb4\nd3\na2\nc1", `["b4", "d3", "a2", "c1"]`,
	"[]int{1, 3, 0, 2}", "nqueens.Board{1, 3, 0, 2}", "b := []int{1, 3, 0, 2}", "{1,3,0,2}", "2 4 1 3.", "b4 d3 a2 c1.",
	"n = 4\n1\n3\n0\n2", "n = 4\n2413", "4\n2413", "4x4\n2413", "#1\n2413", "Solution #1: [1, 3, 0, 2]",
	".X..\n...X\nX...\n..X.", "XQXX\nXXXQ\nQXXX\nXXQX", ".Q.#\n#.#Q\nQ#.#\n#.Q.",
	".*..\n...*\n*...\n..*.", ".#..\n...#\n#...\n..#.", "O X O O\nO O O X\nX O O O\nO O X O", "XOXX\nXXXO\nOXXX\nXXOX", " *  \n   *\n*   \n  * ",
	"FTFF\nFFFT\nTFFF\nFFTF", "FAUX;VRAI;FAUX;FAUX\nFAUX;FAUX;FAUX;VRAI\nVRAI;FAUX;FAUX;FAUX\nFAUX;FAUX;VRAI;FAUX", "□●□■\n■□■●\n●■□■\n■□●□", "1x2/3x/x3/2x1",
	"(0,1) (1,3) (2,0) (3,2)", "[(1, 2), (2, 4), (3, 1), (4, 3)]", "[[3,2],[0,1],[2,0],[1,3]]", "0 1\n1 3\n2 0\n3 2", "row,col\n1,2\n2,4\n3,1\n4,3", "col,row\n2,1\n4,2\n1,3\n3,4",
	"Answer: 1\nqueen(1,2) queen(2,4) queen(3,1) queen(4,3)\nSATISFIABLE\n\nModels : 1+\nTime : 0.003s (Solving: 0.00s)", "q(1,2).\nq(2,4).\nq(3,1).\nq(4,3).",
	"{0: 1, 1: 3, 2: 0, 3: 2}", "{\n \"0\": 1,\n \"1\": 3,\n \"2\": 0,\n \"3\": 2\n}", "map[0:1 1:3 2:0 3:2]", "{0=>1, 1=>3, 2=>0, 3=>2}", "0: 1\n1: 3\n2: 0\n3: 2",
	"Qs = [2, 4, 1, 3] .", "Qs = [2, 4, 1, 3] ;\nfalse.", "S = [1/2, 2/4, 3/1, 4/3].", "S = [1-2, 2-4, 3-1, 4-3].", "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n==========",
	"[INFO] solution: [1, 3, 0, 2]", "Out[3]: [1, 3, 0, 2]", "int q[4] = {1, 3, 0, 2};", "q <- c(2, 4, 1, 3)", "Just [2,4,1,3]", "[1, 3, 0, 2]  # 4 queens", "Qs = [2,4,1,3] ? \n\nyes", "[[.Q.., ...Q, Q..., ..Q.]]",
	"[1 3 0 2] # from 1992", "2 4 1 3\nfrom 1",
	"[1] 2 4 1 3", "c(2, 4, 1, 3)", "[1. 3. 0. 2.]", "[1 3\n 0 2]", "array([1, 3, 0, 2], dtype=int32)",
	"1.0e+00\n3.0e+00\n0.0e+00\n2.0e+00", "2 4 1 3\nSolutions: 14200\nTime: 0.003", "4\n2 4 1 3\n0", "Solution: 2413", "25/12/2026 12:30\n2 4 1 3", "2,4,1,3,,\r\n,,,,,\r\n",

	// Lists after words, over lines and with other separators.
	"queens\t1, 3, 0, 2, ", "The 4 queens are at 2 4 1 3.", "Queens at columns 2, 4, 1, 3", "Solution #1 -> [2,4,1,3]", "[12:30:45] INFO found 2 4 1 3",
	"N = 4, Qs = [2,4,1,3].", "Qs = [2,4,1,3], N = 4.", "1, 3, 0,\n\t2,", "2 4 1\n3", "2-4-1-\n3", "2,4, 1,3",
	"Run 2026 12 25\n2 4 1 3", "The queens are at 1, 3,\r\n0, 2", "Qb4 Qd3 Qa2 Qc1",
	"2-4-1-3", "2/4/1/3", "2:4:1:3", "2 -> 4 -> 1 -> 3", "[2-4-1-3]", "Solution 1: 2_4_1_3", "n = 4\n2 - 4 - 1 - 3\nDone in 3 s",
	// Pairs with two separators, or with words.
	"0,1 1,3 2,0 3,2", "0 1, 1 3, 2 0, 3 2", "0,1, 1,3, 2,0, 3,2", "1-2,2-4,3-1,4-3", "0,1 1,3\n2,0 3,2", "0 -> 1\n1 -> 3\n2 -> 0\n3 -> 2", "Queens at (0,1) (1,3) (2,0) (3,2)",
	"sat\n[Q_4 = 3,\n Q_1 = 2,\n Q_3 = 1,\n Q_2 = 4]", "Solution 1: Q1=2, Q2=4, Q3=1, Q4=3", "q[0] = 1\nq[1] = 3\nq[2] = 0\nq[3] = 2", "r1c2 r2c4 r3c1 r4c3",
	`[{"row": 0, "col": 1}, {"row": 1, "col": 3}, {"row": 2, "col": 0}, {"row": 3, "col": 2}]`,
	"Solution 1 of 2\nQueen 1 is at (0, 1)\nQueen 2 is at (1, 3)\nQueen 3 is at (2, 0)\nQueen 4 is at (3, 2)\nFound 2 boards in 3 s",
	"1) row 1, col 2\n2) row 2, col 4\n3) row 3, col 1\n4) row 4, col 3", "column 1, row 3\ncolumn 2, row 1\ncolumn 3, row 4\ncolumn 4, row 2",
	"Column 1: 3\nColumn 2: 1\nColumn 3: 4\nColumn 4: 2",
}

// show returns a reading as "4 Q[{0 1}] x[]", or the error.
func show(text string, goal Goal) string {
	r, err := Read(text, goal)
	if err == nil && goal == Board {
		var columns []int
		if columns, err = r.Columns(); err == nil {
			return fmt.Sprint(columns)
		}
	}
	if err != nil {
		return err.Error()
	}
	return puzzle{r.N, Collect[Square](r.Queens), Collect[Square](r.Blocked)}.String()
}

func expect(t *testing.T, goal Goal, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if got := show(text, goal); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestPastedForms(t *testing.T) {
	for name, text := range pastedGrids {
		t.Run(name, func(t *testing.T) {
			expect(t, Board, "[1 3 0 2]", text)
			expect(t, Puzzle, "4 Q[{0 1} {1 3} {2 0} {3 2}] x[]", text)
		})
	}
	expect(t, Board, "[1 3 0 2]", pastedBoards...)
}

func TestBoardsAreNotJudged(t *testing.T) {
	for want, texts := range map[string][]string{
		"[0]":         {"Q", "X", "Solution:\nQ", "1", "0", "[0]", "a1", "queen(1,1)", "[(0, 0)]", "{0: 0}"},
		"[1 0]":       {"0 1\n1 0", "2\n2 1", "((0,1),(1,0))"},
		"[0 0]":       {"Q.\nQ."},
		"[0 1 2 3]":   {"0 1 2 3", "1234", "[0 1 2 3] from 0"},
		"[0 -1 7]":    {"[0 -1 7]"},
		"[1 2 2]":     {"1 2 2", "2 3 3 from 1"},
		"[1 3 0 0]":   {"2-4-1-1", "queens 2, 4, 1, 1"},
		"[1 3 0 2 4]": {"2.4.1.3.5"},
		"[0 4 1 2]":   {"[0 4 1 2]", "0 4 1 2 from 0"},
		"[2 4 1 3]":   {"[2 4 1 3] from 0"},
		"[12]":        {"[12] from 0"},
	} {
		expect(t, Board, want, texts...)
	}
}

func TestPuzzles(t *testing.T) {
	for want, texts := range map[string][]string{
		"4 Q[{1 1}] x[{2 1} {2 2}]": {
			"....\n.Q..\n.xX.\n....", "----\n-Q--\n-##-\n----", "----\n----\n-Q--\n-xx-\n----\n----",
			"------\n____\n_Q__\n_xx_\n____",
			",,,\n,Q,,\n,x,x,\n,,,", "\t\t\t\n\tQ\t\t\n\tx\tx\t\n\t\t\t\n", "|||\n|Q||\n|x|x|\n|||", "| | | | |\n| |Q| | |\n| |x|x| |\n| | | | |",
			",a,b,c,d\n4,,,,\n3,,Q,,\n2,,x,x,\n1,,,,", "4/1Q2/1xx1/4", "    \n Q  \n xx \n    ",
			"....\n.Q..\n.**.\n....", "....\n.Q..\n.*x.\n....", "****\n*Q**\n*xx*\n****", "*.*.\n.Q.*\n*xx.\n.*.*", "□■□■\n■Q■□\n□**■\n■□■□", ",,,\n,Q,,\n,*,*,\n,,,",
			"4\n....\n.Q..\n.xx.\n....\n0", "oooo\noQoo\noxxo\noooo",
			` {"N": 4, "Queens": [{"Row": 1, "Col": 1}], "Blocked": [{"Row": 2, "Col": 1}, {"Row": 2, "Col": 2}]}` + "\n",
			"```json\n" + `{"n":4,"queens":[{"col":1,"row":1}],"blocked":[{"row":2,"col":1},{"row":2,"col":2}]}` + "\n```",
			"language ESSENCE' 1.0\nletting n be 4 $ the size\nletting init = [[1, 1]]\nletting blocks = [[3,2],\n[3,3],\n]", "n = 4; init = [[1, 1]]; blocks = [[3, 2], [3, 3]];",
		},
		"4 Q[{1 0}] x[]":                        {"[-1, 0, -1, -1]", "−1 0 −1 −1", "-1\n0\n-1\n-1", "[-1 1 -1 -1] from 1", "4\n1 0", "n = 4\n(1, 0)", "4x4\nqueen(2,1) from 1", "4\na3", "Size: 4\nQueens: a3", "n = 4\n{1: 0}", "N = 4, Qs = [-1,0,-1,-1]", "n = 4\nrow 1, column 0"},
		"4 Q[{0 1} {2 3}] x[]":                  {"n = 4\n0,1 2,3"},
		"20 Q[{0 3} {2 19}] x[]":                {"n = 20\nr1 c4\nr3 c20"},
		"5 Q[{1 1}] x[]":                        {"5x5\n*****\n*Q***\n*****\n*****\n*****"},
		"4 Q[{3 3}] x[]":                        {"Run 2\n4|*|*|*|*\n3|*|*|*|*\n2|*|*|*|*\n1|*|*|*|1"},
		"4 Q[{1 3}] x[]":                        {"4\n2 4", "[-1, 4, -1, -1]"},
		"4 Q[] x[]":                             {"4/4/4/4", "4\n----\n----\n----\n----", "□□□□\n□□□□\n□□□□\n□□□□", "[-1, -1, -1, -1]", `{"N":4,"Queens":null}`, "letting n = 4\nletting blocks = []", "n = 4\nnumdiags = 0\ndiags = [[1, 1]]"},
		"3 Q[] x[{0 1} {1 0} {1 2}]":            {"n = 3\nnumdiags = 2\ndiags = [[1, 1], [1, 0]]", "n = 3\nnumdiags = 2\ndiags = [[1, 1], [1, 0], [2, 0]]"},
		"4 Q[{1 1} {3 2}] x[]":                  {"----\n|||\n|q||\n|||\n||q|", "----\n|a|b|c|d\n4||||\n3||q||\n2||||\n1|||q|"},
		"4 Q[{1 3} {2 1} {3 2}] x[]":            {"[run 2]\n* * * *\n* * * 1\n* 1 * *\n* * 1 *"},
		"4 Q[{1 0}] x[{1 2} {2 2}]":             {"____\n1_*_\n__*_\n____\n92"},
		"4 Q[{1 3}] x[{0 2} {0 3} {3 2} {3 3}]": {"--##\n---Q\n----\n--##\n92"},
		"4 Q[{2 0} {3 1}] x[]":                  {"[run 2]\n  |  |  |  \n  |  |  |  \n1 |  |  |  \n  | 1 |  |  \n----"},
		"10 Q[{9 3}] x[]":                       {"#1\n10\n9 3 from 0"},
		"10 Q[{8 0}] x[]":                       {"#1\n10\na2"},
		"8 Q[{0 1} {1 0}] x[]":                  {"n = 8\n(0,1) (1,0)", "8\n0 1\n1 0", "n = 8\n(0,1) (1,0) from 0"},
		"8 Q[{0 1} {1 0} {2 3}] x[]":            {"n = 8\n(0,1) (1,0) (2,3)", "8\n0 1\n1 0\n2 3"},
		"3 Q[{1 1}] x[]":                        {"   \n Q \n   "},
		"3 Q[{1 1}] x[{0 1}]":                   {"|#|\n|Q|\n||"},
	} {
		expect(t, Puzzle, want, texts...)
	}
}

func TestLimitsAreExact(t *testing.T) {
	var diagonal []string
	for i := range 26 {
		diagonal = append(diagonal, fmt.Sprintf("%c%d", 'a'+i, i+1))
	}
	for last, next := range map[string]string{
		"0246813579":                            "02468135792",
		strings.Join(diagonal, " "):             strings.Join(diagonal, " ") + " a1",
		"3\na3 b1 c2":                           "3\na3 b1 d2",
		"3\n0 0\n1 2\n2 1":                      "3\n0 0\n1 3\n2 1",
		"3\n1 1\n2 3\n3 2":                      "3\n1 1\n2 4\n3 2",
		"(1,1) (2,3) (3,2) from 1":              "(1,0) (2,3) (3,2) from 1",
		"Q2/2Q/1Q1":                             "Q2/2Q/1Q2",
		"7\n8\n9\nQ..\n..Q\n.Q.":                "6\n7\n8\n9\nQ..\n..Q\n.Q.",
		strings.Repeat("Word\n", 1000) + "2413": strings.Repeat("Word\n", 1001) + "2413",
	} {
		if got, beyond := show(last, Board), show(next, Board); got[0] != '[' || beyond[0] == '[' {
			t.Errorf("%.30q gives %s, and one step further %s", last, got, beyond)
		}
	}
	expect(t, Puzzle, "3 Q[{2 2}] x[{0 2} {2 0}]", "n = 3\ninit = [[2, 2]]\nblocks = [[1, 3], [3, 1]]", "n = 3\ninit = [[2, 2]]\ndiags = [[0, 0], [4, 0]]")
}

func TestFormsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"..*\n*..\n.*.": "a grid with '*' for a queen", "2 4 1 3": "a column list that counts from 1", "1 3 0 2": "a column list that counts from 0",
		"(1,2) (2,1) (3,3)": "pairs that count from 1", "a1": "chess squares", "1Q/Q1": "FEN with 'Q' for a queen",
	} {
		if r, err := Read(text, Board); r.Form != want {
			t.Errorf("%q: got %q, %v; want %q", text, r.Form, err, want)
		}
	}
}

func TestErrorsNameLineAndCause(t *testing.T) {
	const board = ".Q..\n...Q\nQ...\n..Q.\n"
	both, boards, puzzles := []Goal{Board, Puzzle}, []Goal{Board}, []Goal{Puzzle}
	long := strings.Repeat("9", 1<<20)
	for _, test := range []struct {
		goals      []Goal
		text, want string
	}{
		{both, ".Q..\n...Q\nQ..\n..Q.", "line 3: ragged rows: 3 cells here, and 4 on line 1"},
		{both, ".Q.\n...Q\nQ...\n..Q.\n.Q..", `line 1: ".Q." could be a row, or part of a second board`},
		{both, "..x\n" + board, `line 1: "..x" could be a row, or part of a second board`},
		{both, board + ".Q", `line 5: ".Q" could be a row, or part of a second board`},
		{both, "4\n0100\n0001\n1000\n001", "line 5: ragged rows"},
		{both, ".Q..\n...Q\nQ...", "line 3: the grid is not square: 3 rows of 4 cells"},
		{both, board + ".Q..", "line 5: the grid is not square"},
		{both, "Q..Z\n" + board, "line 5: the grid is not square"},
		{both, board + "\n" + board, "line 6: the grid is not square, or a second board starts here"},
		{both, "One\n" + board + "Two\n" + board, `line 7: ".Q.." could be a row, or part of a second board`},
		{both, ".Q..\nsome words\n...Q\nQ...\n..Q.", `line 2: the grid is not square, and "some words" is no row`},
		{both, "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2", "line 2: a second board"},
		{both, "[[\".Q\",\"Q.\"],\n[\"Q.\",\".Q\"]]", "line 2: the grid is not square, or a second board starts here"},
		{both, "[2 0 3 1]\n" + board, "line 1: a second board"},
		{both, "3142\n" + board, "line 1: a second board"},
		{both, board + "0 2 4 1 3", "line 5: a second board"},
		{both, board + "2Q1/Q3/3Q/1Q2", "a second board"},
		{both, "Queens at a1 and c2\n" + board, `line 1: "a1 and c2" names a square apart from the board`},
		{both, board + "Blocked: (2, 3)", `line 5: "2, 3" `},
		{both, "a1 a2 a3 a4\n1 3 0 2", "a second board"},
		{both, "12 1\n0 1\n0 0", "line 1: "},
		{both, "7 1\n0 1\n0 0", "line 1: these squares need the size"},
		{both, "c8 f7", `put a line such as "n = 8"`},
		{both, "(0, 4) (5, 2)", `put a line such as "n = 8"`},
		{both, "4\n0 4\n1 2", "line 2: a square is off the 4×4 board"},
		{both, "8\n2 4 1 3", `line 1: the size is given as 8, but the board is 4×4`},
		{both, "(0,1) (1,3) (2,0) (3", `line 1: ") (3" could be part of the list`},
		{both, "0 1\n1 3\n2 0\n3", "line 1: this list runs over several lines, and is not one whole board"},
		{both, "[1 3 0 2]\n[2 0 3 1]", `give one board`},
		{both, "2413\n3 1 4 2", "line 1: the size is given as 2413, but the board is 4×4"},
		{both, "[1] 2 4 1 3\n[1] 3 1 4 2", `line 2: a second board is here: "3 1 4 2"`},
		{both, "246810121357911", "line 1: ambiguous"},
		{boards, "0 99999999999999999999", "is no column"},
		{both, "queens 10 11 8 9 12 <- here\n2 5 3 7 1 4 6", `line 1: "10 11 8 9 12" names a square apart`},
		{both, "\t\t\t1\n\t1\t\t\n", "line 1: these zeros and ones make no grid"},
		{both, "*** 1 ***\n----\n-Q--\n--Q-\nQ---\n----", "line 6: the grid is not square"},
		{puzzles, "[0,-1,-1,-1]\n[1,-1,-1,-1]", "line 2: a second board"},
		{both, "1 3 0 2.5", `line 1: "2.5" could be part of the list`},
		{both, "[1 3 0 ... 2]", `line 1: "... 2]" could be part of the list`},
		{both, "1 3 0 " + long, "is no column"},
		{both, "b4, d3, a, c1", `line 1: "c1" names a square apart from the board`},
		{both, ".Q..\n..?Q\nQ...\n..Q.", "line 2: unexpected '?'"},
		{both, ".K..\n...Q\nQ...\n..Q.", `line 1: unexpected 'K'`},
		{both, "B,B,,\n,,,\nQ,,,\n,,,", "line 1: unexpected 'B'"},
		{both, "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,2,0", `line 4: the grid is not square, and "0,0,2,0" is no row`},
		{both, ",Q,,,,,,\n,,,Q,,,,\nQ,,,,,,,\n,,Q,,,,,", "line 4: the grid is not square: 4 rows of 8 cells"},
		{both, "0,NaN,0\n0,0,1\n1,0,0", `line 1: "0,NaN,0" could be part of the list`},
		{both, board + "Q...  # the last", `line 5: the legend`},
		{both, "Q... (row 0)\n" + board, "line 1: "},
		{both, board + "a3", `line 5: "a3" names a square apart from the board`},
		{both, board + "Queen at a1", `line 5: "a1" names a square apart from the board`},
		{both, "[2 0 3 1] or [1 3 0 2]", `line 1: "[2" could be part of the list`},
		{both, "q = [2,4,1,3];\n----------\nq = [3,1,4,2];", `give one board`},
		{both, "0;0;0;#;0;0", "line 1: "},
		{both, ",1,,,\n,,,,\n,,,1,\n1,,,,", "not square"},
		{both, "Q,,,", "not square"},
		{both, ",a,b,c,d,e,f,g,h,i,j,k\n11,,,,,,,,,,,\n10,,,,,,,,,,,\n", "line "},
		{both, "(0,1) (1,0) (2,3)", "need the size"},
		{both, "0 1\n1 0\n2 3", "need the size"},
		{boards, board + "(0,2) (1,0) (2,3) (3,1)", "line 5: a second board"},
		{both, ",1,,", "not square"},
		{both, "x,x,,\nx,x,,", "not square"},
		{both, "\x1b[2J", "line 1: "},
		{both, "Error: 1", "line 1: no board"},
		{both, "QOOO\nOQOO\nQ", "line 3: ragged rows"},
		{both, "No idea\n0", "no board"},
		{both, "hello", `line 1: no board in "hello"`},
		{both, "\n[\".Q\",\n\"Q.\"", "line 2: a bracket is never closed"},
		{both, "1Q2/3Q/Q4/2Q1", "line 1: ragged rows"},
		{both, "Q999999999/Q", "line 1: ragged rows"},
		{both, strings.Repeat("Some words\n", 1001) + board, "line 1: too much text around the board"},

		{both, "0 1\n1 0\n10 11", "need the size"},
		{both, ":]Qx[", "line 1: a bracket is never closed"},
		{both, "8\n[]", `line 1: `},
		{both, "Solution 1:\nK,0,0,0,0,0,0\n", `line 2: `},
		{both, "Solutions: []", `line 1: no board`},
		{both, ".Q..\n.\nQ...\n..Q.", "line 2: ragged rows: 1 cell here"},
		{both, "  a b c d\n1   Q\n2       Q\n3 Q\n4     Q", "line 3: the grid is not square, or a second board starts here"},
		{both, "····\n····\n·Q·\n·Q··", "line 3: ragged rows"},
		{both, "|.Q..|\n|...Q|\n|Q...|", "not square"},
		{both, "row,col\n0,n/a\n1,0\n2,3\n3,1", `line 2: "0,n/a" could be part`},
		{both, "row,col\n#DIV/0!,1\n1,3\n2,0\n3,2", `line 2: "#DIV/0!,1" could be part of the list`},
		{both, "row,col\nabout 0,1\n1,3\n2,0\n3,2", `line 2: "0,1" names a square apart from the board`},
		{both, "n = 8\n?,3\n1,0\n2,5", `line 2: "?,3" could be part of the list`},
		{both, "n = 8\n1,0\n2,5\n3,x", `line 4: "3,x" could be part`},
		{both, "n = 2\nc3 g5 a1", "off the 2×2 board"},
		{boards, "2026-12-25", "line 1: 2026 is off a board of 3 rows"},
		{both, "1,3,0,2,\n2,0,3,1,", "line 1: this list runs over several lines, and is not one whole board"},
		{both, "3 1 4\n2 5\n0", `line 3: "0" could be part of the list`},
		{both, "queens 1 3 5\n0 2 4", `line 2: a second board is here: "0 2 4"`},
		{both, "queens -1 3 -1\n0 -1 2", `line 2: a second board is here: "0 -1 2"`},
		{both, "3-1-4-2\n" + board, "line 1: a second board"},
		{both, "n = 8\nQ1 = -1\nQ2 = 7", "line 2: a square is off the 8×8 board"},
		{both, "n = 8\nrow 1, column 8\nrow 2, column n/a", `line 3: "row 2, column n/a" could be part of the list`},
		{puzzles, "n = 8\nrow 1, column 8\nblocked: row 2, column 3", `line 3: "blocked" speaks of blocked squares, and none would be read`},
		{puzzles, "n = 8\nno queen at row 0, col 1", "would be read as queens"},

		{boards, "Solution 1 2 4 1 3", "line 1: ambiguous: 1 could be the size or a column, or a serial number"},
		{boards, "Solution 5 2,4,1,3", `line 1: "Solution 5" could be part of the list`},
		{boards, "QQ\n.Q", "line 1: row 0 has 2 queens"},
		{boards, "Q.\n..", "line 2: row 1 has 0 queens"},
		{boards, ".*..\n*.**\n*...\n..*.", "line 2: row 1 has 3 queens"},
		{boards, ",Q,,,\n,,,Q,\n,,,,\nQ,,,,\n,,Q,,", "line 3: row 2 has 0 queens"},
		{boards, "-Q--\n----\nQ---\n--Q-", "line 2: row 1 has 0 queens"},
		{boards, "a1 b1", "line 1: row 0 has 0 queens"},
		{boards, "100000000\n0 0", "row 1 has 0 queens"},
		{boards, `{"N":4,"Queens":[{"Row":0,"Col":1}],"Blocked":null}`, "unexpected JSON of a puzzle"},
		{boards, `{"N":4}`, "unexpected JSON of a puzzle"},
		{boards, "n = 4\ninit = [[0, 1]]", "unexpected .param file"},

		{puzzles, "n = 8\nClosed squares:\nrow 0, col 1\nrow 2, col 5", `"Closed" speaks of blocked squares`},
		{puzzles, "---\n-Q-\n---\n---", "line 4: the grid is not square, or a second board starts here"},
		{puzzles, "⬜⬜⬜\n⬜⬛⬜\n⬜⬜⬜", "line 2: '⬜' and '⬛' both look like empty squares"},
		{puzzles, ".,.,.\n.,,.\n.,.,Q", "line 2: '.' and ' ' both look like empty squares"},
		{puzzles, "|  |  |  |\n|--|--|--|\n|  |Q |  |\n|  |  |  |\n|  |  |  |", "line 2: ' ' and '-' both look like empty squares"},
		{puzzles, "n = 8\n[1, -1, -1, -1]", `the size is given as 8`},
		{puzzles, "*,*,,\n*,*,,", "not square"},
		{puzzles, "[0,1,0,0,0,0,0,0,0]", "-1 for an open row"},
		{puzzles, "8\n2 3\n5 5", `ambiguous: the pairs have neither 0 nor 8; end them with "from 0"`},
		{puzzles, "n = 8\nBlocked: (0, 3) (5, 5)", `"Blocked" speaks of blocked squares`},
		{puzzles, "4 1 2 4 3", `4 could be the size or a column`},
		{puzzles, "n = 4\nnumdiags = -1\ndiags = [[1, 1]]", "line 2: numdiags is not a whole number from 0"},
		{puzzles, "Holes\n8\n0 3", `"Holes" speaks of blocked squares`},
		{puzzles, "n = 4\nblocks = [[0, 1]]", `line 2: a number is off the board: blocks counts from 1`},
		{puzzles, "n = 4\ninit = [[4, 1]]", "init counts from 0"},
		{puzzles, "n = 4\nblocks = [[1, 1], [2", "line 2: a bracket is never closed"},
		{puzzles, "n = 4\nn = 5\nblocks = []", `unexpected "n"`},
		{puzzles, "n = 4\nblocks = []\nholes = [[1, 1]]", `line 3: unexpected "holes"`},
		{puzzles, "n = 4\nnumdiags = 2\ndiags = [[1, 1]]", "line 2: numdiags"},
		{puzzles, "n = 4\ndiags = [[7, 1]]", `diags counts from 0 to 6`},
		{puzzles, "n = 100000000\ndiags = [[7, 1]]", "more than the limit"},
		{puzzles, "{\"N\": 4,\n\"M\": 1}", `line 2: not a puzzle's JSON: the key "M" is unknown`},
		{puzzles, `{}`, `N is missing`},
		{puzzles, `{"N": null}`, `N is null`},
		{puzzles, `{"N": 4, "Blocked": [{"Row": 1}]}`, `Col is missing`},
		{puzzles, "{\"N\":4,\"Queens\":[],\n\"queens\":[]}", `line 2: not a puzzle's JSON: the key "queens" is unknown or repeated`},
		{puzzles, "{\"N\":4,\"Queens\":[\n{\"Row\":0,\"ROW\":1}\n]}", `line 2: not a puzzle's JSON: the key "ROW" is unknown or repeated`},
		{puzzles, "\n{\n\"N\": \"4\"\n}", "line 3: not a puzzle's JSON"},
		{puzzles, "{\"N\": 4\n\n?}", "line 3: not a puzzle's JSON"},
		{puzzles, `{"N": 4, "Queens": [`, "line 1: a bracket is never closed"},
		{puzzles, "{\"N\": 4}\n{\"N\": 5}", `line 2: not a puzzle's JSON`},
		{puzzles, `{"N": ` + long + `}`, `unexpected number 999`},
		{puzzles, `{"N` + long + `": 1}`, `line 1: `},
	} {
		for _, goal := range test.goals {
			if got := show(test.text, goal); !strings.Contains(got, test.want) || !strings.HasPrefix(got, "nqueens: line ") || len(got) > 200 {
				t.Errorf("%.80q as goal %d\n got %.300s\nwant %s", test.text, goal, got, test.want)
			}
		}
	}
}

// wordedDiagonal returns a line such as "row 1, column 1" for each of n rows.
func wordedDiagonal(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "row %d, column %[1]d\n", i)
	}
	return text.String()
}

func TestManyWordedPairs(t *testing.T) {
	text := wordedDiagonal(2000)
	if r, err := Read(text, Board); r.N != 2000 || err != nil {
		t.Errorf("got %d rows, %v", r.N, err)
	}
	expect(t, Board, `nqueens: line 2001: "row 2000, column n/a" could be part of the list; correct it or leave it out`, text+"row 2000, column n/a")
}

func BenchmarkWordedPairs(b *testing.B) {
	text := wordedDiagonal(30_000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := Read(text, Board); err != nil {
			b.Fatal(err)
		}
	}
}

// All that Read allocates is a bound on its peak. The result is not included.
func TestMemoryIsInProportionToTheText(t *testing.T) {
	testkit.NeedsPools(t)
	const size = 1 << 17
	repeat := func(piece string) string { return strings.Repeat(piece, size/len(piece)) }
	var columns, grid strings.Builder
	for col := range 20_000 {
		fmt.Fprint(&columns, col, " ")
	}
	for col := range 400 {
		fmt.Fprintln(&grid, strings.Repeat(".", col)+"Q"+strings.Repeat(".", 399-col))
	}
	for times, texts := range map[int64][]string{
		4: {columns.String(), grid.String()},
		12: {
			repeat("Q\n"), repeat("2\n"), repeat("7 "), repeat("a1 "), repeat("(2,3)"), repeat("Q/") + "Q", repeat("7-"),
			repeat(strings.Repeat("x", 1<<8-1)+"Q\n") + strings.Repeat("x", 1<<8), repeat(",\n"), repeat("word\n"),
			"[" + repeat(`"Q.",`) + "]", repeat("[") + repeat("]"), "queens " + repeat("7 "), repeat(`Q.\n`), repeat("1"),
			`{"N":4,"Queens":[` + repeat("{},") + "{}]}", `{"N":4,"Queens":[` + repeat(`{"Row":1,"Col":1},`) + "null]}",
			`{"N":4,"Blocked":[` + repeat(`{"Row":1,"Col":1},`) + `{"Row":0,"Col":0}]}`,
		},
	} {
		for _, text := range texts {
			for _, goal := range []Goal{Board, Puzzle} {
				if used := testkit.BytesAllocated(func() { Read(text, goal) }); used > times*int64(len(text)) {
					t.Errorf("%.20q: %d bytes for a text of %d", text, used, len(text))
				}
			}
		}
	}
}

// No text may cause a panic, an error with no line or no advice, or squares that differ from their count.
// No text is the empty board, and only a blank one, an empty list or JSON is the empty puzzle.
func FuzzRead(f *testing.F) {
	for _, text := range pastedGrids {
		f.Add(text)
	}
	for _, text := range append(pastedBoards, `{"N":3,"Queens":[{"Row":5,"Col":1}]}`, "n = 3\ninit = [[0,0]]\ndiags = [[1,1]]", "001\n10A\n27", "[]", "000\n[]", "8\n[]", "Q[]", "0 1\n1 0\n10 11") {
		f.Add(text)
	}
	// A faulty reading is still compared with the boards around it.
	f.Add("[1,3,0,2]\na9 b1 c2 d3")
	f.Add("1Q2/3Q/Q3/2Q1\n(-1,1) (1,3) (2,0) (3,2)")
	f.Add("title\n" + `{"N":0,"Queens":[{"Row":-1,"Col":0}]}`)
	f.Add("1Q2/3Q/Q3/2Q1\n" + `{"N":4,"Queens":[{"Row":-1,"Col":0}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, goal := range []Goal{Board, Puzzle} {
			r, err := Read(text, goal)
			if err != nil && (!isRefusal(err.Error()) || !strings.Contains(err.Error(), "; ")) {
				t.Errorf("no line or no advice in %q", err)
			}
			if err == nil && r.N == 0 && (goal == Board || r.Form != JSON && strings.Trim(r.data.whole, " \n[]()") != "") {
				t.Errorf("%q is read as the empty board", text)
			}
			if len(slices.Collect(r.Queens.All)) != r.Queens.Len || len(slices.Collect(r.Blocked.All)) != r.Blocked.Len {
				t.Errorf("the squares of %q are miscounted", text)
			}
			show(text, goal)
		}
		showAll(text)
	})
}
