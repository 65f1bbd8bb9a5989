package journal

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/cmd/nqueens/internal/files"
)

// Tallies reads a journal, or any text with a tally on each line. torn reports whether it dropped an end
// that a crash has damaged: a last line that is cut short, or zero bytes.
func Tallies(text string) (tallies []nqueens.Tally, torn bool, err error) {
	tallies, sound, err := parseTallies(text, tallyStart)
	return tallies, sound < len(text), err
}

// tallyStart is how every tally's line begins.
const tallyStart = `{"n":`

// parseTallies reads a tally from each line. It drops a last line that a crash has cut short, provided that
// the line begins like start. sound is the length of the text without what was dropped.
func parseTallies(text, start string) (tallies []nqueens.Tally, sound int, err error) {
	number := 0
	// A power cut may leave zero bytes in place of all that was not yet on the disk.
	for line := range strings.Lines(strings.TrimRight(text, "\x00")) {
		number++
		if isTorn(line, start) {
			break
		}
		sound += len(line)
		line = strings.TrimPrefix(line, "\uFEFF")
		if strings.TrimSpace(line) == "" {
			continue
		}
		var tally nqueens.Tally
		if err := tally.UnmarshalJSON([]byte(line)); err != nil {
			return nil, 0, files.Error{Cause: err, Before: fmt.Sprintf("line %d: ", number)}
		}
		tallies = append(tallies, tally)
	}
	return tallies, sound, nil
}

// isTorn reports whether a line is a tally that was cut short.
func isTorn(line, start string) bool {
	if strings.HasSuffix(line, "\n") || !strings.HasPrefix(line, start) && !strings.HasPrefix(start, line) {
		return false
	}
	head, checksum, _ := strings.Cut(line, `"checksum":"`)
	withoutDigits := strings.Join(strings.FieldsFunc(head, unicode.IsDigit), "")
	return strings.HasPrefix(`{"n":,"index":,"of":,"scheme":,"count":"","checksum":"`, withoutDigits) &&
		strings.Trim(checksum, `0123456789abcdef"`) == ""
}
