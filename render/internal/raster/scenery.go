package raster

import (
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/yuv"
)

// Scenery is a set, lit once. Any number of goroutines may draw it.
type Scenery struct {
	light  light
	ground *model.Ground
	verts  []vec32
	faces  []stillFace
	pieces []piece
	maps   [2]shadowMap // fine where the cast plays, and coarse far out
}

type vec32 [3]float32

func small(v geom.Vec) vec32  { return vec32{float32(v.X), float32(v.Y), float32(v.Z)} }
func (v vec32) vec() geom.Vec { return geom.V(float64(v[0]), float64(v[1]), float64(v[2])) }

type stillFace struct {
	v         [3]int32
	normal    vec32
	lit, dark yuv.Pixel
	finish    model.Finish
	shaded    int8 // the map that may shade a part of it, or -1
}

type piece struct {
	v0, v1, f0, f1 int
	centre         geom.Vec
	radius         float64
	small          bool
}

// NewScenery builds and lights a set.
func NewScenery(set *model.Set) *Scenery {
	mesh, pieces := set.Scenery()
	s := &Scenery{light: newLight(set), ground: set.Ground,
		verts: make([]vec32, len(mesh.Verts)), faces: make([]stillFace, len(mesh.Faces))}
	sunward := make([]geom.Vec, len(mesh.Verts))
	for i := range mesh.Verts {
		s.verts[i], sunward[i] = small(mesh.Verts[i].Pos), s.light.space(mesh.Verts[i].Pos)
	}
	for _, p := range pieces {
		centre, radius := p.Bounds()
		s.pieces = append(s.pieces, piece{p.V0, p.V1, p.F0, p.F1, centre, radius, p.Small})
	}

	for i, size := range []struct {
		centre       geom.Vec
		reach, texel float64
	}{{geom.V(0, 0, 8), 22, 0.028}, {model.PlayCentre, 110, 0.16}} {
		centre, reach := s.light.space(size.centre), geom.V(size.reach, size.reach, 0)
		s.maps[i].reset(centre.Sub(reach), centre.Add(reach), size.texel)
		for _, f := range mesh.Faces {
			if f.Finish != model.Leaf && f.Finish != model.Vapour && f.Finish != model.Inner && f.Finish != model.Glow {
				s.maps[i].cast(sunward[f.V[0]], sunward[f.V[1]], sunward[f.V[2]])
			}
		}
	}
	for i := range mesh.Faces {
		f := &mesh.Faces[i]
		a, b, c := mesh.Corners(*f)
		s.faces[i] = s.bake(f, a.Add(b).Add(c).Scale(1.0/3), b.Sub(a).Cross(c.Sub(a)).Unit(), sunward[f.V[0]], sunward[f.V[1]], sunward[f.V[2]])
	}
	return s
}

// bake lights a face, whose corners are given in the sun's space. Most faces
// turn out to be in the open, and then cost no look-up when they are drawn.
func (s *Scenery) bake(f *model.Face, middle, normal, a, b, c geom.Vec) stillFace {
	lit, dark := s.light.shade(f, normal, geom.Vec{})
	glow := s.light.candlelight(f, middle, normal)
	out := stillFace{f.V, small(normal), yuv.RGB(lit.Add(glow)), yuv.RGB(dark.Add(glow)), f.Finish, -1}
	lo, hi := a.Min(b).Min(c), a.Max(b).Max(c)
	for i := range s.maps {
		m := &s.maps[i]
		if out.lit == out.dark || !m.holds(lo, hi) {
			continue
		}
		if max(hi.X-lo.X, hi.Y-lo.Y)*float64(m.scale) < 8 { // so small that one look-up does for all of it
			mid, n := small(a.Add(b).Add(c).Scale(1.0/3)), [3]float32(small(s.light.space(normal)))
			out.lit = out.dark.Mix(out.lit, uint32(256*m.sun(mid[0], mid[1], mid[2], &n)+0.5))
		} else if m.over(lo, hi) {
			out.shaded = int8(i)
		}
		break
	}
	return out
}

// mapOver is the finest map that may shade a box of the sun's space, or nil.
func (s *Scenery) mapOver(lo, hi geom.Vec) *shadowMap {
	for i := range s.maps {
		if m := &s.maps[i]; m.holds(lo, hi) {
			if m.over(lo, hi) {
				return m
			}
			break
		}
	}
	return nil
}

// project adds what a view sees. It returns its scratch space for the next call.
func (s *Scenery) project(v *view, ts *triangles, corners []corner) []corner {
	for i := range s.pieces {
		p := &s.pieces[i]
		if !v.sees(p.centre, p.radius) {
			continue
		}
		// Grass sinks away before its blades get thinner than a pixel, and would shimmer.
		var sink float64
		if p.small {
			const blade, tall = 0.042, 0.3 // metres
			if sink = tall * geom.Ramp(p.centre.Dist(v.eye), blade*v.focal/3.4, blade*v.focal/2); sink == tall {
				continue
			}
			if p.radius < 1 { // and flowers make way for the lens
				sink += tall * geom.Smooth(p.centre.Dist(v.eye), 2.8, 2)
			}
		}
		corners = corners[:0]
		for _, at := range s.verts[p.v0:p.v1] {
			corners = append(corners, v.corner(at.vec().Step(geom.Up, -sink)))
		}
		for j := p.f0; j < p.f1; j++ {
			f := &s.faces[j]
			a, b, c := &corners[int(f.v[0])-p.v0], &corners[int(f.v[1])-p.v0], &corners[int(f.v[2])-p.v0]
			if a.out&b.out&c.out != 0 {
				continue
			}
			if side := faces(v, a, f.normal.vec()); side > 0 || side < 0 && f.finish == model.Leaf {
				s.colour(ts.add(v, a, b, c, f.normal.vec()), f, (a.Z+b.Z+c.Z)/3-v.clear)
			}
		}
	}
	return corners
}

func (s *Scenery) colour(made []triangle, f *stillFace, depth float64) {
	for i := range made {
		t, fog := &made[i], s.light.fog(depth, f.finish)
		t.lit, t.dark = f.lit.Mix(s.light.horizon, fog), f.dark.Mix(s.light.horizon, fog)
		if t.movers = t.lit != t.dark; t.movers {
			t.normal = small(s.light.space(f.normal.vec()))
		}
		if f.shaded >= 0 {
			t.static = &s.maps[f.shaded]
		}
	}
}
