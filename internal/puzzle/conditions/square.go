package conditions

// A Square is a row and a column. It has no name of its own, so that it is the very type that
// package forms gives and that underlies the top level's Square.
type Square = struct{ Row, Col int }

// Attacks reports whether queens on two squares would share a line. No numbers can make it overflow.
func Attacks(s, t Square) bool {
	rows, cols := uint(max(s.Row, t.Row)-min(s.Row, t.Row)), uint(max(s.Col, t.Col)-min(s.Col, t.Col))
	return rows == 0 || cols == 0 || rows == cols
}

// The directions of a line, and how many there are.
const Row, Column, Rising, Falling, Directions = 0, 1, 2, 3, 4

// LineOf returns the number of a square's line in one direction. On the n×n board it is from 0 to 2n-1.
func LineOf(s Square, direction, n int) int {
	return [Directions]int{s.Row, s.Col, s.Row + s.Col, s.Row - s.Col + n}[direction]
}
