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

func TestSymmetriesShareAnAllocationAndNoSquare(t *testing.T) {
	b := must(One(9))
	check(t, "allocations", testing.AllocsPerRun(10, func() { b.Symmetries() }), 3)
	images := b.Symmetries()
	for _, image := range images {
		_ = append(image, -1)
	}
	check(t, "images", images, naiveImages(b))
}
