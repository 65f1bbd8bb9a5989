package main

import "testing"

func TestMedianRatioIgnoresBursts(t *testing.T) {
	for _, slowdown := range []float64{1, 1.5} {
		turn := 0
		reference := func() float64 { return 100 }
		today := func() float64 {
			if turn++; turn%3 == 0 {
				return 1000 // a busy neighbour
			}
			return 100 * slowdown
		}
		if got := medianRatio(reference, today); got != slowdown {
			t.Errorf("got %v, want %v", got, slowdown)
		}
	}
}
