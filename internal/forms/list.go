package forms

import (
	"slices"
	"strings"
)

// A list is a stretch of values that falls into items of equal width, all written alike. An item is a column, a
// chess square or a pair, and may have serial numbers before that: "Queen 1: (0, 3)" has a width of 3.
type list struct {
	span
	values []value
	gaps   []gap
	width  int
	weight int // see weigh

	blockedItems int // how many of the last items are blocked squares: see findBlockedPairs
}

const maxWidth = 4

// findList finds the list that looks most like data. What it means depends on the captions: see readList.
func findList(r *Reading, text span) (found bool, err error) {
	var best list
	all := scan(text)
	for l := range all.candidates {
		if l.weight > best.weight {
			best = l
		}
		if len(best.values) == len(all.values) {
			break // nothing could be longer
		}
	}
	if best.weight == 0 || best.isAmongWords() {
		return false, nil
	}
	r.list, r.data = &best, best.span
	return true, nil
}

// candidates yields, for each width, every longest stretch whose gaps repeat with that period.
func (l list) candidates(yield func(list) bool) {
	all := l.values
	for l.width = 1; l.width <= maxWidth; l.width++ {
		for start := 0; start < len(all); {
			end := start + 1
			for end < len(all) && all[end].gap != noGap && (end-start <= l.width || all[end].gap == all[end-l.width].gap) {
				end++
			}
			stretch := l
			stretch.values = all[start:end]
			if stretch.trim() && !yield(stretch) {
				return
			}
			start = max(start+1, end-l.width)
		}
	}
}

// trim cuts a stretch to whole items, and reports whether those could be a list.
func (l *list) trim() bool {
	for l.items() > 1 && !l.values[l.width].startsLine() && slices.ContainsFunc(l.values[1:l.width], value.startsLine) {
		l.values = l.values[1:] // a line end falls between items, not in one
	}
	if l.width == 1 && len(l.values) == 2 && l.last().startsLine() && l.values[1].n > 99 {
		l.values = l.values[1:] // as in "4\n2413", which starts with the size
	}
	l.values = l.values[:len(l.values)/l.width*l.width]
	if l.width > 1 && l.items() < 2 && !l.isOneNamedPair() || !l.hasSerials(l.width) {
		return false
	}
	// A list has no words in it, but for pairs that are in brackets or speak of queens, rows or columns.
	own := l.punctuation().class
	hasWords := own&(word|letter) != 0
	if l.width > 1 && hasWords && own&(queen|axis|opener) == 0 {
		return false
	}
	isFarApart := len(l.values) == 2 && len(l.punctuation().text) > len(`","`) // two numbers have no pattern to check
	if l.width == 1 && (hasWords || isFarApart || l.isChess() != (l.values[0].letter != 0)) {
		l.values = l.values[:1]
	}
	l.start, l.end = int(l.values[0].start), l.endOf(l.last())
	if l.values[0].letter != 0 {
		l.start = len(strings.TrimSuffix(l.whole[:l.start-1], "Q"))
	}
	l.weight = l.weigh()
	return true
}

// weigh says how much a list looks like data: two for each number, and a little more or less for special ones.
func (l *list) weigh() int {
	count := len(l.values)
	switch {
	case l.isChess() && (count > 1 || l.values[0].letter >= 'a'): // a square stands for two numbers
		return 4*count + 1
	case l.isDigits() && (isPermutation(l.numbers()) || isFlatGrid(l.numbers())):
		return max(2, 2*len(l.text())-1)
	case count == 2 && l.punctuation().class&times != 0: // as in 8x8
		return 0
	case count == 2 && (l.isOneNamedPair() || l.isClosed() || l.punctuation().text == ","): // likelier than 1/92
		return 6
	case count == 2 && l.last().startsLine(): // less likely
		return 3
	}
	return 2 * count
}

func (l *list) items() int  { return len(l.values) / l.width }
func (l *list) last() value { return l.values[len(l.values)-1] }

func (l *list) endOf(v value) int {
	for t := range l.at(int(v.start), len(l.whole)).tokens {
		return t.end
	}
	return len(l.whole)
}

// punctuation returns the gaps of one item, joined.
func (l *list) punctuation() (all gap) {
	for _, v := range l.values[1:min(len(l.values), l.width+1)] {
		all = gap{all.text + l.gaps[v.gap].text, all.class | l.gaps[v.gap].class}
	}
	return all
}

