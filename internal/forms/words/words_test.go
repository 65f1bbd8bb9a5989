package words

import (
	"strings"
	"testing"
)

func texts(ws Words) string {
	var all []string
	for _, w := range ws {
		all = append(all, w.Text)
	}
	return strings.Join(all, " ")
}

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"queen_rows[12]":     "queen _ rows [ 12 ]",
		"boardSize=8":        "board Size = 8",
		"isn't x's":          "isn't x ' s",
		"2-4, -1 -> 0.25":    "2 - 4 , -1 -> 0.25",
		"1..8 ♛\uFE0E Läuft": "1 .. 8 ♛ Läuft",
	} {
		if got := texts(Split(text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestClassOf(t *testing.T) {
	for word, want := range map[string]Class{"QUEENS": Queen, "Won’t": Negation, "ones": 0, "lakes": 0, "ms": Unit, "eight": Spelled} {
		if got := ClassOf(word); got != want {
			t.Errorf("%q: got %b, want %b", word, got, want)
		}
	}
}

// An entry that Split cuts up, or that is not in lower case, would never be found.
func TestEachEntryOfTheVocabularyIsOneWord(t *testing.T) {
	for _, row := range vocabulary {
		for word := range strings.FieldsSeq(row.words) {
			if ws := Split(word); len(ws) != 1 || !ws[0].Is(row.class) {
				t.Errorf("%q is read as %q", word, texts(ws))
			}
		}
	}
}

func TestAPhraseSkipsFillerAndIsTakenOnce(t *testing.T) {
	ws := Split("the eight-queens puzzle, and 2 more queens")
	p, ok := ws.Phrase(0, Amount, Queen)
	if !ok || texts(p.Words) != "eight - queens" || p.Get(0).Value() != 8 || p.After.Get(0).Text != "puzzle" {
		t.Fatalf("got %+v", p)
	}
	p.Take()
	if p, ok := ws.Phrase(0, Amount, Queen); ok {
		t.Errorf("found %q after it was taken", texts(p.Words))
	}
}
