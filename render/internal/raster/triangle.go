package raster

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// BandRows is the height of a band. A band's keys and colours stay in the second-level cache.
const BandRows = 24

// A key is a pixel's inverse depth above its triangle's index, so the larger key is in front. The sky's is 0.
type key = int64

const (
	idBits     = 20
	idMask     = 1<<idBits - 1
	depthScale = 1 << 38
)

// outline is a triangle on screen, with its corners from the top down.
type outline struct{ x, y [3]float32 }

// plane is a value that is linear on screen.
type plane struct{ dx, dy, at0 float64 }

func (p *plane) at(x, y float64) float64 { return p.dx*x + p.dy*y + p.at0 }

// triangle is ready to draw.
type triangle struct {
	outline
	depth     plane // inverse
	lit, dark yuv.Pixel
	normal    [3]float32 // in the sun's space
	static    *shadowMap // of the scenery, if that may shade a part of it
	movers    bool       // whether movers may shade it
}

func newOutline(a, b, c *corner) outline {
	if b.y < a.y {
		a, b = b, a
	}
	if c.y < b.y {
		b, c = c, b
	}
	if b.y < a.y {
		a, b = b, a
	}
	return outline{[3]float32{a.x, b.x, c.x}, [3]float32{a.y, b.y, c.y}}
}

// ceil is the first pixel at or after a coordinate, kept from lo to hi.
func ceil(x float32, lo, hi int) int {
	return max(lo, min(hi, int(math.Ceil(float64(x)))))
}

// spans fills out with the columns that the triangle covers in each row from
// y0 up to y1, and returns the first row and the spans. Two triangles that share
// an edge compute it alike, so no pixel is missed or drawn twice.
func (o *outline) spans(y0, y1, w int, out [][2]int32) (int, [][2]int32) {
	top, mid, bottom := ceil(o.y[0], y0, y1), ceil(o.y[1], y0, y1), ceil(o.y[2], y0, y1)
	out = out[:bottom-top]
	long := (o.x[2] - o.x[0]) / (o.y[2] - o.y[0])
	side := 0
	if o.x[0]+long*(o.y[1]-o.y[0]) > o.x[1] {
		side = 1
	}
	half := func(from, to, i int) {
		short := (o.x[i+1] - o.x[i]) / (o.y[i+1] - o.y[i])
		for y := from; y < to; y++ {
			s := &out[y-top]
			s[side&1] = int32(ceil(o.x[0]+long*(float32(y)-o.y[0]), 0, w))
			s[(side+1)&1] = int32(ceil(o.x[i]+short*(float32(y)-o.y[i]), 0, w))
		}
	}
	half(top, mid, 0)
	half(mid, bottom, 1)
	return top, out
}

// triangles is a list of them, and for each band those that touch it.
type triangles struct {
	all   []triangle
	bands [][]int32
	first int // the id of all[0]
	apron int // rows beyond a band that count as in it
}

func (ts *triangles) reset(h, first, apron int) {
	ts.all, ts.first, ts.apron = ts.all[:0], first, apron
	for n := (h + BandRows - 1) / BandRows; len(ts.bands) < n; {
		ts.bands = append(ts.bands, nil)
	}
	for i := range ts.bands {
		ts.bands[i] = ts.bands[i][:0]
	}
}

// add takes a face that looks towards the eye, with its normal in the world.
// It returns the triangles made, which the caller colours.
func (ts *triangles) add(v *view, a, b, c *corner, normal geom.Vec) []triangle {
	had := len(ts.all)
	if (a.out|b.out|c.out)&behind == 0 {
		ts.put(v, newOutline(a, b, c))
	} else {
		kept, n := v.clip([3]*corner{a, b, c})
		for i := 2; i < n; i++ {
			ts.put(v, newOutline(&kept[0], &kept[i-1], &kept[i]))
		}
	}
	made := ts.all[had:]
	if len(made) > 0 {
		// From the face's own plane, which stays exact however thin it is on screen.
		n := v.turn(normal)
		k := 1 / (n.Dot(a.Vec) * v.focal)
		made[0].depth = plane{n.X * k, n.Y * k, (n.Z*v.focal - n.X*(v.cx-0.5) - n.Y*(v.cy-0.5)) * k}
		made[len(made)-1].depth = made[0].depth
	}
	return made
}

func (ts *triangles) put(v *view, o outline) {
	top, bottom := ceil(o.y[0], 0, v.h), ceil(o.y[2], 0, v.h)
	if top == bottom || ts.first+len(ts.all) > idMask {
		return
	}
	for band := max(top-ts.apron, 0) / BandRows; band <= min(bottom-1+ts.apron, v.h-1)/BandRows; band++ {
		ts.bands[band] = append(ts.bands[band], int32(len(ts.all)))
	}
	ts.all = append(ts.all, triangle{outline: o})
}

// fill resolves a band's triangles into keys, whose first row is y0.
func (ts *triangles) fill(band int, keys []key, w, y0 int) {
	var room [BandRows + 2][2]int32
	for _, i := range ts.bands[band] {
		t := &ts.all[i]
		top, spans := t.spans(y0, y0+len(keys)/w, w, room[:])
		step := key(t.depth.dx*depthScale) << idBits
		id := key(ts.first) + key(i)
		for n, s := range spans {
			if s[0] < s[1] {
				y := top + n
				first := max(key(t.depth.at(float64(s[0]), float64(y))*depthScale), 1)<<idBits | id
				raise(keys[(y-y0)*w:][s[0]:s[1]], first, step)
			}
		}
	}
}

// faces says whether a face at a point of the view's space looks at the eye
// from its front (1) or its back (-1), or is too nearly edge on to draw (0).
func faces(v *view, at *corner, normal geom.Vec) int {
	d := v.turn(normal).Dot(at.Vec)
	switch limit := 1e-4 * (math.Abs(at.Z) + 0.1); {
	case d < -limit:
		return 1
	case d > limit:
		return -1
	}
	return 0
}
