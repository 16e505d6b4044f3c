// Package child starts programs that do not outlive their use.
package child

import (
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// Command is exec.CommandContext for a child that is ended, with its own children, when the context is.
func Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.WaitDelay = time.Second
	tether(cmd)
	return cmd
}

// Tail is the last lines of what a child printed, indented to follow a message.
func Tail(log string) string {
	lines := strings.Split(strings.TrimSpace(log), "\n")
	return strings.TrimRight("\n  "+strings.Join(lines[max(len(lines)-6, 0):], "\n  "), " \n")
}

// Install is the command that installs a program's package on this system.
func Install(program string) string {
	switch runtime.GOOS {
	case "darwin":
		return "brew install " + program
	case "windows":
		return "winget install " + program
	}
	return "sudo apt-get install " + program
}

// Need says how to install a program that is not on PATH.
func Need(program string) error {
	if _, err := exec.LookPath(program); err != nil {
		return fmt.Errorf("%s is not on PATH; install it with: %s", program, Install(program))
	}
	return nil
}
