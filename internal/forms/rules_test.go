package forms

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestStatementsAreObeyed(t *testing.T) {
	expect(t, Board, "[1 3 0 2]",
		"n = 4\n[1, 3, 0, 2]", "Solution 7\n.Q..\n...Q\nQ...\n..Q.", "Four queens, 4x4\n2 4 1 3", "1-based: 2 4 1 3",
		"[2, 4, 1, 3] (1-indexed)", "Queens (col, row):\n(1,0) (3,1) (0,2) (2,3)", "Column of each row: 1 3 0 2",
		"row_index,col_index\n0,1\n1,3\n2,0\n3,2", "Column Number;Row Number\n2;1\n4;2\n1;3\n3;4",
		"row 1, column 2\nrow 2, column 4\nrow 3, column 1\nrow 4, column 3 from 1")
	expect(t, Board, "[2 4 1 3]", "0-indexed: [2, 4, 1, 3]", "2 4 1 3\nColumns are zero-based")
	expect(t, Puzzle, "6 Q[{0 1}] x[]",
		"columns are 1-based\n[2,-1,-1,-1,-1,-1]", "n = 6\nQueens (col, row):\n(1,0)", "Whole board, n = 6\nQueens: (0,1)",
		"(0,1)\nSize: 6", "6 by 6, counted from 1\n(1,2)", "6-queens puzzle\nb6", "n = 6\nrow 1, column 2 from 1")
	expect(t, Puzzle, "3 Q[{0 0}] x[{1 1}]", "Q = queen, x = blocked, . = empty\nQ..\n.x.\n...", "Legend: Q queen, x - not allowed\nQ..\n.x.\n...", "From a newspaper of 1850\nQ..\n.x.\n...")
}

func TestEveryWordingOfASizeCounts(t *testing.T) {
	for _, wording := range []string{
		"%d×%[1]d board", "%d × %[1]d solution", "%d*%[1]d", "Number of queens: %d", "board_size = %d", "nqueens(%d)",
		"Enter the size of the board: %d", "The %d Queen Problem", "%d-Queen solution", "%dQueens", "Solution for %d:",
	} {
		for _, board := range []string{".Q..\n...Q\nQ...\n..Q.", "[1, 3, 0, 2]"} {
			expect(t, Board, "[1 3 0 2]", fmt.Sprintf(wording, 4)+"\n"+board)
			if got := show(fmt.Sprintf(wording, 8)+"\n"+board, Board); !strings.Contains(got, "the size is given as 8") {
				t.Errorf("%q of 8 above %q: got %s", wording, board, got)
			}
		}
	}
	for _, title := range []string{
		"No two queens attack", "Population size: 100", "CS 101 - Lab 4", "N-Queens, 2024-03-15 10:22:01", "Step 3: 0 attacks",
	} {
		expect(t, Board, "[1 3 0 2]", title+"\n.Q..\n...Q\nQ...\n..Q.")
	}
	expect(t, Board, "[1 3 0 2]", "No two queens share a row, column or diagonal\n2 4 1 3", "2 4 1 3\nStep 3: 0 attacking pairs",
		"Numbers start at 1\n2 4 1 3", "2 4 1 3 // not sure", "2\n4\n1\n3\nDone")
	expect(t, Board, "[1 3 0 2]", "CS 101 - Lab 4\n2 4 1 3", "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]")
}

func TestTablesReadAsCleanOnes(t *testing.T) {
	for _, text := range []string{
		"Spring report,\n,\nrow,col\n0,1\n1,3\n2,0\n3,2\n", "# Exported: 2026-03-12 10:30\nrow,col\n0,1\n\n1,3\n,\n2,0\n3,2\n,\n",
		"row,col,remark\n0,1,first\n1,3,\n2,0,moved 2 times\n3,2,", "0,1,\n1,3,\n2,0,\n3,2,", "sep=,\nrow, col\n0, 1\n1, 3\n2, 0\n3, 2",
		`"row","col"` + "\n" + `"0","1"` + "\n" + `"1","3"` + "\n" + `"2","0"` + "\n" + `"3","2"`, "4,\n0,1\n1,3\n2,0\n3,2",
		"March 12, 2026\n0,1\n1,3\n2,0\n3,2", "Homework 3, by hand\n1,3,0,2", "1E+00\n3E+00\n0E+00\n2E+00", "Python 3.11\n[1,3,0,2]",
	} {
		for _, separator := range []string{",", ";", "\t"} {
			expect(t, Board, "[1 3 0 2]", strings.ReplaceAll(text, ",", separator))
		}
	}
	expect(t, Puzzle, "8 Q[{0 1} {1 3}] x[]", "n = 8,,\nrow,col,Remarks\n0,1,checked\n1,3,")
}

