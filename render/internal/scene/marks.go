package scene

import (
	"math"

	"github.com/shortsbench/shorts/internal/cut"
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/raster"
)

// showing is a mark at one frame.
type showing struct {
	cut.Mark
	footage *footage.Footage
	frame   int     // of the take
	grown   float64 // from 0 to 1 as it draws itself
	alpha   float64
	pulse   float64 // from 0 to 1 and back, which keeps it alive in a frozen picture
}

var marks = map[string]func(*Scene, showing){
	"sector":   (*Scene).sector,
	"angle":    (*Scene).wedge,
	"arc":      (*Scene).arc,
	"path":     (*Scene).flightPath,
	"capsules": (*Scene).capsules,
	"blade":    (*Scene).bladeCapsule,
}

// Marks adds those that show at frame i of their shot, which is a frame of the take.
func (s *Scene) Marks(f *footage.Footage, frame, i int, all []cut.Mark) {
	const grows, fades, beats = 16, 6, 40 // frames
	for _, m := range all {
		if i < m.Start || i >= m.End {
			continue
		}
		age := float64(i - m.Start + 1)
		v := showing{m, f, frame, geom.Smooth(age, 0, grows), geom.Ramp(age, 0, fades) * geom.Ramp(float64(m.End-i), 0, fades), 0.5 - 0.5*math.Cos(2*math.Pi*age/beats)}
		if draw, own := marks[m.Kind]; own {
			draw(s, v)
		} else {
			s.companionMark(m.Kind, f, frame, v.alpha)
		}
	}
}

// stroke draws a line through points, so many pixels wide, with a dark rim that sets it off from any ground.
func (s *Scene) stroke(color model.Color, alpha, pixels, lift float64, points ...geom.Vec) {
	for pass, ink := range []raster.Ink{{Color: 0x17161f, Lift: lift}, {Color: color, Lift: lift}} {
		a := alpha * [2]float64{0.55, 1}[pass]
		for i := 1; i < len(points); i++ {
			width := (pixels + float64(5-5*pass)) * s.Layer.Pixel(points[i])
			s.Layer.Line(ink, raster.Point{At: points[i-1], Alpha: a}, raster.Point{At: points[i], Alpha: a}, width)
		}
	}
}

// fan fills from a centre to a rim, more strongly at the rim.
func (s *Scene) fan(ink raster.Ink, centre geom.Vec, rim []geom.Vec, inner, outer float64) {
	for i := 1; i < len(rim); i++ {
		s.Layer.Veil(ink, raster.Point{At: centre, Alpha: inner}, raster.Point{At: rim[i-1], Alpha: outer}, raster.Point{At: rim[i], Alpha: outer})
	}
}

// sector lies on the ground. Its points are the centre, and the ends of its rim from right to left.
func (s *Scene) sector(m showing) {
	const pieces, clear = 24, 0.03 // metres over the ground
	lay := func(p geom.Vec) geom.Vec { return geom.V(p.X, m.footage.Set.Height(p)+clear, p.Z) }
	centre, right := m.Points[0], m.Points[1].Sub(m.Points[0]).Flat()
	through := math.Mod(m.Points[2].Sub(centre).Yaw()-right.Yaw()+4*math.Pi-1e-6, 2*math.Pi)
	rim := make([]geom.Vec, pieces+1)
	for i := range rim {
		rim[i] = lay(centre.Step(geom.Heading(right.Yaw()+through*float64(i)/pieces), right.Len()*m.grown))
	}
	s.fan(raster.Ink{Color: m.Color, Lift: 0.12}, lay(centre), rim, 0.3*m.alpha, (0.5+0.16*m.pulse)*m.alpha)
	s.stroke(m.Color.Mix(0xffffff, 0.4), m.alpha, 7, 0.2, append(append([]geom.Vec{lay(centre)}, rim...), lay(centre))...)
}

// wedge is the angle at the second of three points.
func (s *Scene) wedge(m showing) {
	const pieces = 20
	corner := m.Points[1]
	a, b := m.Points[0].Sub(corner), m.Points[2].Sub(corner)
	radius := 0.6 * min(a.Len(), b.Len(), 1.2)
	rim := make([]geom.Vec, pieces+1)
	for i := range rim {
		rim[i] = corner.Step(a.Unit().Lerp(b.Unit(), m.grown*float64(i)/pieces).Unit(), radius)
	}
	s.fan(raster.Ink{Color: m.Color, Lift: 100}, corner, rim, 0.25*m.alpha, (0.45+0.15*m.pulse)*m.alpha)
	s.stroke(m.Color, m.alpha, 5, 100, rim...)
	s.stroke(0xffffff, m.alpha, 5, 100, m.Points[0], corner, corner.Step(b, m.grown))
}

