// Package render plays a cut list: it draws and mixes takes, and has ffmpeg make an MP4 of them.
package render

import (
	"context"
	"fmt"
	"image"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/render/internal/ffmpeg"
	"github.com/shortsbench/shorts/render/internal/overlay"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// Film is a cut list that is laid out and ready to draw.
type Film struct {
	list   *cut.List
	layout *overlay.Layout
	takes  map[string]*take.Take
	store  store
}

// New lays a cut list out. Cut lists come from the planners of package shorts.
func New(list *cut.List) (*Film, error) {
	layout, err := overlay.New(list)
	if err != nil {
		return nil, err
	}
	f := &Film{list: list, layout: layout, takes: map[string]*take.Take{"": {}}} // a blank pane has no take
	f.store.footage.most, f.store.sceneries.most = 2*workers()+2, min(workers()+1, 4)
	for _, shot := range list.Shots {
		for _, pane := range shot.Panes {
			if f.takes[pane.Take] != nil {
				continue
			}
			if f.takes[pane.Take], err = take.Open(pane.Take); err != nil {
				return nil, err
			}
		}
	}
	return f, nil
}

// Warnings name the characters of the film's text that no font could draw.
func (f *Film) Warnings() (warnings []string) {
	for _, r := range f.layout.Missing {
		warnings = append(warnings, fmt.Sprintf("no font has an outline for %q (%U), so a box stands in for it; name a font that does in theme: {font: …}", r, r))
	}
	return warnings
}

// Pictures draws frames at a width of 1080, or of 540, and hands each to use. The image is good only during the call.
func (f *Film) Pictures(ctx context.Context, frames []int, width int, use func(i int, img *image.RGBA) error) error {
	if width != cut.Width && width != cut.Width/2 {
		return fmt.Errorf("a picture is %d or %d wide, not %d", cut.Width, cut.Width/2, width)
	}
	d := f.newDrawer(width)
	defer d.close()
	img := image.NewRGBA(image.Rect(0, 0, width, d.height))
	for i, frame := range frames {
		if frame < 0 || frame >= f.list.Frames {
			return fmt.Errorf("frame %d is outside the short's %d", frame, f.list.Frames)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := d.bands(ctx, frame, func(y int, rows []yuv.Pixel) { yuv.Paint(img, y, rows) }); err != nil {
			return err
		}
		if err := use(i, img); err != nil {
			return err
		}
	}
	return nil
}

// FFmpeg returns the version of the ffmpeg on PATH. If it is missing or lacks
// an encoder, the error says how to mend that.
func FFmpeg(ctx context.Context) (string, error) { return ffmpeg.Check(ctx) }
