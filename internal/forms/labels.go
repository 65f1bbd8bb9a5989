package forms

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// isBorder reports whether a line is surely a border, such as "+---+". A line of "-" alone could be a row.
func isBorder(text string) bool {
	mayBeDrawn := func(c rune) bool { return strings.ContainsRune("|-_ \t+=:`~—", c) || '─' <= c && c <= '╿' }
	if strings.TrimLeftFunc(text, mayBeDrawn) != "" || strings.TrimLeft(text, pipes+"-_ \t") == "" {
		return false
	}
	isSlipInRow := utf8.RuneCountInString(strings.Trim(text, pipes+" \t")) == 1 && strings.ContainsAny(text, pipes+"\t")
	return !isSlipInRow
}

// labelValue returns the number that a label is, or a letter's place in the alphabet.
func labelValue(label string) (value int, ok bool) {
	if len(label) == 1 && isLetter(rune(label[0])) {
		return int(label[0]|0x20-'a') + 1, true
	}
	number, err := strconv.ParseUint(label, 10, 24)
	return int(number), err == nil
}

// countFiles returns how many columns a line names, as "a b c d", "ABCD" and "0 1 2 3" do, or 0 for any other line.
func countFiles(text string) (count int) {
	labels := strings.FieldsFuncSeq(text, isGap)
	word := strings.TrimFunc(text, isGap)
	isOneWord := !strings.ContainsFunc(head(word), isGap)
	if isOneWord && (len(word) > 2 || !isBareNumber(word)) && !chessSquare.matches(head(word)) {
		labels = strings.SplitSeq(word, "")
	}
	last, prefix := 0, ""
	for label := range labels {
		if count == 0 {
			prefix = label[:max(0, strings.IndexFunc(label, isDigit))] // the C of "C0 C1 C2"
		}
		value, ok := labelValue(strings.TrimPrefix(label, prefix))
		if !ok || count == 0 && value > 1 || count > 0 && value != last+1 {
			return 0
		}
		count, last = count+1, value
	}
	if last <= 1 { // "0 1" is a row
		return 0
	}
	return count
}

// These capture the label of a row, such as "3" or "R3".
var (
	rankOnLeft  = pattern{source: `^[\s"|│┃║]*[A-Za-z]??(\d+|[A-Za-z]\b)"?[:)]? *[,;\t]?`}
	rankOnRight = pattern{source: `[,;\t]? *"?(\d+|\b[A-Za-z])[\s"|│┃║]*$`}
)

// withoutRowWord returns the "3: . Q" of "Row 3: . Q", or else the text as it is.
func withoutRowWord(text string) string {
	start := strings.TrimLeftFunc(text, isGap)
	word := strings.TrimSuffix(head(start), strings.TrimLeftFunc(head(start), isLetter))
	if len(word) > 1 && words.ClassOf(word)&(words.Row|words.Bottom) != 0 {
		return strings.TrimLeft(start[len(word):], " _")
	}
	return text
}

// insides returns each way to take labels and a frame off the rows, the likeliest first.
// The rows are also tried as they are, since cells may look like labels, and empty columns like a frame.
func insides(untouched []row) (ways [][]row) {
	left := withoutRanks(untouched, &rankOnLeft)
	for _, bare := range slices.CompactFunc([][]row{withoutRanks(left, &rankOnRight), left}, haveSameTexts) {
		if !haveSameTexts(bare, untouched) {
			// A pipe may follow each label.
			ways = append(ways, bare, withoutPipes(bare, false), withoutPipes(bare, true))
		}
	}
	// A top line such as "|-|-|" could pass for a row.
	if len(untouched) > 0 && strings.Contains(untouched[0].text, "|-") {
		ways = append(ways, withoutPipes(untouched, true))
	}
	ways = append(ways, withoutMargins(untouched), untouched, withoutPipes(untouched, true))
	return slices.CompactFunc(append(ways, withoutLastSeparators(untouched)), haveSameTexts)
}

// withoutLastSeparators takes the last separator off each row, for a program that prints one after every cell, as in
// ".,Q,.,.,". It does so only if the grid has as many rows as a row has separators. With one row more, the empty
// field after the last separator would be a blank square of the board.
func withoutLastSeparators(rows []row) []row {
	first := slices.IndexFunc(rows, func(r row) bool { return withoutLastSeparator(r.text) != r.text })
	if first < 0 {
		return rows
	}
	separator := string(separatorOf(rows[first].text))
	bare, width, height := slices.Clone(rows), strings.Count(rows[first].text, separator), 0
	for i, r := range rows {
		bare[i].text = withoutLastSeparator(r.text)
		if strings.Count(r.text, separator) >= width {
			height++
		}
	}
	if height != width || width == 1 {
		return rows
	}
	return bare
}

