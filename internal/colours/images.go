package colours

// A placement is the columns of one colour's queens, in five bits for each row. The row
// filled last has the lowest bits, and only a colour with over half of the queens needs high.
type placement struct{ low, high uint64 }

const (
	columnBits = 5
	lowRows    = MaxList / 2
	lowBits    = lowRows * columnBits
)

// then returns p with the columns of more queens, which take some bits.
func (p placement) then(columns uint64, bits uint) placement {
	return placement{(p.low<<(bits%64) | columns) % (1 << lowBits), p.high<<(bits%64) | p.low>>((lowBits-bits)%64)}
}

// A line is a row, counted from the top and from the bottom.
type line struct{ row, flipped uint8 }

// images is a board under each symmetry, as the column of each row. Each has room for
// any byte, which spares the bounds checks, and a little more, to start in another cache set.
type images [everyReflection + 1][256 + MaxList]int

// put writes the queens of up to lowRows rows to every image of a board whose last column is given.
func (b *images) put(rows []line, columns uint64, last uint8) {
	for i := len(rows) - 1; i >= 0; i, columns = i-1, columns>>columnBits {
		row, flipped, col := rows[i].row, rows[i].flipped, uint8(columns%(1<<columnBits))
		mirrored := last - col
		b[identity][row], b[transposition][col] = int(col), int(row)
		b[mirror][row], b[mirror|transposition][mirrored] = int(mirrored), int(row)
		b[flip][flipped], b[flip|transposition][col] = int(col), int(flipped)
		b[mirror|flip][flipped], b[everyReflection][mirrored] = int(mirrored), int(flipped)
	}
}
