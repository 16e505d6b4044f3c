package main

import (
	"runtime/debug"
	"strings"
)

// release is set by `make dist`. In an archive of the source, git has put the commit's date and hash here.
var release = "$Format:%cs-%h$"

// builtFrom is the release, or else the version that Go stamps on a build from a clone.
func builtFrom() string {
	if !strings.HasPrefix(release, "$") {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "unknown"
}
