package colours

import "math"

// An assignment is the tasks of one shard of a count, or of one part of a listing.
//
// Tasks are dealt in rounds, one to each shard in a round, so that slow tasks spread evenly.
// Tallies that users have stored depend on which shard gets which task, so that must never change.
type assignment struct {
	index, of int
	len       int // how many tasks it has, which is how many rounds reach it
	step      int // how many rounds lie between one task that it runs and the next
}

// deal shares the tasks numbered 0 to tasks-1 among shards 0 to of-1, and returns those of shard index.
func deal(tasks, index, of int) assignment {
	a := assignment{index: index, of: of, len: tasks / of}
	if a.dealt(a.len) < int64(tasks) {
		a.len++ // the last round is cut short, but reaches this shard
	}
	a.step = int(float64(a.len)/math.Phi) + 1
	for gcd(a.step, a.len) != 1 { // with no common divisor, the steps reach every round once
		a.step++
	}
	return a
}

// dealt returns the task that the shard gets in one round. Slow tasks come at regular intervals, so if every round
// began at shard 0, the same shards could get them all. Each round begins at a pseudo-random shard instead.
func (a assignment) dealt(round int) int64 {
	const goldenRatio = 0x9e3779b9 // the fractional part of the golden ratio, times 2³²
	turn := int64(uint32(round)*uint32(round)*goldenRatio) * int64(a.of) >> 32
	return int64(round)*int64(a.of) + (int64(a.index)+turn)%int64(a.of)
}

// task returns the number of the task to run i-th. It does not take the rounds in order, but jumps through them in
// long steps, wrapping round at the end. So the tasks done at any moment are a fair sample of slow and quick ones,
// and the progress that is reported rises steadily.
func (a assignment) task(i int) int {
	round := int64(i+1) * int64(a.step) % int64(a.len)
	return int(a.dealt(int(round)))
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
