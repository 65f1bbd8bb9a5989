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
	if word := strings.TrimFunc(text, isGap); !strings.ContainsFunc(head(word), isGap) && (len(word) > 2 || !isBareNumber(word)) && !isChessSquare(word) {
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
			ways = slices.Concat(ways, bare.framedFirst(), []inside{bare, bare.withoutPipes(true, false), bare.withoutPipes(true, true)})
		}
	}
	framed := whole.withoutPipes(true, true)
	ways = slices.Concat(ways, whole.framedFirst(), []inside{whole, framed})
	// Cells that are padded with spaces may each end in a pipe, with none on the left.
	isUnpadded := func(text string) bool { return strings.Contains(text, "||") || strings.HasSuffix(text, "| ") }
	if framed.equal(whole) && !slices.ContainsFunc(whole.texts, isUnpadded) {
		ways = append(ways, whole.withoutPipes(false, true))
	}
	return slices.CompactFunc(ways, inside.equal)
}

func (in inside) equal(other inside) bool { return slices.Equal(in.texts, other.texts) }

// framedFirst returns the texts without their frame, to be tried early, if the top line, such as "|-|-|", could pass for a row.
func (in inside) framedFirst() []inside {
	if len(in.texts) == 0 || !strings.ContainsAny(in.texts[0], "-_") || !strings.ContainsAny(in.texts[0], pipes) {
		return nil
	}
	return []inside{in.withoutPipes(true, true)}
}

// withoutRanks takes off the longest stretch of labels that count up or down on one side.
func (in inside) withoutRanks(left bool) inside {
	const longestLabel = 40 // with the space around it
	type label struct {
		at, value int
		rest      string
	}
	var stretch, longest []label
	matches := 0
	distance := func(a, b int) int { return max(a-b, b-a) }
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
		for len(stretch) > 0 && (distance(value, stretch[len(stretch)-1].value) != 1 || distance(value, stretch[0].value) != len(stretch)) {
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

// withoutPipes takes off a pipe on the left, the right or both, unless some line has pipes but not at those edges.
func (in inside) withoutPipes(left, right bool) inside {
	bare := slices.Clone(in.texts)
	for i, text := range in.texts {
		if !strings.ContainsRune(pipes, separatorOf(text)) {
			continue
		}
		start, end := 0, len(text)
		if left {
			_, size := utf8.DecodeRuneInString(text[strings.IndexAny(text, pipes):])
			start = strings.IndexAny(text, pipes) + size
		}
		if right {
			end = strings.LastIndexAny(text, pipes)
		}
		if start > end || strings.Trim(text[:start]+text[end:], pipes+" \t") != "" {
			return in
		}
		bare[i] = text[start:end]
	}
	return inside{bare, in.lacksRank}
}
