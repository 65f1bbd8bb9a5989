package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/internal/forms"
)

func check(ctx context.Context, req request) error {
	text, err := readText(req.args[0])
	if err != nil {
		return err
	}
	out, total := bufio.NewWriter(os.Stdout), summary{solutions: map[string]struct{}{}}
	var firstInvalid forms.Reading
	for in, err := range forms.Boards(text) {
		if err != nil {
			return cmp.Or(out.Flush(), inFile(req.args[0], err))
		}
		if total.boards == 0 && stderrIsTerminal() {
			tell(in)
		}
		board, fault := judge(in)
		if total.add(board, in.N, fault == nil); fault == nil {
			continue
		}
		if total.invalid == 1 {
			firstInvalid = in
		}
		if in.Number > 0 {
			fmt.Fprintf(out, "board %d, line %d: ", in.Number, in.Line())
		}
		fmt.Fprintln(out, "invalid:", describe(fault))
	}
	if total.boards > 1 {
		verdict, err := total.verdict(ctx)
		if err != nil {
			return err
		}
		fmt.Fprintln(out, verdict)
	} else if total.invalid == 0 {
		fmt.Fprintln(out, "valid")
	}
	if err := out.Flush(); err != nil || total.invalid == 0 {
		return err
	}
	explainNo(firstInvalid)
	return errInvalid
}

// judge returns the board that was read, or why it is no solution.
func judge(in forms.Reading) (nqueens.Board, error) {
	columns, fault := in.Columns()
	if fault == nil {
		return columns, nqueens.Board(columns).Validate()
	}
	var conflict *nqueens.ConflictError
	if errors.As(puzzleOf(in).Validate(), &conflict) {
		return nil, conflict // naming two queens that attack says more than "this row has two queens"
	}
	return nil, fault
}

// A summary sums up the boards of a whole answer.
type summary struct {
	boards, invalid int
	solutions       map[string]struct{} // the valid boards, packed
	n               int                 // of the first board
	sizesDiffer     bool
}

func (s *summary) add(board nqueens.Board, n int, isValid bool) {
	if s.boards++; s.boards == 1 {
		s.n = n
	}
	s.sizesDiffer = s.sizesDiffer || n != s.n
	if !isValid {
		s.invalid++
		return
	}
	packed := make([]byte, 0, nqueens.MaxAll)
	for _, col := range board {
		packed = binary.AppendUvarint(packed, uint64(col))
	}
	s.solutions[string(packed)] = struct{}{}
}

// maxCounted is the largest board whose solutions take only a moment to count.
const maxCounted = 17

// verdict returns the last line of the output, such as "valid: 92 boards, which are all the solutions of 8×8".
func (s *summary) verdict(ctx context.Context) (string, error) {
	line := fmt.Sprintf("valid: %d boards", s.boards)
	var faults []string
	if s.invalid > 0 {
		line, faults = "in"+line, append(faults, soMany(s.invalid, "is invalid", "are invalid"))
	}
	if repeats := s.boards - s.invalid - len(s.solutions); repeats > 0 {
		faults = append(faults, soMany(repeats, "is a repeat", "are repeats"))
	}
	if faults != nil {
		line += ", of which " + strings.Join(faults, " and ")
	}
	switch {
	case s.sizesDiffer:
		return line + "; they differ in size", nil
	case s.n > maxCounted:
		return fmt.Sprintf("%s; they are %d×%[2]d", line, s.n), nil
	}
	all, err := nqueens.Count(ctx, s.n)
	if faults == nil && uint64(s.boards) == all {
		return fmt.Sprintf("%s, which are all the solutions of %d×%[2]d", line, s.n), err
	}
	return fmt.Sprintf("%s; %d of the %d solutions of %d×%[4]d", line, len(s.solutions), all, s.n), err
}

func soMany(count int, ifOne, ifSeveral string) string {
	if count == 1 {
		return "1 " + ifOne
	}
	return fmt.Sprint(count, " ", ifSeveral)
}
