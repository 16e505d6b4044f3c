//go:build !linux

package ffmpeg

import (
	"os"
	"os/exec"
)

// If this process is killed outright, the child ends when its input does.
func tether(*exec.Cmd) {}

func widen(*os.File) {}
