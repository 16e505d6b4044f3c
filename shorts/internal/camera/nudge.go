package camera

import (
	"cmp"
	"math"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/geom"
)

// Between is one camera at t = 0 and another at t = 1. It goes round what they look at, and not through it.
func Between(a, b cut.Camera, t float64) cut.Camera {
	if t <= 0 {
		return a
	} else if t >= 1 {
		return b
	}
	from, to, target := a.Eye.Sub(a.Target), b.Eye.Sub(b.Target), a.Target.Lerp(b.Target, t)
	return cut.Camera{Eye: target.Step(from.Unit().Lerp(to.Unit(), t).Unit(), geom.Lerp(from.Len(), to.Len(), t)), Target: target, Focal: geom.Lerp(a.Focal, b.Focal, t)}
}

// Nudge changes a solved camera without solving it again.
type Nudge struct {
	Turn, Tilt float64 // radians round the pivot: to the right, and upwards
	Zoom       float64 // 0 is 1
}

// About nudges a camera, and keeps the pivot where it was on screen.
func (n Nudge) About(c cut.Camera, pivot geom.Vec) cut.Camera {
	at, _ := c.Project(pivot, cut.Rect{})
	return n.Onto(c, pivot, at)
}

// Onto nudges a camera, and brings the pivot to a point, in pixels from the pane's middle.
func (n Nudge) Onto(c cut.Camera, pivot geom.Vec, at cut.Point) cut.Camera {
	right, _, ahead := c.Axes()
	depth := max(pivot.Sub(c.Eye).Dot(ahead), 0.3)
	ahead = geom.Turn(geom.Up, n.Turn).Rotate(geom.Turn(right, -n.Tilt).Rotate(ahead))
	c = cut.Camera{Target: ahead, Focal: c.Focal * cmp.Or(n.Zoom, 1)}
	right, up, _ := c.Axes()
	c.Target = pivot.Step(right, -at.X*depth/c.Focal).Step(up, at.Y*depth/c.Focal)
	c.Eye = c.Target.Step(ahead, -depth)
	return c
}

// Pivot is what a camera sees at a point, in pixels from the pane's middle, as far off as its target.
func Pivot(c cut.Camera, at cut.Point) geom.Vec {
	right, up, _ := c.Axes()
	metres := c.Target.Dist(c.Eye) / c.Focal
	return c.Target.Step(right, at.X*metres).Step(up, -at.Y*metres)
}

// Wander keeps a frozen picture alive, after so many frames of being held. It
// goes in a slow loop, sideways and in depth by turns, so it never rests and never strays far.
func Wander(c cut.Camera, held int) Nudge {
	const period, sway, push = 400, 7 * geom.Degree, 0.03
	sin, cos := math.Sincos(2 * math.Pi * float64(held) / period)
	long := math.Pow(max(c.Focal/1800, 1), 1.5) // a long lens stands far off, where a small turn goes a long way
	return Nudge{Turn: -sway * sin / long, Zoom: 1 + push*(1-cos)}
}
