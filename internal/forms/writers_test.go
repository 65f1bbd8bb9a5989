package forms

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

type puzzle struct {
	n               int
	queens, blocked []Square
}

func (p puzzle) String() string {
	sorted := func(squares []Square) []Square {
		return slices.SortedFunc(slices.Values(squares), func(a, b Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	}
	return fmt.Sprintf("%d Q%v x%v", p.n, sorted(p.queens), sorted(p.blocked))
}

// A sample is a random board or puzzle, to be written with random choices.
type sample struct {
	puzzle
	*rand.Rand
	goal    Goal
	columns []int
}

func newSample(seed uint64) sample {
	s := sample{Rand: rand.New(rand.NewPCG(seed, 0))}
	s.n, s.goal = 4+s.IntN(1+s.IntN(20)), Goal(s.IntN(2))
	s.columns = s.Perm(s.n)
	kept, blocked := s.Float64(), float64(s.IntN(3))*s.Float64()/3
	for row := range s.n {
		if s.goal == Board || row > 0 && s.Float64() < kept {
			s.queens = append(s.queens, Square{row, s.columns[row]})
		} else {
			s.columns[row] = -1
		}
		// Two corners stay empty, so that the background shows and is not chequered with the blocked squares.
		for col := range s.n {
			if s.goal == Puzzle && col != s.columns[row] && (row > 0 || col > 1) && s.Float64() < blocked {
				s.blocked = append(s.blocked, Square{row, col})
			}
		}
	}
	return s
}

func (s sample) want() string {
	if s.goal == Board {
		return fmt.Sprint(s.columns)
	}
	return s.puzzle.String()
}

// oneOf picks one of the choices between the ¦ signs.
func (s sample) oneOf(choices string) string {
	return strings.Split(choices, "¦")[s.IntN(strings.Count(choices, "¦")+1)]
}

func join[T any](list []T, separator string, write func(T) string) string {
	var words []string
	for _, item := range list {
		words = append(words, write(item))
	}
	return strings.Join(words, separator)
}

// cells returns the grid with random symbols. Blank cells and words need a separator.
func (s sample) cells(separated bool) (rows [][]string) {
	queens, blocks, empties := "Q¦q¦1¦♛¦♕¦👑", "x¦X¦#", ".¦_¦-¦*¦0¦·¦⬜¦O¦□¦⬜ ⬛¦□ ■¦. *"
	if separated {
		empties += "¦¦ "
	}
	queen, empty := s.oneOf(queens), s.oneOf(empties)
	if s.goal == Board && s.IntN(3) == 0 && !strings.Contains(empty, "*") {
		queen = s.oneOf("*¦#¦X¦@¦●¦K")
	} else if separated && s.blocked == nil && s.IntN(8) == 0 {
		queen, empty, _ = strings.Cut(s.oneOf("True False¦true false¦1.0 0.0¦1.00e+00 0.00e+00"), " ")
	}
	open := s.n*s.n - len(s.queens) - len(s.blocked)
	if !strings.Contains(empty, "*") && 2*open > s.n*s.n+3 { // or the stars are ambiguous
		blocks += "¦*"
	}
	block, colours := s.oneOf(blocks), append(strings.Fields(empty), empty)
	for row := range s.n {
		rows = append(rows, nil)
		for col := range s.n {
			rows[row] = append(rows[row], colours[(row+col)%2%len(colours)])
		}
	}
	for _, at := range s.queens {
		rows[at.Row][at.Col] = queen
	}
	for _, at := range s.blocked {
		rows[at.Row][at.Col] = block
	}
	return rows
}

func (s sample) table(separator string) string {
	rows, labelled := s.cells(strings.Trim(separator, " ") != ""), separator != "" && s.IntN(4) == 0
	if labelled {
		for row := range rows {
			rows[row] = slices.Insert(rows[row], 0, fmt.Sprint(s.n-row))
		}
		rows = slices.Insert(rows, 0, append([]string{""}, strings.Split("abcdefghijklmnopqrstuvwxyz"[:s.n], "")...))
	}
	return join(rows, "\n", func(row []string) string { return strings.Join(row, separator) })
}

func (s sample) sizeLines() []string {
	return []string{fmt.Sprint(s.n), fmt.Sprint("n = ", s.n), fmt.Sprint(s.n, "×", s.n)}
}

func (s sample) size() string { return s.sizeLines()[s.IntN(3)] + "\n" }

// writers each return the sample in one form, or "" if that cannot show it.
var writers = []func(sample) string{
	func(s sample) string { return s.table(s.oneOf("¦¦ ¦  ¦|¦ | ¦,¦, ¦;¦\t")) },
	func(s sample) string {
		rule := s.oneOf("+---+\n¦-------------------------------\n¦├─┼─┤\n")
		return rule + join(s.cells(true), s.oneOf("¦"+rule), func(row []string) string { return "| " + strings.Join(row, " | ") + " |\n" }) + rule
	},
	func(s sample) string {
		quote := s.oneOf(`"¦'`)
		return s.oneOf("[¦board = [¦[\n") + join(s.cells(false), s.oneOf(",¦, ¦,\n"), func(row []string) string { return quote + strings.Join(row, "") + quote }) + "]"
	},
	func(s sample) string {
		quote, comma := s.oneOf(`"¦'`), s.oneOf(",¦, ¦ ")
		return "[" + join(s.cells(true), comma+"\n", func(row []string) string { return "[" + quote + strings.Join(row, quote+comma+quote) + quote + "]" }) + "]"
	},
	func(s sample) string {
		return join(s.cells(false), "\n", func(row []string) string { return "[" + strings.Join(row, "][") + "]" })
	},
	func(s sample) string {
		rows := slices.Repeat([]string{strings.Repeat(".", s.n)}, s.n)
		for i, at := range slices.Concat(s.queens, s.blocked) {
			rows[at.Row] = rows[at.Row][:at.Col] + "Qx"[min(1, max(0, i+1-len(s.queens))):][:1] + rows[at.Row][at.Col+1:]
		}
		fen := strings.Join(rows, "/")
		for run := s.n; run > 0; run-- {
			fen = strings.ReplaceAll(fen, strings.Repeat(".", run), fmt.Sprint(run))
		}
		return fen + s.oneOf("¦ w - - 0 1")
	},
	func(s sample) string {
		if s.blocked != nil {
			return ""
		}
		base, format := s.IntN(2)*int(1-s.goal), s.oneOf("%.0f¦%.0f¦%.0f.¦%.1f¦%.2e")
		before, after, _ := strings.Cut(s.oneOf("_¦[_]¦(_)¦{_}¦q = [_];¦Qs = [_].¦array([_])¦[1] _¦Solution 1: _¦"+s.size()+"[_]"), "_")
		return before + join(s.columns, s.oneOf(" ¦,¦, ¦\t¦;"), func(col int) string { return fmt.Sprintf(format, float64(col+base)) }) + after
	},
	func(s sample) string {
		if s.blocked != nil || s.queens == nil {
			return ""
		}
		base, style := s.IntN(2), strings.Split(s.oneOf("_%d %d_\n_¦_%d,%d_\n_¦_(%d,%d)_ _¦[_[%d, %d]_, _]¦_queen(%d,%d)_ _¦{_%d: %d_, _}¦[_%d/%d_,_]¦_%d %d_\n_¦_%d,%d_ _¦_%d,%d_;_"), "_")
		if s.goal == Puzzle || s.IntN(2) == 0 {
			style[0] = s.size() + style[0]
		}
		if s.goal == Puzzle {
			style[3] += fmt.Sprint(" from ", base)
		}
		return style[0] + join(s.queens, style[2], func(at Square) string { return fmt.Sprintf(style[1], at.Row+base, at.Col+base) }) + style[3]
	},
	func(s sample) string {
		if s.blocked != nil || s.queens == nil {
			return ""
		}
		return [...]string{"", s.size()}[s.goal] + join(s.queens, s.oneOf(" ¦, ¦\n"), func(at Square) string { return fmt.Sprintf("%c%d", 'a'+at.Col, s.n-at.Row) })
	},
	func(s sample) string {
		if s.goal == Puzzle {
			return ""
		}
		base, separator := s.IntN(2), s.oneOf(" ¦, ¦-¦/¦ -> ")
		text := s.oneOf("¦queens ¦The columns are ¦K = 1, Qs = ") + join(s.columns, separator, func(col int) string { return fmt.Sprint(col + base) })
		if s.n > 7 && s.IntN(2) == 0 {
			fifth := fmt.Sprint(separator, s.columns[4]+base, separator)
			text = strings.Replace(text, fifth, fifth+"\n", 1)
		}
		return text
	},
	func(s sample) string {
		if s.goal == Puzzle {
			return ""
		}
		base, format := s.IntN(2), s.oneOf("row %d, column %d¦Q_%d = %d¦R%d C%d¦Queen %[1]d: row %[1]d, col %[2]d¦col %[2]d, row %[1]d")
		return join(s.queens, "\n", func(at Square) string { return fmt.Sprintf(format, at.Row+base, at.Col+base) })
	},
	func(s sample) string {
		if s.goal == Board {
			return join(s.columns, " ", func(col int) string { return strings.Repeat("0 ", col) + "1" + strings.Repeat(" 0", s.n-1-col) })
		}
		format, base := `{"N":%d,"Queens":[%s],"Blocked":[%s]}_{"Row":%d,"Col":%d}`, s.IntN(2)
		if base == 1 {
			format = "letting n = %d\nletting init = [%s]\nletting blocks = [%s]_[%d, %d]"
		}
		whole, pair, _ := strings.Cut(format, "_")
		list := func(squares []Square, base int) string {
			return join(squares, s.oneOf(", ¦,\n"), func(at Square) string { return fmt.Sprintf(pair, at.Row+base, at.Col+base) })
		}
		return fmt.Sprintf(whole, s.n, list(s.queens, 0), list(s.blocked, base))
	},
}

func (s sample) write() (text string) {
	for text == "" {
		text = writers[max(0, s.IntN(len(writers)+3)-3)](s)
	}
	return text
}

// decorate adds words, and line ends as Windows saves them.
func (s sample) decorate(text, titles, footers string) string {
	text = s.oneOf(titles) + text + s.oneOf(footers)
	return s.oneOf("¦\uFEFF") + strings.ReplaceAll(text, "\n", s.oneOf("\n¦\r\n"))
}

const (
	// A puzzle may need known words.
	knownTitles  = "¦¦\n¦Solution 1:\n¦My board\n\n¦```\n¦# a comment\n¦Puzzle 7\n=====\n"
	knownFooters = "¦\n¦\n\n¦\n```\n¦\nTotal: 92"
	titles       = knownTitles + "¦Found it in 0.2 s\n=====\n"
	footers      = knownFooters + "¦\nFound 4 boards\n¦\nDone"
	// Some of these could be part of a board.
	riskyTitles  = titles + "¦1\n¦4\n¦Q1\n¦#1\n¦10x10\n¦*** 1 ***\n¦----\n¦,,,\n¦25/12/2026\n¦Test\n¦[run 2]\n"
	riskyFooters = footers + "¦\n0¦\n----¦\n92¦\n,,,\n¦\nEND"
)

// A sample must come back equal. Among words that could be part of it, it may be refused, and cut off it must be.
func FuzzAnyForm(f *testing.F) {
	for seed := range uint64(8) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		for i := range uint64(50) {
			s := newSample(50*seed + i)
			text := s.write()
			if s.goal == Board {
				expect(t, Board, s.want(), s.decorate(text, titles, footers))
			} else {
				expect(t, Puzzle, s.want(), s.decorate(text, knownTitles, knownFooters))
			}

			risky := s.decorate(text, riskyTitles, riskyFooters)
			if got := show(risky, s.goal); got != s.want() && !strings.HasPrefix(got, "nqueens: ") {
				t.Errorf("%q\n got %s\nwant %s", risky, got, s.want())
			}

			csv := strings.SplitAfter(s.table(s.oneOf(",¦;¦\t")), "\n")
			cutOff := s.decorate(strings.Join(csv[:1+s.IntN(s.n-1)], ""), titles, "")
			if r, err := Read(cutOff, s.goal); err == nil && r.N < s.n && !isRefusal(show(cutOff, s.goal)) {
				t.Errorf("%q, cut from %d rows, is read as %s", cutOff, s.n, show(cutOff, s.goal))
			}
		}
	})
}
