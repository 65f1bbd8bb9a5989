package forms

import (
	"bytes"
	"encoding/json"
	"fmt"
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
			"0\n[]":                               "line 1: empty",
			"{}":                                  "line 1: no board",
			"n = 8\n[1, 3, 0, 2]":                 "line 1: the size is given as 8, but the board is 4×4",
			"The 8x8 board:\nQ.\n.Q":              "line 1: the size is given as 8",
			"1 3 0 2\neight queens":               "line 2: the size is given as 8",
			"1-based\n1 3 0 2":                    "line 2: 0 is no column of a list that counts from 1",
			"0-based\nb4 d3 a2 c1":                "line 1: ranks count from 1",
			"Row of each column: 2 0 3 1":         "line 1: \"Row of each column:\" could be a pair or give another order",
			"col, row\n1 3 0 2":                   "line 1: this heading is for pairs",
			"2\n4\n1\n3\n3 (last)":                `line 5: "3 (last)" could be part of the list`,
			"2\n4\n1\n3\nand 5":                   `line 5: "and 5" could be part of the list`,
			"col\ninf\n3\n0\n2":                   `line 2: "inf" could be part of the list`,
			"col\n１\n3\n0\n2":                     `line 2: "１" could be part of the list`,
			"2\n4\n1\n3\n#N/A":                    `line 5: "#N/A" could be part of the list`,
			"2\n4\n1\n3\n#REF!":                   `line 5: "#REF!" could be part of the list`,
			".Q..\n...Q\nQ...\n..Q.\nQ... # old":  `line 5: "Q... # old" could be a row`,
			".Q..\n...Q\nQ...\n..Q.\nrow 4: Q...": `line 5: "row 4: Q..." could be a row`,
			"[0,1,2,3]\n.Q..\n...Q\nQ...\n..Q.":   "line 1: a second board",
			"not 0-based\n2 4 1 3":                `line 1: "not" could change the base or order`,
			"never (col, row)\n(0,1) (1,2) (2,0)": `line 1: "never" could change the base or order`,
			"2 4 1 3 five":                        `line 1: "five" could be part of the list`,
			"2\n4\n1\n3\nTBD":                     `line 5: "TBD" could be part of the list`,
			"o 2 4 1 3":                           `line 1: "o" could be part of the list`,
			"[1, 3, 0, 2, ...]":                   `line 1: "..." could be part of the list`,
			"6\n3\n6\n2\n5\n1\n4":                 "line 1: ambiguous: 6 could be the size or a column",
			"SAT\n-1 -2 3 -4 5 0":                 "line 2: -4 is no column",
			"1,3,,0,2,4":                          `line 1: ",4" breaks the pattern`,
			"row,col\n0,1\n1,\n2,0\n3,2":          `line 3: "1," has an empty cell`,
			"row,col\n0,1\n,3\n2,0\n3,2":          `line 3: ",3" has an empty cell`,
			"row,col\n2,\n1,3\n0,1\n3,2":          `line 2: "2," has an empty cell`,
			"2,\n1,3\n0,1\n3,2":                   `line 1: "2," has an empty cell`,
			"row,col\n,1\n1,3\n2,0\n3,2":          `line 2: ",1" has an empty cell`,
			"row,col\n0,1\n1,3\n2,0\n3,":          `line 5: "3," has an empty cell`,
			"Row 1: 2\nColumn 2: 1":               "do not all give one order",
			"(col, row)\nQ_1 = 2\nQ_2 = 1":        "do not all give one order",
			"row, col\n(0,1) (1,0)\ncol,row":      "line 3: \"col,row\" gives a second order",
		},
		Puzzle: {
			"n = 8\nj,i\n0,3\n1,5":                  `line 2: this would be read as queens, and "j"`,
			"n = 8\n" + `{"N":0}`:                   "line 1: the size is given as 8",
			"8x6\n(0,0) (1,4)":                      `line 1: "8x6" gives a second size`,
			"n = 8\nsee 3x3 example\na1":            "gives a second size",
			"n = 8\nobstacles: (0,0) (1,4)":         `line 2: this would be read as queens, and "obstacles" could mean otherwise`,
			"n = 8\navoid: a1 b5":                   `"avoid" could mean otherwise`,
			"n = 8\nhole(0,0) hole(1,4)":            `"hole" could mean otherwise`,
			"n = 8\n(0,0)\nthese are blocked":       `line 3: this would be read as queens, and "these"`,
			"n = 8\nrow,col,note\n0,0,\n1,4,taboo":  `line 4: this would be read as queens, and "taboo"`,
			"Forbidden: [1, -1, -1, -1]":            `"forbidden" could mean otherwise`,
			"Walls\n0 0 1\n0 0 0\n0 0 0":            `"walls" could mean otherwise`,
			"x = free\nxx.\n...\n...":               `line 1: the legend "x = free" is not followed`,
			"Queens are marked x\nx..\n...\n...":    "line 1: the legend",
			empty5 + "Blocked a5":                   "line 6: a second board or a list of squares",
			empty5 + "Blocked: row 2, column 3":     "line 6: a second board or a list of squares",
			"**.*\n****\n****\n****":                "both look like empty squares",
			"n = 5\n(0,0)\nrow 1, column 3":         "line 3: ",
			"n = 5\na5\nQd4":                        "line 3: a second board or a list of squares",
			"n = 5\n(l,1) (2,3) (3,5)":              "line 2: ",
			"n = 8\n(0,0)\n# (1,4)":                 `line 3: "# (1,4" is struck out`,
			"n = 8\n// a1\nb5":                      `line 2: "// a1" is struck out`,
			"n = 8\n-queen(1,0)":                    `is struck out`,
			"n = 8\n[0,4]":                          "line ",
			"x - empty\nxx.\n...\n...":              "line 1: the legend",
			"x -> empty\nxx.\n...\n...":             "line 1: the legend",
			empty5 + "row 3 is blocked":             "line 6: a second board or a list of squares",
			empty5 + "blocked: R2C2":                "line 6: a second board or a list of squares",
			"n = 8\nf8 b 3":                         "line ",
			"1-based\n{\"N\":4}":                    "line 1: this form has its own order and first number",
			"From 0\nn = 4\nblocks = [[1, 1]]":      "line 1: this form has its own order and first number",
			`{"N":4,"Queens":[null]}`:               "a square is null",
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

// A slip changes a sample's text, and returns what the text now means: "" if no reading is right.
type slipMaker func(s sample, text string) (changed, meant string)

// dataLine returns the lines of a text, and the index of one that has part of the board: often the first or the last.
func (s sample) dataLine(text string) (lines []string, at int) {
	lines = strings.Split(strings.TrimRight(text, "\n"), "\n")
	first := 0
	if len(lines) > 1 && new(captions).add(line{text: lines[0]}) == " " || lines[0] == fmt.Sprint(s.n) {
		first = min(1, len(lines)-1)
	}
	return lines, [...]int{first, len(lines) - 1, first + s.IntN(len(lines)-first)}[s.IntN(3)]
}

var slipMakers = map[string]slipMaker{
	"a remark": func(s sample, text string) (string, string) {
		lines, at := s.dataLine(text)
		lines[at] += s.oneOf(" (last)¦ (fixed)¦  # moved¦ <- here¦, checked¦ ok¦ // not sure")
		return strings.Join(lines, "\n"), s.want()
	},
	"a typo": func(s sample, text string) (string, string) {
		lines, at := s.dataLine(text)
		places := digits.compiled().FindAllStringIndex(lines[at], -1)
		if places == nil {
			return text, s.want()
		}
		place := [...][]int{places[0], places[len(places)-1], places[s.IntN(len(places))]}[s.IntN(3)]
		last := place[1] - 1
		lines[at] = lines[at][:last] + s.oneOf("l¦I¦S¦?") + lines[at][last+1:]
		return strings.Join(lines, "\n"), s.want()
	},
	"a wrong size": func(s sample, text string) (string, string) {
		if strings.HasPrefix(text, "letting") {
			return text, s.want()
		}
		size := fmt.Sprintf(s.oneOf("n = %d¦Size: %d¦Solution for the %dx%[1]d board¦%d-queens¦%d by %[1]d"), s.n+1+s.IntN(3))
		return s.aboveOrBelow(size, text), ""
	},
	"a label that means blocked": func(s sample, text string) (string, string) {
		r, _ := Read(text, s.goal)
		if s.goal == Board || !strings.HasPrefix(r.Form, "pairs") && !strings.Contains(r.Form, "list") && r.Form != chessSquares {
			return text, s.want()
		}
		label := s.oneOf("Obstacles¦avoid¦No queens on¦walls¦taboo¦not here¦gesperrt¦x¦❌¦Unavailable squares")
		lines, at := s.dataLine(text)
		lines[at] = [...]string{label + ":\n" + lines[at], label + ": " + lines[at], lines[at] + "\n" + label}[s.IntN(3)]
		return strings.Join(lines, "\n"), ""
	},
	"a stated base": func(s sample, text string) (string, string) {
		r, _ := Read(text, s.goal)
		base := s.IntN(2)
		statement := fmt.Sprintf(s.oneOf("%d-based¦(%d-indexed)¦Counted from %d¦Numbers start at %d"), base)
		meant := s.want()
		if from, isList := strings.CutPrefix(r.Form[max(0, len(r.Form)-len("from 0")):], "from "); isList {
			meant = s.moved(func(q Square) Square {
				shift := valueOf(from) - base
				return Square{q.Row + shift*oneIf(strings.HasPrefix(r.Form, "pairs")), q.Col + shift}
			})
		}
		return s.aboveOrBelow(statement, text), meant
	},
	"a stated order": func(s sample, text string) (string, string) {
		meant := s.want()
		if r, _ := Read(text, s.goal); strings.Contains(r.Form, "list") {
			meant = ""
		} else if strings.HasPrefix(r.Form, "pairs") && !strings.ContainsAny(text, "cC") {
			meant = s.moved(func(q Square) Square { return Square{q.Col, q.Row} })
		}
		return s.oneOf("col,row¦Queens as (column, row):¦Column first¦(c, r)¦Transposed") + "\n" + text, meant
	},
}

func (s sample) aboveOrBelow(caption, text string) string {
	return [...]string{caption + "\n" + text, text + "\n" + caption}[s.IntN(2)]
}

// moved is want, with each queen moved.
func (s sample) moved(move func(Square) Square) string {
	queens, columns := s.queens, make([]int, s.n)
	s.queens, s.columns = nil, columns
	for _, queen := range queens {
		queen = move(queen)
		if s.queens = append(s.queens, queen); 0 <= queen.Row && queen.Row < s.n {
			columns[queen.Row] = queen.Col
		}
	}
	return s.want()
}

// After one slip, a text must be read as it is meant, or be refused.
func FuzzOneSlip(f *testing.F) {
	for seed := range uint64(8) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		for i := range uint64(25) {
			for name, slip := range slipMakers {
				s := newSample(25*seed + i)
				text, meant := slip(s, s.write())
				if got := show(text, s.goal); got != meant && !strings.HasPrefix(got, "nqueens: line ") {
					t.Errorf("%s: %q\n got %s\nwant %s", name, text, got, meant)
				}
			}
		}
	})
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
		if got := show("n = 5\nrow,col\n"+cells, Puzzle); !strings.Contains(got, "give both halves of each") {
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
