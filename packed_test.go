package nqueens

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/nqueens/nqueens/internal/testkit"
)

func TestPacked(t *testing.T) {
	var zero Packed
	check(t, "the zero Packed", slices.Collect(Unordered(0)), []Packed{zero})
	check(t, "fits 32 bytes", unsafe.Sizeof(zero) <= 32, true)
	first, second := pack(Board{1, 3, 0, 2}), pack(Board{2, 0, 3, 1})
	check(t, "String", fmt.Sprint(first), ".Q..\n...Q\nQ...\n..Q.")
	check(t, "Equal", []bool{first.Equal(first), first.Equal(second), zero.Equal(pack(Board{0}))}, []bool{true, false, false})
}

func TestPackedGivesItsColumnsAtEverySize(t *testing.T) {
	for n := 4; n <= MaxUnordered; n++ {
		want := must(One(n))
		p := pack(want)
		check(t, "Board", p.Board(), want)
		check(t, "Columns", p.Columns(), want)
		for row, col := range want {
			check(t, "Column", p.Column(row), col)
		}
		for _, row := range []int{-1, n} {
			_, isLikeAnIndex := panicOf(func() { p.Column(row) }).(runtime.Error)
			check(t, fmt.Sprint("Column panics at row ", row), isLikeAnIndex, true)
		}
	}
}

func TestTheCallerOwnsTheColumnsOfAPacked(t *testing.T) {
	p := pack(Board{1, 3, 0, 2})
	kept := p.Columns()
	clear(p.Columns())
	clear(p.Board())
	check(t, "after changes to its columns", p, pack(Board{1, 3, 0, 2}))
	p = pack(Board{2, 0, 3, 1})
	check(t, "kept columns", kept, []int{1, 3, 0, 2})
	check(t, "room to append", cap(p.Columns()), 4)
}

func TestPackedIsABoardInJSON(t *testing.T) {
	for _, board := range []Board{{}, {0}, {1, 3, 0, 2}, must(One(MaxUnordered))} {
		text := must(json.Marshal(pack(board)))
		check(t, "JSON", string(text), string(must(json.Marshal(board))))
		read := pack(Board{2, 0, 3, 1})
		check(t, "error", json.Unmarshal(text, &read), nil)
		check(t, "read back", read, pack(board))
	}
}

func TestPackedRefusesBadJSON(t *testing.T) {
	for text, want := range map[string]error{
		`[0,1,2,3]`:    ErrInvalid,
		`[2,4,1,3]`:    ErrInvalid,
		`[1,3,256,2]`:  ErrInvalid,
		`[1,3,-256,2]`: ErrInvalid,
		`[1,3,null,2]`: ErrInvalid,
		`[1,3,0.5,2]`:  ErrInvalid,
		`[1,3,0,1e99]`: ErrInvalid,
		`[1,3,0,2`:     ErrInvalid,
		`"AQMAAg=="`:   ErrInvalid,
		`{}`:           ErrInvalid,
		``:             ErrInvalid,
		`null`:         nil,
		string(must(json.Marshal(must(One(MaxUnordered + 1))))): ErrSize,
	} {
		p := pack(Board{2, 0, 3, 1})
		checkIs(t, p.UnmarshalJSON([]byte(text)), want)
		check(t, "after "+text, p, pack(Board{2, 0, 3, 1}))
	}
}

func TestPackedRefusesALongListWithoutDecodingIt(t *testing.T) {
	for _, column := range []string{"1,", "null,"} {
		text := []byte("[" + strings.Repeat(column, 200_000) + "1]")
		if used := testkit.BytesAllocated(func() { checkIs(t, new(Packed).UnmarshalJSON(text), ErrSize) }); used > 50_000 {
			t.Errorf("allocated %d bytes for a text of %d", used, len(text))
		}
	}
}
