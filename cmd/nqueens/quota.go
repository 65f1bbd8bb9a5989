//go:build go1.25

// From Go 1.25, GOMAXPROCS follows a container's CPU quota. The "go 1.24.0" of go.mod
// would turn that off, and Go 1.24 refuses these settings, so they have a file of their own.

//go:debug containermaxprocs=1
//go:debug updatemaxprocs=1

package main
