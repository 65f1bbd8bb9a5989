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

// withoutFiles takes out the lines that name the columns. It returns the one that names the most, and how many.
func withoutFiles(lines []line) (others []line, files line, named int) {
	others = slices.DeleteFunc(lines, func(l line) bool {
		count := countFiles(l.text)
		if count > named {
			files, named = l, count
		}
		return count > 0
	})
	return others, files, named
}

var (
	rankOnLeft  = pattern{source: `^[\s"|│┃║]*(?:[A-Za-z]|(?i:row|rank)[ _]*)??(\d+|[A-Za-z]\b)"?[:)]? *[,;\t]?`}
	rankOnRight = pattern{source: `[,;\t]? *"?(\d+|\b[A-Za-z])[\s"|│┃║]*$`}
)

// An inside is the texts of some lines without their labels and frame.
type inside struct {
	texts     []string
	lacksRank []bool // the line has no label on a side where others have
}

// insides returns each way to take labels and a frame off the lines, the likeliest first.
// The lines are also kept whole, since cells may look like labels, and empty columns like a frame.
func insides(lines []line) (ways []inside) {
	whole := inside{lacksRank: make([]bool, len(lines))}
	for _, l := range lines {
		whole.texts = append(whole.texts, l.text)
	}
	left := whole.withoutRanks(true)
	for _, bare := range slices.CompactFunc([]inside{left.withoutRanks(false), left}, inside.equal) {
		if !bare.equal(whole) {
			// A pipe may follow each label.
			ways = append(ways, bare, bare.withoutPipes(false), bare.withoutPipes(true))
		}
	}
	if len(lines) > 0 && strings.Contains(lines[0].text, "|-") { // a top line such as "|-|-|" could pass for a row
		ways = append(ways, whole.withoutPipes(true))
	}
	return slices.CompactFunc(append(ways, whole, whole.withoutPipes(true)), inside.equal)
}

func (in inside) equal(other inside) bool { return slices.Equal(in.texts, other.texts) }

// withoutRanks takes off the longest stretch of labels that count up or down on one side.
func (in inside) withoutRanks(left bool) inside {
	const longestLabel = 40 // with the space around it
	type label struct {
		at, value int
		rest      string
	}
	var stretch, longest []label
	matches := 0
	continues := func(value int) bool {
		distance := func(from label) int { return max(value-from.value, from.value-value) }
		return distance(stretch[len(stretch)-1]) == 1 && distance(stretch[0]) == len(stretch)
	}
	for i, text := range in.texts {
		rank, edge, trim := &rankOnRight, text[max(0, len(text)-longestLabel):], strings.TrimSuffix
		if left {
			rank, edge, trim = &rankOnLeft, text[:min(len(text), longestLabel)], strings.TrimPrefix
		}
		match := rank.compiled().FindStringSubmatch(edge)
		if match == nil {
			continue
		}
		matches++
		value, _ := labelValue(match[1])
		for len(stretch) > 0 && !continues(value) {
			stretch = stretch[1:]
		}
		stretch = append(stretch, label{i, value, trim(text, match[0])})
		if first := stretch[0].value; len(stretch) >= len(longest) && min(first, value) <= 1 && max(first, value) >= 2 {
			longest = stretch
		}
	}
	if len(longest) == 0 || 2*len(longest) < matches {
		return in
	}
	bare, lacksRank := slices.Clone(in.texts), slices.Repeat([]bool{true}, len(in.texts))
	for _, l := range longest {
		bare[l.at], lacksRank[l.at] = l.rest, in.lacksRank[l.at]
	}
	return inside{bare, lacksRank}
}

// withoutPipes takes off a pipe on the left, and perhaps one on the right, unless some line has its pipes elsewhere.
func (in inside) withoutPipes(right bool) inside {
	bare := slices.Clone(in.texts)
	for i, text := range in.texts {
		if !strings.ContainsRune(pipes, separatorOf(text)) {
			continue
		}
		first, end := strings.IndexAny(text, pipes), len(text)
		_, size := utf8.DecodeRuneInString(text[first:])
		if right {
			end = strings.LastIndexAny(text, pipes)
		}
		if first == end || strings.Trim(text[:first]+text[end:], pipes+" \t") != "" {
			return in
		}
		bare[i] = text[first+size : end]
	}
	return inside{bare, in.lacksRank}
}
