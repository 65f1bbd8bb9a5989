package forms

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// A slip changes a sample's text, and returns what the text now means: "" if no reading is right.
type slipMaker func(s sample, text string) (changed, meant string)

// dataLine returns the lines of a text, and the index of one that has part of the board: often the first or the last.
func (s sample) dataLine(text string) (lines []string, at int) {
	lines = strings.Split(strings.TrimRight(text, "\n"), "\n")
	first := 0
	if len(lines) > 1 && slices.Contains(s.sizeLines(), lines[0]) {
		first = min(1, len(lines)-1)
	}
	return lines, [...]int{first, len(lines) - 1, first + s.IntN(len(lines)-first)}[s.IntN(3)]
}

var slipMakers = map[string]slipMaker{
	"a remark": func(s sample, text string) (string, string) {
		lines, at := s.dataLine(text)
		lines[at] += s.oneOf(" (last)¦ (fixed)¦  # moved¦ <- here¦, checked¦ ok¦ // not sure")
		return strings.Join(lines, "\n"), s.want()
	},
	"a wrong size": func(s sample, text string) (string, string) {
		if strings.HasPrefix(text, "letting") {
			return text, s.want()
		}
		size := fmt.Sprintf(s.oneOf("n = %d¦Size: %d¦Solution for the %dx%[1]d board¦%d-queens¦%d by %[1]d"), s.n+1+s.IntN(3))
		return s.aboveOrBelow(size, text), ""
	},
	"a label that means blocked": func(s sample, text string) (string, string) {
		r, _ := Read(text, s.goal)
		if s.goal == Board || r.Queens.Len == 0 || !strings.HasPrefix(r.Form, "pairs") && !strings.Contains(r.Form, "list") && r.kind != chessList {
			return text, s.want()
		}
		label := s.oneOf("Obstacles¦avoid¦No queens on¦walls¦taboo¦not here¦gesperrt¦❌¦Unavailable squares")
		lines, at := s.dataLine(text)
		lines[at] = [...]string{label + ":\n" + lines[at], label + ": " + lines[at], lines[at] + "\n" + label}[s.IntN(3)]
		return strings.Join(lines, "\n"), ""
	},
	"a stated base": func(s sample, text string) (string, string) {
		r, _ := Read(text, s.goal)
		base := s.IntN(2)
		statement := fmt.Sprintf(s.oneOf("%d-based¦(%d-indexed)¦Counted from %d¦Numbers start at %d"), base)
		meant := s.want()
		if from, isList := strings.CutPrefix(r.Form[max(0, len(r.Form)-len("from 0")):], "from "); isList {
			meant = s.moved(func(q Square) Square {
				shift := int(from[0]-'0') - base
				if r.kind == pairList {
					q.Row += shift
				}
				return Square{q.Row, q.Col + shift}
			})
		}
		return s.aboveOrBelow(statement, text), meant
	},
	"a stated order": func(s sample, text string) (string, string) {
		meant := s.want()
		if r, _ := Read(text, s.goal); strings.Contains(r.Form, "list") {
			meant = ""
		} else if strings.HasPrefix(r.Form, "pairs") && !strings.ContainsAny(text, "cC") {
			meant = s.moved(func(q Square) Square { return Square{q.Col, q.Row} })
		}
		return s.oneOf("col,row¦Queens as (column, row):¦Column first¦(c, r)¦Transposed") + "\n" + text, meant
	},
}

func (s sample) aboveOrBelow(caption, text string) string {
	return [...]string{caption + "\n" + text, text + "\n" + caption}[s.IntN(2)]
}

// moved is want, with each queen moved.
func (s sample) moved(move func(Square) Square) string {
	queens, columns := s.queens, make([]int, s.n)
	s.queens, s.columns = nil, columns
	for _, queen := range queens {
		queen = move(queen)
		if s.queens = append(s.queens, queen); 0 <= queen.Row && queen.Row < s.n {
			columns[queen.Row] = queen.Col
		}
	}
	return s.want()
}

// A typo inserts, deletes or replaces one character.
type typo struct {
	before, removed, added, after string
}

func (t typo) text() string { return t.before + t.added + t.after }

// isGuarded reports whether the rules are meant to catch every slip in a reading's form. In a grid of digits or blanks,
// or a list with points or dashes, a rare slip leaves a list that looks sound.
func isGuarded(r Reading) bool {
	if r.list == nil {
		return r.roles['0']|r.roles['1']|r.roles[' '] == 0
	}
	return r.rows == nil && !strings.Contains(r.data.text(), ".") && !strings.Contains(r.list.punctuation().text, "-")
}

