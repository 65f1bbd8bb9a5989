package forms

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Boards yields each board of a text, and ends with an error at the first that it cannot read. A text that is one
// board, with a queen in each row, stays one. Any other is cut into pieces, if some way of cutting it gives boards.
func Boards(text string) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		all, err := prepare(text)
		if err != nil {
			yield(Reading{}, err)
			return
		}
		whole, err := readWhole(all, Board)
		minBoards := 2
		switch {
		case err != nil, whole.announcesAnother():
			minBoards = 1
		case !whole.couldBeSeveral():
			yield(whole, nil)
			return
		case whole.list != nil && boundsOf(whole.list.numbers()).greatest < whole.N-1: // too small for so large a board
			minBoards = 1
		}
		if rest, pieces := cutBesideCount(all); pieces != nil {
			readPieces(rest, pieces, yield)
		} else if pieces := bestCut(all, minBoards); pieces != nil {
			readPieces(all, pieces, yield)
		} else {
			yield(whole, err)
		}
	}
}

// couldBeSeveral reports whether a text that reads as one board shows a sign of being several: it names its queens
// again, or its squares or bare columns have a row or a column twice.
func (r *Reading) couldBeSeveral() bool {
	switch {
	case r.keys != nil:
		return true
	case r.kind == columnList:
		return !r.list.isClosed() && !isPermutation(r.list.numbers())
	}
	_, fault := r.Columns()
	return fault != nil && r.kind != symbolGrid
}

var (
	lastNumberedTitle = regexp.MustCompile(`(?m)^([^\d\n]*\pL[^\d\n]*)(\d+)\D*\z`)
	nextItem          = regexp.MustCompile(`^["'\s]*\]+\s*,\s*\[`)
)

// title returns the words and the number of a title such as "Solution 1" before the board, or no words.
func (r *Reading) title() (words string, number int) {
	if title := lastNumberedTitle.FindStringSubmatch(r.data.before().text()); title != nil {
		words = title[1]
		number, _ = strconv.Atoi(title[2])
	}
	return words, number
}

// announcesAnother reports whether the next numbered title, or another item of an outer list, follows the board.
func (r *Reading) announcesAnother() bool {
	words, number := r.title()
	after := r.data.after().text()
	return words != "" && strings.Contains(after, "\n"+words+strconv.Itoa(number+1)) || nextItem.MatchString(after)
}

// cutBesideCount cuts a text whose first or last line is only the number of its boards. rest lacks that line.
func cutBesideCount(text span) (rest span, pieces iter.Seq[span]) {
	first, belowFirst, _ := strings.Cut(text.whole, "\n")
	lastStart := 1 + strings.LastIndex(strings.TrimRight(text.whole, " \n"), "\n")
	for _, way := range []struct {
		line string
		rest span
	}{{text.whole[lastStart:], newSpan(text.whole[:lastStart], 1)}, {first + "\n", newSpan(belowFirst, 2)}} {
		count, err := strconv.Atoi(strings.TrimSpace(way.line))
		if err != nil || !strings.HasSuffix(way.line, "\n") { // without its end, it could be a list that is cut off
			continue
		}
		if pieces := bestCut(way.rest, 2); pieces != nil {
			for range pieces {
				count--
			}
			if count == 0 {
				return way.rest, pieces
			}
		}
	}
	return text, nil
}

// bestCut returns the pieces of that way to cut a text under which most of the first few are boards, or nil if no way
// gives at least so many.
func bestCut(text span, minBoards int) (best iter.Seq[span]) {
	const sampleSize = 8
	bestShare := 0.0
	for _, cut := range cuts {
		var sample []span
		for piece := range cut(text) {
			if sample = append(sample, piece); len(sample) == sampleSize {
				break
			}
		}
		boards := countBoards(sample)
		if share := float64(boards) / float64(len(sample)); boards >= minBoards && share > bestShare {
			best, bestShare = cut(text), share
		}
		if bestShare == 1 {
			break
		}
	}
	return best
}

// countBoards returns how many of several pieces are boards in one form. A short list does not count, since it could
// be an item of a board.
func countBoards(pieces []span) (most int) {
	if len(pieces) < 2 {
		return 0
	}
	counts := map[kind]int{}
	for r, err := range readings(slices.Values(pieces)) {
		if err == nil && (r.N >= minBareNumbers && r.Queens.Len >= r.N || r.kind == symbolGrid && !r.isTinyGrid()) {
			counts[r.kind]++
			most = max(most, counts[r.kind])
		}
	}
	return most
}
