package nqueens

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/internal/forms"
)

// ParseBoard reads a board as people paste it: what [Board.String] writes, a grid
// of symbols with or without separators, labels and borders, a JSON or Python
// list, FEN, a column list such as "[1 3 0 2]" or "2413", or chess squares such as
// "b4 d3 a2 c1". docs/formats.md has every form. An empty text is the 0×0 board.
//
// It only reads: [Board.Validate] judges, and a judge should check len(b) too. A text that is ambiguous or broken, or
// longer than 1 GiB, gives an error that names the line and the cause.
func ParseBoard(text string) (Board, error) { return forms.ParseBoard(text) }

// ParsePuzzle reads what [Puzzle.String] writes, and the grids of [ParseBoard], in
// which "x", "X" or "#" is then a blocked square. It only reads: [Puzzle.Validate] judges.
func ParsePuzzle(text string) (Puzzle, error) {
	trimmed, err := forms.Trim(text)
	if err != nil {
		return Puzzle{}, err
	}
	if forms.IsObject(trimmed) {
		return parsePuzzleJSON(trimmed)
	}
	rows, err := forms.ParseGrid(text)
	p := Puzzle{N: len(rows)}
	for i, row := range rows {
		for _, mark := range row.Marks {
			if square := (Square{i, int(mark.Col)}); mark.Kind == forms.Queen {
				p.Queens = append(p.Queens, square)
			} else {
				p.Blocked = append(p.Blocked, square)
			}
		}
	}
	return p, err
}

// puzzleJSON is a Puzzle in which a number that is missing does not pass for 0.
type puzzleJSON struct {
	N               *int
	Queens, Blocked []struct{ Row, Col *int }
}

func (j puzzleJSON) puzzle() (p Puzzle, err error) {
	if j.N == nil {
		return p, errors.New("it has no N")
	}
	squares := func(list []struct{ Row, Col *int }) (squares []Square) {
		for _, s := range list {
			if s.Row == nil || s.Col == nil {
				err = errors.New("a square needs both Row and Col")
				return nil
			}
			squares = append(squares, Square{*s.Row, *s.Col})
		}
		return squares
	}
	p = Puzzle{*j.N, squares(j.Queens), squares(j.Blocked)}
	return p, err
}

func parsePuzzleJSON(text string) (Puzzle, error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	var fields puzzleJSON
	var p Puzzle
	err := decoder.Decode(&fields)
	if err == nil {
		p, err = fields.puzzle()
	}
	offset := decoder.InputOffset()
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	switch rest := strings.TrimLeft(text[offset:], " \t\r\n"); {
	case errors.As(err, &syntax):
		offset = syntax.Offset
	case errors.As(err, &mistyped):
		offset, err = mistyped.Offset, fmt.Errorf(`%s cannot hold a %s; a square is {"Row":0,"Col":0}`, mistyped.Field, mistyped.Value)
	case err == nil && rest == "":
		return p, nil
	case err == nil:
		offset, err = int64(len(text)-len(rest)), errors.New("more follows it")
	}
	line := 1 + strings.Count(text[:min(offset, int64(len(text)))], "\n")
	return Puzzle{}, fmt.Errorf("nqueens: line %d: not a puzzle's JSON: %w", line, err)
}

// String returns the puzzle as a grid of "Q", "x" for a blocked square, and ".".
// Past N = 128, or if a grid cannot show the conditions, it returns the struct's JSON.
func (p Puzzle) String() string {
	if grid, ok := p.grid(); ok {
		return grid
	}
	encoded, _ := json.Marshal(p) // cannot fail: it is all integers
	return string(encoded)
}

func (p Puzzle) grid() (grid string, ok bool) {
	if p.N > maxGrid || p.checkSquares() != nil {
		return "", false
	}
	cells := bytes.Repeat([]byte(strings.Repeat(".", p.N)+"\n"), p.N)
	cell := func(s Square) *byte { return &cells[s.Row*(p.N+1)+s.Col] }
	for _, s := range p.Blocked {
		*cell(s) = 'x'
	}
	for _, s := range p.Queens {
		if *cell(s) != '.' {
			return "", false
		}
		*cell(s) = 'Q'
	}
	return strings.TrimSuffix(string(cells), "\n"), true
}
