package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/internal/forms"
)

// A pasted is a board or a puzzle from a file. It is what ParseBoard or ParsePuzzle
// reads, with the name of its form.
type pasted struct {
	forms.Reading
	told bool
}

func readPasted(name string, goal forms.Goal) (*pasted, error) {
	text, err := readText(name)
	if err != nil {
		return nil, err
	}
	in, err := parsePasted(text, goal)
	if err != nil {
		return nil, inFile(name, err)
	}
	in.tellTerminal()
	return in, nil
}

// parsePasted refuses a 0×0 board, which is more likely a slip, unless JSON gives that size.
func parsePasted(text string, goal forms.Goal) (*pasted, error) {
	reading, err := forms.Read(text, goal)
	if err == nil && reading.N == 0 && reading.Form != forms.JSON {
		err = errors.New("empty: there is no board in it")
	}
	return &pasted{Reading: reading}, err
}

func (p *pasted) puzzle() nqueens.Puzzle {
	return nqueens.Puzzle{N: p.N, Queens: forms.Collect[nqueens.Square](p.Queens), Blocked: forms.Collect[nqueens.Square](p.Blocked)}
}

// tell says once what was read, since a misread text may be the cause of a "no".
func (p *pasted) tell() {
	if !p.told {
		fmt.Fprintf(os.Stderr, "nqueens: read %d×%d, %s and %s, from %s\n", p.N, p.N, counted(p.Queens.Len, "queen"), counted(p.Blocked.Len, "blocked square"), p.Form)
	}
	p.told = true
}

func (p *pasted) tellTerminal() {
	if stderrIsTerminal() {
		p.tell()
	}
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}
