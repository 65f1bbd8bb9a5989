//go:build !purego

package kernel

// Best returns the fastest kind that runs here.
func Best() Kind { return NEON }

// Supported reports whether this CPU and this build can run k.
// Go itself needs NEON on arm64.
func (k Kind) Supported() bool { return k == Go || k == NEON }

func (k Kind) expand(dst, src *Block, from int, ahead *Lookahead) (next int) {
	if k == Go {
		return expandGo(dst, src, from, ahead)
	}
	return expandNEON(dst, src, from, ahead)
}

func (k Kind) grow(dst, src, scratch *Page, from, to int, row *Row) {
	if k == Go {
		growGo(dst, src, scratch, from, to, row)
	} else {
		growNEON(dst, src, scratch, from, to, row)
	}
}

func (k Kind) endings(dst *Endings, src, scratch *Page, from, to int, rows *[2]Row) {
	if k == Go {
		endingsGo(dst, src, scratch, from, to, rows)
	} else {
		endingsNEON(dst, src, scratch, from, to, rows, distance(rows))
	}
}

func (k Kind) add(t *Table, e *Endings, weight uint32) (placements int) {
	if k == Go {
		return addGo(t, e, weight)
	}
	return addNEON(t, e, weight)
}

func (k Kind) sum(t *Table, e *Endings) (total uint64) {
	if k == Go {
		return sumGo(t, e)
	}
	return sumNEON(t, e)
}

// NEON has no instruction to keep some lanes of a vector. For each mask of 32-bit
// lanes, and of 16-bit ones, these list the bytes of those lanes, for VTBL.
var (
	//lint:ignore U1000 only the assembly reads it
	order32 = [1 << 4][16]uint8(byteOrders(4))
	//lint:ignore U1000 only the assembly reads it
	order16 = [1 << 8][16]uint8(byteOrders(2))
)

func byteOrders(laneBytes int) [][16]uint8 {
	orders := make([][16]uint8, 1<<(16/laneBytes))
	for mask := range orders {
		order := orders[mask][:0]
		for i := range 16 {
			if mask>>(i/laneBytes)&1 != 0 {
				order = append(order, uint8(i))
			}
		}
	}
	return orders
}

//go:noescape
func expandNEON(dst, src *Block, from int, ahead *Lookahead) (next int)

//go:noescape
func growNEON(dst, src, scratch *Page, from, to int, row *Row)

//go:noescape
func endingsNEON(dst *Endings, src, scratch *Page, from, to int, rows *[2]Row, side uint32)

//go:noescape
func addNEON(t *Table, e *Endings, weight uint32) (placements int)

//go:noescape
func sumNEON(t *Table, e *Endings) (total uint64)
