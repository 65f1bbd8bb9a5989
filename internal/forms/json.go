package forms

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// JSON is the Form of a puzzle as encoding/json writes it.
const JSON = "JSON"

// pairsMember matches a member of an object that lists pairs, such as "blocked": [[1, 4], [5, 0]].
func pairsMember(keys string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)"(?:` + keys + `)"\s*:\s*\[(?:\s*\[\s*\d+\s*,\s*\d+\s*\]\s*,?)+\s*\]`)
}

var queenPairs, blockedPairs = pairsMember("queens"), pairsMember("blocked|blocks")

// findBlockedPairs finds a puzzle such as {"n": 6, "queens": [[0, 1]], "blocked": [[1, 4]]}. It joins the two lists, so
// that the rules for pairs apply to them together. The other members are captions.
func findBlockedPairs(r *Reading, text span) (found bool, err error) {
	if r.goal == Board || !strings.Contains(text.text(), `"block`) && !strings.Contains(text.text(), `"Block`) {
		return false, nil
	}
	at := blockedPairs.FindStringIndex(text.text())
	if at == nil {
		return false, nil
	}
	l := scan(text.at(at[0], at[1]))
	l.width, l.blockedItems = 2, len(l.values)/2
	if at := queenPairs.FindStringIndex(text.text()); at != nil {
		l.values = slices.Concat(scan(text.at(at[0], at[1])).values, l.values)
		// The blocked squares stay as the data. The queens give way to their line ends, so that they are no caption.
		member := text.whole[at[0]:at[1]]
		blank := strings.Map(func(c rune) rune { return map[bool]rune{true: c, false: ' '}[c == '\n'] }, member)
		l.source = &source{text.whole[:at[0]] + blank + text.whole[at[1]:], text.firstLine}
	}
	r.list, r.data = &l, l.span
	return true, nil
}

// ownJSON tells a puzzle's own JSON from other JSON, which is read as a grid or a list with its keys as captions.
var ownJSON = regexp.MustCompile(`(?i)^\{\s*(\}|"n"\s*:[^,\[]*(,[^,\[]*)?(\}|$)|("n"\s*:[^,]*,\s*)?` +
	`"(queens|blocked)"\s*:\s*([^\s\[]|\[\s*($|\]|null\s*\]|\{)))`)

// findJSON finds {"N":4,"Queens":[{"Row":0,"Col":1}],"Blocked":null}.
func findJSON(r *Reading, text span) (found bool, err error) {
	start := strings.IndexByte(text.whole, '{')
	if start < 0 || !ownJSON.MatchString(text.whole[start:min(text.end, start+maxCaptionBytes)]) {
		return false, nil
	}
	r.data = text.at(start, text.end)
	if end := strings.LastIndexByte(text.whole, '}'); end > start {
		r.data.end = end + 1
	}
	if r.goal == Board && !strings.Contains(r.data.text(), `"N"`) && !strings.Contains(r.data.text(), `"n"`) {
		return false, nil
	}
	p, err := unmarshal(r.data)
	if err != nil {
		return true, err
	}
	r.kind, r.Form, r.N, r.Queens, r.Blocked = puzzleFile, JSON, p.N, stored(p.Queens), stored(p.Blocked)
	if r.goal == Board && (p.N < 1 || len(p.Queens) < p.N || len(p.Blocked) > 0) {
		return true, r.data.errorf("unexpected JSON of a puzzle; a board is a grid or a list")
	}
	return true, nil
}

func notJSON(text span, offset int, format string, args ...any) error {
	at := text.start + min(offset, len(text.text()))
	return text.at(at, at).errorf("not a puzzle's JSON: "+format+`; write {"N":4,"Queens":[{"Row":0,"Col":1}]}`, args...)
}

// A jsonPuzzle has the fields of a Puzzle, with its squares in lists of type L.
type jsonPuzzle[L []Square | [1]Square] struct {
	N               int
	Queens, Blocked L
}

// unmarshal decodes a puzzle's JSON. It checks the keys first, which also counts the squares. So each list is
// allocated once at the right size, and none is allocated if the keys are wrong.
func unmarshal(text span) (p jsonPuzzle[[]Square], err error) {
	queens, blocked, keysErr := checkKeys(text)
	if keysErr == nil {
		p.Queens, p.Blocked = make([]Square, 0, queens), make([]Square, 0, blocked)
		err = json.Unmarshal([]byte(text.text()), &p)
	} else { // decode only to look for an error that would explain the fault better
		err = json.Unmarshal([]byte(text.text()), new(jsonPuzzle[[1]Square]))
	}
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax):
		return p, notJSON(text, int(syntax.Offset), "%v", err)
	case errors.As(err, &mistyped):
		return p, notJSON(text, int(mistyped.Offset), "unexpected %.20s for the key %s", mistyped.Value, mistyped.Field)
	}
	return p, cmp.Or(err, keysErr)
}

// checkKeys refuses what json.Unmarshal lets pass: a key that is unknown, repeated or missing, null for a number,
// and anything but a square in a list. It returns how many squares each list has.
func checkKeys(object span) (queens, blocked int, err error) {
	const inPuzzle, inSquare = 1, 2 // how many braces are open
	keys := [...][]string{inPuzzle: {"N", "Queens", "Blocked"}, inSquare: {"Row", "Col"}}
	var unseen [len(keys)][]string
	text, squares, inList := object.text(), &queens, false
	for at, depth := 0, 0; at < len(text); at++ {
		switch c := text[at]; {
		case c == '{' && depth < inSquare:
			if depth++; depth == inSquare {
				*squares++
			}
			unseen[depth] = append(unseen[depth][:0], keys[depth]...)
		case c == '}' && depth > 0:
			if left := unseen[depth]; len(left) > 0 && (depth == inSquare || left[0] == "N") {
				return 0, 0, notJSON(object, at, "%s is missing", left[0])
			}
			depth--
		case c == '[' && !inList, c == ']' && inList:
			inList = !inList
		case inList && depth == inPuzzle && c != ',' && c > ' ':
			return 0, 0, notJSON(object, at, "a square is %.20q", text[at:])
		case c == '"':
			key, value, _ := strings.Cut(text[at+1:], `"`)
			i := slices.IndexFunc(unseen[depth], func(name string) bool { return strings.EqualFold(name, key) })
			switch {
			case i < 0:
				return 0, 0, notJSON(object, at, "the key %.20q is unknown or repeated", key)
			case unseen[depth][i] == "Queens":
				squares = &queens
			case unseen[depth][i] == "Blocked":
				squares = &blocked
			case strings.HasPrefix(strings.TrimLeft(value, ": \t\n"), "null"):
				return 0, 0, notJSON(object, at, "%s is null", key)
			}
			unseen[depth], at = slices.Delete(unseen[depth], i, i+1), at+len(key)+1
		}
	}
	return queens, blocked, nil
}
