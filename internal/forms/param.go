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
)

// readParam reads the .param files of CSPLib's problems 079 and 080: n, and then queens
// from 0 as init, blocked squares from 1 as blocks, or blocked diagonals as diags.
func readParam(text line, goal Goal) (Reading, error) {
	if !slices.ContainsFunc([]string{"blocks", "init", "diags"}, func(name string) bool { return strings.Contains(text.text, name) }) {
		return Reading{}, errOtherForm
	}
	if strings.ContainsAny(text.text, "$%#") {
		text.text = paramComment.compiled().ReplaceAllString(text.text, "")
	}
	body, around := text.span(func(text string) bool { return paramSetting.matches(head(text)) || lineOf(isNumber)(text) })
	found := paramSetting.compiled().FindAllStringSubmatchIndex(body.text, 7)
	if !paramList.matches(body.text) || !slices.ContainsFunc(found, func(at []int) bool { return body.text[at[2]:at[3]] == "n" }) {
		return Reading{}, errOtherForm
	}
	if goal == Board {
		return Reading{}, finalError{body.errorf("unexpected .param file of a puzzle: a board is a grid or a list")}
	}
	settings := map[string]list{}
	for _, at := range slices.Backward(found) {
		name := body.text[at[2]:at[3]]
		if _, repeated := settings[name]; repeated || !slices.Contains([]string{"n", "numdiags", "init", "blocks", "diags"}, name) {
			return Reading{}, finalError{body.from(at[2]).errorf("unexpected %s: a .param file sets n, init, blocks, diags and numdiags, once each", excerpt(name))}
		}
		settings[name], body.text = list{line: body.from(at[1])}, body.text[:at[0]]
	}
	r, err := paramReading(settings)
	r.rows, r.around = []line{body}, append(around, body)
	if err != nil {
		return r, finalError{err}
	}
	return r, nil
}

func paramReading(settings map[string]list) (r Reading, err error) {
	n, ok := bareNumber(settings["n"].text)
	if !ok || n < 1 {
		return r, settings["n"].errorf("n is %s, and must be a whole number from 1", excerpt(settings["n"].text))
	}
	pairs := func(name string, base int) Squares {
		l := settings[name]
		s, fault := l.survey()
		if fault == errOtherForm || fault == nil && (s.secondList != nil || s.count%2 == 1 || s.count > 2 && s.betweenPairs != parted || strings.Count(l.text, "[") != strings.Count(l.text, "]")) {
			fault = l.errorf("%s is not a whole list of pairs", name)
		} else if fault == nil && name != "diags" && (s.least < base || s.greatest >= n+base) {
			fault = l.errorf("a square is off the %d×%d board: %s counts from %d", n, n, name, base)
		}
		err = cmp.Or(err, fault)
		return l.squares(s.count/2, func(i, row, col int) (Square, bool) { return Square{row - base, col - base}, i%2 == 1 })
	}
	r = Reading{Form: "a .param file", N: n, Queens: pairs("init", 0), Blocked: pairs("blocks", 1)}
	diagonals := pairs("diags", 0)
	if l, given := settings["numdiags"]; given && err == nil {
		count, ok := bareNumber(l.text)
		if !ok || count < 0 || count > diagonals.Len {
			return r, l.errorf("numdiags is %s, and diags has %s", excerpt(l.text), counted(diagonals.Len, "pair"))
		}
		diagonals = stored(Collect[Square](diagonals)[:count]) // a file is a family of instances, each a prefix of its diags
	}
	if err != nil || diagonals.Len == 0 {
		return r, err
	}
	const maxSquares = 1 << 22 // a few bytes must not ask for gigabytes
	if diagonals.Len > maxSquares/n {
		return r, settings["diags"].errorf("the diagonals of this %d×%[1]d board may have more than the limit of %d squares", n, maxSquares)
	}
	blocked := Collect[Square](r.Blocked)
	for pair := range diagonals.All {
		// The second number is 1 for row+col, and 0 for row-col+n-1.
		number, isSum := pair.Row, pair.Col
		if number < 0 || number > 2*n-2 || isSum < 0 || isSum > 1 {
			return r, settings["diags"].errorf("[%d, %d] is no diagonal of a %d×%d board", number, isSum, n, n)
		}
		for row := max(0, number-n+1); row <= min(number, n-1); row++ {
			blocked = append(blocked, Square{row, [...]int{row - number + n - 1, number - row}[isSum]})
		}
	}
	slices.SortFunc(blocked, func(a, b Square) int { return slices.Compare([]int{a.Row, a.Col}, []int{b.Row, b.Col}) })
	r.Blocked = stored(slices.Compact(blocked))
	return r, nil
}
