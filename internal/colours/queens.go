package colours

// Queens holds the column of each row, in a few bits: the even rows in one word and the
// odd ones in the other. A row without a queen has 0, so two colours combine by a bitwise or.
type Queens struct{ even, odd uint64 }

const columnBits, columnMask = 5, 1<<5 - 1

// Images is a board under each Symmetry, as the column of each row.
type Images [EveryReflection + 1][columnMask + 1]int

// Set makes the images those of a solution of n rows.
func (b *Images) Set(n int, q Queens) {
	last := uint(n - 1)
	for row := uint(0); row < uint(n); row++ {
		col := uint(q.even & columnMask)
		q = Queens{q.odd, q.even >> columnBits}
		row, flipped, mirrored := row&columnMask, (last-row)&columnMask, (last-col)&columnMask
		b[Identity][row], b[Transposition][col] = int(col), int(row)
		b[Mirror][row], b[Mirror|Transposition][mirrored] = int(mirrored), int(row)
		b[Flip][flipped], b[Flip|Transposition][col] = int(col), int(flipped)
		b[Mirror|Flip][flipped], b[EveryReflection][mirrored] = int(mirrored), int(flipped)
	}
}

// Board returns one of the images, of n rows.
func (b *Images) Board(s Symmetry, n int) []int { return b[s&EveryReflection][:n:n] }
