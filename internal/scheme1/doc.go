// Package scheme1 counts the shards of scheme 1, by joining half boards. Users have
// stored tallies of that scheme; every other count is package colours'.
//
// Fix the columns that the top half uses, and the bottom half has the rest. Then
// a top and a bottom can clash only on a diagonal that crosses the seam between
// them, so each half is just a word with a bit for each such diagonal:
//
//	. Q . . . .
//	. . . Q . .      tops on columns {1, 3, 5}
//	. . . . . Q
//	----------- seam
//	Q . . . . .
//	. . Q . . .      bottoms on columns {0, 2, 4}
//	. . . . Q .
//
// A task lists the tops and the bottoms for one set of columns, and counts the
// pairs of words that share no bit. No solution is ever built.
//
//	plan.go      divides the count into tasks, using all eight symmetries
//	layout.go    gives each diagonal its bit, and each square its word
//	quadrant.go  lists the placements in a quarter of the board
//	worker.go    multiplies two quadrants into a half
//	join.go      counts the disjoint pairs of two lists
//	leaf.go      does that for the last few hundred words of a list
//
// Time grows up to tenfold with each n. Joining partial boards is known from
// Evgeny Kluev's solver and, before it, deepgreen's.
package scheme1