// arc is the slices through which a blade has been swept so far.
func (s *Scene) arc(m showing) {
	now := m.footage.Film.Time(m.frame)
	all := m.footage.Film.Sweeps[m.Index].Slices
	swept := 0
	for swept < len(all) && all[swept].Time <= now+1e-6 {
		swept++
	}
	var tips []geom.Vec
	ink, ribs := raster.Ink{Color: m.Color}, raster.Ink{Color: m.Color.Mix(0xffffff, 0.6)}
	at := func(p geom.Vec, alpha float64) raster.Point { return raster.Point{At: p, Alpha: alpha * m.alpha} }
	var rib geom.Vec
	for i, b := range all[:int(math.Ceil(m.grown*float64(swept)))] {
		a, fill := all[max(i-1, 0)], 0.36+0.12*m.pulse
		s.Layer.Veil(ink, at(a.Hilt, 0.08), at(a.Tip, fill), at(b.Tip, fill))
		s.Layer.Veil(ink, at(a.Hilt, 0.08), at(b.Tip, fill), at(b.Hilt, 0.08))
		// In slow motion there are far more slices than the eye can part.
		if tips = append(tips, b.Tip); b.Tip.Dist(rib) > 0.11 {
			rib = b.Tip
			s.Layer.Line(ribs, at(b.Hilt, 0.15), at(b.Tip, 0.95), 3.5*s.Layer.Pixel(b.Tip))
		}
	}
	s.stroke(m.Color, m.alpha, 6, 0.02, tips...)
}

// flightPath is where an arrow has flown, under the dashed line along which it left the bow.
func (s *Scene) flightPath(m showing) {
	const pieces = 48
	f := &m.footage.Film.Flights[m.Index]
	end := geom.Lerp(f.Start, geom.Clamp(m.footage.Film.Time(m.frame), f.Start, f.End), m.grown)
	var flown, line []geom.Vec
	for i := 0; i <= pieces && end > f.Start; i++ {
		t := geom.Lerp(f.Start, end, float64(i)/pieces)
		flown, line = append(flown, f.At(t)), append(line, f.At(t).Step(geom.Up, f.Drop(t)))
		if i%2 == 0 && i > 0 && f.Drop(f.End) > 0.1 {
			s.stroke(0xffffff, 0.9*m.alpha, 4, 0.05, line[i-1:]...)
		}
	}
	s.stroke(m.Color.Mix(0xffffff, 0.3*m.pulse), m.alpha, 7, 0.05, flown...)
}

// capsules are the zones that a blow can hit, from the head down.
func (s *Scene) capsules(m showing) {
	a, pose := m.footage.Actors[m.Actor], m.footage.Film.Pose(m.frame, m.Actor)
	for i, z := range a.Figure.Zones {
		due := geom.Ramp(m.grown*float64(len(a.Figure.Zones)+2), float64(i), float64(i+3))
		s.glass(a.Figure.Capsule(&pose, z), zoneColors[z.Name], m.alpha*due, m.pulse)
	}
}

func (s *Scene) bladeCapsule(m showing) {
	a, pose := m.footage.Actors[m.Actor], m.footage.Film.Pose(m.frame, m.Actor)
	hilt := pose.Bones[model.Grip].Pos
	s.glass(geom.Capsule{A: hilt, B: hilt.Lerp(a.Figure.Spot(&pose, "tip"), m.grown), R: 0.02}, 0xff4ad2, m.alpha, 1+m.pulse)
}

// glass is a capsule that shows through the body that it stands for.
func (s *Scene) glass(c geom.Capsule, color model.Color, alpha, glow float64) {
	rim := s.outline(c)
	s.fan(raster.Ink{Color: color, Lift: 100}, c.A.Lerp(c.B, 0.5), rim, (0.1+0.15*glow)*alpha, (0.3+0.15*glow)*alpha)
	s.stroke(color, alpha, 4, 100, rim...)
}

// outline is the closed rim of a capsule, as the camera sees it.
func (s *Scene) outline(c geom.Capsule) []geom.Vec {
	const pieces = 16
	right, up := s.Layer.Axes()
	axis := c.B.Sub(c.A)
	start := math.Atan2(axis.Dot(up), axis.Dot(right)) - math.Pi/2
	rim := make([]geom.Vec, pieces+3)
	for i := range rim {
		centre, turn := c.B, i%(pieces+2)
		if turn > pieces/2 {
			centre, turn = c.A, turn-1
		}
		sin, cos := math.Sincos(start + 2*math.Pi*float64(turn)/pieces)
		rim[i] = centre.Step(right, cos*c.R).Step(up, sin*c.R)
	}
	return rim
}
