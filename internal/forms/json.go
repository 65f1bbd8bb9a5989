package forms

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// JSON is the Form of a puzzle as encoding/json writes it.
const JSON = "JSON"

// objectStart tells a puzzle's JSON from a dictionary, and from other JSON.
var objectStart = pattern{source: `(?i)^\{\s*(\}|"(n|queens|blocked)")`}

// These match the start of a list of anything but objects, and a string as a key's value.
// The other forms read such JSON, with the keys as its labels.
var (
	plainList   = pattern{source: `^\s*([-\d\["]|null\s*,)`}
	stringValue = pattern{source: `:\s*"[^"]{3}`}
)

// startsJSON reports whether a text starts as a puzzle's JSON does.
func startsJSON(text string) bool {
	keys, list, _ := strings.Cut(head(text), "[")
	_, laterKeys, _ := strings.Cut(keys, ",")
	return objectStart.matches(keys) && !plainList.matches(list) && !stringValue.matches(laterKeys)
}

// readJSON reads {"N":4,"Queens":[{"Row":0,"Col":1}],"Blocked":null}.
func readJSON(text passage, goal Goal) (Reading, error) {
	start := max(0, strings.Index(text.text, "{"))
	opening := head(text.text[start:])
	if !startsJSON(opening) || goal == Board && !strings.Contains(strings.ToUpper(opening), `"N"`) {
		return Reading{}, errOtherForm
	}
	end := max(start, strings.LastIndexAny(text.text, closers)+1)
	above, body, below := text.to(start), text.to(end).from(start), text.from(end)
	p, err := unmarshal(body)
	switch isBoard := p.N > 0 && len(p.Queens) >= p.N && len(p.Blocked) == 0; {
	case err != nil:
		return Reading{}, finalError{err}
	case goal == Board && !isBoard:
		return Reading{}, finalError{body.errorf("unexpected JSON of a puzzle: a board is a grid or a list")}
	}
	r := Reading{Form: JSON, N: p.N, Queens: stored(p.Queens), Blocked: stored(p.Blocked)}
	r.kind, r.rows, r.captions = puzzleFile, []passage{body}, captionsAround(above, below)
	return r, nil
}

const notJSON = "not a puzzle's JSON: "

// A jsonPuzzle has the fields of a Puzzle, with its squares in lists of type L.
type jsonPuzzle[L []Square | [1]Square] struct {
	N               int
	Queens, Blocked L
}

// unmarshal decodes a puzzle's JSON. It checks the keys first, which also counts the squares. So each list is
// allocated once at the right size, and none is allocated if the keys are wrong.
func unmarshal(text passage) (p jsonPuzzle[[]Square], err error) {
	queens, blocked, keysErr := checkKeys(text)
	if keysErr == nil {
		p.Queens, p.Blocked = make([]Square, 0, queens), make([]Square, 0, blocked)
		err = json.Unmarshal([]byte(text.text), &p)
	} else { // decode only to look for a syntax error, which would explain the fault better
		err = json.Unmarshal([]byte(text.text), new(jsonPuzzle[[1]Square]))
	}
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax):
		return p, text.from(min(int(syntax.Offset), len(text.text))).errorf(notJSON+"%w", err)
	case errors.As(err, &mistyped):
		return p, text.from(min(int(mistyped.Offset), len(text.text))).errorf(notJSON+"unexpected %.20s", mistyped.Value)
	}
	return p, cmp.Or(err, keysErr)
}

// checkKeys refuses what json.Unmarshal lets pass: a key that is unknown, repeated or missing, null for a number,
// and anything but a square in a list. It returns how many squares each list has.
func checkKeys(text passage) (queens, blocked int, err error) {
	const inPuzzle, inSquare = 1, 2 // how many braces are open
	keys := [...][]string{inPuzzle: {"N", "Queens", "Blocked"}, inSquare: {"Row", "Col"}}
	var unseen [len(keys)][]string
	squares, inList := &queens, false
	for at, depth := 0, 0; at < len(text.text) && err == nil; at++ {
		fail := func(format string, args ...any) { err = text.from(at).errorf(notJSON+format, args...) }
		switch c := text.text[at]; {
		case c == '{' && depth < inSquare:
			if depth++; depth == inSquare {
				*squares++
			}
			unseen[depth] = append(unseen[depth][:0], keys[depth]...)
		case c == '}' && depth > 0:
			if left := unseen[depth]; len(left) > 0 && (depth == inSquare || left[0] == "N") {
				fail("%s is missing", left[0])
			}
			depth--
		case c == '[' && !inList || c == ']' && inList:
			inList = !inList
		case inList && depth == inPuzzle && c != ',' && c > ' ':
			fail(`a square is %s; write each as {"Row":0,"Col":1}`, excerpt(firstLine(head(text.text[at:]))))
		case c == '"':
			key, value, _ := strings.Cut(text.text[at+1:], `"`)
			i := slices.IndexFunc(unseen[depth], func(name string) bool { return strings.EqualFold(name, key) })
			switch {
			case i < 0:
				fail("the key %s is unknown or repeated; write N, Queens, Blocked, Row and Col", excerpt(key))
				continue
			case unseen[depth][i] == "Queens":
				squares = &queens
			case unseen[depth][i] == "Blocked":
				squares = &blocked
			case strings.HasPrefix(strings.TrimLeft(value, ": \t\r\n"), "null"):
				fail("%s is null, and must be a number", key)
			}
			unseen[depth], at = slices.Delete(unseen[depth], i, i+1), at+len(key)+1
		}
	}
	return queens, blocked, err
}
