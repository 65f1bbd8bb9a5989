package forms

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// JSON is the Form of a puzzle as encoding/json writes it.
const JSON = "JSON"

// objectStart tells a puzzle's JSON from a dictionary, and from other JSON.
var objectStart = pattern{source: `(?i)^\{\s*(\}|"(n|queens|blocked)"\s*:)`}

// readJSON reads {"N":4,"Queens":[{"Row":0,"Col":1}],"Blocked":null}.
func readJSON(text line, goal Goal) (Reading, error) {
	start := max(0, strings.Index(text.text, "{"))
	end := max(start, strings.LastIndexAny(text.text, closers)+1)
	above, body, below := text.to(start), text.to(end).from(start), text.from(end)
	switch opening := head(text.text[start:]); {
	case !objectStart.matches(opening), goal == Board && !strings.Contains(strings.ToUpper(opening), `"N"`):
		return Reading{}, errOtherForm
	case goal == Board:
		return Reading{}, finalError{body.errorf("unexpected JSON of a puzzle: a board is a grid or a list")}
	}
	var p struct {
		N               int
		Queens, Blocked []Square
	}
	err := json.Unmarshal([]byte(body.text), &p)
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax):
		err = body.from(min(int(syntax.Offset), len(body.text))).errorf(notJSON+"%w", err)
	case errors.As(err, &mistyped):
		err = body.from(min(int(mistyped.Offset), len(body.text))).errorf(notJSON+"unexpected %.20s", mistyped.Value)
	case err == nil:
		err = checkKeys(body)
	}
	if err != nil {
		return Reading{}, finalError{err}
	}
	r := Reading{Form: JSON, N: p.N, Queens: stored(p.Queens), Blocked: stored(p.Blocked)}
	r.rows, r.captions, r.judge = []line{body}, readCaptions(above, below), checkFixedPairs
	return r, nil
}

const notJSON = "not a puzzle's JSON: "

// checkKeys refuses what json.Unmarshal lets pass: a key that is unknown, repeated or missing, and null for a number.
func checkKeys(text line) error {
	keys := [...][]string{1: {"N", "Queens", "Blocked"}, 2: {"Row", "Col"}} // of the puzzle, and of a square in it
	var unseen [len(keys)][]string
	for at, depth := 0, 0; at < len(text.text); at++ {
		switch rest := text.text[at+1:]; text.text[at] {
		case '{':
			depth++ // deeper objects have failed in Unmarshal, or follow an unknown key
			unseen[depth] = append(unseen[depth][:0], keys[depth]...)
		case '}':
			if left := unseen[depth]; len(left) > 0 && (depth == 2 || left[0] == "N") {
				return text.from(at).errorf(notJSON+"%s is missing", left[0])
			}
			depth--
		case '"':
			key, value, _ := strings.Cut(rest, `"`)
			i := slices.IndexFunc(unseen[depth], func(name string) bool { return strings.EqualFold(name, key) })
			if i < 0 {
				return text.from(at).errorf(notJSON+"the key %s is unknown or repeated", excerpt(key))
			}
			isNumber := !strings.EqualFold(key, "Queens") && !strings.EqualFold(key, "Blocked")
			if isNumber && strings.HasPrefix(strings.TrimLeft(value, ": \t\r\n"), "null") {
				return text.from(at).errorf(notJSON+"%s is null, and must be a number", key)
			}
			unseen[depth], at = slices.Delete(unseen[depth], i, i+1), at+len(key)+1
		case 'n':
			if before := strings.TrimSpace(text.text[:at]); !strings.HasSuffix(before, ":") {
				return text.from(at).errorf(notJSON + "a square is null")
			}
		}
	}
	return nil
}
