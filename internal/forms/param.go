package forms

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	paramList    = regexp.MustCompile(`(?m)(^|;|letting)\s*(blocks|init|diags)\s*(=|be)\s*\[`)
	paramComment = regexp.MustCompile(`[$%#].*|language .*`)
	paramSetting = regexp.MustCompile(`(?m)(?:^|;)[ \t]*(?:letting\s+)?(\pL\w*)\s*(?:=|be\b)`)
	paramNumber  = regexp.MustCompile(`^\s*\d+[ \t]*`)
	paramPairs   = regexp.MustCompile(`^\s*\[(?:\s*\[\s*\d+\s*,\s*\d+\s*\]\s*,?)*\s*\][ \t]*`)

	// paramValues has the pattern of each setting's value.
	paramValues = map[string]*regexp.Regexp{
		"n": paramNumber, "numdiags": paramNumber, "init": paramPairs, "blocks": paramPairs, "diags": paramPairs,
	}
)

// A param has the numbers of each setting of a .param file.
type param map[string]list

// findParam finds a .param file of problem 079 or 080 of CSPLib, a library of constraint problems. It sets the size
// n, and then lists of pairs: init has queens, counted from 0; blocks has blocked squares, counted from 1; and diags
// has blocked diagonals, of which the first numdiags count.
func findParam(r *Reading, text span) (found bool, err error) {
	has := func(name string) bool { return strings.Contains(text.text(), name) }
	if !has("init") && !has("blocks") && !has("diags") || !paramList.MatchString(text.text()) {
		return false, nil
	}
	text = newSpan(paramComment.ReplaceAllString(text.text(), ""), text.firstLine)
	p := param{}
	for _, at := range paramSetting.FindAllStringSubmatchIndex(text.text(), len(paramValues)+1) {
		if r.data.source != nil && strings.Trim(text.whole[r.data.end:max(r.data.end, at[0])], " \t\n;") != "" {
			stray := text.at(r.data.end+1, at[0])
			return true, stray.errorf("%v is no setting; write each as in n = 8", stray)
		}
		value, err := p.set(text.at(at[2], at[3]), text.at(at[1], text.end))
		if err != nil {
			return true, err
		}
		r.data = text.at(cmp.Or(r.data, text.at(at[0], 0)).start, value.end)
	}
	switch {
	case p["n"].values == nil:
		return false, nil
	case r.goal == Board:
		return true, r.data.errorf("unexpected .param file of a puzzle; a board is a grid or a list")
	}
	r.kind, r.Form, r.N = puzzleFile, "a .param file", int(p["n"].values[0].n)
	return true, p.read(r)
}

// set stores the value of a setting, which is the start of rest, and returns its span.
func (p param) set(name, rest span) (span, error) {
	pattern, isKnown := paramValues[name.text()]
	if _, isRepeated := p[name.text()]; isRepeated || !isKnown {
		return span{}, name.errorf("unexpected %v; a .param file sets n, init, blocks, diags and numdiags, once each", name)
	}
	value := rest.at(rest.start, rest.start+len(pattern.FindString(rest.text())))
	if after := value.after().text(); value.text() == "" || after != "" && !strings.Contains(";\n", after[:1]) {
		if pattern == paramNumber {
			return span{}, name.errorf("%s is not a whole number from 0; write it as in n = 8", name.text())
		}
		return span{}, name.errorf("%s is not a whole list of pairs; write it as [[1, 2], [3, 4]]", name.text())
	}
	p[name.text()] = scan(value)
	return value, nil
}

func (p param) pairs(name string, base int) Squares {
	l := p[name]
	l.width = 2
	return l.squares(0, base, false)
}

func (p param) read(r *Reading) error {
	if r.N < 1 || r.N == tooLarge {
		return p["n"].errorf("n is out of range; give the size of the board, from 1")
	}
	if r.Queens = p.pairs("init", 0); !r.isOnBoard() {
		return p["init"].errorf("a number is off the board: init counts from 0; give numbers up to %d", r.N-1)
	}
	if r.Blocked = p.pairs("blocks", 1); !r.isOnBoard() {
		return p["blocks"].errorf("a number is off the board: blocks counts from 1; give numbers up to %d", r.N)
	}
	diagonals, err := p.diagonals(r.N)
	if len(diagonals) > 0 {
		all := slices.AppendSeq(diagonals, r.Blocked.All)
		slices.SortFunc(all, func(a, b Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
		r.Blocked = stored(slices.Compact(all))
	}
	return err
}

// diagonals returns the squares of the blocked diagonals.
func (p param) diagonals(n int) (squares []Square, err error) {
	const maxSquares = 1 << 22 // a few bytes must not ask for gigabytes
	pairs := p["diags"].values
	if wanted, isGiven := p["numdiags"]; isGiven {
		count := int(wanted.values[0].n)
		if count > len(pairs)/2 {
			return nil, wanted.errorf("numdiags is %d, and diags has only %d; give them all", count, len(pairs)/2)
		}
		pairs = pairs[:2*count]
	}
	if len(pairs)/2 > maxSquares/n {
		return nil, p["diags"].errorf("these diagonals may have more than the limit of %d squares; give fewer", maxSquares)
	}
	for pair := range slices.Chunk(pairs, 2) {
		// [d, 1] has the squares whose row+col is d, and [d, 0] those whose row-col+n-1 is.
		d, isSum := int(pair[0].n), pair[1].n
		if d > 2*n-2 || isSum > 1 {
			return nil, p["diags"].errorf("[%d, %d] is no diagonal; diags counts from 0 to %d", d, isSum, 2*n-2)
		}
		for row := max(0, d-n+1); row <= min(d, n-1); row++ {
			col := d - row
			if isSum == 0 {
				col = n - 1 - col
			}
			squares = append(squares, Square{row, col})
		}
	}
	return squares, nil
}
