//go:build !purego

package kernel

import (
	"fmt"
	"testing"

	"golang.org/x/sys/cpu"
)

// Best runs no kernel, so any CPU can pretend to be another.
func TestBestForEachCPU(t *testing.T) {
	actual := cpu.X86
	defer func() { cpu.X86 = actual }()
	for _, c := range []struct {
		name                string
		avx2, avx512, vbmi2 bool
		want                Kind
		kinds               string
	}{
		{"Nehalem", false, false, false, Go, "[go]"},
		{"Zen 3", true, false, false, AVX2, "[go avx2]"},
		{"Skylake", true, true, false, AVX2, "[go avx2]"},
		{"Zen 5", true, true, true, AVX512, "[go avx2 avx512]"},
		{"Zen 5 with AVX-512 turned off", true, false, true, AVX2, "[go avx2]"},
		{"Zen 5 with AVX2 turned off", false, true, true, Go, "[go]"},
	} {
		x := &cpu.X86
		x.HasBMI1, x.HasBMI2, x.HasPOPCNT = true, true, true
		x.HasAVX2, x.HasAVX512F, x.HasAVX512BW, x.HasAVX512VBMI2 = c.avx2, c.avx512, c.avx512, c.vbmi2
		if got := Best(); got != c.want || fmt.Sprint(Kinds()) != c.kinds {
			t.Errorf("%s: got %v of %v, want %v of %v", c.name, got, Kinds(), c.want, c.kinds)
		}
	}
}
