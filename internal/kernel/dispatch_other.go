//go:build purego || !(amd64 || arm64)

package kernel

// Best returns the fastest kind that runs here.
func Best() Kind { return Go }

// Supported reports whether this CPU and this build can run k.
func (k Kind) Supported() bool { return k == Go }

var kinds = [...]kernels{Go: {expandGo[Wide], expandGo[Narrow], growGo, endingsGo, addGo, sumGo}}