func TestRefusalsNameTheRule(t *testing.T) {
	const empty5 = ".....\n.....\n.....\n.....\n.....\n"
	for goal, cases := range map[Goal]map[string]string{
		Board: {
			"":                                    "line 1: empty",
			" \r\n":                               "line 1: empty",
			"[]":                                  "line 1: empty",
			"0\n[]":                               "line 1: no board",
			"{}":                                  "line 1: no board",
			"n = 8\n[1, 3, 0, 2]":                 "line 1: the size is given as 8, but the board is 4×4",
			"The 8x8 board:\nQ.\n.Q":              "line 1: the size is given as 8",
			"1 3 0 2\neight queens":               "line 2: the size is given as 8",
			"1-based\n1 3 0 2":                    "line 2: 0 is no column",
			"0-based\nb4 d3 a2 c1":                "line 1: ranks count from 1",
			"Row of each column: 2 0 3 1":         `line 1: "Row" could mean another order`,
			"row,col\n0,\n1,\n2,\n3,":             "line 1: this heading is for pairs",
			"col, row\n1 3 0 2":                   "line 1: this heading is for pairs",
			"2\n4\n1\n3\n3 (last)":                `line 5: "3 (last)" could be part of the list`,
			"2\n4\n1\n3\nand 5":                   `line 5: "and 5" could be part of the list`,
			"col\ninf\n3\n0\n2":                   `line 2: "inf" could be part of the list`,
			"col\n１\n3\n0\n2":                     `line 2: "１" could be part of the list`,
			"2\n4\n1\n3\n#N/A":                    `line 5: "#N/A" could be part of the list`,
			"2\n4\n1\n3\n#REF!":                   `line 5: "#REF!" could be part of the list`,
			".Q..\n...Q\nQ...\n..Q.\nQ... # old":  `line 5: the legend "Q... # old"`,
			".Q..\n...Q\nQ...\n..Q.\nrow 4: Q...": `line 5: the legend "row 4: Q..."`,
			"[0,1,2,3]\n.Q..\n...Q\nQ...\n..Q.":   "line 1: a second board",
			"not 0-based\n2 4 1 3":                `line 1: "not 0-based" could deny the base or order`,
			"never (col, row)\n(0,1) (1,2) (2,0)": `line 1: "never (col, row)" could deny the base or order`,
			"2 4 1 3 five":                        `line 1: "five" could be part of the list`,
			"2\n4\n1\n3\nTBD":                     `line 5: "TBD" could be part of the list`,
			"o 2 4 1 3":                           `line 1: "o" could be part of the list`,
			"[1, 3, 0, 2, ...]":                   `line 1: ", ...]" could be part of the list`,
			"6\n3\n6\n2\n5\n1\n4":                 "line 1: ambiguous: 6 could be the size or a column",
			"SAT\n-1 -2 3 -4 5 0":                 "line 2: -2 is no column",
			"1,3,,0,2,4":                          `line 1: ",4" could be part of the list`,
			"row,col\n0,1\n1,\n2,0\n3,2":          `line 2: "0,1" names a square apart from the board`,
			"row,col\n0,1\n,3\n2,0\n3,2":          `line 3: ",3" could be part of the list`,
			"row,col\n2,\n1,3\n0,1\n3,2":          "line 3: a square is off the 2×2 board",
			"2,\n1,3\n0,1\n3,2":                   "line 2: a square is off the 2×2 board",
			"row,col\n,1\n1,3\n2,0\n3,2":          `line 2: ",1" could be part of the list`,
			"row,col\n0,1\n1,3\n2,0\n3,":          `line 5: "3," could be part of the list`,
			"row, col\n(0,1) (1,0)\ncol,row":      "line 3: \"col,row\" gives a second order",
		},
		Puzzle: {
			"n = 8\nj,i\n0,3\n1,5":                  `line 2: "j,i" could be part of the list`,
			"n = 8\n" + `{"N":0}`:                   "line 1: the size is given as 8",
			"8x6\n(0,0) (1,4)":                      `line 1: "8x6" gives a second size`,
			"n = 8\nsee 3x3 example\na1":            "gives a second size",
			"n = 8\nobstacles: (0,0) (1,4)":         `line 2: "obstacles" speaks of blocked squares, and none would be read`,
			"n = 8\navoid: a1 b5":                   `"avoid" could mean otherwise`,
			"n = 8\nhole(0,0) hole(1,4)":            `"hole" speaks of blocked squares`,
			"n = 8\n(0,0)\nthese are blocked":       `line 3: "blocked" speaks of blocked squares`,
			"n = 8\nrow,col,note\n0,0,\n1,4,taboo":  `line 4: "taboo" speaks of blocked squares, and none would be read`,
			"Forbidden: [1, -1, -1, -1]":            `"Forbidden" speaks of blocked squares`,
			"Walls\n0 0 1\n0 0 0\n0 0 0":            `"Walls" speaks of blocked squares`,
			"x = free\nxx.\n...\n...":               `line 1: the legend "x = free" is not followed`,
			"Queens are marked x\nx..\n...\n...":    "line 1: the legend",
			empty5 + "Blocked a5":                   `line 6: "a5" names a square apart from the board`,
			empty5 + "Blocked: row 2, column 3":     `line 6: "2, column 3" names a square apart from the board`,
			"**.*\n****\n****\n****":                "both look like empty squares",
			"n = 5\n(0,0)\nrow 1, column 3":         "line 3: ",
			"n = 5\n(l,1) (2,3) (3,5)":              "line 2: ",
			"n = 8\n(0,0)\n# (1,4)":                 `line 3: "1,4" names a square apart from the board`,
			"n = 8\n// a1\nb5":                      `line 2: "//" could be part of the list`,
			"n = 8\n[0,4]":                          "line ",
			"x - empty\nxx.\n...\n...":              "line 1: the legend",
			"x -> empty\nxx.\n...\n...":             "line 1: the legend",
			empty5 + "row 3 is blocked":             `line 6: "blocked" speaks of blocked squares`,
			empty5 + "blocked: R2C2":                `line 6: "R2C2" names a square apart from the board`,
			"n = 8\nf8 b 3":                         "line ",
			"1-based\n{\"N\":4}":                    "line 1: this form has its own order and first number",
			"From 0\nn = 4\nblocks = [[1, 1]]":      "line 1: this form has its own order and first number",
			`{"N":4,"Queens":[null]}`:               `a square is "null]}"`,
			"n = 12\ninit = [[1, 3], [2, 1?]]":      "line 2: init is not a whole list of pairs",
			"N (size) = 8\n[1, -1, -1, -1]":         "line 1: the size is given as 8",
			"n -> 8\n[1, -1, -1, -1]":               "line 1: the size is given as 8",
			"8 Damen\n" + empty5:                    "line 1: the size is given as 8",
			"dots are blocked\nQ..\n...\nxx.":       "line 1: the legend",
			"n = 4\nblocks = [[1, 1], [2, 2] wall]": "line 2: blocks is not a whole list of pairs",
		},
	} {
		for text, want := range cases {
			if got := show(text, goal); !strings.Contains(got, want) || !strings.HasPrefix(got, "nqueens: line ") {
				t.Errorf("%q\n got %s\nwant %s", text, got, want)
			}
		}
	}
}

