package nqueens

import (
	"encoding/json"
	"fmt"

	"github.com/nqueens/nqueens/internal/colours"
)

// A Packed is a solution held by value: it can be kept, compared with == and used as a map key.
// The zero Packed is the board of no rows.
type Packed struct {
	columns colours.Columns
	rows    int
}

func pack(columns []int) Packed {
	p := Packed{rows: len(columns)}
	for row, col := range columns {
		p.columns.Bytes()[row] = uint8(col)
	}
	return p
}

// Column returns the column of one row. It is quicker than Columns for a row or two, and never allocates.
// It panics if there is no such row, as indexing a slice does.
func (p Packed) Column(row int) int { return int(p.columns.Bytes()[:p.rows][row]) }

// Columns returns the column of each row, in a new slice. Where Go inlines this method, the slice goes on the
// heap only if the caller keeps it. But Go does not inline it in a loop over an iterator if that loop's function
// is itself inlined. So in a busy loop use [Packed.Column], which never allocates, or put //go:noinline above
// the function that has the loop.
func (p Packed) Columns() []int {
	columns := new([MaxUnordered]int) // on the caller's stack, as long as Go can inline this method
	p.unpack(columns)
	return columns[:p.rows:p.rows]
}

// Board returns p as a new Board. It allocates as [Packed.Columns] does.
func (p Packed) Board() Board { return p.Columns() }

// unpack goes eight rows at a time, which is far quicker than a loop over the rows.
func (p Packed) unpack(columns *[MaxUnordered]int) {
	widen := func(dst []int, src []uint8) {
		dst[0], dst[1], dst[2], dst[3] = int(src[0]), int(src[1]), int(src[2]), int(src[3])
		dst[4], dst[5], dst[6], dst[7] = int(src[4]), int(src[5]), int(src[6]), int(src[7])
	}
	bytes := p.columns.Bytes()
	widen(columns[0:], bytes[0:])
	widen(columns[8:], bytes[8:])
	if p.rows > 16 {
		widen(columns[16:], bytes[16:])
	}
}

// Equal reports whether p == q. It lets go-cmp compare them.
func (p Packed) Equal(q Packed) bool { return p == q }

// String is as for a [Board].
func (p Packed) String() string { return p.Board().String() }

// MarshalJSON writes the columns, as for a Board: [1,3,0,2].
func (p Packed) MarshalJSON() ([]byte, error) { return json.Marshal(p.Columns()) }

// UnmarshalJSON reads what MarshalJSON writes. A list of more than [MaxUnordered] columns gives [ErrSize],
// and anything else that is not a solution gives [ErrInvalid]. After an error, p is unchanged. As is usual
// in Go, null changes nothing and is no error.
func (p *Packed) UnmarshalJSON(text []byte) error {
	// encoding/json skips what an array has no room for, so this takes no memory for the rest of a long list.
	var first [MaxUnordered + 1]json.RawMessage
	if json.Unmarshal(text, &first) == nil && first[MaxUnordered] != nil {
		return fmt.Errorf("%w: a Packed has at most %d rows; use a Board", ErrSize, MaxUnordered)
	}
	var board Board
	if err := board.UnmarshalJSON(text); err != nil || board == nil {
		return err
	}
	if err := board.Validate(); err != nil {
		return err
	}
	*p = pack(board)
	return nil
}
