package nqueens

import "github.com/nqueens/nqueens/internal/forms"

// ParseBoard reads a board as people paste it: what [Board.String] writes, a grid
// with any one mark for a queen, FEN, a column list such as "[1 3 0 2]" or "2413",
// pairs such as "(0,1) (1,3) (2,0) (3,2)", or chess squares such as "b4 d3 a2 c1".
// docs/formats.md has every form. It may have a title. A size, a base or an order that
// is stated there, such as "n = 8" or "1-based", is obeyed, or else the text is refused.
//
// It only reads: [Board.Validate] judges, and a judge should check len(b) too. A text that is
// blank, ambiguous, broken or longer than 1 GiB gives an error that names the line and the cause.
func ParseBoard(text string) (Board, error) {
	reading, err := forms.Read(text, forms.Board)
	if err != nil {
		return nil, invalid(err)
	}
	columns, err := reading.Columns()
	return columns, invalid(err)
}

// ParsePuzzle reads what [Puzzle.String] writes, CSPLib's .param files, and the forms of
// [ParseBoard]. In a grid, "x", "X" or "#" is then a blocked square, and so is "*" beside
// another empty symbol. A column list has -1 for an open row, and squares need a line
// such as "n = 8" above them. Such lists could also be of holes, so under words that the reader
// does not know they need a label such as "Queens:". It only reads: [Puzzle.Validate] judges.
func ParsePuzzle(text string) (Puzzle, error) {
	reading, err := forms.Read(text, forms.Puzzle)
	collect := forms.Collect[Square]
	return Puzzle{reading.N, collect(reading.Queens), collect(reading.Blocked)}, invalid(err)
}
