package raster

import (
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// Layer is what moves in one pane, over a backdrop.
type Layer struct {
	back    *Backdrop
	tris    triangles
	veils   []veil
	shadows []shadowMap
	dirty   []bool // by tile
	painter painter

	corners []corner
	sunward []geom.Vec
	keys    []key // one band, with a row more on either side
	pixels  []yuv.Pixel
}

// Reset empties the layer and lays it over a backdrop.
func (l *Layer) Reset(b *Backdrop) {
	l.back, l.veils, l.shadows = b, l.veils[:0], l.shadows[:0]
	l.tris.reset(b.view.h, 1+len(b.tris.all), 1)
	l.dirty = resize(l.dirty, len(b.depths))
	clear(l.dirty)
	l.keys, l.pixels = resize(l.keys, (BandRows+2)*b.view.w), resize(l.pixels, (BandRows+2)*b.view.w)
	l.painter.aim(&b.view, &b.scenery.light)
}

// Tint makes a mover glow in a colour, by Amount from 0 to 1.
type Tint struct {
	Color  model.Color
	Amount float64
}

// Add draws a mesh whose vertices are at the given places in the world, with its shadow.
func (l *Layer) Add(mesh *model.Mesh, at []geom.Vec, tint Tint) {
	v, light := &l.back.view, &l.back.scenery.light
	l.corners, l.sunward = l.corners[:0], l.sunward[:0]
	lo, hi := light.space(at[0]), light.space(at[0])
	for _, p := range at {
		s := light.space(p)
		l.corners, l.sunward, lo, hi = append(l.corners, v.corner(p)), append(l.sunward, s), lo.Min(s), hi.Max(s)
	}
	l.cast(mesh, at, lo, hi)

	static, toEye, glow := l.back.scenery.mapOver(lo, hi), v.eye.Sub(at[0]).Unit(), tint.Color.Vec().Scale(tint.Amount)
	for i := range mesh.Faces {
		f := &mesh.Faces[i]
		a, b, c := &l.corners[f.V[0]], &l.corners[f.V[1]], &l.corners[f.V[2]]
		normal := at[f.V[1]].Sub(at[f.V[0]]).Cross(at[f.V[2]].Sub(at[f.V[0]])).Unit()
		if a.out&b.out&c.out != 0 || faces(v, a, normal) <= 0 {
			continue
		}
		made := l.tris.add(v, a, b, c, normal)
		for j := range made {
			t, fog := &made[j], light.fog(a.Z-v.clear, f.Finish)
			lit, dark := light.shade(f, normal, toEye)
			t.lit = yuv.RGB(glow.Step(lit, 1-0.3*tint.Amount)).Mix(light.horizon, fog)
			t.dark = yuv.RGB(glow.Step(dark, 1-0.3*tint.Amount)).Mix(light.horizon, fog)
			if t.lit != t.dark {
				t.static, t.movers, t.normal = static, f.Finish != model.Soft, small(light.space(normal))
			}
			l.touch(&t.outline)
		}
	}
}

// tiles is the range of tiles under a rectangle of pixels, and the pixels round it that its edges tint.
func (l *Layer) tiles(x0, y0, x1, y1 float32) (left, top, right, bottom int) {
	v := &l.back.view
	return ceil(x0-2, 0, v.w) / tileColumns, ceil(y0-2, 0, v.h) / BandRows,
		(ceil(x1+1, 0, v.w) + tileColumns - 1) / tileColumns, (ceil(y1+1, 0, v.h) + BandRows - 1) / BandRows
}

func (l *Layer) touch(o *outline) {
	left, top, right, bottom := l.tiles(min(o.x[0], o.x[1], o.x[2]), o.y[0], max(o.x[0], o.x[1], o.x[2]), o.y[2])
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			l.dirty[y*l.back.tilesWide()+x] = true
		}
	}
}

