module github.com/nqueens/nqueens/internal/kernel/gen

go 1.26.0

require (
	github.com/mmcloughlin/avo v0.6.0
	github.com/nqueens/nqueens v0.0.0
)

require (
	golang.org/x/exp v0.0.0-20250813145105-42675adae3e6 // indirect
	golang.org/x/mod v0.44.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/tools v0.54.0 // indirect
)

replace github.com/nqueens/nqueens => ../../..
