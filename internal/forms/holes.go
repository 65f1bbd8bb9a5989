package forms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// checkLabel is for a puzzle whose data do not show that they are queens. Pairs such as "(0,1) (2,2)" could just as
// well list holes, that is, blocked squares, under a word such as "Lakes:" that the vocabulary lacks.
//
// So it reads the captions upwards from the data, and refuses any unknown word until it comes to a label that says
// that the data are queens, such as "Queens:". Titles above that label may have unknown words, unless they speak of
// the data (see checkOtherSentences).
func (r *Reading) checkLabel() error {
	if !r.couldBeHoles() {
		return nil
	}
	isLabelled := r.hasQueenLegend || r.takeOpenRowLegend()
	for _, c := range slices.Backward(r.captions.all) {
		if !isLabelled && !c.isAfter {
			var label words.Words
			label, isLabelled = r.labelIn(c.words)
			if err := checkKnown(c, label); err != nil {
				return err
			}
		}
	}
	return cmp.Or(r.checkOtherSentences(isLabelled), r.checkNotStruckOut(), r.checkWordsAmongData())
}

// checkOtherSentences refuses an unknown word in a sentence that speaks of the data, or that follows pairs or chess
// squares on their last line. If no label says that the data are queens, it also checks every sentence after the
// data, except those that mention queens or the task, such as "complete".
func (r *Reading) checkOtherSentences(isLabelled bool) error {
	for _, c := range r.captions.all {
		goesOn := c.isAfter && r.isSquares() && c.line == r.list.below.line
		for sentence := range c.words.Sentences {
			couldBeLabel := !isLabelled && c.isAfter && !sentence.Has(words.Queen|words.Task)
			if goesOn || couldBeLabel || speaksOfData(sentence) {
				if err := checkKnown(c, sentence); err != nil {
					return err
				}
			}
			goesOn = false
		}
	}
	return nil
}

func (r *Reading) couldBeHoles() bool {
	if r.goal != Puzzle || r.kind == puzzleFile {
		return false
	}
	marksQueensPlainly := r.kind == symbolGrid && !r.symbols.queens.contains("1") && !r.symbols.queens.contains("true")
	return r.isSquares() || !r.isFull() && !marksQueensPlainly
}

// takeOpenRowLegend takes a sentence such as "-1 means no queen yet", and reports whether there is one.
func (r *Reading) takeOpenRowLegend() (found bool) {
	isOpenRow := func(w words.Word) bool { return w.Text == "-1" || w.Is(words.Null) }
	for _, c := range r.captions.all {
		for sentence := range c.words.Sentences {
			if at := slices.IndexFunc(sentence, isOpenRow); r.kind == columnList && at >= 0 {
				found = found || sentence.Has(words.Queen|words.Placed|words.Empty)
				clauseOf(sentence[at:]).Take()
			}
		}
	}
	return found
}

// labelIn returns the words of a caption that must be known, and whether they say that the data are queens.
func (r *Reading) labelIn(ws words.Words) (label words.Words, isLabel bool) {
	says := words.Queen | words.Placed
	if !r.isSquares() {
		says |= words.Task
	}
	upToWord := ws.TrimRightUntil(says)
	if len(upToWord) == 0 {
		return ws, false
	}
	if heading := ws[:1]; ws.Get(1).Text == ":" && heading.Unknown().Exists() { // "lava: queen(1,2)"
		return heading, true
	}
	if r.isSquares() { // from the start of its clause
		return ws[len(upToWord.TrimRightUntil(words.Separator|words.Stop|words.Sign)):], true
	}
	// People seldom give blocked squares as a column list or a grid of 1. So its label may have any words, except
	// from a "with" or the end of the sentence on, as in "a board with lakes".
	rest := ws[len(upToWord):]
	return rest[len(rest.Until(words.With|words.Stop)):], true
}

// speaksOfData finds "no queen may use a square", "these are to stay empty" and a heading such as "Lakes:".
func speaksOfData(sentence words.Words) bool {
	isHeading := sentence.Last().Text == ":"
	if sentence.Has(words.Negation) {
		const ofSquares = words.Queen | words.Square | words.Axis | words.Pointer | words.Put
		return isHeading || len(sentence) == 1 || sentence.Has(ofSquares)
	}
	return isHeading && len(sentence) == 2 || sentence.Has(words.Pointer) && sentence.Has(words.Square|words.Empty)
}

func checkKnown(c caption, ws words.Words) error {
	// A word with a number, such as "Tutorial 4", is a heading.
	isHeading := len(c.words.TrimLeft(words.Mark).TrimRight(words.Mark)) == 2 && c.words.Has(words.Number)
	if word := ws.Unknown(); word.Exists() && !isHeading {
		return c.errorf(mayNotBeQueens, excerpt(word.Text))
	}
	return nil
}

const mayNotBeQueens = "this would be read as queens, and %s could mean otherwise; " +
	`if they are queens, label them just "Queens:", and if not, draw a grid with x`

// checkWordsAmongData looks at the words of a puzzle's pairs, such as hole(1,4), and at a table's remarks.
func (r *Reading) checkWordsAmongData() error {
	if r.kind != pairList {
		return nil
	}
	for _, text := range []passage{r.list.passage, r.list.remarks} {
		for word, at := range text.letters {
			isName := len(word) == 1 && text == r.list.remarks && !strings.EqualFold(word, "x") // a table's A, B and C
			if words.ClassOf(word)&words.Known == 0 && !isName {
				return text.from(at).errorf(mayNotBeQueens, excerpt(word))
			}
		}
	}
	return nil
}

func (r *Reading) checkNotStruckOut() error {
	if r.list == nil {
		return nil
	}
	for l := range r.list.withLead.lines {
		if isStruckOut(l.text) {
			return l.errorf("%s is struck out, but would be read as a queen; delete it", excerpt(l.text))
		}
	}
	return nil
}

// isStruckOut reports whether a line is a comment, or has the minus with which a logic program says "not".
func isStruckOut(text string) bool {
	text = strings.TrimLeft(text, " \t")
	isNegated := len(text) > 1 && text[0] == '-' && isLetter(rune(text[1]))
	return strings.IndexAny(text, "#%~") == 0 || strings.HasPrefix(text, "//") || isNegated
}
