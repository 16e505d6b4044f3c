// Package raster draws flat-shaded, shadowed, anti-aliased triangles.
//
// Depth and triangle are resolved first, by spans, in bands that fit the
// cache. Each visible run is then shaded once, and only edges are smoothed.
// The scenery is drawn once for a camera (Backdrop), and each pane redraws only
// the tiles that its movers and their shadows touch (Layer).
package raster

import (
	"math"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
)

// near is the closest depth that is drawn, in metres.
const near = 0.1

// view is a camera on a picture of a size. Its space has x right, y down and z ahead.
type view struct {
	w, h               int
	eye                geom.Vec
	right, down, ahead geom.Vec
	focal, cx, cy      float64
	clear              float64 // the depth at which haze begins: behind the subjects, however far off a long lens stands
}

func newView(c cut.Camera, w, h int) view {
	right, up, ahead := c.Axes()
	return view{w, h, c.Eye, right, up.Scale(-1), ahead, c.Focal * float64(w) / cut.Width, float64(w) / 2, float64(h) / 2,
		max(7, 1.1*c.Eye.Dist(c.Target))}
}

func (v *view) turn(d geom.Vec) geom.Vec {
	return geom.V(d.Dot(v.right), d.Dot(v.down), d.Dot(v.ahead))
}

// corner is a vertex in the view's space and on its screen, where pixel centres are whole numbers.
type corner struct {
	geom.Vec
	x, y float32
	out  uint8 // the sides of the view that it is beyond
}

const behind = 16

func (v *view) corner(p geom.Vec) corner { return v.place(v.turn(p.Sub(v.eye))) }

func (v *view) place(p geom.Vec) corner {
	c := corner{Vec: p}
	if p.Z < near {
		c.out = behind
		return c
	}
	k := v.focal / p.Z
	c.x, c.y = float32(v.cx-0.5+p.X*k), float32(v.cy-0.5+p.Y*k)
	if c.x < -1 {
		c.out |= 1
	} else if c.x > float32(v.w) {
		c.out |= 2
	}
	if c.y < -1 {
		c.out |= 4
	} else if c.y > float32(v.h) {
		c.out |= 8
	}
	return c
}

// sees says whether any of a sphere may be in the picture.
func (v *view) sees(centre geom.Vec, radius float64) bool {
	p := v.turn(centre.Sub(v.eye))
	within := func(off, half float64) bool {
		return math.Abs(off)*v.focal-p.Z*half <= radius*math.Hypot(v.focal, half)
	}
	return p.Z > -radius && within(p.X, v.cx+1) && within(p.Y, v.cy+1)
}

// clip cuts a triangle at the near plane, and returns up to four corners.
func (v *view) clip(tri [3]*corner) (kept [4]corner, n int) {
	for i, a := range tri {
		b := tri[(i+1)%3]
		if a.out&behind == 0 {
			kept[n], n = *a, n+1
		}
		if (a.out^b.out)&behind != 0 {
			if a.Z < b.Z { // both triangles on an edge must find the very same point
				a, b = b, a
			}
			p := a.Lerp(b.Vec, (a.Z-near)/(a.Z-b.Z))
			p.Z = near
			kept[n], n = v.place(p), n+1
		}
	}
	return kept, n
}
