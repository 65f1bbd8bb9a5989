package scheme1

import (
	"slices"

	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/word"
)

// longList is how many words a loop may handle between two looks at the stop signal.
const longList = 1 << 16

// A joiner counts the pairs of a query and a word that share no live bit.
//
// It splits the words on a bit that many of both lists have. The words with that
// bit need only meet the queries without it:
//
//	                  words with   words without
//	queries with          0          ┐ go on
//	queries without    recurse       ┘ splitting
//
// Once few enough words are left they become a [leaf], which tests a query
// against all of them in a few cycles.
type joiner struct {
	live   uint64
	stop   <-chan struct{}
	leaf   leaf
	levels [64]struct{ queries, words []uint64 } // buffers for each depth; a split uses up a bit
}

// join counts each pair twice, or once if either is marked. It overwrites words.
func (j *joiner) join(queries, words []uint64, depth int) (sum uint64) {
	if len(queries) == 0 {
		return 0
	}
	if len(words) > leafSize {
		inQueries := takeCensus(queries)
		for unsplit := j.live; len(words) > leafSize && !j.stopped(); {
			bit := contested(&inQueries, words, unsplit)
			if bit == 0 {
				break
			}
			unsplit ^= bit
			level := &j.levels[depth]
			level.words, words = j.choose(level.words, words, bit, bit), j.choose(words, words, bit, 0)
			level.queries = j.choose(level.queries, queries, bit, 0)
			sum += j.join(level.queries, level.words, depth+1)
		}
	}
	for few := range slices.Chunk(words, leafSize) {
		j.leaf.load(few, j.live)
		for some := range slices.Chunk(queries, longList) {
			if j.stopped() {
				return 0
			}
			sum += j.leaf.probe(some)
		}
	}
	return sum
}

// choose returns each word w for which w&bit == want, in buffer if they fit. That may be words itself.
func (j *joiner) choose(buffer, words []uint64, bit, want uint64) []uint64 {
	if cap(buffer) < len(words) {
		buffer = make([]uint64, len(words)+len(words)/4)
	}
	buffer, kept := buffer[:len(words)], 0
	for some := range slices.Chunk(words, longList) {
		if j.stopped() {
			break
		}
		for _, w := range some {
			buffer[kept] = w
			if w&bit == want {
				kept++
			}
		}
	}
	return buffer[:kept]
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
