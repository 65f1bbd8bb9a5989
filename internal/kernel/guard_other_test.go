//go:build !unix

package kernel_test

import "testing"

// guarded has no guard pages on this system.
func guarded[T any](_ *testing.T, count int, _ bool) []T { return make([]T, count) }