// axisOf returns the class of the last word for a row or a column before value i, on its line and since the value
// before, or 0.
func (l *list) axisOf(i int) (last class) {
	const farthest = 64
	end := int(l.values[i].start)
	start := max(0, end-farthest)
	start += strings.LastIndexAny(l.whole[start:end], "\n"+digits) + 1
	for t := range l.at(start, end).tokens {
		if t.is(axis) {
			last = t.class & axis
		}
	}
	return last
}

// isOneNamedPair reports whether the list is just one pair, such as "row 1, column 2".
func (l *list) isOneNamedPair() bool {
	return len(l.values) == 2 && !l.last().startsLine() && l.axisOf(0)|l.axisOf(1) == axis
}

// hasSerials reports whether, in items of that width, the numbers before the last two count up from item to item.
func (l *list) hasSerials(width int) bool {
	for i := width; i < len(l.values) && width > 2; i++ {
		if i%width < width-2 && l.values[i].n != l.values[i-width].n+1 {
			return false
		}
	}
	return true
}

// spacedWidth returns the width of the items that white space alone sets apart, as in "0 1\n1 3", or 1.
func (l *list) spacedWidth() int {
	for width := 2; width <= maxWidth && width < len(l.values); width++ {
		within, between := glued, newLine
		for i := 1; i < len(l.values); i++ {
			if i%width == 0 {
				between = min(between, l.values[i].before)
			} else {
				within = max(within, l.values[i].before)
			}
		}
		if within < between && len(l.values)%width == 0 && l.hasSerials(width) {
			return width
		}
	}
	return 1
}

// isChess reports whether each item is a chess square, perhaps after a serial number.
func (l *list) isChess() bool {
	return l.last().letter != 0 && (l.width == 1 || l.values[len(l.values)-2].letter == 0)
}

// isDigits reports whether the list is one bare number, such as 2413, whose digits are then the numbers.
func (l *list) isDigits() bool {
	const longest = 64 * 64 // a grid on one line
	return len(l.values) == 1 && len(l.text()) <= longest && strings.Trim(l.text(), digits) == "" && !l.isClosed()
}

// isClosed reports whether the list has one pair of brackets around it, with nothing else in them.
func (l *list) isClosed() bool {
	const padding = " \t\n\"'"
	before, after := strings.TrimRight(l.before().text(), padding), strings.TrimLeft(l.after().text(), padding)
	after = strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(after, "."), ","), padding)
	return l.blockedItems > 0 || l.width == 1 && before != "" && after != "" &&
		slices.Contains([]string{"[]", "()", "{}", "<>"}, before[len(before)-1:]+after[:1])
}

// hasItemToALine reports whether a bare list is one item, or its second item starts a line.
func (l *list) hasItemToALine() bool {
	return !l.isClosed() && (l.items() == 1 || l.values[l.width].startsLine())
}

// minBareNumbers is the fewest numbers that make a list after words with no colon.
const minBareNumbers = 4

// isAmongWords reports whether a list is too short to be told from numbers that belong to the words around it. One
// number must stand alone.
func (l *list) isAmongWords() bool {
	if len(l.values) > 1 || l.isChess() || len(l.text()) > 2 {
		return false
	}
	rest := l.before().text() + strings.TrimSuffix(l.after().trimmed(), "from 0")
	return strings.Trim(rest, "[](){} \n") != "" || !l.isClosed() && strings.TrimSpace(rest) != ""
}

// numbers returns the values, or a value for each digit if those are the numbers.
func (l *list) numbers() []value {
	if !l.isDigits() {
		return l.values
	}
	numbers := make([]value, len(l.text()))
	for i, c := range l.text() {
		numbers[i].n = c - '0'
	}
	return numbers
}

// A bounds has the least and the greatest of some numbers.
type bounds struct {
	least, greatest int
	hasZero         bool
}

func boundsOf(numbers []value) bounds {
	return bounds{least: tooLarge, greatest: -tooLarge}.with(numbers)
}

func (b bounds) with(numbers []value) bounds {
	for _, v := range numbers {
		b = bounds{min(b.least, int(v.n)), max(b.greatest, int(v.n)), b.hasZero || v.n == 0}
	}
	return b
}

// isPermutation reports whether n numbers are 0 to n-1, or 1 to n, in some order.
func isPermutation(numbers []value) bool {
	b := boundsOf(numbers)
	if b.least != 0 && b.least != 1 || b.greatest-b.least != len(numbers)-1 {
		return false
	}
	seen := make([]bool, len(numbers)+1)
	for _, v := range numbers {
		if seen[v.n] {
			return false
		}
		seen[v.n] = true
	}
	return true
}
