package nqueens

import (
	"errors"
	"testing"
)

func TestOne(t *testing.T) {
	for n := range 1000 {
		b, err := One(n)
		if n == 2 || n == 3 {
			check(t, "ErrNoSolution", errors.Is(err, ErrNoSolution), true)
		} else if err != nil || b == nil || len(b) != n || b.Validate() != nil {
			t.Fatalf("One(%d) = %d, %v", n, []int(b), err)
		}
	}
}
