package refute

import (
	"math"
	"slices"
)

// checkSums reports false if the numbers of the queens' diagonals cannot add up to the totals that a solution
// must have. It also notes in known the diagonals that every solution must use. It needs all the open rows.
//
// The queens take each open row and each open column once, so the sum of row+col over the queens is the same for
// every solution, and is known beforehand. So is the sum of row-col. But row+col numbers a queen's rising
// diagonal, and row-col its falling one, and no two of the k queens share a diagonal. So each sum must lie
// between the sum of the k lowest diagonals that have an open square and the sum of the k highest.
//
// The sum of (row+col)² + (row-col)² is known too, since that is 2·row² + 2·col², and it is bounded in the same
// way.
func (known *Result) checkSums(openRows side, openCols []int) (possible bool) {
	var rows, cols, sumOfSquares, leastSquares, mostSquares int64
	n, queens := openRows.n, len(openRows.lines)
	// Coordinates are measured from the centre and doubled, which keeps them small and whole.
	for i, row := range openRows.lines {
		r, c := int64(2*row.number-n+1), int64(2*openCols[i]-n+1)
		rows, cols, sumOfSquares = rows+r, cols+c, sumOfSquares+2*r*r+2*c*c
	}
	for _, slope := range [...]int{rising, falling} {
		m := matching{side: openRows, slope: slope}
		open := m.newSet()
		for i, row := range m.lines {
			for at, w := range row.open {
				open.AddWindow(m.first(i)+64*at, w)
			}
		}
		var values, squared []int64 // of col+row, or of col-row
		centre := n - max(slope, 0)
		for target := range open.All {
			value := int64(2 * (target - centre))
			values, squared = append(values, value), append(squared, value*value)
		}
		spare := len(values) - queens
		if spare < 0 {
			return false
		}
		total := cols + int64(slope)*rows
		above, below := total-sum(values[:queens]), sum(values[spare:])-total
		if above < 0 || below < 0 {
			return false
		}
		// A diagonal is needed if the total cannot be reached without it.
		for i, value := range values {
			if spare == 0 || i < queens && values[queens]-value > above ||
				i >= spare && value-values[spare-1] > below {
				if number := int(value / 2); slope == rising {
					known.Rising = append(known.Rising, number+centre)
				} else {
					known.Falling = append(known.Falling, -number)
				}
			}
		}
		slices.Sort(squared)
		leastSquares, mostSquares = leastSquares+sum(squared[:queens]), mostSquares+sum(squared[spare:])
	}
	// Each queen adds up to 8n² to the sums of squares. On the very largest boards those sums may have
	// overflowed, and then they prove nothing.
	if 8*float64(n)*float64(n)*float64(queens) > math.MaxInt64 {
		return true
	}
	return leastSquares <= sumOfSquares && sumOfSquares <= mostSquares
}

func sum(values []int64) (total int64) {
	for _, value := range values {
		total += value
	}
	return total
}
