// Package kerneltest runs one test on every kind of kernel.
package kerneltest

import (
	"testing"

	"github.com/nqueens/nqueens/internal/kernel"
)

// Each runs test as a subtest for each kind that can run here. Package kernel's
// TestWhichKernelsRun names the others, once.
func Each(t *testing.T, test func(t *testing.T, kind kernel.Kind)) {
	for _, kind := range kernel.Kinds() {
		if kind.Supported() {
			t.Run("kernel="+kind.String(), func(t *testing.T) { test(t, kind) })
		}
	}
}
