package halves

import (
	"slices"
	"sort"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// callSize is the most words in one call of a kernel, which nothing can interrupt.
const callSize = 1 << 16

// A joiner counts the pairs of a query and a word that share no live bit.
//
// It splits the words on a bit that many of both lists have. The words with that
// bit need only meet the queries without it:
//
//	                  words with   words without
//	queries with          0          ┐ go on
//	queries without    recurse       ┘ splitting
//
// Once few enough words are left they become a [kernel.Leaf], which tests a query
// against all of them in a few cycles.
type joiner struct {
	kind   kernel.Kind
	live   uint64
	stop   <-chan struct{}
	leaf   *kernel.Leaf
	levels [64]struct{ queries, words []uint64 } // buffers for each depth; a split uses up a bit
}

// join counts each pair twice, or once if either is marked. Marked queries must
// come first. It overwrites words.
func (j *joiner) join(queries, words []uint64, depth int) (sum uint64) {
	if len(queries) == 0 {
		return 0
	}
	if len(words) > kernel.LeafSize {
		inQueries := takeCensus(queries)
		for unsplit := j.live; len(words) > kernel.LeafSize && !j.stopped(); {
			bit := contested(&inQueries, words, unsplit)
			if bit == 0 {
				break
			}
			unsplit ^= bit
			level := &j.levels[depth]
			level.words, words = j.split(level.words, words, bit)
			level.queries = j.choose(emptied(level.queries, len(queries)), queries, bit, 0)
			sum += j.join(level.queries, level.words, depth+1)
		}
	}
	for leaf := range slices.Chunk(words, kernel.LeafSize) {
		sum += j.probe(queries, leaf)
	}
	return sum
}

// split moves words that have the bit to buffer. Every leaf costs a pass over the
// queries, so it leaves a remainder behind where that saves a leaf.
func (j *joiner) split(buffer, words []uint64, bit uint64) (with, rest []uint64) {
	with = j.choose(emptied(buffer, len(words)), words, bit, bit)
	rest = j.choose(words[:0], words, bit, 0)
	if whole := len(with) &^ (kernel.LeafSize - 1); whole > 0 && leaves(with)+leaves(rest) > leaves(words) {
		return with[:whole], append(rest, with[whole:]...)
	}
	return with, rest
}

func leaves(words []uint64) int { return (len(words) + kernel.LeafSize - 1) / kernel.LeafSize }

// emptied returns a list with room for count words, in buffer if they fit.
func emptied(buffer []uint64, count int) []uint64 {
	if cap(buffer) < count+kernel.Slack {
		return make([]uint64, 0, count+count/4+kernel.Slack)
	}
	return buffer[:0]
}

func (j *joiner) choose(dst, src []uint64, bit, want uint64) []uint64 {
	for ; len(src) > callSize && !j.stopped(); src = src[callSize:] {
		dst = j.kind.Select(dst, src[:callSize], bit, want)
	}
	return j.kind.Select(dst, src[:min(len(src), callSize)], bit, want)
}

func (j *joiner) probe(queries, words []uint64) (sum uint64) {
	if j.stopped() {
		return 0
	}
	j.kind.Load(j.leaf, words, j.live)
	marked := 0
	if queries[0]&kernel.Marked != 0 {
		marked = sort.Search(len(queries), func(i int) bool { return queries[i]&kernel.Marked == 0 })
	}
	for done := 0; done < len(queries) && !j.stopped(); {
		end := min(done+callSize, len(queries))
		if done < marked {
			end = min(end, marked)
		}
		all, unmarked := j.kind.Probe(j.leaf, queries[done:end])
		if sum += all; done >= marked {
			sum += unmarked
		}
		done = end
	}
	return sum
}

func (j *joiner) stopped() bool { return parallel.Stopped(j.stop) }

// contested returns the bit of among that rules out the most pairs, or 0 if none seems to.
func contested(inQueries *census, words []uint64, among uint64) (best uint64) {
	inWords, most := takeCensus(words), 0
	for ; among != 0; among = word.Rest(among) {
		bit := word.First(among)
		if pairs := inQueries.count(bit) * inWords.count(bit); pairs > most {
			best, most = word.Lowest(among), pairs
		}
	}
	return best
}

// A census counts each bit over a sample of a list: bit i in byte i/8 of element i%8.
type census [8]uint64

func takeCensus(words []uint64) (c census) {
	// Sixteen counters of four bits share a word, and are emptied before they overflow.
	const perRound, nibbles, bytes = 15, 0x1111111111111111, 0x0f0f0f0f0f0f0f0f
	rounds := uint64(min(3+len(words)/1024, 16))
	at, step := uint64(0), uint64(len(words))<<32/(rounds*perRound)
	for range rounds {
		var n0, n1, n2, n3 uint64
		for range perRound {
			w := words[at>>32]
			n0, n1, n2, n3 = n0+w&nibbles, n1+w>>1&nibbles, n2+w>>2&nibbles, n3+w>>3&nibbles
			at += step
		}
		for i, n := range [...]uint64{n0, n1, n2, n3} {
			c[i] += n & bytes
			c[i+4] += n >> 4 & bytes
		}
	}
	return c
}

func (c *census) count(bit int) int { return int(uint8(c[bit&7] >> (bit & 56))) }
