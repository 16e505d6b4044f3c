package geom

import "sort"

// Curve is a smooth line through given points, measured by length.
type Curve struct {
	Points []Vec
	along  []float64
}

// NewCurve passes a Catmull-Rom spline through the points. Each tangent is
// scaled to its own span, so a short span between long ones makes no loop.
func NewCurve(through []Vec) Curve {
	const pieces = 12
	c := Curve{Points: []Vec{through[0]}, along: []float64{0}}
	last := len(through) - 1
	for i := range last {
		a, b := through[i], through[i+1]
		third := a.Dist(b) / 3
		if third < 1e-6 {
			continue
		}
		a2 := a.Step(b.Sub(through[max(i-1, 0)]).Unit(), third)
		b2 := b.Step(through[min(i+2, last)].Sub(a).Unit(), -third)
		for k := 1; k <= pieces; k++ {
			t := float64(k) / pieces
			mid := a2.Lerp(b2, t)
			p := a.Lerp(a2, t).Lerp(mid, t).Lerp(mid.Lerp(b2.Lerp(b, t), t), t)
			c.along = append(c.along, c.Len()+p.Dist(c.Points[len(c.Points)-1]))
			c.Points = append(c.Points, p)
		}
	}
	return c
}

// Len is the curve's whole length.
func (c Curve) Len() float64 { return c.along[len(c.along)-1] }

// At is the point a distance along the curve, held at its ends.
func (c Curve) At(dist float64) Vec {
	i := sort.SearchFloat64s(c.along, dist)
	switch i {
	case 0:
		return c.Points[0]
	case len(c.along):
		return c.Points[i-1]
	}
	return c.Points[i-1].Lerp(c.Points[i], Ramp(dist, c.along[i-1], c.along[i]))
}

// Nearest finds the distance along the curve, between two limits, at which it comes nearest to a point.
func (c Curve) Nearest(p Vec, from, to float64) (along float64) {
	along = Clamp(from, 0, c.Len())
	for i := max(sort.SearchFloat64s(c.along, from), 1); i < len(c.along) && c.along[i-1] <= to; i++ {
		here := Clamp(Lerp(c.along[i-1], c.along[i], Capsule{A: c.Points[i-1], B: c.Points[i]}.Along(p)), from, to)
		if c.At(here).Dist(p) < c.At(along).Dist(p) {
			along = here
		}
	}
	return along
}
