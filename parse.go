package nqueens

import "github.com/nqueens/nqueens/internal/forms"

// ParseBoard reads a board from text, in the forms in which people paste one: what [Board.String] writes, a
// grid with any one mark for a queen, FEN (the chess notation, as in "1Q2/3Q/Q3/2Q1"), a list of columns
// such as "[1 3 0 2]" or "2413", pairs such as "(0,1) (1,3) (2,0) (3,2)", or chess squares such as "b4 d3
// a2 c1". docs/formats.md has every form.
//
// The board may have a title. The title may state the size ("n = 8"), the number that rows and columns
// count from ("1-based"), or the order within a pair ("(col, row)"). ParseBoard never ignores such a
// statement: it either follows it or refuses the text.
//
// ParseBoard does not check that the board is a solution. Use [Board.Validate] for that, and if you expect
// a certain size, check the board's length too. A text that is blank, ambiguous, broken or longer than 1
// GiB gives an error that names the line and the cause.
func ParseBoard(text string) (Board, error) {
	reading, err := forms.Read(text, forms.Board)
	if err != nil {
		return nil, invalid(err)
	}
	columns, err := reading.Columns()
	return columns, invalid(err)
}

// ParseBoards reads every board of a text that holds one or more, such as a solver's whole output. The boards are
// all in one of the forms of [ParseBoard], and may differ in size. They may be the items of a list, as in LeetCode's
// answer, or stand one on each line, or be set apart by blank lines, rules or titles.
//
// If any board is broken or cut off, ParseBoards returns no boards, and an error that names the board and its line.
// It does not check that the boards are solutions, or that they differ.
func ParseBoards(text string) ([]Board, error) {
	var boards []Board
	for reading, err := range forms.Boards(text) {
		if err != nil {
			return nil, invalid(err)
		}
		columns, err := reading.Columns()
		if err != nil {
			return nil, invalid(reading.NameIn(err))
		}
		boards = append(boards, columns)
	}
	return boards, nil
}

// ParsePuzzle reads what [Puzzle.String] writes, the .param files of the problem library CSPLib, and the
// forms of [ParseBoard], with these differences:
//
//   - In a grid, "x", "X" or "#" is a blocked square. So is "*", if it is scattered among another symbol
//     that stands for an empty square.
//   - In a list of columns, -1 is a row with no queen yet.
//   - Pairs and chess squares need a line that gives the size, such as "n = 8", above them.
//   - A list might be meant as blocked squares and not as queens. So if there are words above it that
//     ParsePuzzle does not know, the list needs a label such as "Queens:".
//   - JSON may give blocked squares as pairs too: {"n": 6, "queens": [[0, 1]], "blocked": [[1, 4]]}.
//
// ParsePuzzle does not check that the puzzle is valid: use [Puzzle.Validate] for that.
func ParsePuzzle(text string) (Puzzle, error) {
	reading, err := forms.Read(text, forms.Puzzle)
	collect := forms.Collect[Square]
	return Puzzle{reading.N, collect(reading.Queens), collect(reading.Blocked)}, invalid(err)
}
