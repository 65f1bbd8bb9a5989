package sweep

import (
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/word"
)

// Boards has room for the solutions of a Batch, each as the column of the queen in each row. Boards start MaxSize
// elements apart whatever their size. The offsets between them are then constants, so one register can address
// several boards.
type Boards [MaxBatch * MaxSize]int

// At returns board i, which has n rows.
func (b *Boards) At(i, n int) []int { return b[i*MaxSize:][:n] }

// Write writes the batch's solutions into the first batch.Len boards. It sets only the rows that the sweep filled,
// and leaves the others to the caller. It works on four boards at a time, so it may also overwrite those rows in
// up to three boards past the last.
func (b *Boards) Write(batch Batch) {
	switch {
	case batch.narrow != nil:
		batch.narrow.write(b, batch.first, batch.Len)
	case batch.wide != nil:
		batch.wide.write(b, batch.first, batch.Len)
	}
}

// write recovers the queens of count solutions, from index first of the last level. The last row's queen is that
// row's only free square. The others come from following the links from parent to parent, up to the top row. Each
// link must be loaded before the next can be, so it follows four solutions at once, which lets the CPU overlap the
// loads.
func (s *sweep[L]) write(dst *Boards, first, count int) {
	last, lastRow := &s.levels[s.last], s.rows[s.last].Index
	for i, queen := range last.Free[first:][:count] {
		dst[i*MaxSize+lastRow] = word.First(uint64(queen) | 1<<63) // with bit 63, First needs no test for 0
	}
	for i := 0; i < count; i += 4 {
		s.writeFour((*[4 * MaxSize]int)(dst[i*MaxSize:]), (*[4]L)(last.Link[first+i:]))
	}
}

func (s *sweep[L]) writeFour(dst *[4 * MaxSize]int, from *[4]L) {
	a, b, c, d := from[0], from[1], from[2], from[3]
	for level := s.last - 1; level >= 0; level-- {
		links, row := &s.levels[level].Link, uint(s.rows[level].Index)%MaxSize // % only spares the bounds checks
		up := func(board uint, link L) L {
			parent, column := kernel.Follow(link)
			dst[board*MaxSize+row] = int(column)
			return links[parent]
		}
		a, b, c, d = up(0, a), up(1, b), up(2, c), up(3, d)
	}
}
