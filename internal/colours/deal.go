package colours

import "math"

// A hand is the tasks of one shard of a count, or of one part of a listing.
//
// Tasks are dealt like cards, one to each hand in a round, so that slow tasks spread evenly.
// Tallies that users have stored depend on who gets which.
type hand struct {
	index, of int
	len       int // how many rounds reach this hand
	step      int // the rounds from each of its tasks to the next
}

// deal shares some tasks among hands 0 to of-1, and returns hand index.
func deal(tasks, index, of int) hand {
	h := hand{index: index, of: of, len: tasks / of}
	if h.dealt(h.len) < int64(tasks) {
		h.len++ // the last round is cut short, but reaches this hand
	}
	h.step = int(float64(h.len)/math.Phi) + 1
	for gcd(h.step, h.len) != 1 { // with no common divisor, the steps reach every round once
		h.step++
	}
	return h
}

// dealt returns the hand's task in one round. Slow tasks come at regular intervals, so each
// round begins at a pseudo-random hand.
func (h hand) dealt(round int) int64 {
	const goldenRatio = 0x9e3779b9 // its fraction, in 32 bits
	turn := int64(uint32(round)*uint32(round)*goldenRatio) * int64(h.of) >> 32
	return int64(round)*int64(h.of) + (int64(h.index)+turn)%int64(h.of)
}

// task returns the hand's i-th task. It goes through the rounds in long steps, so that the tasks done so far are
// a fair sample of the costs, and progress is steady.
func (h hand) task(i int) int { return int(h.dealt(int(int64(i+1) * int64(h.step) % int64(h.len)))) }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
