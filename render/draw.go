package render

import (
	"context"
	"slices"
	"sync"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/render/internal/overlay"
	"github.com/shortsbench/shorts/render/internal/raster"
	"github.com/shortsbench/shorts/render/internal/scene"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// drawer draws whole frames. A frame's pixels depend on nothing that it drew before.
type drawer struct {
	film          *Film
	width, height int
	backdrop      raster.Backdrop
	scene         scene.Scene
	overlays      *overlay.Painter
}

func (f *Film) newDrawer(width int) *drawer {
	return &drawer{film: f, width: width, height: width * cut.Height / cut.Width,
		scene: scene.Scene{Layer: &raster.Layer{}}, overlays: overlay.NewPainter(f.layout, width)}
}

// draw hands over a frame band by band, from the top, while each is still in the cache.
func (d *drawer) draw(frame int, use func(y int, rows []yuv.Pixel)) error {
	f := d.film
	shot := f.list.ShotAt(frame)
	height := d.height / len(shot.Panes)
	d.overlays.Frame(frame)
	for i, pane := range shot.Panes {
		t := f.takes[pane.Take]
		shown, err := f.store.footage.get(t.Dir, func() (*footage.Footage, error) { return footage.Open(t) })
		if err != nil {
			return err
		}
		scenery, _ := f.store.sceneries.get(string(t.Stage), func() (*raster.Scenery, error) { return raster.NewScenery(shown.Set), nil })
		d.backdrop.Draw(scenery, shot.Cameras[frame-shot.Start], d.width, height)
		d.scene.Layer.Reset(&d.backdrop)
		d.scene.Accent, d.scene.Debug = f.list.Theme.Color(pane.Tone), pane.Debug
		d.scene.Draw(shown, pane.Frame(frame-shot.Start))
		d.scene.Marks(shown, pane.Frame(frame-shot.Start), frame-shot.Start, pane.Marks)
		for band := range d.backdrop.Bands() {
			rows, y := d.scene.Layer.Band(band), i*height+band*raster.BandRows
			if len(pane.Dim) > 0 {
				dim(rows, pane.Dim[frame-shot.Start])
			}
			d.overlays.Band(rows, y)
			use(y, rows)
		}
	}
	return nil
}

// fill draws a frame as the encoder takes it.
func (d *drawer) fill(_ context.Context, frame int, out *yuv.Frame) error {
	return d.draw(frame, out.Put)
}

// close ends the decoders that the drawer started.
func (d *drawer) close() {}

func dim(rows []yuv.Pixel, by float64) {
	black, t := yuv.Of(0), uint32(256*by)
	for i := 0; t > 0 && i < len(rows); i++ {
		rows[i] = rows[i].Mix(black, t)
	}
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
