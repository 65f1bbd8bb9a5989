package forms

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/internal/strictjson"
)

// JSON is the Form of a puzzle as encoding/json writes it.
const JSON = "JSON"

// objectStart tells a puzzle's JSON from a dictionary and from a list in braces.
var objectStart = pattern{source: `^\{\s*(\}|"\D[^"]*("\s*:|$))`}

// readJSON reads {"N":4,"Queens":[{"Row":0,"Col":1}],"Blocked":null}.
func readJSON(text line, goal Goal) (Reading, error) {
	start := max(0, strings.Index(text.text, "{"))
	above, body := line{text.text[:start], text.number}, text.from(start)
	if !objectStart.matches(head(body.text)) || goal == Board && !strings.Contains(head(body.text), `"`) {
		return Reading{}, errOtherForm
	}
	if goal == Board {
		return Reading{}, body.errorf("unexpected JSON of a puzzle: a board is a grid or a list")
	}
	in := strictjson.NewReader(body.text)
	r, hasN := Reading{Form: JSON, rows: []line{body}}, false
	err := in.Object(func(key string) (err error) {
		switch strings.ToLower(key) {
		case "n":
			r.N, err = in.Int()
			hasN = true
		case "queens":
			r.Queens, err = readSquares(in, body.text[in.Offset():])
		case "blocked":
			r.Blocked, err = readSquares(in, body.text[in.Offset():])
		default:
			err = fmt.Errorf("unknown field %s", excerpt(key))
		}
		return err
	})
	below := body.from(in.Offset())
	if next := below.from(len(below.text) - len(strings.TrimLeft(below.text, " \t\r\n"))); err == nil && strings.ContainsAny(next.text, "{}") {
		below, err = next, errors.New("more follows it")
	} else if err == nil && !hasN {
		err = errors.New("it has no N")
	}
	r.around = []line{above, below}
	if err != nil {
		return r, finalError{below.errorf("not a puzzle's JSON: %w", err)}
	}
	return r, nil
}

func readSquares(in strictjson.Reader, rest string) (Squares, error) {
	list, _, _ := strings.Cut(rest, "]")
	squares := make([]Square, 0, min(strings.Count(list, "{"), len(list)/len(`{"Row":0,"Col":0}`)))
	err := in.Array(func() error {
		square, fields := Square{}, 0
		err := in.Object(func(key string) (err error) {
			fields++
			switch strings.ToLower(key) {
			case "row":
				square.Row, err = in.Int()
			case "col":
				square.Col, err = in.Int()
			default:
				err = fmt.Errorf("unknown field %s", excerpt(key))
			}
			return err
		})
		squares = append(squares, square)
		if err == nil && fields < 2 {
			return errors.New("a square needs both Row and Col")
		}
		return err
	})
	return stored(squares), err
}
