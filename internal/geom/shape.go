package geom

// A Shape is a solid.
type Shape interface {
	// Gap measures from a capsule's surface to the shape's. It is zero or less where they touch.
	Gap(c Capsule) Gap
	// Bounds is a sphere that holds the shape.
	Bounds() (centre Vec, radius float64)
}

// Gap is the nearest approach of a capsule to a shape.
type Gap struct {
	Dist  float64
	Along float64 // on the capsule: 0 at A, 1 at B
	From  Vec     // on the capsule's axis
	To    Vec     // on the shape's surface
}

// Capsule is every point within R of the segment from A to B.
type Capsule struct {
	A, B Vec
	R    float64
}

// Bounds implements Shape.
func (s Capsule) Bounds() (Vec, float64) { return s.A.Lerp(s.B, 0.5), s.A.Dist(s.B)/2 + s.R }

// Along is the place on the axis nearest to p: 0 at A, 1 at B.
func (s Capsule) Along(p Vec) float64 {
	d := s.B.Sub(s.A)
	if dd := d.Dot(d); dd > 1e-18 {
		return Clamp(p.Sub(s.A).Dot(d)/dd, 0, 1)
	}
	return 0
}

// Gap implements Shape.
func (s Capsule) Gap(c Capsule) Gap {
	u, v, w := c.B.Sub(c.A), s.B.Sub(s.A), c.A.Sub(s.A)
	t := 0.0
	if det := u.Dot(u)*v.Dot(v) - u.Dot(v)*u.Dot(v); det > 1e-14 {
		t = Clamp((u.Dot(v)*v.Dot(w)-v.Dot(v)*u.Dot(w))/det, 0, 1)
	}
	core := s.A.Step(v, s.Along(c.A.Step(u, t)))
	t = c.Along(core)
	from := c.A.Step(u, t)
	out := from.Sub(core)
	return Gap{Dist: out.Len() - s.R - c.R, Along: t, From: from, To: core.Add(out.Limit(s.R))}
}

// Box reaches Half from its frame's origin along each of the frame's axes.
type Box struct {
	Frame Frame
	Half  Vec
}

// Bounds implements Shape.
func (s Box) Bounds() (Vec, float64) { return s.Frame.Pos, s.Half.Len() }

// Gap implements Shape. Distance to a convex solid is convex along a line, so
// the search cannot stop at a false minimum.
func (s Box) Gap(c Capsule) Gap {
	a, b := s.Frame.Local(c.A), s.Frame.Local(c.B)
	nearest := func(t float64) (Vec, float64) {
		p := a.Lerp(b, t)
		q := p.Max(s.Half.Scale(-1)).Min(s.Half)
		return q, p.Dist(q)
	}
	lo, hi := 0.0, 1.0
	for range 24 {
		mid := (lo + hi) / 2
		_, here := nearest(mid)
		if _, further := nearest(mid + 1e-7); further < here {
			lo = mid
		} else {
			hi = mid
		}
	}
	q, d := nearest(hi)
	return Gap{Dist: d - c.R, Along: hi, From: c.A.Lerp(c.B, hi), To: s.Frame.Point(q)}
}

// Union is a solid made of several.
type Union []Shape

// Bounds implements Shape.
func (s Union) Bounds() (centre Vec, radius float64) {
	for _, part := range s {
		c, _ := part.Bounds()
		centre = centre.Step(c, 1/float64(len(s)))
	}
	for _, part := range s {
		c, r := part.Bounds()
		radius = max(radius, c.Dist(centre)+r)
	}
	return centre, radius
}

// Gap implements Shape.
func (s Union) Gap(c Capsule) Gap {
	nearest := s[0].Gap(c)
	for _, part := range s[1:] {
		if g := part.Gap(c); g.Dist < nearest.Dist {
			nearest = g
		}
	}
	return nearest
}
