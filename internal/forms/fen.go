package forms

import "strings"

// findFEN finds the first word that is a position in the notation of chess, such as 1Q2/3Q/Q3/2Q1.
func findFEN(r *Reading, text span) (found bool, err error) {
	if !strings.Contains(text.text(), "/") {
		return false, nil
	}
	for field := range text.split(" \t\n\"'`,") {
		n := 1 + strings.Count(field.text(), "/")
		if n < 2 || field.text() == "2/2" { // that is a score
			continue
		}
		var rows []row
		for rank := range field.split("/") {
			next := row{span: rank, cells: rank.text(), isFEN: true}
			if next.measure(); next.width == n {
				rows = append(rows, next)
				continue
			}
			if next.width > 0 && (n > 3 || field.text() == text.trimmed()) && strings.ContainsAny(field.text(), "Qq") {
				return true, rank.errorf("ragged rows: %v has %s, and there are %d rows; give each row as many",
					rank, counted(next.width, "square"), n)
			}
			break
		}
		if len(rows) == n {
			return true, r.readGrid(rows, "FEN", true)
		}
	}
	return false, nil
}
