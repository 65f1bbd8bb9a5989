// Package pool keeps the memory of a finished search for the next search of the same size.
package pool

import "sync"

// BySize is a pool for values that grow with the board, of up to 32 rows. In a single pool, a program that goes on
// with small boards would keep the memory of its largest one for ever. Here each size has a pool of its own, which
// the garbage collector empties once that size is no longer used.
type BySize[T any] [33]sync.Pool

// Get returns a value that was put there for the n×n board, or else a zero one.
func (p *BySize[T]) Get(n int) *T {
	if used, ok := p[n].Get().(*T); ok {
		return used
	}
	return new(T)
}

// Put stores a value that has served the n×n board.
func (p *BySize[T]) Put(n int, used *T) { p[n].Put(used) }
