//go:build race

package testkit

func init() { isRaceBuild = true }
