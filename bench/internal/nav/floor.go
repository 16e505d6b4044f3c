package nav

import (
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// Widths of a way, as metres to either side of its middle.
const (
	Body  = 0.28 // no root comes nearer to an obstacle
	Tight = 0.32 // the narrowest way that is planned
	roomy = 0.6  // what is kept where it costs little
)

// Floor is a connected level to walk on: the ground, or the top of a terrace.
type Floor struct {
	Face      *Face // that leads up to it; nil for the ground
	Obstacles []*Obstacle

	ground *model.Ground
	grid   Grid[*Obstacle]
}

func file(g *Grid[*Obstacle], o *Obstacle) {
	lo, hi := o.At, o.At
	for _, p := range o.outline(0) {
		lo, hi = lo.Min(p), hi.Max(p)
	}
	g.Add(o, lo, hi)
}

func (f *Floor) add(o *Obstacle) {
	f.Obstacles = append(f.Obstacles, o)
	file(&f.grid, o)
}

// fence closes the floor in at a rectangle's outline.
func (f *Floor) fence(area *Obstacle) {
	const thick = 0.5
	for _, side := range []float64{1, -1} {
		f.add(&Obstacle{At: area.Point(geom.V(side*(area.Half.X+thick), 0, 0)), Across: area.Across, Half: geom.V(thick, 0, area.Half.Z), Top: area.At.Y})
		f.add(&Obstacle{At: area.Point(geom.V(0, 0, side*(area.Half.Z+thick))), Across: area.Across, Half: geom.V(area.Half.X, 0, thick), Top: area.At.Y})
	}
}

// Drop puts a point on the floor.
func (f *Floor) Drop(p geom.Vec) geom.Vec {
	if f.Face != nil {
		return geom.V(p.X, f.Face.Top(), p.Z)
	}
	return f.ground.Drop(p)
}

// Clear says whether a body of some radius can go straight from a to b.
func (f *Floor) Clear(a, b geom.Vec, radius float64) bool {
	for o := range f.grid.Near(a, b, radius) {
		if o.Blocks(a, b, radius) {
			return false
		}
	}
	return true
}

// Leaves is Clear for a body that may start nearer to an obstacle than its radius, and then must only come no nearer.
func (f *Floor) Leaves(a, b geom.Vec, radius float64) bool {
	for o := range f.grid.Near(a, b, radius) {
		if stops(o, a, b, radius, a) {
			return false
		}
	}
	return true
}

// stops is Blocks, but asks for no more room than the given ends have already. Whoever is inside may walk out.
func stops(o *Obstacle, a, b geom.Vec, radius float64, ends ...geom.Vec) bool {
	for _, end := range ends {
		radius = min(radius, o.Gap(end)-1e-6)
	}
	return radius > 0 && o.Blocks(a, b, radius)
}

// Reach is how far a straight way gets, from 0 at a to 1 at b.
func (f *Floor) Reach(a, b geom.Vec, radius float64) float64 {
	lo, hi := 0.0, 1.0
	for range 7 {
		if mid := (lo + hi) / 2; f.Leaves(a, a.Lerp(b, mid), radius) {
			lo = mid
		} else {
			hi = mid
		}
	}
	return hi
}

// Slide ends a short step of a body against whatever is in its way, people included.
// It comes no nearer to anything than its radius, or than it was.
func (f *Floor) Slide(from, to geom.Vec, radius float64, people ...*Obstacle) geom.Vec {
	longest := to.Sub(from).Flat().Len()
	for range 6 {
		pushed := false
		push := func(o *Obstacle, room float64) {
			if short := min(room, o.Gap(from)) - o.Gap(to); short > 1e-7 && o.Gap(from) > 0 {
				to, pushed = to.Step(o.Out(to), short), true
			}
		}
		for _, o := range people {
			push(o, Body)
		}
		for o := range f.grid.Near(to, to, radius) {
			push(o, radius)
		}
		if !pushed && to.Sub(from).Flat().Len() <= longest*1.05+1e-9 {
			return to
		}
	}
	return geom.V(from.X, to.Y, from.Z)
}

// Free is the place nearest to p where a body can stand, on the side of another point where there is a choice.
func (f *Floor) Free(p, side geom.Vec, people ...*Obstacle) geom.Vec {
	towards := side.Sub(p).Yaw()
	for out := 0.0; out < 12; out += 0.1 + out/8 {
	ring:
		for i := range 16 {
			at := p.Step(geom.Heading(towards+float64((i+1)/2*(i%2*2-1))*22.5*geom.Degree), out)
			for _, o := range people {
				if o.Gap(at) < Tight {
					continue ring
				}
			}
			if f.Clear(at, at, Tight) {
				return at
			}
		}
	}
	return p
}
