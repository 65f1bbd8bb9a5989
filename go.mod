module github.com/nqueens/nqueens

go 1.24.0

require (
	github.com/google/go-cmp v0.7.0
	github.com/spf13/pflag v1.0.10
	golang.org/x/exp v0.0.0-20250813145105-42675adae3e6
	golang.org/x/sys v0.36.0
	golang.org/x/term v0.35.0
)

require golang.org/x/text v0.29.0
