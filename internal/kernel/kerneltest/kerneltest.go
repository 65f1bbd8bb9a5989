// Package kerneltest runs one test on every kind of kernel.
package kerneltest

import (
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
)

// Each runs test as a subtest for each kind, and skips visibly those that cannot run here.
func Each(t *testing.T, test func(t *testing.T, kind kernel.Kind)) {
	for _, kind := range kernel.Kinds() {
		t.Run("kernel="+kind.String(), func(t *testing.T) {
			if !kind.Supported() {
				t.Skip("not on this CPU or in this build")
			}
			test(t, kind)
		})
	}
}
