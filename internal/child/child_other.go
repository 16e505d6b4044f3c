//go:build !linux

package child

import (
	"os"
	"os/exec"
)

// If this process is killed outright, a child that reads from it ends when its input does.
func tether(*exec.Cmd) {}

// Widen does nothing here.
func Widen(*os.File) {}
