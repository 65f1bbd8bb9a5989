package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/internal/forms"
)

// readPasted returns what ParseBoard or ParsePuzzle reads from a file, with the name of its form.
func readPasted(name string, goal forms.Goal) (forms.Reading, error) {
	text, err := readText(name)
	if err != nil {
		return forms.Reading{}, err
	}
	in, err := parsePasted(text, goal)
	if err == nil && stderrIsTerminal() {
		tell(in)
	}
	return in, inFile(name, err)
}

// parsePasted reads a board or a puzzle from text. It refuses a 0×0 puzzle, which most likely comes from
// input that is empty by mistake, unless the text is JSON that gives that size.
func parsePasted(text string, goal forms.Goal) (forms.Reading, error) {
	in, err := forms.Read(text, goal)
	if err == nil && in.N == 0 && in.Form != forms.JSON {
		err = errors.New("empty: there is no board in it")
	}
	return in, err
}

func puzzleOf(in forms.Reading) nqueens.Puzzle {
	collect := forms.Collect[nqueens.Square]
	return nqueens.Puzzle{N: in.N, Queens: collect(in.Queens), Blocked: collect(in.Blocked)}
}

// tell says what was read.
func tell(in forms.Reading) { fmt.Fprintln(os.Stderr, "nqueens: read", in) }

// explainNo says what was read. It is called when the answer is "invalid", "no solution" or 0, since the
// cause may be that the text was misread.
func explainNo(in forms.Reading) {
	if !stderrIsTerminal() { // readPasted has told a terminal already
		tell(in)
	}
}
