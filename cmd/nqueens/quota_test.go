//go:build go1.25

package main

import (
	"debug/buildinfo"
	"strings"
	"testing"
)

func TestContainerQuotaIsFollowed(t *testing.T) {
	build, err := buildinfo.ReadFile(program)
	if err != nil {
		t.Fatal(err)
	}
	if settings := build.String(); strings.Contains(settings, "maxprocs=0") {
		t.Errorf("the command is built with\n%s", settings)
	}
}
