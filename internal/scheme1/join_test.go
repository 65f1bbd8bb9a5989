package scheme1

import (
	"math/rand/v2"
	"testing"
)

// randomList returns words in which a bit of live is set once in 2^sparseness times.
// Some are marked.
func randomList(rng *rand.Rand, count int, live uint64, sparseness int) []uint64 {
	words := make([]uint64, count)
	for i := range words {
		words[i] = live
		for range sparseness {
			words[i] &= rng.Uint64()
		}
		if rng.IntN(4) == 0 {
			words[i] |= marked
		}
	}
	return words
}

func checkJoin(t *testing.T, rng *rand.Rand, queryCount, wordCount, n, sparseness int) {
	live := newLayout(n).live
	queries, words := randomList(rng, queryCount, live, sparseness), randomList(rng, wordCount, live, sparseness)
	var want uint64
	for _, q := range queries {
		for _, w := range words {
			if q&w&live == 0 {
				want += 2 - (q|w)/marked
			}
		}
	}
	j := joiner{live: live}
	if got := j.join(queries, words, 0); got != want {
		t.Errorf("%d queries and %d words: got %d, want %d", len(queries), len(words), got, want)
	}
}

func FuzzJoin(f *testing.F) {
	sizes := []uint16{0, 1, 3, 4, 5, 7, 8, 9, 511, 512, 513, 1023, 1024, 1025, 2500}
	for i, words := range sizes {
		for j := range 3 {
			f.Add(uint64(i), sizes[(i+1+5*j)%len(sizes)], words, uint8(2*i+j), uint8(i+j))
		}
	}
	f.Fuzz(func(t *testing.T, seed uint64, queries, words uint16, n, sparseness uint8) {
		checkJoin(t, rand.New(rand.NewPCG(seed, 0)), int(queries%3000), int(words%3000), int(n%(MaxSize+1)), int(sparseness%8))
	})
}

func TestJoinOfLongListsTakenInParts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	checkJoin(t, rng, 2*longList+3, 9, 16, 2)
	checkJoin(t, rng, 9, 2*longList+3, 16, 2)
}
