// Package word names the bit tricks that the 32- and 64-bit searches share.
// A word is a set of small numbers, such as columns: bit c stands for column c.
package word

import (
	"math/bits"

	"golang.org/x/exp/constraints"
)

// Below returns the set of the numbers 0 to n-1. If W has fewer than n bits, they are all set.
func Below[W constraints.Unsigned](n int) W { return W(1)<<n - 1 }

// Lowest returns the set that holds only the least member of w, if it has one.
func Lowest[W constraints.Unsigned](w W) W { return w & -w }

// Rest returns w without its least member.
func Rest[W constraints.Unsigned](w W) W { return w & (w - 1) }

// First returns the least member of w, or 64 if it has none.
func First[W constraints.Unsigned](w W) int { return bits.TrailingZeros64(uint64(w)) }

// Len returns the number of members of w.
func Len[W constraints.Unsigned](w W) int { return bits.OnesCount64(uint64(w)) }

// NonEmpty returns 1 if w has a member, and otherwise 0. It compiles without a branch, so a loop can add it to a
// count instead of making a test that the CPU might mispredict.
func NonEmpty[W constraints.Unsigned](w W) uint {
	if w != 0 {
		return 1
	}
	return 0
}