func TestDataIsNotTakenForCaptions(t *testing.T) {
	expect(t, Puzzle, "10 Q[{1 1} {2 9}] x[]", "#1\n10\nb9\nj8")
	expect(t, Puzzle, "4 Q[{3 1}] x[]", "n = 4\n[3/1] from 0")
	for goal, texts := range map[Goal][]string{
		Board:  {"@;0;0;0;0", "0\t0\t0\t●", "0,0,0,0,0,Q,0,0,0,0,0"},
		Puzzle: {"1\n4\n3 2 from 1"},
	} {
		for _, text := range texts {
			if got := show(text, goal); !strings.HasPrefix(got, "nqueens: line ") {
				t.Errorf("%q is read as %s", text, got)
			}
		}
	}
}

// Two numbers have no pattern to check them against.
func TestHalvesOfTwoPairsAreNotOnePair(t *testing.T) {
	for _, text := range []string{"0,\n3,", ",0\n,2", "0\n3", "(0,)\n(1,)", "[(0,), (3,)]", "[[0],[1]]", "row 0, row 1"} {
		if got := show("n = 5\n"+text, Puzzle); !strings.HasPrefix(got, "nqueens: line ") {
			t.Errorf("%q is read as %s", text, got)
		}
	}
	for _, cells := range []string{"0,\n1,", ",0\n,2"} {
		if got := show("n = 5\nrow,col\n"+cells, Puzzle); !isRefusal(got) {
			t.Errorf("%q gives %s", cells, got)
		}
	}
	expect(t, Puzzle, "5 Q[{0 1}] x[]", "n = 5\n[\n [\n  0,\n  1\n ]\n]", "n = 5\nrow,col\n0,1", "n = 5\nrow 0, column 1")
}

