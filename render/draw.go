package render

import (
	"context"
	"slices"
	"sync"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/media"
	"github.com/shortsbench/shorts/render/internal/overlay"
	"github.com/shortsbench/shorts/render/internal/raster"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// drawer draws whole frames. A frame's pixels depend on nothing that it drew before. It must be closed.
type drawer struct {
	film          *Film
	width, height int
	posed         posed
	overlays      *overlay.Painter

	players [2]media.Player // one for each pane
	glass   []yuv.Pixel     // a clear band, for the overlays of a video
	blank   *yuv.Frame      // the picture of a pane that has none
}

func (f *Film) newDrawer(width int) *drawer {
	return &drawer{film: f, width: width, height: width * cut.Height / cut.Width,
		overlays: overlay.NewPainter(f.layout, width), glass: make([]yuv.Pixel, width*videoRows)}
}

// fill draws a frame as the encoder takes it. Videos are decoded once if frames are asked for in order.
func (d *drawer) fill(ctx context.Context, frame int, out *yuv.Frame) error {
	return d.panes(frame, out.Put, func(shot *cut.Shot, index int) error { return d.fillVideo(ctx, shot, index, frame-shot.Start, out) })
}

// bands hands over a frame band by band.
func (d *drawer) bands(ctx context.Context, frame int, use func(y int, rows []yuv.Pixel)) error {
	return d.panes(frame, use, func(shot *cut.Shot, index int) error { return d.drawVideo(ctx, shot, index, frame-shot.Start, use) })
}

func (d *drawer) panes(frame int, use func(y int, rows []yuv.Pixel), video func(shot *cut.Shot, index int) error) error {
	shot := d.film.list.ShotAt(frame)
	d.overlays.Frame(frame)
	for i := range shot.Panes {
		if shot.Panes[i].Video == nil {
			continue
		}
		if err := video(shot, i); err != nil {
			return err
		}
	}
	return d.drawPosed(&d.posed, shot, frame-shot.Start, use)
}

// dimming is how dark a pane is at a frame of its shot, out of 256.
func dimming(pane *cut.Pane, frame int) uint32 {
	if len(pane.Dim) == 0 {
		return 0
	}
	return uint32(256 * pane.Dim[frame])
}

// store holds what drawers share. It keeps only the latest few, so that a long short needs no more memory than a brief one.
type store struct {
	footage   recent[*footage.Footage]
	sceneries recent[*raster.Scenery]
}

// recent keeps the values last asked for, and makes each only once however many ask at a time.
type recent[T any] struct {
	most    int
	mu      sync.Mutex
	entries []entry[T]
}

type entry[T any] struct {
	key   string
	value func() (T, error)
}

func (r *recent[T]) get(key string, create func() (T, error)) (T, error) {
	r.mu.Lock()
	e := entry[T]{key: key}
	if i := slices.IndexFunc(r.entries, func(e entry[T]) bool { return e.key == key }); i >= 0 {
		e = r.entries[i]
		r.entries = slices.Delete(r.entries, i, i+1)
	} else {
		e.value = sync.OnceValues(create)
	}
	r.entries = append(slices.Delete(r.entries, 0, max(len(r.entries)+1-r.most, 0)), e)
	r.mu.Unlock()
	return e.value()
}