// innerData returns the inside of a plain grid or of a board's list, where no typo can pass for a caption.
func innerData(r Reading) span {
	data := r.data.text()
	switch {
	case r.rows != nil && !strings.ContainsAny(data, `["'/`):
		return r.data.at(r.rows[1].start, r.rows[r.N-2].end)
	case r.list != nil && r.goal == Board && r.N > 4 && !strings.Contains(r.data.whole, "("):
		if v, width := r.list.values, r.list.width; width > 1 || !strings.Contains(data, "\n") {
			return r.data.at(int(v[2*width].start), int(v[len(v)-2*width].start))
		}
	}
	return r.data.at(0, 0)
}

func (s sample) makeTypo(inside span) typo {
	chars := strings.Split(inside.text(), "")
	at := s.IntN(len(chars))
	t := typo{
		inside.before().text() + strings.Join(chars[:at], ""), chars[at],
		string(rune(' ' + s.IntN(95))), strings.Join(chars[at+1:], "") + inside.after().text(),
	}
	switch s.IntN(5) {
	case 0:
		t.added = ""
	case 1:
		t.removed, t.after = "", t.removed+t.after
	case 2:
		t.before, t.removed = t.before+t.removed, ""
	}
	return t
}

var numberInText = regexp.MustCompile(`\d+(\.\d+)?([eE][+-]?\d+)?`)

// isSound reports whether a typo has made another sound text, and r is its reading. That is so if it has changed
// one cell of a grid to a symbol that can stand there, or if it has changed, split, joined or wiped out a number
// and r has every number that is left.
func (t typo) isSound(original, r Reading) bool {
	switch {
	case original.list != nil && t.added != "" && strings.Contains(":=.", t.added):
		return true // what stands before it has become a label or a sentence
	case original.kind == symbolGrid:
		isSymbol := strings.Contains(usualSymbols, t.added) || strings.Contains(t.before+t.after, t.added)
		if r.Queens.Len >= r.N {
			r.Blocked = original.Blocked // with a queen in each row they do not matter, and a star is an empty square
		}
		return r.N == original.N && isSymbol && squaresChanged(original, r) <= 1
	}
	const ofNumbers = "0123456789-+.eE"
	const separators = " ,;\t\n"
	isEdited := strings.Contains(ofNumbers, t.removed) && strings.Contains(ofNumbers, t.added)
	isSplitOrJoined := strings.Contains(ofNumbers+separators+"/", t.removed) && strings.Contains(ofNumbers+separators+"/", t.added)
	isOtherFile := original.kind == chessList && strings.ContainsFunc(t.removed, unicode.IsLetter) && strings.ContainsFunc(t.added, unicode.IsLetter)
	numbersOf := func(r Reading) int {
		squares := r.Queens.Len + r.Blocked.Len
		return map[kind]int{columnList: r.N, pairList: 2 * squares, chessList: squares, puzzleFile: 2 * squares}[r.kind]
	}
	gained := len(numberInText.FindAllString(t.text(), -1)) - len(numberInText.FindAllString(t.before+t.removed+t.after, -1))
	return (isEdited || isSplitOrJoined || isOtherFile) && numbersOf(r)-numbersOf(original) == gained
}

// squaresChanged returns how many squares differ between two readings.
func squaresChanged(a, b Reading) int {
	changed := map[Square]bool{}
	for _, sets := range [][2]Squares{{a.Queens, b.Queens}, {b.Queens, a.Queens}, {a.Blocked, b.Blocked}, {b.Blocked, a.Blocked}} {
		others := Collect[Square](sets[1])
		for square := range sets[0].All {
			if !slices.Contains(others, square) {
				changed[square] = true
			}
		}
	}
	return len(changed)
}

// After one slip, a text must be read as it is meant, or be refused, unless the slip has made another sound text.
func FuzzOneSlip(f *testing.F) {
	for seed := range uint64(16) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) { checkSlips(t, seed) })
}

func checkSlips(t *testing.T, seed uint64) {
	for i := range uint64(25) {
		s := newSample(25*seed + i)
		text := s.write()
		original, _ := Read(text, s.goal)
		if !isGuarded(original) {
			continue
		}
		for name, slip := range slipMakers {
			s := newSample(25*seed + i)
			text, meant := slip(s, s.write())
			if got := show(text, s.goal); got != meant && !isRefusal(got) {
				t.Errorf("%s: %q\n got %s\nwant %s", name, text, got, meant)
			}
		}
		for range min(10, len(innerData(original).text())) {
			typo := s.makeTypo(innerData(original))
			if got := show(typo.text(), s.goal); got != s.want() && !isRefusal(got) {
				if r, _ := Read(typo.text(), s.goal); !typo.isSound(original, r) {
					t.Errorf("%q for %q: %q\n got %s\nwant %s", typo.added, typo.removed, typo.text(), got, s.want())
				}
			}
		}
	}
}

func isRefusal(shown string) bool { return strings.HasPrefix(shown, "nqueens: line ") }
