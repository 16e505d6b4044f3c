package shorts

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/diag"
	"github.com/shortsbench/shorts/shorts/internal/pictures"
)

// Still draws the frame that a script's short shows at a time, as a PNG, and returns its path. It needs no ffmpeg.
func Still(ctx context.Context, ref string, at time.Duration, o Options) (string, error) {
	p, err := open(ref, "", o)
	if err != nil {
		return "", err
	}
	if err := p.prepare(ctx, -1); err != nil {
		return "", err
	}
	frame := int(math.Round(at.Seconds() * take.FPS))
	if frame < 0 || frame > p.list.Frames {
		return "", diag.Usagef("%g s is outside the short, which lasts %.2f s", at.Seconds(), float64(p.list.Frames)/take.FPS)
	}
	release, err := claim(ctx, p.dir())
	if err != nil {
		return "", err
	}
	defer release()
	path := p.file(fmt.Sprintf(".%gs.png", at.Seconds()))
	return path, pictures.Frame(ctx, p.film, min(frame, p.list.Frames-1), p.width(), path)
}
