package raster

import (
	"math"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// veil is a see-through triangle: a trail, a spark, a flash. Its edges are soft wherever its alpha falls to 0.
type veil struct {
	outline
	depth, alpha plane
	color        yuv.Pixel
}

// Point is a corner of a veil.
type Point struct {
	At    geom.Vec
	Alpha float64
}

// Ink is how veils are drawn.
type Ink struct {
	Color model.Color
	Lift  float64 // metres nearer the eye that it counts as being, so that it shows through what it lies in
}

// Veil adds a see-through triangle.
func (l *Layer) Veil(ink Ink, a, b, c Point) {
	v := &l.back.view
	l.veil(ink, [3]corner{v.corner(a.At), v.corner(b.At), v.corner(c.At)}, [3]float64{a.Alpha, b.Alpha, c.Alpha})
}

func (l *Layer) veil(ink Ink, c [3]corner, alpha [3]float64) {
	x1, y1, x2, y2 := float64(c[1].x-c[0].x), float64(c[1].y-c[0].y), float64(c[2].x-c[0].x), float64(c[2].y-c[0].y)
	area := x1*y2 - x2*y1
	if (c[0].out|c[1].out|c[2].out)&behind != 0 || math.Abs(area) < 1e-3 {
		return
	}
	through := func(a, b, d float64) plane {
		dx, dy := ((b-a)*y2-(d-a)*y1)/area, ((d-a)*x1-(b-a)*x2)/area
		return plane{dx, dy, a - dx*float64(c[0].x) - dy*float64(c[0].y)}
	}
	inverse := func(i int) float64 { return depthScale / max(c[i].Z-ink.Lift, near) }
	v := veil{newOutline(&c[0], &c[1], &c[2]), through(inverse(0), inverse(1), inverse(2)),
		through(256*alpha[0], 256*alpha[1], 256*alpha[2]), yuv.Of(ink.Color)}
	l.touch(&v.outline)
	l.veils = append(l.veils, v)
}

// Line adds a see-through line with soft sides. Its width is in metres, and it is never thinner than a pixel.
func (l *Layer) Line(ink Ink, a, b Point, width float64) {
	v := &l.back.view
	ends, alpha := [2]corner{v.corner(a.At), v.corner(b.At)}, [2]float64{a.Alpha, b.Alpha}
	length := float32(math.Hypot(float64(ends[1].x-ends[0].x), float64(ends[1].y-ends[0].y)))
	if length < 1e-3 {
		return
	}
	nx, ny := (ends[0].y-ends[1].y)/length, (ends[1].x-ends[0].x)/length
	var across [2][4]corner // the outer and inner edge of each side, at each end
	for e, end := range ends {
		half := width / 2 * v.focal / max(end.Z, near)
		alpha[e] *= min(2*half+0.25, 1)
		half = max(half, 0.5)
		for i, off := range [4]float64{-half - 0.6, 0.5 - half, half - 0.5, half + 0.6} {
			across[e][i] = end
			across[e][i].x, across[e][i].y = end.x+nx*float32(off), end.y+ny*float32(off)
		}
	}
	solid := [4]float64{0, 1, 1, 0}
	for i := range 3 {
		l.veil(ink, [3]corner{across[0][i], across[1][i], across[1][i+1]}, [3]float64{alpha[0] * solid[i], alpha[1] * solid[i], alpha[1] * solid[i+1]})
		l.veil(ink, [3]corner{across[0][i], across[1][i+1], across[0][i+1]}, [3]float64{alpha[0] * solid[i], alpha[1] * solid[i+1], alpha[0] * solid[i+1]})
	}
}

// Axes are the camera's right and up in the world, for things that face it.
func (l *Layer) Axes() (right, up geom.Vec) { return l.back.view.right, l.back.view.down.Scale(-1) }

// Pixel is how many metres one pixel of a full-size picture is, at a point of the world.
func (l *Layer) Pixel(at geom.Vec) float64 {
	v := &l.back.view
	return max(at.Sub(v.eye).Dot(v.ahead), near) / v.focal * float64(v.w) / cut.Width
}

func (v *veil) draw(rows []yuv.Pixel, keys []key, w, y0, y1 int) {
	if v.y[2] < float32(y0) || v.y[0] > float32(y1) {
		return
	}
	var room [BandRows][2]int32
	top, spans := v.spans(y0, y1, w, room[:])
	for n, s := range spans {
		x, y := float64(s[0]), float64(top+n)
		depth, alpha := v.depth.at(x, y), v.alpha.at(x, y)
		for i := (top+n-y0)*w + int(s[0]); i < (top+n-y0)*w+int(s[1]); i++ {
			if alpha >= 1 && key(depth) >= keys[i]>>idBits {
				rows[i] = rows[i].Mix(v.color, min(uint32(alpha), 256))
			}
			depth, alpha = depth+v.depth.dx, alpha+v.alpha.dx
		}
	}
}
