package kernel

import (
	"slices"
	"testing"
)

// Every other test passes over a missing kernel in silence.
func TestWhichKernelsRun(t *testing.T) {
	for kind := range AVX512 + 1 {
		t.Run(kind.String(), func(t *testing.T) {
			if !kind.Supported() {
				t.Skip("not on this CPU or in this build")
			}
			if !slices.Contains(Kinds(), kind) {
				t.Error("not among the Kinds")
			}
			if best := Best(); best < min(kind, AVX2) || !best.Supported() {
				t.Errorf("Best is %v", best)
			}
		})
	}
}
