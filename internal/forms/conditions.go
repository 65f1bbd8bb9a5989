package forms

import (
	"sync"

	"github.com/nqueens/nqueens/internal/forms/words"
)

const showBlocked = `draw a grid with x for a blocked square, or write {"N":4,"Blocked":[{"Row":2,"Col":2}]}`

// checkNoBlocking refuses a word such as "blocked" or "wall" if no square was read as blocked. For a puzzle it looks
// at every caption. A board cannot have blocked squares, so for a board it looks only at the caption that says what
// the data are (see isLabel).
func (r *Reading) checkNoBlocking() error {
	for i, c := range r.captions.all {
		takeNothingBlocked(c.words)
		isLabel := r.isLabel(i)
		word := c.words.First(words.Blocked)
		if word.Exists() && r.Blocked.Len == 0 && (r.goal == Puzzle || isLabel) {
			return c.errorf("%s speaks of blocked squares, and none would be read; %s", excerpt(word.Text), showBlocked)
		}
	}
	return nil
}

// isLabel reports whether caption i is the one that says what the data stand for, where they do not show it
// themselves. That is the last caption before a grid that has no Q or ♛, or the text before a list on its first line.
func (r *Reading) isLabel(i int) bool {
	all := r.captions.all
	if isLastBefore := !all[i].isAfter && (i+1 == len(all) || all[i+1].isAfter); !isLastBefore {
		return false
	}
	if r.kind == symbolGrid {
		return !r.symbols.queens.contains("q") && !r.symbols.queens.contains("♛") && !r.symbols.queens.contains("♕")
	}
	return r.list != nil && all[i].line == r.list.line
}

// checkNoCaveat refuses a word such as "toroidal" or "truncated".
func (r *Reading) checkNoCaveat() error {
	for _, c := range r.captions.all {
		if word := c.words.First(words.Caveat); word.Exists() {
			const text = "%s could mean that this is not the whole board, or is another game; give just an ordinary board"
			return c.errorf(text, excerpt(word.Text))
		}
	}
	return nil
}

// takeNothingBlocked takes "no walls", "0 blocked", "blocked: none" and `"blocked": []`.
func takeNothingBlocked(ws words.Words) {
	for p := range ws.Phrases(words.Square|words.Link|words.Queen, words.Negation|words.Number, words.Blocked) {
		if p.Get(0).Is(words.Negation) || p.Get(0).Text == "0" && !p.Has(words.Link) {
			p.Take()
		}
	}
	for p := range ws.Phrases(words.Square|words.Link|words.Opener, words.Blocked, words.Null|words.Closer|words.Number) {
		if p.Has(words.Link) && (p.Last().Text == "0" && !isFollowedByNumber(p.After) || !p.Last().Is(words.Number)) {
			p.Take()
		}
	}
}

// checkNoPlace refuses a puzzle's caption that names a place, such as "the corner", "the last column" or "row 3".
// It may well put a queen there, or block it.
func (r *Reading) checkNoPlace() error {
	if r.isFull() {
		return nil
	}
	isFilled := sync.OnceValue(r.filledRows)
	for _, c := range r.captions.all {
		for _, parts := range [][]words.Class{
			{words.Place},
			{words.Position, words.Axis | words.Square | words.Diagonal},
			{words.Axis, words.Amount},
		} {
			for p := range c.words.Phrases(0, parts...) {
				// "Row 3" is harmless if that row already has its queen. The caption may count from 0 or from 1, so
				// both of the rows that it could mean must have one.
				row, isOneRow := p.Last().Value(), p.Get(0).Is(words.Row) && p.Last().Is(words.Amount)
				isSettled := isOneRow && isFilled()[row] && isFilled()[row-1]
				if !isSettled && !p.Has(words.Here) {
					const text = "%s names a place, and words cannot add a condition; " +
						"leave it out, and draw any queen or blocked square in a grid"
					return c.errorf(text, c.quote(p.Get(0), p.Last()))
				}
			}
		}
	}
	return nil
}

// filledRows returns the rows that have a queen, among the first few thousand, which are all that words will name.
func (r *Reading) filledRows() map[int]bool {
	const most = 1 << 12
	filled := map[int]bool{-1: true}
	for queen := range r.Queens.All {
		if queen.Row < most {
			filled[queen.Row] = true
		}
	}
	return filled
}