func TestIndentedJSONReadsAsOneLineDoes(t *testing.T) {
	for _, text := range []string{
		"[[0,1],[1,3],[2,0],[3,2]]", "[1,3,0,2]", "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]", `[".Q..","...Q","Q...","..Q."]`,
		`{"0":1,"1":3,"2":0,"3":2}`, `[{"row":0,"col":1},{"row":1,"col":3},{"row":2,"col":0},{"row":3,"col":2}]`,
		`["b4","d3","a2","c1"]`, `{"queens":[[0,1],[1,3],[2,0],[3,2]]}`, `{"board":[1,3,0,2]}`,
	} {
		for _, indent := range []string{"  ", "\t"} {
			var indented bytes.Buffer
			if err := json.Indent(&indented, []byte(text), "", indent); err != nil {
				t.Fatal(err)
			}
			expect(t, Board, "[1 3 0 2]", text, indented.String())
		}
	}
}

func TestAGridMayBeIndentedByATab(t *testing.T) {
	for _, symbols := range [][2]string{{"Q", "."}, {"♛", "·"}, {"♕", "□"}, {"True ", "False "}, {"true\t", "false\t"}} {
		grid := strings.NewReplacer("Q", symbols[0], ".", symbols[1]).Replace("\t.Q..\n\t...Q\n\tQ...\n\t..Q.")
		expect(t, Board, "[1 3 0 2]", grid)
	}
}

const solved4, begun4, ones4 = ".Q..\n...Q\nQ...\n..Q.\n", ".Q..\n....\n....\n....\n", "0100\n0000\n0000\n0000\n"

