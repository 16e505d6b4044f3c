package raster

import (
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// run is pixels in a row that show one triangle.
type run struct {
	end int
	t   *triangle // nil for the sky
}

// painter turns rows of keys into pixels, from the top down.
type painter struct {
	view    *view
	light   *light
	still   []triangle // ids from 1
	moving  []triangle // the ids after those
	shadows []shadowMap
	sky     []yuv.Pixel // by row

	// The eye, and the ray through pixel (x, y) at depth 1 as ray + x×perX + y×perY, in the sun's space.
	eye, ray, perX, perY vec32

	// This row and the one above, before their edges are smoothed.
	flat, flatAbove []yuv.Pixel
	runs, runsAbove []run
}

func (p *painter) aim(v *view, l *light) {
	p.view, p.light = v, l
	p.eye = small(l.space(v.eye))
	p.perX, p.perY = small(l.space(v.right).Scale(1/v.focal)), small(l.space(v.down).Scale(1/v.focal))
	p.ray = small(l.space(v.ahead.Step(v.right, (0.5-v.cx)/v.focal).Step(v.down, (0.5-v.cy)/v.focal)))
	if len(p.flat) != v.w {
		p.flat, p.flatAbove = make([]yuv.Pixel, v.w), make([]yuv.Pixel, v.w)
	}
}

// row paints columns x0 up to x1 of row y into out. Unless above is nil, it is
// the row painted last, and the edges between the two are smoothed.
func (p *painter) row(y, x0, x1 int, keys []key, out, above []yuv.Pixel) {
	p.flat, p.flatAbove, p.runs, p.runsAbove = p.flatAbove, p.flat, p.runsAbove[:0], p.runs
	for x := x0; x < x1; {
		r := run{end: x + runLength(keys[x:x1])}
		if id := int(keys[x] & idMask); id > len(p.still) {
			r.t = &p.moving[id-1-len(p.still)]
		} else if id > 0 {
			r.t = &p.still[id-1]
		}
		switch t := r.t; {
		case t == nil:
			flood(p.flat[x:r.end], p.sky[y])
		case t.static != nil || t.movers && len(p.shadows) > 0:
			p.shade(t, y, x, r.end)
		default:
			flood(p.flat[x:r.end], t.lit)
		}
		p.runs, x = append(p.runs, r), r.end
	}
	copy(out[x0:x1], p.flat[x0:x1])
	p.smoothAlong(y, out)
	if above != nil {
		p.smoothAcross(y, x0, out, above)
	}
}

// shade looks the shadows up every few pixels, and more closely where they change.
func (p *painter) shade(t *triangle, y, x0, x1 int) {
	stride := 8
	if len(p.shadows) > 0 {
		stride = 4 // a sword's shadow is thin
	}
	fy := float32(y)
	ray := vec32{p.ray[0] + fy*p.perY[0], p.ray[1] + fy*p.perY[1], p.ray[2] + fy*p.perY[2]}
	inverse, slope := float32(t.depth.at(0, float64(y))), float32(t.depth.dx)
	sun := func(x int) uint32 {
		fx := float32(x)
		depth := 1 / (inverse + fx*slope)
		px, py, pz := p.eye[0]+(ray[0]+fx*p.perX[0])*depth, p.eye[1]+(ray[1]+fx*p.perX[1])*depth, p.eye[2]+(ray[2]+fx*p.perX[2])*depth
		open := float32(256)
		if t.static != nil {
			open *= t.static.sun(px, py, pz, &t.normal)
		}
		for i := 0; t.movers && i < len(p.shadows); i++ {
			open *= p.shadows[i].sun(px, py, pz, &t.normal)
		}
		return uint32(open + 0.5)
	}

	x, here := x0, sun(x0)
	for x < x1-1 {
		next := min(x&^(stride-1)+stride, x1-1)
		there := sun(next)
		if here == there {
			c := t.dark.Mix(t.lit, here)
			for ; x < next; x++ {
				p.flat[x] = c
			}
		}
		for ; x < next; x += 2 {
			after := there
			if x+2 < next {
				after = sun(x + 2)
			}
			p.flat[x], p.flat[x+1], here = t.dark.Mix(t.lit, here), t.dark.Mix(t.lit, (here+after)/2), after
		}
		x, here = next, there
	}
	p.flat[x] = t.dark.Mix(t.lit, here)
}
