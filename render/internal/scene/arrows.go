package scene

import (
	"math"
	"sort"

	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/internal/poses"
	"github.com/shortsbench/shorts/render/internal/raster"
)

const (
	pathLasts  = 0.9 // seconds of game time for which an arrow's path stays in the air
	mostArrows = 40  // the latest that are drawn
)

// bowstring draws an archer's string, and the arrow on it.
func (s *Scene) bowstring(bow *model.Bow, p *model.Pose) {
	grip := p.Bones[model.Grip]
	one, nock, other := bow.String(p.Dials[model.Draw])
	for _, end := range []geom.Vec{one, other} {
		s.Layer.Line(raster.Ink{Color: 0xfff6e0}, raster.Point{At: grip.Point(end), Alpha: 1}, raster.Point{At: grip.Point(nock), Alpha: 1}, 0.007)
	}
	if p.Dials[model.Nocked] > 0.5 {
		s.arrow(grip.Point(nock.Step(geom.Ahead, bow.Arrow)), grip.Rot.Rotate(geom.Ahead), bow.Arrow)
	}
}

func (s *Scene) arrow(point, along geom.Vec, length float64) {
	if s.arrows == nil {
		s.arrows = map[float64]*model.Mesh{}
	}
	if s.arrows[length] == nil {
		s.arrows[length] = model.NewArrow(length)
	}
	at := geom.Frame{Pos: point, Rot: geom.Euler(along.Yaw(), along.Pitch(), 0)}
	s.verts = s.verts[:0]
	for _, v := range s.arrows[length].Verts {
		s.verts = append(s.verts, at.Point(v.Pos))
	}
	s.Layer.Add(s.arrows[length], s.verts, raster.Tint{})
	// From afar the shaft is thinner than a pixel, and would flicker without this.
	s.Layer.Line(raster.Ink{Color: 0xf0d9a8}, raster.Point{At: point, Alpha: 1}, raster.Point{At: point.Step(along, -length), Alpha: 1}, 0.014)
}

// flights draws arrows in the air with their paths, and those that have stuck.
func (s *Scene) flights(f *footage.Footage, frame int) {
	now, all := f.Film.Time(frame), f.Film.Flights
	shot := sort.Search(len(all), func(i int) bool { return all[i].Start > now+1e-9 })
	for i := max(shot-mostArrows, 0); i < shot; i++ {
		flight := &all[i]
		bow := f.Actors[flight.Archer].Figure.Bow
		s.path(flight, now)
		switch {
		case bow == nil:
		case now < flight.End:
			s.arrow(flight.At(now), flight.Heading(now), bow.Arrow)
		case flight.Stuck:
			in := geom.Frame{Rot: geom.Identity}
			if flight.In >= 0 {
				in = f.Film.Pose(frame, flight.In).Bones[max(model.Bone(flight.Bone), 0)]
			}
			age := now - flight.End
			quiver := geom.Up.Scale(0.09 * math.Exp(-7*age) * math.Sin(70*age))
			s.arrow(in.Point(flight.Point), in.Rot.Rotate(flight.Along).Add(quiver).Unit(), bow.Arrow)
		}
	}
}

func (s *Scene) path(f *poses.Flight, now float64) {
	const pieces = 24
	from, to := max(f.Start, now-pathLasts), min(now, f.End)
	at := func(i int) raster.Point {
		t := geom.Lerp(from, to, float64(i)/pieces)
		return raster.Point{At: f.At(t), Alpha: 0.9 * geom.Smooth(now-t, pathLasts, pathLasts/3)}
	}
	for i := 0; i < pieces && from < to; i++ {
		s.Layer.Line(raster.Ink{Color: s.Accent.Mix(0xffffff, 0.2)}, at(i), at(i+1), 0.016)
	}
}

// reticle is four brackets, as wide as the arrow may stray, and a dot where the bow points.
func (s *Scene) reticle(f *footage.Footage, frame int) {
	all := f.Film.Reticles
	i := sort.Search(len(all), func(i int) bool { return all[i].Frame >= frame })
	if i == len(all) || all[i].Frame != frame {
		return
	}
	r := all[i]
	right, up := s.Layer.Axes()
	pixel := s.Layer.Pixel(r.At)
	reach := max(r.Stray, 22*pixel)
	for pass, ink := range []raster.Ink{{Color: 0x17161f, Lift: 1.5}, {Color: 0xffffff, Lift: 1.5}} {
		width := pixel * float64(14-6*pass)
		line := func(a, b geom.Vec) {
			end := b.Sub(a).Unit().Scale(width / 2)
			s.Layer.Line(ink, raster.Point{At: a.Sub(end), Alpha: 1}, raster.Point{At: b.Add(end), Alpha: 1}, width)
		}
		for _, side := range [4][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			x, y, arm := right.Scale(side[0]), up.Scale(side[1]), min(0.45*reach, 30*pixel)
			corner := r.At.Step(x.Add(y), reach)
			line(corner, corner.Step(x, -arm))
			line(corner, corner.Step(y, -arm))
		}
		for _, axis := range []geom.Vec{right, up} {
			line(r.Dot.Step(axis, -6*pixel), r.Dot.Step(axis, 6*pixel))
		}
	}
}