func TestOrdinaryWordsAroundABoard(t *testing.T) {
	expect(t, Board, "[1 3 0 2]",
		// Counts and measures are no size.
		solved4+"Every row has one queen.", solved4+"Queens placed: 4", "Time for 4 queens: 3\n"+solved4,
		"Best: [1, 3, 0, 2], score = 6", "2 4 1 3, fitness = 6", "2 4 1 3 (4 queens, 0 attacks)", "b4 d3 a2 c1 - 0 conflicts",
		"Attempt 3 of 5\n1\n3\n0\n2\nElapsed 2 sec", "Assignment A1\n"+solved4, "h = 0\n2 4 1 3", "(a) 2 4 1 3", "1) [1, 3, 0, 2]",
		// Closed data may have its own queens named again.
		solved4+"Queen 1: Row 1, Column 2\nQueen 2: Row 2, Column 4", solved4+"The queens are at (0,1) and b4.",
		"[1, 3, 0, 2]\nSo the queen in column 1 is in row 0.",
		// These say the usual order.
		"[1, 3, 0, 2], where the index is the row", "Placing queens row by row\n2 4 1 3", "row -> col: [1, 3, 0, 2]",
		"2 4 1 3\nEach number is the column of the queen in that row.", "One queen in each row and column, top to bottom\n2 4 1 3",
		"Rows are numbered from 1\n2 4 1 3", "Columns are numbered 1-4\n2 4 1 3", "The first column is 1\n2 4 1 3",
		"Column, then row:\n(1,0) (3,1) (0,2) (2,3)",
		// Legends that agree.
		"1 = queen, 0 = empty\n0100\n0001\n1000\n0010", "Queens are marked *\n.*..\n...*\n*...\n..*.",
		"Aufgabe 1: fertig\n0100\n0001\n1000\n0010",
		// Keys are labels.
		`{"n": 4, "solution": [1, 3, 0, 2]}`, `{"status": "ok", "result": {"n": 4, "queens": [[0,1],[1,3],[2,0],[3,2]]}, "ms": 7}`,
		`{"N":4,"Queens":[{"Row":0,"Col":1},{"Row":1,"Col":3},{"Row":2,"Col":0},{"Row":3,"Col":2}]}`, `{"fen": "1Q2/3Q/Q3/2Q1"}`,
		// Asides and decoration.
		"(0,1), (1,3), (2,0) and (3,2)", "Go to b4, d3, a2, and c1. No pair attacks.", "2, 4, 1 and 3",
		",row,col\n0,0,1\n1,1,3\n2,2,0\n3,3,2", "   row  col\n0    0    1\n1    1    3\n2    2    0\n3    3    2",
		"| Queen | Row | Column |\n|---|---|---|\n| A | 1 | 2 |\n| B | 2 | 4 |\n| C | 3 | 1 |\n| D | 4 | 3 |",
		"Q1: (1, 2)\nQ2: (2, 4)\nQ3: (3, 1)\nQ4: (4, 3)", "- **Row 1:** Column 2\n- **Row 2:** Column 4\n- **Row 3:** Column 1\n- **Row 4:** Column 3",
		"row=0 col=1\nrow=1 col=3\nrow=2 col=0\nrow=3 col=2", "**2 4 1 3**", "<2, 4, 1, 3>", "- 2, 4, 1, 3", "Done. 2 4 1 3 ✓", "Answer - 2 4 1 3",
		`I got "2 4 1 3".`, "“2 4 1 3”", "| 2 | 4 | 1 | 3 |", "2 4 1 3 (1-based)", "N=4; b4 d3 a2 c1",
		".|Q|.|.|\n.|.|.|Q|\nQ|.|.|.|\n.|.|Q|.|", " |Q| | |\n | | |Q|\nQ| | | |\n | |Q| |", "*\tQ\t*\t*\t\n*\t*\t*\tQ\t\nQ\t*\t*\t*\t\n*\t*\tQ\t*\t",
	)
	expect(t, Puzzle, "4 Q[{0 1}] x[]",
		"Add 3 queens\n"+begun4, "The first queen is in row 0.\n"+begun4, "The queen on b4 is fixed:\n"+begun4, "No walls\n"+begun4,
		"Initial state: [1,-1,-1,-1]", "[1, null, null, null]", "Finish it: [1, None, None, None]",
		"[1, -1, -1, -1] (-1 means no queen yet)", "Tutorial 4\n[1, -1, -1, -1]\nFill the remaining rows.",
		"Spring term\n1 = queen\n"+ones4, "Week 4 puzzle\n"+ones4,
		`{"n": 4, "queens": [[0, 1]], "blocked": []}`, `{"name": "easy", "n": 4, "queens": [{"row": 0, "col": 1}]}`,
		"Any title at all\nn = 4\nQueens already placed: (0,1)\nEnjoy!", "4x4 board, a queen on b4", "Finish this position: 1Q2/4/4/4",
		"No two queens may attack each other. Do not move the given queens.\nn = 4\nQueens: (0,1)\nBlocked: none",
	)
	const blocked = ".Q..\n....\n..x.\n....\n"
	expect(t, Puzzle, "4 Q[{0 1}] x[{2 2}]",
		"Q: queen  x: blocked  .: empty\n"+blocked, "x: no queen here\n"+blocked, "You may not use the square marked x.\n"+blocked,
		"No queen may be placed on squares marked x\n"+blocked, blocked+"Blocked: (2, 2)",
	)
}

func TestAListOfStringsKeepsItsFirstLine(t *testing.T) {
	expect(t, Board, "[2 0 3 1]", "board = ['2',\n'0',\n'3',\n'1']", "board = [\"2\",\n\"0\",\n\"3\",\n\"1\"]")
}

