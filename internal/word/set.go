package word

// A Set is a set of small numbers, with a bit for each, for when one word has too few bits.
type Set []uint64

// NewSet returns an empty set with room for 0 to n-1.
func NewSet(n int) Set { return make(Set, (n+63)/64) }

// Has reports whether i is a member.
func (s Set) Has(i int) bool { return s[uint(i)/64]>>(uint(i)%64)&1 != 0 }

// Add makes i a member.
func (s Set) Add(i int) { s[uint(i)/64] |= 1 << (uint(i) % 64) }

// Remove takes i out of the set.
func (s Set) Remove(i int) { s[uint(i)/64] &^= 1 << (uint(i) % 64) }

// Window returns bits i to i+63 of the set as one word, with bit i lowest. It always reads two words, so the set
// must have room for the number i+64.
func (s Set) Window(i int) uint64 {
	at, shift := uint(i)/64, uint(i)%64
	return s[at]>>shift | s[at+1]<<1<<(63-shift)
}

// All yields the members in order.
func (s Set) All(yield func(int) bool) {
	for i, w := range s {
		for ; w != 0; w = Rest(w) {
			if !yield(64*i + First(w)) {
				return
			}
		}
	}
}

// AddWindow is the reverse of Window: for each bit b that is set in w, it adds i+b to the set. The set must have
// room for the number i+64.
func (s Set) AddWindow(i int, w uint64) {
	at, shift := uint(i)/64, uint(i)%64
	s[at] |= w << shift
	s[at+1] |= w >> 1 >> (63 - shift)
}
