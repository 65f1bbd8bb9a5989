package symmetric

import "testing"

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
