//go:build !purego

package kernel

// Best returns the fastest kind that runs here.
func Best() Kind { return NEON }

// Supported reports whether this CPU and this build can run k.
// Go itself needs NEON on arm64.
func (k Kind) Supported() bool { return k == Go || k == NEON }

var kinds = [...]kernels{
	Go:   {expandGo[Wide], expandGo[Narrow], growGo, endingsGo, addGo, sumGo},
	NEON: {expandNEON, expandGo[Narrow], growNEON, findEndingsNEON, addNEON, sumNEON},
}

func findEndingsNEON(dst *Endings, src, scratch *Page, from, to int, rows *[2]Row) {
	endingsNEON(dst, src, scratch, from, to, rows, distance(rows))
}

// wideBlock exists so that the assembly can refer to a Block's fields by name. Go provides their offsets only for
// a type that is not generic.
//
//lint:ignore U1000 only the assembly reads it
type wideBlock Block[Wide]

// NEON has no instruction that moves chosen lanes to the front of a vector, so the assembly does that with the
// byte shuffle VTBL. These tables list, for each mask of chosen lanes, the indexes of the bytes in those lanes.
// order32 is for lanes of 32 bits, and order16 for lanes of 16.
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

func expandNEON(dst, src *Block[Wide], from int, ahead *Lookahead) (next int)
func growNEON(dst, src, scratch *Page, from, to int, row *Row)
func endingsNEON(dst *Endings, src, scratch *Page, from, to int, rows *[2]Row, side uint32)
func addNEON(t *Table, e *Endings, weight uint32) (placements int)
func sumNEON(t *Table, e *Endings) (total uint64)
