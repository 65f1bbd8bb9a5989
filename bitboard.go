package nqueens

import "github.com/nqueens/nqueens/internal/word"

// A Bitboard is a board that is being filled from the top, one queen to a row.
// It is the core of the iterators, for callers who write a search of their own.
//
// It is a small value. Place returns a new one, so a search has nothing to undo
// and nothing to allocate. The zero Bitboard is the 0×0 board.
//
// It records which squares the queens attack, and not where the queens stand. So two different placements
// may give Bitboards that are equal under ==. For example, used as keys of a map, the 92 solutions of the
// 8×8 board make only 56 distinct keys.
type Bitboard struct {
	// These three bit masks hold all that the next row needs to know about the queens above it. Bit c stands
	// for column c, drawn here with column 0 on the left:
	//
	//	row 0   . . Q . . .
	//	row 1   . . . . Q .
	//	row 2   ? ? ? ? ? ?
	//
	//	columns 1 1 0 1 0 1   hold no queen yet
	//	left    1 0 0 1 0 0   attacked along a diagonal that runs down to the left
	//	right   0 0 0 0 1 1   attacked along a diagonal that runs down to the right
	//	Free    0 1 0 0 0 0
	columns, left, right uint64

	row int
}

// Free returns the safe squares of the next row: bit c is set if no queen
// attacks column c there. It is 0 on a dead end and on a solved board.
func (b Bitboard) Free() uint64 { return b.columns &^ (b.left | b.right) }

// place puts a queen, given as its bit, on a free square. One row further down,
// each diagonal has moved one column to its side.
func (b Bitboard) place(queen uint64) Bitboard {
	return Bitboard{b.columns ^ queen, (b.left | queen) >> 1, (b.right | queen) << 1, b.row + 1}
}

// backtrack is the whole plain algorithm: try each free square of the next row, from
// the left, and do the same below it. It yields board each time that all its rows
// are filled, and returns false as soon as yield does.
//
// It is slow only because the CPU cannot predict its branches. walk.go tells how
// Solve and the iterators make the same search without them.
func (b Bitboard) backtrack(board Board, yield func(Board) bool) bool {
	if b.row == len(board) {
		return yield(board)
	}
	for free := b.Free(); free != 0; free = word.Rest(free) {
		board[b.row] = word.First(free)
		if !b.place(word.Lowest(free)).backtrack(board, yield) {
			return false
		}
	}
	return true
}

// NewBitboard returns the empty n×n board, or [ErrSize] unless n is from 0 to 64.
func NewBitboard(n int) (Bitboard, error) {
	if err := checkSize("NewBitboard", n, 64, adviceForLarge); err != nil {
		return Bitboard{}, err
	}
	return emptyBitboard(n), nil
}

func emptyBitboard(n int) Bitboard { return Bitboard{columns: word.Below[uint64](n)} }

// Place returns the board with a queen in column col of the next row. If that
// square is attacked or off the board, it returns b and false.
func (b Bitboard) Place(col int) (Bitboard, bool) {
	queen := uint64(1) << uint(col) & b.Free()
	if queen == 0 {
		return b, false
	}
	return b.place(queen), true
}

// Size returns n, for the n×n board.
func (b Bitboard) Size() int { return b.row + word.Len(b.columns) }

// Row returns the next row to fill, which is also the number of queens placed.
func (b Bitboard) Row() int { return b.row }

// Solved reports whether every row has its queen.
func (b Bitboard) Solved() bool { return b.columns == 0 }
