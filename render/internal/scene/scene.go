// Package scene puts one frame of a take into a layer: its actors, and what their blows leave in the air.
package scene

import (
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/raster"
)

// Scene holds what is reused from frame to frame.
type Scene struct {
	Layer  *raster.Layer
	Accent model.Color // of trails and sparks
	Debug  bool

	verts  []geom.Vec
	arrows map[float64]*model.Mesh // by length
}

// Draw adds a frame to the layer.
func (s *Scene) Draw(f *footage.Footage, frame int) {
	for i, a := range f.Actors {
		pose := f.Film.Pose(frame, i)
		s.skin(a.Figure, &pose)
		s.Layer.Add(a.Figure.Mesh, s.verts, flush(f, a.ID, frame))
		if a.Figure.Bow != nil {
			s.bowstring(a.Figure.Bow, &pose)
		}
	}
	s.flights(f, frame)
	s.reticle(f, frame)
	for _, sweep := range f.Film.Sweeps {
		if f.Actors[sweep.Actor].Figure.Armed {
			s.trail(sweep.Slices, f.Film.Time(frame))
		}
	}
	for _, e := range f.Events {
		if e.Frame <= frame && (e.Type == "hit" || e.Type == "blocked") {
			s.burst(e, frame-e.Frame, f.Film.Time(frame)-f.Film.Time(e.Frame))
		}
	}
	if s.Debug {
		s.debug(f, frame)
	}
}

// skin carries a figure's vertices into a pose.
func (s *Scene) skin(f *model.Figure, p *model.Pose) {
	var bones [model.Bones]struct{ x, y, z, origin geom.Vec }
	for i, b := range p.Bones {
		bones[i].x, bones[i].y, bones[i].z = b.Rot.Rotate(geom.Left), b.Rot.Rotate(geom.Up), b.Rot.Rotate(geom.Ahead)
		bones[i].origin = f.Point(p, i, geom.Vec{})
	}
	carry := func(bone uint8, at geom.Vec) geom.Vec {
		b := &bones[bone]
		return b.origin.Step(b.x, at.X).Step(b.y, at.Y).Step(b.z, at.Z)
	}
	s.verts = s.verts[:0]
	for i := range f.Mesh.Verts {
		v := &f.Mesh.Verts[i]
		rest := v.Pos.Step(v.Shift, p.Dials[v.Dial])
		at := carry(v.Skin.A, rest)
		if v.Skin.Weight > 0 {
			at = at.Lerp(carry(v.Skin.B, rest), float64(v.Skin.Weight))
		}
		s.verts = append(s.verts, at)
	}
}

// flush is the flash of an actor who was just hit: hot for an instant, then red.
func flush(f *footage.Footage, id string, frame int) (tint raster.Tint) {
	const frames = 18
	for _, e := range f.Events {
		if age := float64(frame - e.Frame); age >= 0 && age < frames && e.Type == "hit" && e.Text("target") == id {
			tint = raster.Tint{Color: model.Color(0xffc890).Mix(0xff1408, geom.Ramp(age, 0, 4)), Amount: 0.55 * geom.Smooth(age, frames, -2)}
		}
	}
	return tint
}