func TestALineThatCountsSolutionsStatesNoSize(t *testing.T) {
	expect(t, Board, "[1 3 0 2]", "5 queens: 10 solutions\n"+solved4, "n = 8, solutions: 92\n[1, 3, 0, 2]",
		"4 queens: 2 solutions\n6 queens: 4 solutions\n\n"+solved4, solved4+"The 8x8 board has 92 solutions")
	for _, title := range []string{"8x8 solutions", "n = 8, solution 2", "Solutions for 8 queens"} {
		if got := show(title+"\n"+solved4, Board); !strings.Contains(got, "the size is given as 8") {
			t.Errorf("%q: got %s", title, got)
		}
	}
}

func TestBlockedPairsInJSON(t *testing.T) {
	expect(t, Puzzle, "6 Q[{0 1}] x[{1 4} {5 2}]",
		`{"n": 6, "queens": [[0, 1]], "blocked": [[1, 4], [5, 2]]}`,
		`{"name": "easy", "blocks": [[1,4],[5,2]], "size": 6, "queens": [[0,1]]}`,
		"{\n \"queens\": [\n  [1, 2]\n ],\n \"blocked\": [\n  [2, 5],\n  [6, 3]\n ],\n \"n\": 6\n}",
		`{"n": 6, "order": "col, row", "queens": [[1, 0]], "blocked": [[4, 1], [2, 5]]}`)
	expect(t, Puzzle, "4 Q[] x[{0 1}]", `{"n": 4, "blocks": [[0, 1]]}`, `{"n": 4, "queens": [], "blocked": [[1, 2]], "base": 1}`)
	for text, want := range map[string]string{
		`{"n": 6, "queens": [[1, 1]], "blocked": [[2, 4]]}`:      "neither 0 nor 6",
		`{"queens": [[0, 1]], "blocked": [[2, 4]]}`:              "need the size",
		`{"n": 4, "queens": [[0, 1]], "blocked": [[2, 4]]}`:      "off the 4×4 board",
		`{"n": 6, "blocked": [[0, 1]], "blocked": [[2, 4]]}`:     "apart from the board",
		`{"n": 6, "placed": [[0, 1]], "blocked": [[2, 4]]}`:      "apart from the board",
		`{"n": 6, "queens": [[0, 1]], "blocked": [[2, 4], [3]]}`: "line 1: ",
		`{"n": 6, "queens": [[0, 1], [2]], "blocked": [[0, 4]]}`: "line 1: ",
		`{"N": "4", "Queens": null}`:                             "string for the key N",
		`{"N": 4, "Queens": [{"Row": "a", "Col": 1}]}`:           "Row",
		`{"N": 4, "Queens": 7}`:                                  "number for the key Queens",
	} {
		if got := show(text, Puzzle); !strings.Contains(got, want) || !isRefusal(got) {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestTheTrueCauseIsNamed(t *testing.T) {
	expect(t, Board, "[0 1 0 1 3]", "0 1 0 1 3")
	expect(t, Puzzle, `nqueens: line 1: these squares need the size; put a line such as "n = 8" above them`,
		"Queens already placed: (0,1)")
	if r, _ := Read("[1,-1,-1,-1]", Board); !strings.HasPrefix(r.String(), "4×4, 1 queen and") {
		t.Errorf("the reading is told as %v", r)
	}
}

func TestSmallAndUnusualForms(t *testing.T) {
	expect(t, Board, "[1 3 0 2]", ".Q.. 4\n...Q 3\nQ... 2\n..Q. 1", "0 1 0 0 4\n0 0 0 1 3\n1 0 0 0 2\n0 0 1 0 1",
		"0 1\n1 3\n2 0\n3 2\n"+solved4, "4 4\n"+solved4)
	expect(t, Board, "[0 1]", "Solution 1:\nQ.\n.Q", "Title\n10\n01", "1 0\n0 1", "[[1,0],[0,1]]", "Title\n0 1")
	expect(t, Board, "[1 2 0]", "Title\n1 2 0", "Columns: 2 3 1")
	expect(t, Puzzle, "4 Q[{0 1}] x[]", "n = 4\nname,row,col\nA,0,1", "[]int{1, -1, -1, -1}", "n = 4\nQb4")
	expect(t, Puzzle, "1500 Q[{0 1}] x[]", "1Q1498"+strings.Repeat("/1500", 1499))
	expect(t, Puzzle, "11 Q[{0 1}] x[]", "11\n01000000000"+strings.Repeat("\n00000000000", 10))
}

func TestSlipsThatLeaveASmallerBoardAreRefused(t *testing.T) {
	for _, text := range []string{
		" ; ; ; -1; ; ; \n ; ; ;1\n ; ;1; ",
		"4 2 5 3 1\n6 0 0  # moved", "[['-','-','-'],\n['-','-','-'], # moved\n['-','Q','-']]",
		"queens ) -> 2 -> 4 -> 1 -> 3", "board = ['0010',\n'1000',\n'0100',\n'00031']", "queens [first 4 then\n2,0,3,1]",
	} {
		if got := show(text, Puzzle); !isRefusal(got) {
			t.Errorf("%q is read as %s", text, got)
		}
	}
}

func TestWordsThatChangeTheMeaningAreRefused(t *testing.T) {
	const ones = "0100\n0001\n1000\n0010"
	const otherOrder, notFollowed, mayBeHoles, slip = "could mean another order", "is not followed", "would be read as queens", "could be part"
	for goal, cases := range map[Goal]map[string]string{
		Board: {
			strings.Repeat("word ", 401) + "\n2 4 1 3":    "line 1: too much text around the board",
			"name,row,col\nDi,3,NaN\nAl,4,2\nBo,2,5":      `line 2: "Di,3,NaN" could be part of the list`,
			"8-queens result:\n0 2 4 6 1 3 5":             "the size is given as 8",
			"8-queens: [\".Q\", \"Q.\"]":                  "the size is given as 8",
			"Columns 1 to 8\n2 4 1 3":                     "the size is given as 8",
			"All 5 queens are placed\n" + solved4:         "counts 5, which is too many",
			solved4 + "Queens on (0,1) and (4,3)":         `line 5: "0,1) and (4,3" names a square apart from the board`,
			"[1, 3, 0, 2], where the index is the column": otherOrder,
			"rows_by_column = [1, 3, 0, 2]":               otherOrder,
			"[1, 3, 0, 2] (column-wise)":                  otherOrder,
			"Counted from the right: 1 3 0 2":             otherOrder,
			"Row 0 is at the bottom\n1 3 0 2":             otherOrder,
			"x,y\n0,1\n1,3\n2,0\n3,2":                     otherOrder,
			"Transposed\n" + solved4:                      `line 1: "Transposed" says that this is not the whole board as it stands`,
			"Letters are rows: b4 d3 a2 c1":               otherOrder,
			"1 = blocked\n" + ones:                        `line 1: "blocked" speaks of blocked squares, and none would be read`,
			"The zeros are the queens\n" + ones:           `line 1: the legend "The zeros are the queens" is not followed: "zeros"`,
			"x = queen, Q = blocked\n" + solved4:          notFollowed,
			"Mine map\n" + ones:                           "speaks of blocked squares",
			"Forbidden columns: [1, 3, 0, 2]":             "speaks of blocked squares",
			solved4 + "(truncated)":                       "not the whole board",
			"0100 0001 1000 0010":                         "1000 is off a board of 4 rows",
			"0110":                                        "make no grid",
			"10 20 30":                                    "30 is off a board of 3 rows",
			"[1, 3, null, 2]":                             "line 1: null is no column",
			"5 1 4 2 *":                                   slip,
			"4\nc_\nd2\nb1":                               slip,
			"x -> 2 -> 1 -> 3 -> 0":                       slip,
			"[1, 3, 0, 2], 4":                             slip,
			"[1, 3, 0, 2] and then 4":                     slip,
			"[1, 3, 0, 2]\nThe rest: [7, 5]":              `line 2: "7, 5" names a square apart from the board`,
			"1\n3\n0\n2\nfinally 4":                       slip,
			"Q_0B= 0\nQ_1 = 3\nQ_2 = 1\nQ_3 = 2":          slip,
			"2 1 3 ]":                                     `line 1: "]" could be part of the list`,
			"(2,1,3,)4)":                                  `line 1: ",)4)" could be part of the list`,
			`[1. 2. 1"0. 3.]`:                             slip,
		},
		Puzzle: {
			begun4 + "The centre squares are forbidden.":     "speaks of blocked squares",
			begun4 + "and a queen in the bottom left corner": `"corner" names a place`,
			begun4 + "The last column stays empty":           `"last column" names a place`,
			begun4 + "One more queen goes in row 1":          `"row 1" names a place`,
			"holes = [[0,1,0],[0,0,0],[0,0,0]]":              "speaks of blocked squares",
			"Only the x squares may be used\nx..\n...\n...":  notFollowed,
			"The hashes are queens\n#..\n...\n...":           `line 1: the legend "The hashes are queens" is not followed: "hashes" would`,
			"Board with lakes\n" + ones4:                     mayBeHoles,
			"Finish the board with lakes\n" + ones4:          mayBeHoles,
			"A queen can't stand on a 1.\n" + ones4:          mayBeHoles,
			"Reserved columns: [1, -1, -1, -1]":              mayBeHoles,
			"n = 4\nEnemy queens: (0,1)":                     mayBeHoles,
			"n = 4\nQueens on (0,1) would lose":              mayBeHoles,
			"n = 4\nQueens: (0,1)\nTrees: (2,2)":             mayBeHoles,
			"n = 4\nQueens: (0,1)\nKeep these squares empty": mayBeHoles,
			"Do not put\nqueens on (0,1)\nn = 4":             mayBeHoles,
			"n = 4\nname,row,col\nQ,0,1\nx,2,2":              mayBeHoles,
			`{"n": 4, "no_queens": [[0, 1]]}`:                mayBeHoles,
			"n = 4\nLava: queen(0,1)":                        "speaks of blocked squares",
			"n = 4\nLakes: queen(0,1)":                       mayBeHoles,
			"-1--\n--1-\n---1\n1--- ok":                      "line ",
			`{"N":"n/a","Blocked":[{"Row":2,"Col":4}]}`:      "not a puzzle's JSON",
			"n =5 4\n1 1\n2 3":                               `line 1: "n =5 4" gives a second size`,
			",,,\n,(,,\n,,Q,\n,,,":                           `line 2: the grid is not square, and ",(,," is no row`,
			".*.*\n_.*.\n.*.*\n*.*.":                         "both look like empty squares",
			"|a|b|c|d\n||||\n3||Q||\n2||||\n1||||":           "line ",
			"letting n = 4\nletting blocks =\ninit = []":     "blocks is not a whole list",
		},
	} {
		for text, want := range cases {
			if got := show(text, goal); !strings.Contains(got, want) || !isRefusal(got) {
				t.Errorf("%q\n got %s\nwant %s", text, got, want)
			}
		}
	}
}

// The outside texts lie beside the folder that NQUEENS_PUZZLES names. Their meanings are model-labelled.
func TestOutsideTexts(t *testing.T) {
	folder := os.Getenv("NQUEENS_PUZZLES")
	if folder == "" {
		t.Skip("NQUEENS_PUZZLES is not set")
	}
	lines, err := os.ReadFile(filepath.Join(folder, "..", "texts.jsonl"))
	if err != nil {
		t.Skip(err)
	}
	ordinary, read := 0, 0
	for line := range bytes.Lines(lines) {
		var c struct {
			Kind, Job, Text string
			N               int
			Queens, Blocked [][2]int
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		s := sample{puzzle: puzzle{n: c.N}, goal: map[string]Goal{"check": Board, "complete": Puzzle}[c.Job]}
		for _, at := range c.Queens {
			s.queens = append(s.queens, Square{at[0], at[1]})
		}
		for _, at := range c.Blocked {
			s.blocked = append(s.blocked, Square{at[0], at[1]})
		}
		got, want := show(c.Text, s.goal), s.moved(func(q Square) Square { return q })
		if c.Kind != "sentence" && got != want && !isRefusal(got) {
			t.Errorf("%q\n got %s\nwant %s", c.Text, got, want)
		}
		if c.Kind == "ordinary" {
			if ordinary++; got == want {
				read++
			} else {
				t.Logf("%q\n got %s", c.Text, got)
			}
		}
	}
	if ordinary == 0 || 100*read < 98*ordinary {
		t.Errorf("only %d of %d ordinary texts are read", read, ordinary)
	}
}
