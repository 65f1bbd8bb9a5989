// Package geometry has what is true of any board, however it is searched: its squares, lines and symmetries.
package geometry

// A Square is a row and a column. It is an alias of an unnamed struct type, so that it is identical to the
// underlying type of nqueens.Square.
type Square = struct{ Row, Col int }

// Attacks reports whether queens on two squares would share a row, a column or a diagonal. It is right for any
// coordinates, however large or negative.
func Attacks(s, t Square) bool {
	rows, cols := uint(max(s.Row, t.Row)-min(s.Row, t.Row)), uint(max(s.Col, t.Col)-min(s.Col, t.Col))
	return rows == 0 || cols == 0 || rows == cols
}

// The four directions of a line, and their number. A rising diagonal runs up to the right, so row+col is the
// same all along it. A falling one runs down to the right, so row-col is.
const Row, Column, Rising, Falling, Directions = 0, 1, 2, 3, 4

// LineOf returns the number of a square's line in one direction. On the n×n board it is from 0 to 2n-1.
func LineOf(s Square, direction, n int) int {
	return [Directions]int{s.Row, s.Col, s.Row + s.Col, s.Row - s.Col + n}[direction]
}
