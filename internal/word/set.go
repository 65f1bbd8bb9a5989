package word

// A Set is a set of small numbers that takes more than one word.
type Set []uint64

// NewSet returns an empty set with room for 0 to n-1.
func NewSet(n int) Set { return make(Set, (n+63)/64) }

// Has reports whether i is a member.
func (s Set) Has(i int) bool { return s[uint(i)/64]>>(uint(i)%64)&1 != 0 }

// Add makes i a member.
func (s Set) Add(i int) { s[uint(i)/64] |= 1 << (uint(i) % 64) }

// Remove makes i no member.
func (s Set) Remove(i int) { s[uint(i)/64] &^= 1 << (uint(i) % 64) }

// Window returns bits i to i+63, as one word. The set needs room for i+64.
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

// AddWindow is the reverse of Window: it sets those of bits i to i+63 that are set in w.
// The set needs room for i+64.
func (s Set) AddWindow(i int, w uint64) {
	at, shift := uint(i)/64, uint(i)%64
	s[at] |= w << shift
	s[at+1] |= w >> 1 >> (63 - shift)
}
