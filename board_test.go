package nqueens

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"
)

func TestValidateNamesTheFault(t *testing.T) {
	checkMentions(t, Board{0, 1, 2, 3}.Validate(), "(row 0, column 0) and (row 1, column 1)", "diagonal")
	checkMentions(t, Board{1, 3, 1, 2}.Validate(), "(row 0, column 1) and (row 2, column 1)", "along a column")
	checkMentions(t, Board{1, 4, 0, 2}.Validate(), "(row 1, column 4)", "off the 4×4 board")
	checkMentions(t, Board{math.MinInt}.Validate(), "row 0 has no queen")
	checkIs(t, Board{1, 3, -1, -1}.Validate(), ErrInvalid, "row 2 has no queen: its column is -1")
}

func FuzzValidate(f *testing.F) {
	for _, seed := range []string{"", "\x00", "\x01", "\xff", "\x01\x03\x00\x02", "\x00\x01\x02\x03", "\x01\x03\x02\x00", "\x00\x02\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, columns []byte) {
		var b Board
		for _, col := range columns[:min(len(columns), 200)] {
			b = append(b, int(int8(col)))
		}
		offBoard := slices.ContainsFunc(b, func(col int) bool { return col < 0 || col >= len(b) })
		var want, got *ConflictError
		for j := range b {
			for i := range j {
				if gap := b[i] - b[j]; want == nil && !offBoard && (gap == 0 || gap == j-i || gap == i-j) {
					want = &ConflictError{Square{i, b[i]}, Square{j, b[j]}}
				}
			}
		}
		err := b.Validate()
		errors.As(err, &got)
		check(t, "conflict", got, want)
		check(t, "failure", err != nil, offBoard || want != nil)
		check(t, "Rows is nil", b.Rows() == nil, offBoard)
		permutation := !offBoard && len(slices.Compact(slices.Sorted(slices.Values(b)))) == len(b)
		check(t, "Transpose is nil", b.Transpose() == nil, !permutation)
		if permutation {
			check(t, "Symmetries", b.Symmetries(), naiveImages(b))
		} else {
			check(t, "Symmetries", b.Symmetries(), nil)
		}
	})
}

func TestString(t *testing.T) {
	check(t, "empty", Board{}.String(), "")
	check(t, "grid", Board{1, 1}.String(), ".Q\n.Q")
	check(t, "off the board", Board{1, -2}.String(), "[1 -2] from 0")
	check(t, "lines at 128", strings.Count(must(One(128)).String(), "\n"), 127)
	check(t, "list at 129", strings.HasPrefix(make(Board, 129).String(), "[0 0 0 "), true)
}

func TestBoardFromJSON(t *testing.T) {
	for text, want := range map[string]Board{
		`[1,3,0,2]`:          {1, 3, 0, 2},
		`[1,3,null,2]`:       {1, 3, -1, 2},
		`[ null , -7, null]`: {-1, -7, -1},
		`[]`:                 {},
		`null`:               nil,
	} {
		got := Board{9, 9, 9, 9, 9}
		check(t, "error", json.Unmarshal([]byte(text), &got), nil)
		check(t, text, got, want)
	}
	for _, text := range []string{`[1,"null"]`, `[0.5]`, `[[null]]`, `{"a":[null]}`, `"null"`, `3`} {
		got := Board{9}
		checkIs(t, json.Unmarshal([]byte(text), &got), ErrInvalid, "a list of columns")
		check(t, "after "+text, got, Board{9})
	}
}

func TestTextOfAHugeBoardIsLinear(t *testing.T) {
	n := testkit.Pick(10_000_000, 100_000)
	b := must(One(n))
	used := testkit.BytesAllocated(func() {
		check(t, "last queen", strings.IndexByte(b.Rows()[n-1], 'Q'), b[n-1])
		check(t, "columns", strings.Count(b.String(), " ")+1, n)
	})
	if used > 100*int64(n) {
		t.Errorf("allocated %d bytes for %d rows", used, n)
	}
}
