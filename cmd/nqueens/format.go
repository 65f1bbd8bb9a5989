package main

import (
	"bufio"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens"
)

const (
	maxDefaultGrid = 128    // as in Board.String
	maxGrid        = 30_000 // a grid this size is 900 MB, which check can still read
)

// A format prints boards of one size. A bufio.Writer keeps its first error, so draw returns none.
type format struct {
	draw                func(*bufio.Writer, nqueens.Board)
	start, between, end string // around the boards of a list
	endOne              string // after a board on its own
}

func chooseFormat(req request, n int, single bool) (format, error) {
	name := req.format
	if !req.given("format") {
		name = "grid"
		if n > maxDefaultGrid {
			name = "columns"
		}
	}
	switch {
	case (name == "grid" || name == "json") && n > maxGrid:
		return format{}, usageError("--format %s prints every square, so it takes N up to %d; use columns or svg",
			name, maxGrid)
	case name == "grid":
		return format{draw: newRows(n).drawGrid, between: "\n"}, nil
	case name == "json":
		return format{newRows(n).drawJSON, "[", ",", "]\n", "\n"}, nil
	case name == "columns":
		return format{draw: drawColumns}, nil
	case name == "svg" && single:
		return format{draw: func(w *bufio.Writer, b nqueens.Board) { b.WriteSVG(w) }}, nil
	case name == "svg":
		return format{}, usageError("--format svg draws one board, not a list")
	}
	return format{}, usageError("unknown format %q: choose grid, json, columns or svg", name)
}

// rows is n dots, a Q and n more dots, so that every row of an n×n board is a substring of it.
type rows string

func newRows(n int) rows { return rows(strings.Repeat(".", n) + "Q" + strings.Repeat(".", n)) }

func (r rows) withQueen(col int) string {
	n := len(r) / 2
	return string(r[n-col:][:n])
}

func (r rows) drawGrid(w *bufio.Writer, b nqueens.Board) {
	for _, col := range b {
		w.WriteString(r.withQueen(col))
		w.WriteByte('\n')
	}
}

func (r rows) drawJSON(w *bufio.Writer, b nqueens.Board) {
	w.WriteByte('[')
	before := `"`
	for _, col := range b {
		w.WriteString(before)
		w.WriteString(r.withQueen(col))
		w.WriteByte('"')
		before = `,"`
	}
	w.WriteByte(']')
}

// labels holds the text of each column number below 100, followed by a space. The last byte of an entry is
// the length of that text, including the space.
var labels = func() (table [100][4]byte) {
	for col := range table {
		table[col][3] = byte(copy(table[col][:], strconv.Itoa(col)+" "))
	}
	return table
}()

func drawColumns(w *bufio.Writer, b nqueens.Board) {
	line := w.AvailableBuffer()
	for _, col := range b {
		if col < len(labels) { // copying a fixed size spares a branch on the number of digits
			line = append(line, labels[col][0], labels[col][1], labels[col][2])[:len(line)+int(labels[col][3])]
			continue
		}
		w.Write(line)
		line = append(strconv.AppendInt(w.AvailableBuffer(), int64(col), 10), ' ')
	}
	w.Write(append(line[:max(len(line)-1, 0)], '\n'))
}
