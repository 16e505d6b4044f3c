// Package model builds the skeletons, meshes and ground that the bench plays
// on and the renderer draws, so that what is drawn is what collides.
package model

import (
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/luck"
)

// Mesh is flat-shaded triangles, wound anticlockwise as seen from outside.
type Mesh struct {
	Verts []Vertex
	Faces []Face
}

// Vertex is a corner in the rest pose. A dial at 1 moves it by Shift.
type Vertex struct {
	Pos   geom.Vec
	Shift geom.Vec
	Skin  Skin
	Dial  Dial
}

// Skin hangs a vertex on bone A, and by Weight on bone B.
type Skin struct {
	A, B   uint8
	Weight float32
}

func on(bone int) Skin                 { return Skin{A: uint8(bone)} }
func between(a, b int, w float64) Skin { return Skin{uint8(a), uint8(b), float32(w)} }

// Face is one triangle.
type Face struct {
	V      [3]int32
	Color  Color
	Finish Finish
}

// Finish is how a face takes the light.
type Finish uint8

const (
	Matte  Finish = iota
	Metal         // glints
	Keen          // a blade: bright from every side, so that the eye can follow it
	Soft          // skin and the like: gentler shading, and no shadows from its own body
	Leaf          // seen from both sides, lit like the ground under it, casts no shadow
	Inner         // a room's own walls and floor, which cast no shadow
	Glow          // its own colour in any light
	Vapour        // clouds: bright, barely hazed, casting no shadow
)

// Part is a run of a mesh's vertices and the faces that use them. Its methods
// change the mesh in place, and can be chained.
type Part struct {
	Mesh           *Mesh
	V0, V1, F0, F1 int
}

// group is everything that build adds to the mesh.
func (m *Mesh) group(build func()) Part {
	v0, f0 := len(m.Verts), len(m.Faces)
	build()
	return Part{m, v0, len(m.Verts), f0, len(m.Faces)}
}

func (m *Mesh) vertex(p geom.Vec) int32 {
	m.Verts = append(m.Verts, Vertex{Pos: p})
	return int32(len(m.Verts) - 1)
}

func (m *Mesh) face(a, b, c int32, color Color) {
	m.Faces = append(m.Faces, Face{V: [3]int32{a, b, c}, Color: color})
}

// Corners are a face's three points in the rest pose.
func (m *Mesh) Corners(f Face) (a, b, c geom.Vec) {
	return m.Verts[f.V[0]].Pos, m.Verts[f.V[1]].Pos, m.Verts[f.V[2]].Pos
}

func (p Part) each(change func(v *Vertex)) Part {
	for i := p.V0; i < p.V1; i++ {
		change(&p.Mesh.Verts[i])
	}
	return p
}

func (p Part) warp(f func(geom.Vec) geom.Vec) Part {
	return p.each(func(v *Vertex) { v.Pos = f(v.Pos) })
}

func (p Part) move(x, y, z float64) Part { return p.warp(geom.V(x, y, z).Add) }

func (p Part) place(f geom.Frame) Part {
	return p.each(func(v *Vertex) { v.Pos, v.Shift = f.Point(v.Pos), f.Rot.Rotate(v.Shift) })
}

// turn takes degrees, as geom.Euler orders them.
func (p Part) turn(yaw, pitch, roll float64) Part {
	return p.place(geom.Frame{Rot: geom.Euler(yaw*geom.Degree, pitch*geom.Degree, roll*geom.Degree)})
}

// scale mirrors the part where a factor is negative.
func (p Part) scale(x, y, z float64) Part {
	for i := p.F0; i < p.F1 && x*y*z < 0; i++ {
		v := &p.Mesh.Faces[i].V
		v[1], v[2] = v[2], v[1]
	}
	k := geom.V(x, y, z)
	return p.each(func(v *Vertex) { v.Pos, v.Shift = v.Pos.Mul(k), v.Shift.Mul(k) })
}

func (p Part) bind(s Skin) Part { return p.each(func(v *Vertex) { v.Skin = s }) }

// morph makes a dial carry each vertex to where f puts it.
func (p Part) morph(d Dial, f func(geom.Vec) geom.Vec) Part {
	return p.each(func(v *Vertex) { v.Dial, v.Shift = d, f(v.Pos).Sub(v.Pos) })
}

func (p Part) finish(f Finish) Part {
	for i := p.F0; i < p.F1; i++ {
		p.Mesh.Faces[i].Finish = f
	}
	return p
}

// paint recolours each face by its centre and its normal.
func (p Part) paint(f func(c Color, centre, normal geom.Vec) Color) Part {
	for i := p.F0; i < p.F1; i++ {
		face := &p.Mesh.Faces[i]
		a, b, c := p.Mesh.Corners(*face)
		face.Color = f(face.Color, a.Add(b).Add(c).Scale(1.0/3), b.Sub(a).Cross(c.Sub(a)).Unit())
	}
	return p
}

// roughen shakes every vertex by up to amount, and every face's colour a little.
func (p Part) roughen(k *luck.Key, amount float64) Part {
	p.warp(func(v geom.Vec) geom.Vec { return v.Step(geom.V(k.Next(-1, 1), k.Next(-1, 1), k.Next(-1, 1)), amount) })
	return p.paint(func(c Color, _, _ geom.Vec) Color { return c.Shade(k.Next(0.97, 1.03)) })
}

// Bounds is a sphere that holds the part.
func (p Part) Bounds() (centre geom.Vec, radius float64) {
	lo, hi := p.Mesh.Verts[p.V0].Pos, p.Mesh.Verts[p.V0].Pos
	p.each(func(v *Vertex) { lo, hi = lo.Min(v.Pos), hi.Max(v.Pos) })
	return lo.Lerp(hi, 0.5), lo.Dist(hi) / 2
}
