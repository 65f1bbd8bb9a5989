package symmetric

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCountMatchesPublished(t *testing.T) {
	// The solutions unchanged by a half turn, and by a quarter turn: OEIS A032522 and A033148.
	for n, want := range map[int]struct{ half, quarter uint64 }{
		2: {0, 0}, 3: {0, 0}, 4: {2, 2}, 5: {2, 2}, 6: {4, 0}, 7: {8, 0}, 12: {80, 8}, 13: {136, 8}, 16: {3000, 64}, 17: {8152, 128},
	} {
		if got, err := Count(t.Context(), n, 2); got != want.half+2*want.quarter || err != nil {
			t.Errorf("n=%d: got %d, %v, want %d", n, got, err, want.half+2*want.quarter)
		}
	}
}

func TestStoppedSearchPlacesNothing(t *testing.T) {
	stop := make(chan struct{})
	close(stop)
	s := search{n: 16, stop: stop, open: [16]uint64{1 << 3, 1 << 5}}
	if s.count(0, 0, 0, 0); s.columns != [32]int{} {
		t.Errorf("it placed %v", s.columns)
	}
}

// The widest boards need 63 diagonals. Each row of the top half is open on a few squares, one of them
// that of a solution made of knight's moves.
func TestWideBoardsAgainstPlainSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, n := range []int{28, 30} {
		s := search{n: n}
		for row := range n / 2 {
			s.open[row] = 1<<(2*row+1) | 1<<rng.IntN(n) | 1<<rng.IntN(n) | 1<<rng.IntN(n) | 1<<(n-1) | 1
		}
		var plain func(queens [][2]int) uint64
		plain = func(queens [][2]int) (count uint64) {
			row := len(queens) / 2
			if row == n/2 {
				return 1 // none of these is unchanged by a quarter turn
			}
			for col := range n {
				attacks := func(q [2]int) bool { return q[1] == col || q[0]+q[1] == row+col || q[0]-q[1] == row-col }
				image := [2]int{n - 1 - row, n - 1 - col}
				if s.open[row]>>col&1 != 0 && !attacks(image) && !slices.ContainsFunc(queens, attacks) {
					count += plain(append(queens, [2]int{row, col}, image))
				}
			}
			return count
		}
		if got, want := s.count(0, 0, 1<<(n-1), 1<<(n-1)), plain(nil); got != want || want == 0 {
			t.Errorf("n=%d: got %d, want %d", n, got, want)
		}
	}
}
