package render

import (
	"context"
	"io"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/media"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// EncodeOverlays writes the film's text, cards and meters alone, as a QuickTime file with transparency, for an editor to lay over the picture.
func (f *Film) EncodeOverlays(ctx context.Context, path string, o Options) error {
	width := cut.Width
	if o.Draft {
		width /= 2
	}
	d := f.newDrawer(width)
	frames := &overlayFrames{drawer: d, advance: counter(f.list.Frames, o.Progress)}
	return whole.Make(path, func(temp string) error { return media.Layer(ctx, frames, d.width, d.height, temp) })
}

// overlayFrames draws each band as it is read.
type overlayFrames struct {
	*drawer
	advance    func(frames int)
	frame, y   int
	band, left []byte
}

func (o *overlayFrames) Read(b []byte) (int, error) {
	if len(o.left) == 0 {
		if o.frame == o.film.list.Frames {
			return 0, io.EOF
		}
		if o.y == 0 {
			o.overlays.Frame(o.frame)
		}
		o.overlays.Band(o.glass, o.y)
		o.band = yuv.Straighten(o.band[:0], o.glass)
		clear(o.glass)
		if o.left, o.y = o.band, (o.y+videoRows)%o.height; o.y == 0 {
			o.frame++
			o.advance(1)
		}
	}
	n := copy(b, o.left)
	o.left = o.left[n:]
	return n, nil
}
