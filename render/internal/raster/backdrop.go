package raster

import (
	"slices"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// tileColumns is the width of a tile, which is a band high.
const tileColumns = 16

// Backdrop is the scenery through one camera. It is kept while the camera is
// still, and serves every pane that shares the camera.
type Backdrop struct {
	scenery *Scenery
	view    view
	tris    triangles
	keys    []key
	pixels  []yuv.Pixel
	depths  [][2]float32 // each tile's least and greatest inverse depth
	corners []corner
	painter painter
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func (b *Backdrop) tilesWide() int { return (b.view.w + tileColumns - 1) / tileColumns }

// Bands is how many bands the picture has.
func (b *Backdrop) Bands() int { return (b.view.h + BandRows - 1) / BandRows }

// Draw pictures the scenery, unless that is what the backdrop holds already.
func (b *Backdrop) Draw(s *Scenery, camera cut.Camera, w, h int) {
	v := newView(camera, w, h)
	if s == b.scenery && v == b.view {
		return
	}
	b.scenery, b.view = s, v
	b.keys, b.pixels, b.depths = resize(b.keys, w*h), resize(b.pixels, w*h), resize(b.depths, b.Bands()*b.tilesWide())
	b.tris.reset(h, 1, 0)
	b.corners = s.project(&b.view, &b.tris, b.corners)

	p := &b.painter
	p.aim(&b.view, &s.light)
	p.still, p.sky = b.tris.all, resize(p.sky, h)
	var above []yuv.Pixel
	for band := range b.Bands() {
		y0, y1 := band*BandRows, min((band+1)*BandRows, h)
		keys := b.keys[y0*w : y1*w]
		clear(keys)
		b.tris.fill(band, keys, w, y0)
		for y := y0; y < y1; y++ {
			p.sky[y] = s.light.skyAt(&b.view, y)
			p.row(y, 0, w, b.keys[y*w:][:w], b.pixels[y*w:][:w], above)
			above = b.pixels[y*w:][:w]
		}
		b.sound(band, keys)
	}
}

// sound samples each tile's range of depth, which says where a shadow can fall.
func (b *Backdrop) sound(band int, keys []key) {
	w := b.view.w
	rows := len(keys) / w
	for tile := range b.tilesWide() {
		lo, hi := key(1<<62), key(0)
		for _, y := range [...]int{0, rows / 2, rows - 1} {
			for x := tile * tileColumns; x < min((tile+1)*tileColumns, w); x += 5 {
				lo, hi = min(lo, keys[y*w+x]), max(hi, keys[y*w+x])
			}
		}
		b.depths[band*b.tilesWide()+tile] = [2]float32{float32(lo>>idBits) / depthScale, float32(hi>>idBits) / depthScale}
	}
}
