package forms

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A row is a piece of the text that has been cut into cells.
type row struct {
	span
	cells     string // one symbol for each; a blank cell is a space
	width     int    // 0 if the piece is no row
	separator string
	label     int  // its number, or the code of its letter
	isFEN     bool // a number in cells stands for so many empty squares
}

// A stretch is some neighbouring cells of a row that have one symbol.
type stretch struct {
	symbol     rune
	start, end int
}

// stretches yields the row from left to right. Most of a grid is empty, so this is quicker than cell by cell.
func (r row) stretches(yield func(stretch) bool) {
	for rest, col := r.cells, 0; rest != ""; {
		symbol, size := utf8.DecodeRuneInString(rest)
		count := 1
		if r.isFEN && isDigitAt(rest, 0) {
			size = len(rest) - len(strings.TrimLeft(rest, digits))
			count, _ = strconv.Atoi(rest[:size])
			symbol, count = '.', min(count, len(r.whole)) // no board is wider than its text is long
		} else if size == 1 {
			for size < len(rest) && rest[size] == rest[0] {
				size++
			}
			count = size
		}
		if !yield(stretch{symbol, col, col + count}) {
			return
		}
		rest, col = rest[size:], col+count
	}
}

const digits = "0123456789"

// measure sets the row's width, unless its cells are words or numbers. A row has at most three unusual symbols, of
// which two may be letters.
func (r *row) measure() {
	unusual, letters, width := make([]rune, 0, 4), 0, 0
	for s := range r.stretches {
		width = s.end
		if strings.ContainsRune(usualSymbols, s.symbol) || slices.Contains(unusual, s.symbol) {
			continue
		}
		if unusual = append(unusual, s.symbol); 'a' <= s.symbol|' ' && s.symbol|' ' <= 'z' {
			letters++
		}
		if len(unusual) > 3 || letters > 2 || strings.ContainsRune("23456789()[]{}\"',;|=\n", s.symbol) {
			return
		}
	}
	r.width = width
}

// isRuling reports whether a line could be a border, such as "+---+". One of dashes alone could also be a row.
func isRuling(line string) bool {
	isStroke := func(c rune) bool { return '─' <= c && c <= '╿' || strings.ContainsRune("-_+=`:", c) }
	isOther := func(c rune) bool { return !isStroke(c) && c != '|' && c != ' ' }
	return !strings.ContainsFunc(line, isOther) && strings.ContainsFunc(line, isStroke) &&
		!strings.Contains(line, "| - |") && !strings.Contains(line, "| _ |")
}

// These match the number or the letter of a row, as in "3 ", "| R3 |" or "Row 3: ".
var (
	leftLabel  = regexp.MustCompile(`^[ \t|]*\**(?:\pL* ?(\d+)|(\pL))\**[:.)]? *[ \t,;|]`)
	rightLabel = regexp.MustCompile(`[ \t,;|] *(?:(\d+)|(\pL)) *$`)
)

const maxLabelBytes, maxLabelDigits = 32, 5

// cutLeftLabel returns a line without the label at its start.
func cutLeftLabel(line string) (rest string, label int) {
	match := leftLabel.FindStringSubmatch(line[:min(len(line), maxLabelBytes)])
	if match == nil {
		return "", 0
	}
	rest = line[len(match[0]):]
	if strings.HasSuffix(match[0], "|") && strings.Count(rest, "|") == 1 {
		rest = "|" + rest // the bar was half of a frame
	}
	return rest, labelValue(match)
}

// cutRightLabel returns a line without the label at its end.
func cutRightLabel(line string) (rest string, label int) {
	match := rightLabel.FindStringSubmatch(line[max(0, len(line)-maxLabelBytes):])
	if match == nil {
		return "", 0
	}
	return strings.TrimSuffix(line, match[0]), labelValue(match)
}

func cutBothLabels(line string) (rest string, label int) {
	rest, label = cutRightLabel(line)
	if rest, left := cutLeftLabel(rest); left == label {
		return rest, label
	}
	return "", 0
}

func labelValue(match []string) int {
	if name := match[2]; name != "" {
		return int(name[0])
	}
	value, _ := strconv.Atoi(match[1])
	return value
}

// separators are from the strongest to the weakest.
var separators = []string{"|", ";", ",", "\t", " "}

// cellsOf returns the symbol of each cell of a row, or "" if some cell is no symbol. The cells are cut at the row's
// strongest separator, or else each character is one.
func cellsOf(text string) (cells, separator string) {
	text = withoutFrame(strings.Trim(text, " \n"))
	strongest := slices.IndexFunc(separators, func(s string) bool { return strings.Contains(text, s) })
	if strongest < 0 && isFloatBit(strings.TrimPrefix(text, "-")) {
		return "", "" // -1.0 is a number, and not four cells
	} else if strongest < 0 {
		return text, ""
	}
	separator = separators[strongest]
	if quote := text[:1]; separator == " " && (quote == `"` || quote == "'") { // as NumPy prints strings: ' ' 'Q' ''
		text, separator = strings.TrimSuffix(text[1:], quote), quote+" "+quote
	}
	var symbols strings.Builder
	for cell, more := "", true; more; { // with strings.SplitSeq, Go 1.24 would allocate for each row
		if cell, text, more = strings.Cut(text, separator); cell == "" && separator == " " {
			continue
		}
		symbol := symbolOf(strings.Trim(cell, " \t\n\"'"), separator == "|")
		if symbol == 0 {
			return "", ""
		}
		symbols.WriteRune(symbol)
	}
	return symbols.String(), separator
}

var boxes = strings.NewReplacer("] [", "|", "][", "|", "[", "|", "]", "|")

// withoutFrame turns the boxes of "[ ][Q]" into bars, and drops bars or tabs that stand only at the ends of a row.
func withoutFrame(text string) string {
	if strings.Contains(text, "][") || strings.Contains(text, "] [") {
		return boxes.Replace(text)
	}
	inside := strings.Trim(text, "| \t")
	if inside == text || strings.ContainsAny(inside, "|\t") {
		return text
	}
	if len(inside) <= 2 || symbolOf(inside, strings.Count(text, "|") > 2) != 0 { // it is one cell among blank ones
		return text
	}
	return inside
}

var (
	floatBit    = regexp.MustCompile(`^[01]([.,]0*|([.,]0*)?[eE][+-]0+)$`)
	wordSymbols = map[string]rune{
		"true": '1', "false": '0', "wahr": '1', "falsch": '0', "vrai": '1', "faux": '0',
		"none": ' ', "null": ' ', "nil": ' ',
	}
)

func isFloatBit(text string) bool { return isDigitAt(text, 0) && floatBit.MatchString(text) }

// symbolOf returns the one symbol that stands for a cell, or 0. A cell in a box may be shaded, as "###" and "#Q#" are.
func symbolOf(cell string, isBoxed bool) rune {
	const shades, longest = `#:.*/\_-=~%░▒▓█`, 64
	symbol, size := utf8.DecodeRuneInString(cell)
	switch {
	case cell == "":
		return ' '
	case len(cell) > longest:
		return 0
	case size == len(cell), isFloatBit(cell), isBoxed && strings.Trim(cell, "-_") == "":
		return symbol
	case isBoxed && strings.ContainsRune(shades, symbol) && strings.HasSuffix(cell, string(symbol)):
		if inside := strings.Trim(cell, string(symbol)); inside != "" {
			return symbolOf(inside, false)
		}
		return '░'
	}
	return wordSymbols[strings.ToLower(cell)]
}
