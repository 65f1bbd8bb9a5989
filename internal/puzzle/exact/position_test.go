package exact

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/testkit"
)

// With no branching, one queen forces a solution of the 4×4 board, or a dead end on the 3×3 one.
func TestAQueenBringsThoseThatItForces(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for _, test := range []struct {
		n     int
		queen square
		want  []int32
	}{{4, 1, []int32{1, 3, 0, 2}}, {4, 2, []int32{2, 0, 3, 1}}, {3, 0, nil}, {3, 1, nil}} {
		g := NewGraph(conditions.New(test.n), nil, nil)
		plain, inFields := newBacktracker(g, nil, nil), newBacktracker(g, g.layOutFields(), nil)
		emptyBoard := []uint64{1<<(2*test.n*(test.n+1)) - 1} // each line has all its squares, and its guard
		for f, isAlive := range map[*backtracker]bool{
			plain:    plain.place(test.queen),
			inFields: inFields.placeInFields(make([]uint64, 1), emptyBoard, test.queen),
		} {
			if isAlive != (test.want != nil) || isAlive && !slices.Equal(f.columns(nil), test.want) {
				t.Errorf("%+v, bit fields %v: alive is %v, with %v", test, f == inFields, isAlive, f.columns(nil))
			}
		}
	}
}
