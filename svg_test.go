package nqueens

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"
)

func TestWriteSVG(t *testing.T) {
	for _, n := range []int{0, 1, 8, 1000} {
		want := must(One(n))
		var text bytes.Buffer
		if err := want.WriteSVG(&text); err != nil {
			t.Fatal(err)
		}
		if text.Len() > 1000+46*n {
			t.Errorf("n=%d takes %d bytes", n, text.Len())
		}
		var picture struct {
			Queens []struct {
				Shape string `xml:"http://www.w3.org/1999/xlink href,attr"` // SVG 1.1 has no plain href
				X     int    `xml:"x,attr"`
				Y     int    `xml:"y,attr"`
			} `xml:"use"`
		}
		if err := xml.Unmarshal(text.Bytes(), &picture); err != nil {
			t.Fatal(err)
		}
		got := make(Board, len(picture.Queens))
		for _, queen := range picture.Queens {
			check(t, "xlink:href", queen.Shape, "#queen")
			got[queen.Y] = queen.X
		}
		check(t, "queens", got, want)
	}
}

func TestPuzzleSVG(t *testing.T) {
	p := Puzzle{N: 6, Queens: []Square{{0, 1}, {1, 3}, {3, 1}, {5, 2}, {5, 2}}, Blocked: []Square{{2, 4}}}
	var text bytes.Buffer
	check(t, "error", p.WriteSVG(&text), nil)
	type piece struct {
		Shape string `xml:"http://www.w3.org/1999/xlink href,attr"`
		Row   int    `xml:"y,attr"`
		Col   int    `xml:"x,attr"`
	}
	type attack struct {
		Row1 float64 `xml:"y1,attr"`
		Col1 float64 `xml:"x1,attr"`
		Row2 float64 `xml:"y2,attr"`
		Col2 float64 `xml:"x2,attr"`
	}
	var got struct {
		Pieces  []piece  `xml:"use"`
		Attacks []attack `xml:"line"`
	}
	check(t, "error", xml.Unmarshal(text.Bytes(), &got), nil)
	check(t, "pieces", got.Pieces, []piece{{"#blocked", 2, 4}, {"#queen", 0, 1}, {"#queen", 1, 3}, {"#queen", 3, 1}, {"#queen", 5, 2}, {"#queen", 5, 2}})
	check(t, "attacks", got.Attacks, []attack{{0.5, 1.5, 3.5, 1.5}, {1.5, 3.5, 3.5, 1.5}})
}

func TestWriteSVGFailures(t *testing.T) {
	var text bytes.Buffer
	checkMentions(t, Board{0, 2}.WriteSVG(&text), "off the 2×2 board")
	checkMentions(t, Puzzle{N: 2, Queens: []Square{{0, 2}}}.WriteSVG(&text), "queen at (row 0, column 2) is off")
	checkMentions(t, Puzzle{N: 2, Blocked: []Square{{-1, 0}}}.WriteSVG(&text), "blocked square at (row -1, column 0) is off")
	checkMentions(t, Puzzle{N: -1}.WriteSVG(&text), "size out of range")
	check(t, "bytes written", text.Len(), 0)

	reader, closed := io.Pipe()
	reader.Close()
	for _, n := range []int{1, 1000} {
		if err := must(One(n)).WriteSVG(closed); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("n=%d: got %v, want the writer's error", n, err)
		}
	}
}

func TestPictureOfABoardShowsAttacksAndOpenRows(t *testing.T) {
	var board, puzzle bytes.Buffer
	check(t, "error", Board{0, -1, 2, -1}.WriteSVG(&board), nil)
	check(t, "error", Puzzle{N: 4, Queens: []Square{{0, 0}, {2, 2}}}.WriteSVG(&puzzle), nil)
	check(t, "the picture", board.String(), puzzle.String())
	check(t, "attacks", strings.Count(board.String(), "<line "), 1)
}
