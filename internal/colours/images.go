package colours

import "iter"

// A rowNumber is a row, counted from the top and from the bottom.
type rowNumber struct{ row, flipped uint8 }

// images is a board under each symmetry, as the column of each row. Each has room for
// any byte, which spares the bounds checks, and a little more, to start in another cache set.
type images [everyReflection + 1][256 + MaxList]int

// put writes the queens of up to lowRows rows to every image of a board whose last column is given.
func (b *images) put(rows []rowNumber, columns uint64, last uint8) {
	for i := len(rows) - 1; i >= 0; i, columns = i-1, columns>>columnBits {
		row, flipped, col := rows[i].row, rows[i].flipped, uint8(columns%(1<<columnBits))
		mirrored := last - col
		b[identity][row], b[transposition][col] = int(col), int(row)
		b[mirror][row], b[mirror|transposition][mirrored] = int(mirrored), int(row)
		b[flip][flipped], b[flip|transposition][col] = int(col), int(flipped)
		b[mirror|flip][flipped], b[everyReflection][mirrored] = int(mirrored), int(flipped)
	}
}

// Lend lends yield the solutions of some tasks. It ends early, and returns false, once yield
// returns false or stop is closed.
func Lend[Board ~[]int](l Listing, tasks iter.Seq[int], stop <-chan struct{}, yield func(Board) bool) bool {
	n := l.plan.n
	to := &lender[Board]{last: uint8(n - 1), yield: yield}
	for reflections := range to.boards {
		for choice := range symmetry(reflections).choices {
			to.boards[reflections] = append(to.boards[reflections], to.images[choice][:n:n])
		}
	}
	return l.list(tasks, stop, to)
}

// A lender is the receiver that writes boards. A colour writes only its own rows to them.
type lender[Board ~[]int] struct {
	images
	boards [everyReflection + 1][]Board // for each set of reflections, the images that its choices make
	last   uint8
	yield  func(Board) bool
}

func (l *lender[Board]) setMajor(rows []rowNumber, queens placement) {
	if high := len(rows) - lowRows; high > 0 {
		l.put(rows[:high], queens.high, l.last)
		rows = rows[high:]
	}
	l.put(rows, queens.low, l.last)
}

func (l *lender[Board]) pair(rows []rowNumber, columns uint64, reflections symmetry) bool {
	l.put(rows, columns, l.last)
	for _, board := range l.boards[reflections] {
		if !l.yield(board) {
			return false
		}
	}
	return true
}
