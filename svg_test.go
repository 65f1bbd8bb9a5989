package nqueens

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"testing"
)

func TestWriteSVG(t *testing.T) {
	for _, n := range []int{0, 1, 8, 1000} {
		want := must(One(n))
		var text bytes.Buffer
		if err := want.WriteSVG(&text); err != nil {
			t.Fatal(err)
		}
		if text.Len() > 1000+40*n {
			t.Errorf("n=%d takes %d bytes", n, text.Len())
		}
		var picture struct {
			Queens []struct {
				X int `xml:"x,attr"`
				Y int `xml:"y,attr"`
			} `xml:"use"`
		}
		if err := xml.Unmarshal(text.Bytes(), &picture); err != nil {
			t.Fatal(err)
		}
		got := make(Board, len(picture.Queens))
		for _, queen := range picture.Queens {
			got[queen.Y] = queen.X
		}
		check(t, "queens", got, want)
	}
}

func TestWriteSVGFailures(t *testing.T) {
	var text bytes.Buffer
	checkMentions(t, Board{0, 2}.WriteSVG(&text), "off the 2×2 board")
	check(t, "bytes written", text.Len(), 0)

	reader, closed := io.Pipe()
	reader.Close()
	for _, n := range []int{1, 1000} {
		if err := must(One(n)).WriteSVG(closed); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("n=%d: got %v, want the writer's error", n, err)
		}
	}
}
