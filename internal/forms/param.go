package forms

import (
	"cmp"
	"slices"
	"strings"
)

var (
	paramList    = pattern{source: `\b(blocks|init|diags)\s*(=|be)\s*\[`}
	paramSetting = pattern{source: `(?m)(?:^|;)[ \t]*(?:letting\s+)?(\pL\w*)\s*(?:=|be\b)`}
	paramComment = pattern{source: `[$%#].*`}
	paramLists   = []string{"blocks", "init", "diags"}
	paramNames   = append([]string{"n", "numdiags"}, paramLists...)
)

// A param is the value of each setting of a .param file.
type param map[string]passage

// readParam reads the .param files of problems 079 and 080 of CSPLib, a library of constraint problems. A file sets
// the size n, and then lists of pairs: init has queens, counted from 0; blocks has blocked squares, counted from 1;
// and diags has blocked diagonals.
func readParam(text passage, goal Goal) (Reading, error) {
	if !slices.ContainsFunc(paramLists, func(name string) bool { return strings.Contains(text.text, name) }) {
		return Reading{}, errOtherForm
	}
	if strings.ContainsAny(text.text, "$%#") {
		text.text = paramComment.compiled().ReplaceAllString(text.text, "")
	}
	above, body, below := text.span(func(text string) bool {
		continuesList := !strings.ContainsFunc(text, isLetter) && strings.ContainsAny(text, "[],")
		return continuesList || strings.HasPrefix(text, "letting") || paramSetting.matches(head(text))
	})
	found := paramSetting.compiled().FindAllStringSubmatchIndex(body.text, len(paramNames)+2)
	nameAt := func(at []int) string { return text.text[len(above.text):][at[2]:at[3]] }
	if !paramList.matches(body.text) || !slices.ContainsFunc(found, func(at []int) bool { return nameAt(at) == "n" }) {
		return Reading{}, errOtherForm
	}
	if goal == Board {
		return Reading{}, finalError{body.errorf("unexpected .param file of a puzzle: a board is a grid or a list")}
	}
	p := param{}
	for _, at := range slices.Backward(found) {
		name := nameAt(at)
		if _, repeated := p[name]; repeated || !slices.Contains(paramNames, name) {
			const text = "unexpected %s: a .param file sets n, init, blocks, diags and numdiags, once each"
			return Reading{}, finalError{body.from(at[2]).errorf(text, excerpt(name))}
		}
		p[name], body.text = body.from(at[1]), body.text[:at[0]] // body keeps what no setting has taken
	}
	r, err := p.reading()
	if err != nil {
		return r, finalError{err}
	}
	r.kind, r.rows, r.captions = puzzleFile, []passage{body}, readCaptions([]passage{above, body}, []passage{below})
	return r, nil
}

func (p param) reading() (Reading, error) {
	n, ok := integer(strings.Trim(p["n"].text, " \t\r\n;,"))
	if !ok || n < 1 {
		return Reading{}, p["n"].errorf("n is %s, and must be a whole number from 1", excerpt(p["n"].text))
	}
	queens, queensErr := p.pairs("init", 0, n)
	blocked, blockedErr := p.pairs("blocks", 1, n)
	diagonals, err := p.diagonals(n)
	if len(diagonals) > 0 {
		all := append(diagonals, Collect[Square](blocked)...)
		slices.SortFunc(all, func(a, b Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
		blocked = stored(slices.Compact(all))
	}
	return Reading{Form: "a .param file", N: n, Queens: queens, Blocked: blocked}, cmp.Or(queensErr, blockedErr, err)
}

// pairs returns the pairs of the named setting. Each of their numbers must be from base to base+count-1.
func (p param) pairs(name string, base, count int) (Squares, error) {
	l, isGiven := p[name]
	s, err := l.survey()
	isRegular := s.notPairs.at == 0 && s.count%2 == 0 && (s.count <= 2 || strings.Contains(s.between.marks, "["))
	isBalanced := l.checkBrackets() == nil && strings.Count(l.text, "(") == strings.Count(l.text, ")")
	isList := strings.Contains(l.text, "[") && isBalanced && strings.Trim(l.text, "0123456789-[](),; \t\r\n") == ""
	switch {
	case err != nil:
	case isGiven && (!isRegular || !isList):
		err = l.errorf("%s is not a whole list of pairs", name)
	case s.count > 0 && (s.least < base || s.greatest-base >= count):
		err = l.errorf("a number is off the board: %s counts from %d to %d", name, base, base+count-1)
	}
	return l.pairSquares(s, base, rowFirst), err
}

// diagonals returns the squares of the blocked diagonals.
func (p param) diagonals(n int) (squares []Square, err error) {
	const maxSquares = 1 << 22 // a few bytes must not ask for gigabytes
	pairs, err := p.pairs("diags", 0, max(2, 2*min(n, maxBytes)-1))
	if err != nil {
		return nil, err
	}
	count := pairs.Len
	if l, given := p["numdiags"]; given { // only the first numdiags of the diagonals are blocked
		var ok bool
		if count, ok = bareNumber(l.text); !ok || count < 0 || count > pairs.Len {
			return nil, l.errorf("numdiags is %s, and diags has %s", excerpt(l.text), counted(pairs.Len, "pair"))
		}
	}
	if count > maxSquares/n {
		return nil, p["diags"].errorf("these diagonals may have more than the limit of %d squares", maxSquares)
	}
	for _, pair := range Collect[Square](pairs)[:count] {
		// The first number says which diagonal, and the second its direction. If the second is 1, the diagonal has
		// the squares whose row+col is the first number, and if it is 0, those whose row-col+n-1 is.
		number, isSum := pair.Row, pair.Col
		if number > 2*n-2 || isSum > 1 {
			return nil, p["diags"].errorf("[%d, %d] is no diagonal of a %d×%[3]d board", number, isSum, n)
		}
		for row := max(0, number-n+1); row <= min(number, n-1); row++ {
			col := number - row
			if isSum == 0 {
				col = n - 1 - col
			}
			squares = append(squares, Square{row, col})
		}
	}
	return squares, nil
}
