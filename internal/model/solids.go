package model

import (
	"cmp"
	"math"

	"github.com/shortsbench/shorts/internal/geom"
)

var v = geom.V

// ring is a level ellipse round (x, y, z). Its colour runs to the next ring.
// A zero rz is rx, and a zero colour or skin is the ring's before.
type ring struct {
	y, rx, rz, x, z float64
	color           Color
	skin            Skin
}

// loft joins rings, given from the bottom up or from the top down, into a
// closed solid with a flat facet to the front. A ring of no radius is a point.
func (m *Mesh) loft(sides int, rings ...ring) Part {
	return m.group(func() {
		face := m.face
		if rings[0].y > rings[len(rings)-1].y {
			face = func(a, b, c int32, color Color) { m.face(a, c, b, color) }
		}
		var last ring
		var below []int32
		for n, r := range rings {
			r.rz, r.color, r.skin = cmp.Or(r.rz, r.rx), cmp.Or(r.color, last.color), cmp.Or(r.skin, last.skin)
			here := m.circle(sides, r)
			for i := range sides {
				j := (i + 1) % sides
				if n > 0 && last.rx > 0 {
					face(below[i], below[j], here[j], last.color)
				}
				if n > 0 && r.rx > 0 {
					face(below[i], here[j], here[i], last.color)
				}
				if fan := r.rx > 0 && i > 0 && j > 0; fan && n == 0 {
					face(here[0], here[j], here[i], r.color)
				} else if fan && n == len(rings)-1 {
					face(here[0], here[i], here[j], r.color)
				}
			}
			last, below = r, here
		}
	})
}

func (m *Mesh) circle(sides int, r ring) []int32 {
	ids := make([]int32, sides)
	for i := range ids {
		if r.rx == 0 && i > 0 {
			ids[i] = ids[0]
			continue
		}
		s, c := math.Sincos((float64(i) + 0.5) / float64(sides) * 2 * math.Pi)
		ids[i] = m.vertex(v(r.x+r.rx*s, r.y, r.z+r.rz*c))
		m.Verts[ids[i]].Skin = r.skin
	}
	return ids
}

// tube is a loft that runs ahead, not up: each ring's y is its distance
// ahead, z its height and rz its half height.
func (m *Mesh) tube(sides int, rings ...ring) Part {
	for i := range rings {
		rings[i].z = -rings[i].z
	}
	return m.loft(sides, rings...).turn(0, 90, 0)
}

// ball is an ellipsoid round the origin.
func (m *Mesh) ball(sides int, rx, ry, rz float64, color Color) Part {
	rings := make([]ring, sides/2+2)
	for i := range rings {
		s, c := math.Sincos(float64(i) / float64(len(rings)-1) * math.Pi)
		rings[i] = ring{y: -ry * c, rx: rx * geom.Round(s, 9), rz: rz * geom.Round(s, 9), color: color}
	}
	return m.loft(sides, rings...)
}

// box is centred on the origin, and takes whole sizes.
func (m *Mesh) box(x, y, z float64, color Color) Part {
	r := ring{y: -y / 2, rx: x / math.Sqrt2, rz: z / math.Sqrt2, color: color}
	top := r
	top.y = y / 2
	return m.loft(4, r, top)
}

// rod tapers from radius ra at a to rb at b.
func (m *Mesh) rod(sides int, a, b geom.Vec, ra, rb float64, color Color) Part {
	return m.loft(sides, ring{rx: ra, color: color}, ring{y: a.Dist(b), rx: rb}).
		place(geom.Frame{Pos: a, Rot: geom.Between(geom.Up, b.Sub(a))})
}

// fan is one flat polygon.
func (m *Mesh) fan(color Color, corners ...geom.Vec) Part {
	return m.group(func() {
		first := m.vertex(corners[0])
		m.vertex(corners[1])
		for _, p := range corners[2:] {
			i := m.vertex(p)
			m.face(first, i-1, i, color)
		}
	})
}

// mirror builds something on the left (+x), and again mirrored on the right.
// The argument is 0 for the left and 1 for the right.
func (m *Mesh) mirror(build func(side int)) {
	build(0)
	m.group(func() { build(1) }).scale(-1, 1, 1)
}
