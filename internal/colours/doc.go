// Package colours counts and lists solutions one colour at a time.
//
// The squares are coloured as on a chessboard, and queens on squares of different colours never share a diagonal.
// So once it is fixed which rows and columns each colour has, the queens of one colour cannot attack those of the
// other. The number of solutions is then the number of ways to place one colour times the number of ways to place
// the other, and no whole solution need be built. Putting the even rows and columns before the odd ones shows a
// board as four quarters, two of each colour:
//
//	    0 1 2 3 4 5           0 2 4   1 3 5
//	0   . Q . . . .       0   . . .   Q . .    u = {0, 2}
//	1   . . . q . .       2   . . .   . . Q
//	2   . . . . . Q   →   4   . q .   . . .
//	3   Q . . . . .
//	4   . . q . . .       1   . . .   . q .
//	5   . . . . Q .       3   Q . .   . . .    p = {3, 5}
//	                      5   . . Q   . . .
//	                       c = {0, 4}  v = {1, 5}
//
// The colour with more queens, Q here, is the major colour, and the other is the minor. The major queens in even
// columns stand in the set of rows p and the set of columns c. Those in odd columns stand in the rows u and the
// columns v. These four sets are called the arms. The minor colour has all the other rows and columns. If major
// and minor count the placements of each colour, that is, the ways to place all of its queens, then:
//
//	count = Σ over p, c, u, v of  major(p, c, u, v) × minor(p, c, u, v)
//
// The work is divided into tasks. A task fixes p and c. For each u in turn, it places the major colour row by row,
// without fixing v, and counts the placements in a table that has a cell for each v. Then it places the minor
// colour likewise. Each minor placement looks up how many major placements use just the odd columns that it leaves
// free: those are its partners. Consecutive choices of u begin with the same rows, so most of the major colour's
// search, which is the larger of the two, is done once and reused for many u.
//
// To follow a count, read plan.go (the tasks), share.go (how one solution stands for its rotations and
// reflections), worker.go and search.go. For listing, read list.go, which pairs the placements where a count
// multiplies their numbers, then tracker.go (where their queens stand) and pair.go (the boards).
//
// The time grows with the number of choices of p, c and u, and with the number of positions that each colour's
// search goes through for each choice. Both grow at least exponentially with n. The saving is that each search
// places only about half of the queens, and a count pays for the sum of the two searches, not for their product.
//
// The idea of splitting by colour is from Sergii Cherepanov's ColorSplit and from peterallenwebb/pnqueens.
package colours
