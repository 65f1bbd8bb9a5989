package forms

import (
	"cmp"
	"slices"
)

// A captionRule refuses a text because of one of its captions. docs/formats.md has a sentence for each rule.
type captionRule func(*Reading, *caption) error

var captionRules = []captionRule{
	refuseOtherSquares, // it takes out the squares that a caption rightly names, so that the others pass over them
	refuseCaveat, refuseReversal, refuseUnreadBlocks, refuseExtraRow, refuseItemBeside, refuseItemLine,
	refuseOtherLegend, refuseRowsOfColumns, refuseUnclearAxes, refusePlace, refuseLargeCount,
}

// listRules has, for each kind of list, the rules by which the list itself may be refused.
var listRules = map[kind][]func(*Reading) error{
	columnList: {
		refuseShortAfterWords, refuseLongDigits, refuseNonColumn, refuseZerosAndOnes, refuseBareOffBoard,
		refuseBareWrapped, refuseBareHeaded,
	},
	pairList:  {requireSize, refuseOffBoard, refuseUnclearPair, refuseUnclearBase},
	chessList: {requireSize, refuseOffBoard},
}

// applyRules obeys the statements of the captions, and refuses the text if anything else could matter. The captions
// come before the data, since a piece that is left over is the likeliest reason for faulty data.
func (r *Reading) applyRules() error {
	err := r.readStatements()
	if err == nil && r.list != nil {
		err = r.readList()
	}
	if err != nil {
		return err
	}
	for c := range r.captions {
		// The nearest faulty caption shows where a pattern has broken.
		if err == nil || c.start < r.data.start {
			err = cmp.Or(r.check(c), err)
		}
	}
	for _, rule := range listRules[r.kind] {
		err = cmp.Or(err, rule(r))
	}
	return cmp.Or(err, refuseOtherStatement(r), requireQueenLabel(r))
}

func (r *Reading) check(c *caption) error {
	for _, rule := range captionRules {
		if len(c.tokens) == 0 { // all of it has been understood
			break
		}
		if err := rule(r, c); err != nil {
			return err
		}
	}
	return nil
}

// refuse returns an error if the caption has one of the phrases.
func (c *caption) refuse(fault string, phrases ...phrase) error {
	for match := range c.matches(phrases...) {
		return match[0].errorf("%v %s", spanOf(match), fault)
	}
	return nil
}

// refuseCaveat refuses words that say that the board is another one, is of another game, or is not all there.
func refuseCaveat(_ *Reading, c *caption) error {
	return c.refuse("says that this is not the whole board as it stands; give the board without it", phrase{caveat})
}

const otherOrder = `could mean another order; give pairs under "row, col" or "col, row", with row 0 at the top`

// refuseReversal refuses words that could turn columns or pairs round.
func refuseReversal(r *Reading, c *caption) error {
	if r.kind != columnList && r.kind != pairList {
		return nil
	}
	phrases := []phrase{{reversal}, {from, right}, {right, upTo}, {colWord, first}}
	if r.kind == pairList {
		phrases = append(phrases, phrase{yWord}, phrase{times, first})
	}
	return c.refuse(otherOrder, phrases...)
}

// refuseRowsOfColumns refuses words that could make a column list give the row of each column. They may speak of
// each row, of one row, or of the rows that are still open.
func refuseRowsOfColumns(r *Reading, c *caption) error {
	if r.kind != columnList || c.says(phrase{each, rowWord}) {
		return nil
	}
	if c.says(phrase{each, colWord}, phrase{entry, rowWord}) || c.precedes(index, colWord) {
		return c.refuse(otherOrder, phrase{axis})
	}
	namesOneRow := c.says(phrase{rowWord, first | amount | letter | numbered}, phrase{first | amount, rowWord})
	if namesOneRow || c.statesTheGame() || c.distance != 0 && (r.hasOpenRows() || c.wasCut) {
		return nil
	}
	return c.refuse(otherOrder, phrase{rowWord})
}

// refuseUnclearAxes refuses words beside squares that name a row or a column, unless they name the row first.
func refuseUnclearAxes(r *Reading, c *caption) error {
	isSquares := r.kind == chessList || r.kind == pairList && r.list.order() == 0
	if !isSquares || c.statesTheGame() || c.precedes(rowWord, colWord) || c.wasCut && !c.has(first) {
		return nil
	}
	return c.refuse(otherOrder, phrase{axis})
}

// refuseUnreadBlocks refuses words for blocked squares if none are read. Below a board, or beside a grid of Q, they
// cannot be about its marks.
func refuseUnreadBlocks(r *Reading, c *caption) error {
	isHarmless := r.goal == Board && (c.distance > 0 || r.roles['Q'] == queen || c.has(negation))
	if r.Blocked.Len > 0 || isHarmless {
		return nil
	}
	return c.refuse("speaks of blocked squares, and none would be read; draw them as x in a grid", phrase{blocked})
}

// refusePlace refuses words that name a place on a board that has open rows, since they may add a condition. A
// numbered row or column counts only below the data, or beside a denial.
func refusePlace(r *Reading, c *caption) error {
	if !r.hasOpenRows() {
		return nil
	}
	phrases := []phrase{{place}, {ordinal, axis | gameRule}}
	if c.distance > 0 || c.has(negation|empty) {
		phrases = append(phrases, phrase{axis, amount})
	}
	return c.refuse("names a place, and words cannot add a condition; draw it in a grid, or leave it out", phrases...)
}

// refuseLargeCount refuses more queens or rows than the board has. Two may be a pair of queens.
func refuseLargeCount(r *Reading, c *caption) error {
	counts := []phrase{{several, queen | axis}, {queen | axis, several, edge | mark}, {queen, placed, several}}
	for match := range c.matches(counts...) {
		count := match[slices.IndexFunc(match, func(t token) bool { return t.is(several) })].value
		if count > max(r.N, 2) {
			return c.errorf("%v counts %d, which is too many for this board; correct one of them", c.span, count)
		}
	}
	return nil
}
