//go:build unix

package kernel_test

import (
	"os"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// guarded returns count zero values between two pages that fault on any access.
// They touch the upper page if atEnd, and the lower one otherwise.
func guarded[T any](t *testing.T, count int, atEnd bool) []T {
	var zero T
	page, size := os.Getpagesize(), count*int(unsafe.Sizeof(zero))
	room := (size/page + 1) * page
	memory, err := unix.Mmap(-1, 0, room+2*page, unix.PROT_NONE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { unix.Munmap(memory) })
	if err := unix.Mprotect(memory[page:page+room], unix.PROT_READ|unix.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	start := page
	if atEnd {
		start += room - size
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&memory[start])), count)
}
