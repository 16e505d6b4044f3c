package ffmpeg

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
)

func install() string {
	switch runtime.GOOS {
	case "darwin":
		return "brew install ffmpeg"
	case "windows":
		return "winget install ffmpeg"
	}
	return "sudo apt-get install ffmpeg"
}

var version = regexp.MustCompile(`ffmpeg version (\S+)`)

// Check finds ffmpeg, makes sure that it has the encoders that a short needs, and returns its version.
func Check(ctx context.Context) (string, error) {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return "", fmt.Errorf("ffmpeg is not on PATH; install it with: %s", install())
	}
	out, err := job{doing: "listing its encoders", args: []string{"-nostdin", "-encoders"}}.run(ctx)
	if err != nil {
		return "", err
	}
	for _, encoder := range []string{"libx264", "aac"} {
		if !strings.Contains(out, " "+encoder+" ") {
			return "", fmt.Errorf("this ffmpeg has no %s encoder; install a full build with: %s", encoder, install())
		}
	}
	if m := version.FindStringSubmatch(out); m != nil {
		return m[1], nil
	}
	return "unknown", nil
}
