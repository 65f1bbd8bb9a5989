package kernel

import "testing"

// Every other test passes over a missing kernel in silence.
func TestWhichKernelsRun(t *testing.T) {
	for kind := range AVX512 + 1 {
		t.Run(kind.String(), func(t *testing.T) {
			if !kind.Supported() {
				t.Skip("not on this CPU or in this build")
			}
			if k := kinds[kind]; k.expand == nil || k.expandNarrow == nil ||
				k.grow == nil || k.endings == nil || k.add == nil || k.sum == nil {
				t.Error("it lacks a loop")
			}
			if best := Best(); best < kind {
				t.Errorf("Best is only %v", best)
			}
		})
	}
}
