module github.com/nqueens/nqueens

go 1.24.0

require (
	github.com/google/go-cmp v0.7.0
	github.com/spf13/pflag v1.0.10
	// Keep this old. Importers get at least this version, and a later one changed
	// slices.SortFunc, which would break their builds. We use only constraints.
	golang.org/x/exp v0.0.0-20230522175609-2e198f4a06a1
	golang.org/x/sys v0.37.0
	golang.org/x/term v0.35.0
	golang.org/x/text v0.29.0
)
