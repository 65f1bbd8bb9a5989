// Package colours counts and lists solutions one colour at a time.
//
// Queens on squares of different colours never share a diagonal. So once it is
// fixed which rows and columns each colour has, the two are independent: the count
// is a sum of products, and needs no solution built. Sorting the rows and
// columns by parity shows a board as four quarters, two of each colour:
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
// The colour with more queens, Q here, is the major. Its quarter in the even
// columns has the rows p and the columns c, and its other quarter the rows u and
// the columns v. Those four sets are the arms. The minor colour has the other lines:
//
//	count = Σ over p, c, u, v of  major(p, c, u, v) × minor(p, c, u, v)
//
// A task fixes p and c. For each u in turn, it places the major colour row by row,
// on any odd columns at all, and counts the placements in a table by their v. Then
// it places the minor colour likewise, and each placement looks up its partners.
// One u begins with the same rows as the one before, so most of the major
// colour's search, which is the larger, is done once for many.
//
// Read plan.go (the tasks), symmetry.go (what each solution stands for), worker.go and search.go
// for counting. For listing, read list.go, which pairs the placements where a count multiplies
// them, then tracker.go (where their queens stand) and pair.go (the boards).
//
// Time grows about sixfold with each n. The idea of splitting by colour is from
// Sergii Cherepanov's ColorSplit and from peterallenwebb/pnqueens.
package colours
