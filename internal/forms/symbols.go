package forms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// The symbols that have a usual meaning.
const (
	queenSymbols   = "Qq1♛♕👑"
	blockedSymbols = "xX#"
	colourSymbols  = "□■⬜⬛░"
	emptySymbols   = " ._-0O·*" + colourSymbols
	usualSymbols   = emptySymbols + queenSymbols + blockedSymbols
)

// A tally says how often a symbol occurs in a grid.
type tally struct {
	symbol       rune
	count, onOdd int64 // in all, and on squares whose row and column add up to an odd number
	firstRow     int
}

func (t tally) isAmong(symbols string) bool { return strings.ContainsRune(symbols, t.symbol) }

// tallies returns the symbols of a grid, the commonest first. It stops once they are too many to make sense.
func tallies(rows []row) (all []tally) {
	for i := 0; i < len(rows) && len(all) <= len(usualSymbols); i++ {
		for s := range rows[i].stretches {
			at := slices.IndexFunc(all, func(t tally) bool { return t.symbol == s.symbol })
			if at < 0 {
				at, all = len(all), append(all, tally{symbol: s.symbol, firstRow: i})
			}
			all[at].count += int64(s.end - s.start)
			all[at].onOdd += int64((i+s.end)/2 - (i+s.start)/2)
		}
	}
	slices.SortStableFunc(all, func(a, b tally) int { return cmp.Compare(b.count, a.count) })
	return all
}

// misfits returns on how many squares two symbols differ from the colours of a chessboard.
func misfits(a, b tally) int64 {
	ifAIsEven := a.onOdd + b.count - b.onOdd
	return min(ifAIsEven, a.count+b.count-ifAIsEven)
}

// isBackground reports whether the symbols could all be empty squares: there is one, or one on each colour.
func isBackground(s []tally) bool { return len(s) < 2 || len(s) == 2 && misfits(s[0], s[1]) == 0 }

// readGrid gives each symbol of a square grid its role. A grid with all its queens may mix the usual empty symbols,
// unless isStrict.
func (r *Reading) readGrid(rows []row, form string, isStrict bool) error {
	r.Form, r.kind, r.N, r.rows, r.roles = form, symbolGrid, len(rows), rows, map[rune]class{}
	r.data = rows[0].at(rows[0].start, rows[r.N-1].end)

	rest := r.give(queen, queenSymbols, tallies(rows)) // the symbols that have no role yet
	if r.Queens.Len == 0 && r.goal == Board {
		rest = r.give(queen, markThatStandsOut(rest, r.N), rest)
	}
	isFull := r.Queens.Len >= r.N
	if r.goal == Puzzle {
		rest = r.give(blocked, blockedSymbols, rest)
		if !isFull && areStarsBlocked(rest, r.N) {
			rest = r.give(blocked, "*", rest)
		}
	}
	err := r.refuseOddBackground(rest, isFull && !isStrict)
	for _, t := range rest {
		r.roles[t.symbol] = empty
	}
	return err
}

// give gives a role to those of the tallies that are among the symbols, and returns the others.
func (r *Reading) give(role class, symbols string, tallies []tally) (rest []tally) {
	squares := &r.Queens
	if role == blocked {
		squares = &r.Blocked
	}
	for _, t := range tallies {
		if !t.isAmong(symbols) {
			rest = append(rest, t)
			continue
		}
		if role == queen && squares.Len == 0 {
			r.Form += " with " + strconv.QuoteRune(t.symbol) + " for a queen"
		}
		r.roles[t.symbol] = role
		*squares = squaresWith(role, r.rows, r.roles, squares.Len+int(t.count))
	}
	return rest
}

func squaresWith(role class, rows []row, roles map[rune]class, count int) Squares {
	return Squares{count, func(yield func(Square) bool) {
		for i, row := range rows {
			for s := range row.stretches {
				if roles[s.symbol] != role {
					continue
				}
				for col := s.start; col < s.end; col++ {
					if !yield(Square{i, col}) {
						return
					}
				}
			}
		}
	}}
}

// markThatStandsOut returns the rarest symbol without which the others are a background, or "".
func markThatStandsOut(all []tally, n int) string {
	for i, t := range slices.Backward(all) {
		isRare := n > 2 && 2*t.count < int64(n)*int64(n) || t.count == int64(n) && t.isAmong("xX")
		isColour := len(all) == 3 && t.isAmong(colourSymbols)
		if isRare && !isColour && isBackground(slices.Delete(slices.Clone(all), i, i+1)) {
			return string(t.symbol)
		}
	}
	return ""
}

// areStarsBlocked reports whether stars are scattered among empty squares, and more than one typing mistake away
// from being empty squares themselves.
func areStarsBlocked(rest []tally, n int) bool {
	at := slices.IndexFunc(rest, func(t tally) bool { return t.symbol == '*' })
	switch {
	case at < 0 || len(rest) == 1:
		return false
	case len(rest) > 2: // the others may be the two colours, unless one of them is a single slip
		return at == 2 || rest[2].count > 1
	}
	star, other := rest[at], rest[1-at]
	return misfits(star, other) > 1 && other.count > min(int64(n), star.count)
}

// refuseOddBackground checks the symbols that are left for the empty squares. An unusual one must make a plain
// background for something else.
func (r *Reading) refuseOddBackground(rest []tally, mayMix bool) error {
	const advice = "write Q for a queen, x for a blocked square and . for an empty one"
	isPlain := isBackground(rest)
	for _, t := range slices.Backward(rest) {
		if !t.isAmong(usualSymbols) && (!isPlain || len(r.roles) == 0 || r.isTinyGrid() || rest[len(rest)-1].count < 2) {
			return r.rows[t.firstRow].errorf("unexpected %q; %s", t.symbol, advice)
		}
	}
	if !isPlain && !mayMix {
		a, b := rest[0], rest[1]
		return r.rows[b.firstRow].errorf("%q and %q both look like empty squares; %s", a.symbol, b.symbol, advice)
	}
	return nil
}