// cast gives a mesh a small shadow map of its own, if its shadow can be seen.
func (l *Layer) cast(mesh *model.Mesh, at []geom.Vec, lo, hi geom.Vec) {
	var boxes [model.Bones][2]geom.Vec
	var used [model.Bones]bool
	for i, p := range at {
		bone := mesh.Verts[i].Skin.A
		if box := &boxes[bone]; used[bone] {
			box[0], box[1] = box[0].Min(p), box[1].Max(p)
		} else {
			*box, used[bone] = [2]geom.Vec{p, p}, true
		}
	}
	seen := false
	for bone, box := range boxes {
		if used[bone] {
			seen = l.touchShadow(box[0].Lerp(box[1], 0.5), box[0].Dist(box[1])/2+0.03) || seen
		}
	}
	if !seen {
		return
	}
	if len(l.shadows) < cap(l.shadows) {
		l.shadows = l.shadows[:len(l.shadows)+1]
	} else {
		l.shadows = append(l.shadows, shadowMap{})
	}
	m := &l.shadows[len(l.shadows)-1]
	m.reset(lo, hi, 0.008*max(1, 540/float64(l.back.view.w)*1.5))
	for _, f := range mesh.Faces {
		m.cast(l.sunward[f.V[0]], l.sunward[f.V[1]], l.sunward[f.V[2]])
	}
}

// touchShadow follows a sphere down the sun's rays into the ground, and marks
// the tiles whose depth it passes through. It says whether any of that is in view.
func (l *Layer) touchShadow(centre geom.Vec, radius float64) (seen bool) {
	v, s := &l.back.view, l.back.scenery
	step := max(radius/2, 0.08)
	reach := radius*1.04 + 0.01
	for range 200 {
		if v.sees(centre, reach) {
			seen = true
			c := v.turn(centre.Sub(v.eye))
			nearest, farthest := max(c.Z-reach, near), max(c.Z+reach, near)
			edge := func(middle, off float64, pick func(a, b float64) float64) float32 {
				return float32(middle + pick(off/nearest, off/farthest)*v.focal)
			}
			least, most := func(a, b float64) float64 { return min(a, b) }, func(a, b float64) float64 { return max(a, b) }
			left, top, right, bottom := l.tiles(edge(v.cx, c.X-reach, least), edge(v.cy, c.Y-reach, least),
				edge(v.cx, c.X+reach, most), edge(v.cy, c.Y+reach, most))
			for y := top; y < bottom; y++ {
				for i := y*l.back.tilesWide() + left; i < y*l.back.tilesWide()+right; i++ {
					if d := l.back.depths[i]; float64(d[0])*nearest <= 1 && float64(d[1])*farthest >= 1 {
						l.dirty[i] = true
					}
				}
			}
		}
		if centre.Y+radius < s.ground.Height(centre) {
			break
		}
		centre = centre.Step(s.light.toSun, -step)
	}
	return seen
}

// Band returns a band's finished rows. They are good until the next call, and the caller may draw on them.
func (l *Layer) Band(band int) []yuv.Pixel {
	b := l.back
	w, y0, y1 := b.view.w, band*BandRows, min((band+1)*BandRows, b.view.h)
	top, bottom := max(y0-1, 0), min(y1+1, b.view.h)
	dirty := l.dirty[band*b.tilesWide():][:b.tilesWide()]
	stretches := func(want bool, do func(x0, x1 int)) {
		for i := 0; i < len(dirty); i++ {
			if first := i; dirty[i] == want {
				for i+1 < len(dirty) && dirty[i+1] == want {
					i++
				}
				do(first*tileColumns, min((i+1)*tileColumns, w))
			}
		}
	}
	keys := l.keys[:(bottom-top)*w]
	stretches(true, func(x0, x1 int) {
		for y := top; y < bottom; y++ {
			copy(keys[(y-top)*w:][max(x0-1, 0):min(x1+1, w)], b.keys[y*w+max(x0-1, 0):])
		}
	})
	l.tris.fill(band, keys, w, top)

	p := &l.painter
	p.still, p.moving, p.shadows, p.sky = b.tris.all, l.tris.all, l.shadows, b.painter.sky
	stretches(true, func(x0, x1 int) {
		var above []yuv.Pixel
		for y := top; y < bottom; y++ {
			out := l.pixels[(y-top)*w:][:w]
			p.row(y, max(x0-1, 0), min(x1+1, w), keys[(y-top)*w:][:w], out, above)
			above = out
		}
	})
	rows := l.pixels[(y0-top)*w : (y1-top)*w]
	stretches(false, func(x0, x1 int) {
		for y := y0; y < y1; y++ {
			copy(rows[(y-y0)*w:][x0:x1], b.pixels[y*w+x0:])
		}
	})
	for i := range l.veils {
		l.veils[i].draw(rows, keys[(y0-top)*w:], w, y0, y1)
	}
	return rows
}
