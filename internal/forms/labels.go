package forms

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// isBorder reports whether a line is surely a border, such as "+---+". A line of "-" alone could be a row.
func isBorder(text string) bool {
	mayBeDrawn := func(c rune) bool { return strings.ContainsRune("|-_ \t+=:`~—", c) || '─' <= c && c <= '╿' }
	return strings.TrimLeftFunc(text, mayBeDrawn) == "" && strings.TrimLeft(text, pipes+"-_ \t") != ""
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

var (
	rankOnLeft  = pattern{source: `^[\s"|│┃║]*(?:[A-Za-z]|(?i:row|rank)[ _]*)??(\d+|[A-Za-z]\b)"?[:)]? *[,;\t]?`}
	rankOnRight = pattern{source: `[,;\t]? *"?(\d+|\b[A-Za-z])[\s"|│┃║]*$`}
)

// insides returns each way to take labels and a frame off the rows, the likeliest first.
// The rows are also kept whole, since cells may look like labels, and empty columns like a frame.
func insides(whole []row) (ways [][]row) {
	left := withoutRanks(whole, &rankOnLeft)
	for _, bare := range slices.CompactFunc([][]row{withoutRanks(left, &rankOnRight), left}, haveSameTexts) {
		if !haveSameTexts(bare, whole) {
			// A pipe may follow each label.
			ways = append(ways, bare, withoutPipes(bare, false), withoutPipes(bare, true))
		}
	}
	if len(whole) > 0 && strings.Contains(whole[0].text, "|-") { // a top line such as "|-|-|" could pass for a row
		ways = append(ways, withoutPipes(whole, true))
	}
	return slices.CompactFunc(append(ways, withoutMargins(whole), whole, withoutPipes(whole, true)), haveSameTexts)
}

// withoutMargins takes off a spreadsheet's empty columns, if a row spells out its empty squares.
// Otherwise the margin could be part of a larger grid that was cut off.
func withoutMargins(rows []row) []row {
	isEmpty := func(c rune) bool { return roleOf(string(c)) == empty || c == 'F' || c == 'f' } // as in False
	bare := slices.Clone(rows)
	for i, r := range rows {
		if strings.ContainsFunc(head(r.text), isEmpty) {
			bare[i].text = strings.Trim(r.text, ",;\t")
		}
	}
	return bare
}

func haveSameTexts(a, b []row) bool {
	return slices.EqualFunc(a, b, func(r, s row) bool { return r.text == s.text })
}

// withoutRanks takes off the longest stretch of labels that count up or down on one side.
func withoutRanks(rows []row, rank *pattern) []row {
	const longestLabel = 40 // with the space around it
	type label struct {
		at, value int
		rest      string
	}
	var stretch, longest []label
	matches := 0
	for i, r := range rows {
		edge, trim := r.text[max(0, len(r.text)-longestLabel):], strings.TrimSuffix
		if rank == &rankOnLeft {
			edge, trim = r.text[:min(len(r.text), longestLabel)], strings.TrimPrefix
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
		stretch, matches = append(stretch, label{i, value, trim(r.text, match[0])}), matches+1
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
