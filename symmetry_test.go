package nqueens

import "testing"

func TestClassesOfEight(t *testing.T) {
	sizes := map[int]int{}
	for b := range Unique(8) {
		images := b.Symmetries()
		check(t, "least image", images[0], b)
		sizes[len(images)]++
	}
	check(t, "classes by size", sizes, map[int]int{8: 11, 4: 1})
}
