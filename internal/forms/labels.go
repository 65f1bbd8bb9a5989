package forms

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// isBorder reports whether a line is drawn with characters that no row has.
func isBorder(text string) bool {
	drawn := false
	for _, c := range text {
		switch {
		case strings.ContainsRune(pipes+"-_ \t", c):
		case strings.ContainsRune("+=:`~—", c), '─' <= c && c <= '╿':
			drawn = true
		default:
			return false
		}
	}
	return drawn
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
	if word := strings.TrimFunc(text, isGap); !strings.ContainsFunc(head(word), isGap) && (len(word) > 2 || !isBareNumber(word)) {
		labels = strings.SplitSeq(word, "")
	}
	last := 0
	for label := range labels {
		value, ok := labelValue(label)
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
	rankOnLeft  = lazy(`^[\s"|│┃║]*(\d+|[A-Za-z]\b)"?[:)]? *[,;\t]?`)
	rankOnRight = lazy(`[,;\t]? *"?(\d+|\b[A-Za-z])[\s"|│┃║]*$`)
)

// insides returns each way to take labels and a frame off the lines, the likeliest first.
func insides(lines []line) (ways [][]string) {
	var whole []string
	for _, l := range lines {
		whole = append(whole, l.text)
	}
	// What looks like labels may be cells that count by chance, and a frame may be empty columns.
	for _, texts := range [][]string{withoutRanks(withoutRanks(whole, true), false), whole} {
		framed := withoutPipes(texts, true, true)
		if len(texts) > 0 && strings.ContainsAny(texts[0], "-_") && strings.ContainsAny(texts[0], pipes) { // a top such as "|-|-|" would pass for a row
			ways = append(ways, framed)
		}
		if !slices.Equal(texts, whole) {
			ways = append(ways, texts, withoutPipes(texts, true, false), framed) // a pipe may follow each label
			continue
		}
		ways = append(ways, texts, framed)
		if slices.Equal(framed, texts) && !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, "||") || strings.HasSuffix(text, "| ") }) {
			ways = append(ways, withoutPipes(texts, false, true)) // or each cell, if they are padded
		}
		break
	}
	return slices.CompactFunc(ways, slices.Equal)
}

// withoutRanks returns texts without the longest run of labels that count up or down on one side.
func withoutRanks(texts []string, left bool) []string {
	const longestLabel = 40 // with the space around it
	type label struct{ at, size, value int }
	var run, longest []label
	matches := 0
	for i, text := range texts {
		pattern, edge := rankOnRight(), text[max(0, len(text)-longestLabel):]
		if left {
			pattern, edge = rankOnLeft(), text[:min(len(text), longestLabel)]
		}
		match := pattern.FindStringSubmatch(edge)
		if match == nil {
			continue
		}
		matches++
		value, _ := labelValue(match[1])
		if len(run) > 0 && distance(value, run[len(run)-1].value) != 1 {
			run = nil
		} else if len(run) > 0 && distance(value, run[0].value) != len(run) {
			run = []label{run[len(run)-1]}
		}
		run = append(run, label{i, len(match[0]), value})
		if first := run[0].value; len(run) >= len(longest) && min(first, value) <= 1 && max(first, value) >= 2 {
			longest = run
		}
	}
	// Labels stand on most lines of their stretch, even between borders and blank lines.
	if 2*len(longest) < matches || len(longest) > 0 && longest[len(longest)-1].at-longest[0].at > 2*(len(longest)-1) {
		return texts
	}
	bare := slices.Clone(texts)
	for _, l := range longest {
		if text := texts[l.at]; left {
			bare[l.at] = text[l.size:]
		} else {
			bare[l.at] = text[:len(text)-l.size]
		}
	}
	return bare
}

func distance(a, b int) int { return max(a-b, b-a) }

// withoutPipes returns texts without a pipe on the left, the right or both, unless one has pipes but not those.
func withoutPipes(texts []string, left, right bool) []string {
	bare := slices.Clone(texts)
	for i, text := range texts {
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
			return texts
		}
		bare[i] = text[start:end]
	}
	return bare
}
