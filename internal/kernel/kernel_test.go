package kernel

import "testing"

// Every other test passes over a missing kernel in silence.
func TestWhichKernelsRun(t *testing.T) {
	for _, kind := range Kinds() {
		t.Run(kind.String(), func(t *testing.T) {
			if !kind.Supported() {
				t.Skip("not on this CPU or in this build")
			}
			if best := Best(); best < min(kind, AVX2) || !best.Supported() {
				t.Errorf("Best is %v", best)
			}
		})
	}
}