// withoutLastSeparator returns a row without the separator that ends it, unless it has other empty fields too.
func withoutLastSeparator(text string) string {
	cells := strings.TrimRight(text, " ")
	last, size := utf8.DecodeLastRuneInString(cells)
	if !strings.ContainsRune(pipes+",;\t", last) {
		return text
	}
	separator := string(last)
	hasEmptyField := strings.HasPrefix(cells, separator) || strings.Contains(cells, separator+separator)
	hasBlankCell := strings.Contains(separator+cells, separator+" "+separator) || strings.Contains(cells, "  ")
	if hasEmptyField || hasBlankCell && cells != text { // that last space is then a blank cell too
		return text
	}
	return cells[:len(cells)-size]
}

// withoutMargins takes off the empty columns to the left and right of a grid from a spreadsheet. It does so only if
// at least two rows write their empty squares with a symbol, such as "." or 0. Otherwise the empty columns could be
// squares of a larger grid that was cut off.
func withoutMargins(rows []row) []row {
	isEmpty := func(c rune) bool { return roleOf(string(c)) == empty || c == 'F' || c == 'f' } // as in False
	bare, spelledOut := slices.Clone(rows), 0
	for i, r := range rows {
		if strings.ContainsFunc(head(r.text), isEmpty) {
			bare[i].text = strings.Trim(r.text, ",;\t")
			spelledOut++
		}
	}
	if spelledOut < 2 { // one such row is more likely a slip
		return rows
	}
	return bare
}

func haveSameTexts(a, b []row) bool {
	return slices.EqualFunc(a, b, func(r, s row) bool { return r.text == s.text })
}

// withoutRanks takes the row labels off one side, the left or the right as the pattern says. It takes the longest
// series of labels that count up or down by one, such as 1, 2, 3, 4 or d, c, b, a, and marks the other rows with
// lacksRank. If it finds no convincing series, it returns the rows as they are.
func withoutRanks(rows []row, rank *pattern) []row {
	const longestLabel = 40 // with the space around it
	type label struct {
		at, value int
		rest      string
	}
	var stretch, longest []label
	matches := 0
	for i, r := range rows {
		text := r.text
		edge, trim := text[max(0, len(text)-longestLabel):], strings.TrimSuffix
		if rank == &rankOnLeft {
			text = withoutRowWord(text)
			edge, trim = text[:min(len(text), longestLabel)], strings.TrimPrefix
		}
		if !strings.ContainsFunc(edge, func(c rune) bool { return isDigit(c) || isLetter(c) }) {
			continue
		}
		match := rank.compiled().FindStringSubmatch(edge)
		if match == nil {
			continue
		}
		value, _ := labelValue(match[1])
		distance := func(from label) int { return max(value-from.value, from.value-value) }
		for len(stretch) > 0 && (distance(stretch[len(stretch)-1]) != 1 || distance(stretch[0]) != len(stretch)) {
			stretch = stretch[1:]
		}
		stretch, matches = append(stretch, label{i, value, trim(text, match[0])}), matches+1
		if first := stretch[0].value; len(stretch) >= len(longest) && min(first, value) <= 1 && max(first, value) >= 2 {
			longest = stretch
		}
	}
	if len(longest) == 0 || 2*len(longest) < matches {
		return rows
	}
	bare := slices.Clone(rows)
	for i := range bare {
		bare[i].lacksRank = true
	}
	for _, l := range longest {
		bare[l.at].text, bare[l.at].lacksRank = l.rest, rows[l.at].lacksRank
	}
	return bare
}

// withoutPipes takes off a pipe on the left, and perhaps one on the right, unless some row has its pipes elsewhere.
func withoutPipes(rows []row, right bool) []row {
	bare := slices.Clone(rows)
	for i, r := range rows {
		if !strings.ContainsRune(pipes, separatorOf(r.text)) {
			continue
		}
		first, end := strings.IndexAny(r.text, pipes), len(r.text)
		if right {
			end = strings.LastIndexAny(r.text, pipes)
		}
		if first == end || strings.Trim(r.text[:first]+r.text[end:], pipes+" \t") != "" {
			return rows
		}
		_, size := utf8.DecodeRuneInString(r.text[first:])
		bare[i].text = r.text[first+size : end]
	}
	return bare
}
