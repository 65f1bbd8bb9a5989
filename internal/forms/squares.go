package forms

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/internal/forms/words"
)

// A namedSquare is a square that a caption names.
type namedSquare struct {
	words     words.Words
	row, col  int // as they are written
	isChess   bool
	caption   caption
	isBlocked bool // its line has a word of blocking, or a negation
}

// on returns the square on the n×n board, if its numbers count from base.
func (s namedSquare) on(n, base int) Square {
	if s.isChess {
		return Square{n - s.row, s.col - 1}
	}
	return Square{s.row - base, s.col - base}
}

// takeNamedSquares takes and returns the squares that the captions name. It passes over numbers too large to be a
// square of this board, or of the board that one more row would make.
func (r *Reading) takeNamedSquares() (named []namedSquare) {
	for _, c := range r.captions.all {
		// Beside a full board that shows where it ends, two numbers among words are more likely something else.
		needsBrackets := r.isClosed && r.isFull() && r.N > 2 && !isBarePair(c.words)
		isBlocked := slices.ContainsFunc(r.captions.all, func(other caption) bool {
			return other.line == c.line && other.words.Has(words.Blocked|words.Negation)
		})
		for i := range c.words {
			s, ok := squareAt(c.words, i, needsBrackets)
			// What looks like a 2×2 grid may be a larger list's title and size, as in "Q1" and "10".
			isInReach := max(s.row, s.col) <= r.N+1 || r.N <= 2
			isSizeOfGrid := len(r.rows) > 1 && s.row == r.N && s.col == r.N && isBarePair(c.words) // "8 8"
			if ok && isInReach && !isSizeOfGrid {
				s.caption, s.isBlocked = c, isBlocked
				named = append(named, s)
				s.words.Take()
			}
		}
	}
	return named
}

func isBarePair(ws words.Words) bool {
	ws = ws.TrimLeft(words.Mark).TrimRight(words.Mark)
	return ws.Count(words.Number) == 2 && len(ws) == 2+ws.Count(words.Separator)
}

// squareAt returns the square whose name starts at word i: "row 2, column 3", "b3", "(2, 3)" or "2, 3".
func squareAt(ws words.Words, i int, needsBrackets bool) (namedSquare, bool) {
	if pair, ok := wordedPair(ws[i:]); ok {
		first, second := pair.First(words.Number).Value(), pair.Last().Value()
		if pair[0].Is(words.Column) {
			first, second = second, first
		}
		return namedSquare{words: pair, row: first, col: second}, true
	}
	if isChessSquare(ws, i) || !needsBrackets && startsChessSquare(ws, i) {
		file, _ := labelValue(ws[i].Text[len(ws[i].Text)-1:])
		return namedSquare{words: ws[i : i+2], row: ws[i+1].Value(), col: file, isChess: true}, true
	}
	if !ws[i].Is(words.Number) {
		return namedSquare{}, false
	}
	rest := ws[i+1:].TrimLeft(words.Mark)
	if !rest.Get(0).Is(words.Number) {
		return namedSquare{}, false
	}
	pair := ws[i : len(ws)-len(rest)+1]
	isBracketed := ws.Get(i-1).Is(words.Opener) && rest.Get(1).Is(words.Closer)
	isJoined := !strings.ContainsAny(textOf(pair), "/%+"+openers+closers) // as a fraction or a sum is not
	square := namedSquare{words: pair, row: ws[i].Value(), col: pair.Last().Value()}
	return square, isJoined && (isBracketed || !needsBrackets)
}

// isChessSquare reports whether word i is the letter of "b3", or the letters of "Qb3".
func isChessSquare(ws words.Words, i int) bool {
	next := ws.Get(i + 2)
	return startsChessSquare(ws, i) && (!next.Is(words.Glued) || next.Is(words.Mark))
}

// startsChessSquare is isChessSquare, but letters may follow.
func startsChessSquare(ws words.Words, i int) bool {
	file, rank := ws.Get(i), ws.Get(i+1)
	hasPiece := len(file.Text) == 2 && words.ClassOf(file.Text[:1])&words.Queen != 0
	startsWord := !file.Is(words.Glued) || ws.Get(i-1).Is(words.Mark) && ws.Get(i-1).Text != "_"
	isRank := rank.Is(words.Number) && rank.Is(words.Glued) && len(rank.Text) <= 2
	return file.Is(words.Letters) && (file.IsLetter() || hasPiece) && isRank && startsWord
}

// wordedPair returns the pair with which some words start, if they start with one:
// "row 1 has it in column 2", "r1c2", "Q_1 = 2" or "q[0] = 1".
func wordedPair(ws words.Words) (pair words.Words, ok bool) {
	label := ws.Get(0)
	if !label.Is(words.Axis | words.Queen) {
		return nil, false
	}
	rest := ws[1:].TrimLeft(words.Mark)
	if !rest.Get(0).Is(words.Number) {
		return nil, false
	}
	between := rest[1:].Until(words.Number)
	end := len(ws) - len(rest) + 1 + len(between)
	if !ws.Get(end).Is(words.Number) {
		return nil, false
	}
	sign := between.TrimLeft(words.Closer | words.Quote)
	isAssignment := len(sign) == 1 && (sign[0].Text == "=" || sign[0].Text == ":")
	secondLabel := between.TrimRight(words.Mark).Last()
	namesBoth := label.Is(words.Axis) && secondLabel.Is(words.Axis) && label.Is(words.Row) != secondLabel.Is(words.Row)
	return ws[:end+1], isAssignment || namesBoth
}
