package ffmpeg

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/shortsbench/shorts/internal/child"
)

var version = regexp.MustCompile(`ffmpeg version (\S+)`)

// Check finds ffmpeg, makes sure that it has the encoders that a short needs, and returns its version.
func Check(ctx context.Context) (string, error) {
	if err := child.Need("ffmpeg"); err != nil {
		return "", err
	}
	out, err := job{doing: "listing its encoders", args: []string{"-nostdin", "-encoders"}}.run(ctx)
	if err != nil {
		return "", err
	}
	for _, encoder := range []string{"libx264", "aac"} {
		if !strings.Contains(out, " "+encoder+" ") {
			return "", fmt.Errorf("this ffmpeg has no %s encoder; install a full build with: %s", encoder, child.Install("ffmpeg"))
		}
	}
	if m := version.FindStringSubmatch(out); m != nil {
		return m[1], nil
	}
	return "unknown", nil
}
