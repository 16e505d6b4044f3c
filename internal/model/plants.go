package model

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/luck"
)

const (
	bark  Color = 0x7d5638
	stone Color = 0xaaa9b0
)

// far says whether a prop is so distant that fewer faces will do.
func (p Placed) far() bool { return p.Frame.Pos.Dist(PlayCentre) > 65 }

func (m *Mesh) pine(p Placed, k *luck.Key) {
	green := Color(0x2f8a55).Mix(0x56a04a, k.Next(0, 1))
	m.loft(5, ring{y: -0.5, rx: 0.24, color: bark}, ring{y: 1.6, rx: 0.15})
	tiers, sides := 5, 10
	if p.far() {
		tiers, sides = 3, 6
	}
	for i := range tiers {
		t := float64(i) / float64(tiers)
		n := 0
		m.loft(sides, ring{rx: 1.75 * (1 - 0.88*t), color: green.Shade(0.8 + 0.4*t)}, ring{y: 2.5 - 0.8*t}).
			warp(func(q geom.Vec) geom.Vec { // every other bough is short
				if n++; q.Y == 0 && n%2 == 0 && !p.far() {
					return v(q.X*0.78, 0.22, q.Z*0.78)
				}
				return q
			}).turn(k.Next(0, 360), k.Next(-3, 3), 0).move(0, 1+5.2*t, 0)
	}
}

func (m *Mesh) oak(p Placed, k *luck.Key) { m.leafy(p, k, Color(0x58a83e).Mix(0x93c443, k.Next(0, 1))) }

func (m *Mesh) maple(p Placed, k *luck.Key) {
	m.leafy(p, k, Color(0xf08a3a).Mix(0xf5c044, k.Next(0, 1)))
}

func (m *Mesh) leafy(p Placed, k *luck.Key, leaves Color) {
	m.loft(6, ring{y: -0.5, rx: 0.42, color: bark}, ring{y: 0.4, rx: 0.25}, ring{y: 2.8, rx: 0.17, x: 0.12})
	m.ball(7, 1.55, 1.3, 1.55, leaves.Shade(1.06)).roughen(k, 0.16).move(0.1, 4.1, 0)
	clumps := 4
	if p.far() {
		clumps = 2
	}
	for i := range clumps {
		at := geom.Heading((float64(i) + k.Next(0, 0.5)) / float64(clumps) * 2 * math.Pi).Scale(1.25).Add(v(0, k.Next(2.8, 3.5), 0))
		r := k.Next(0.9, 1.2)
		m.ball(6, r, r*0.8, r, leaves.Shade(k.Next(0.86, 1))).roughen(k, 0.12).warp(at.Add)
		m.rod(4, v(0.05, 1.6, 0), at, 0.11, 0.06, bark)
	}
}

func (m *Mesh) bush(_ Placed, k *luck.Key) {
	green := Color(0x3f9648).Mix(0x78b53f, k.Next(0, 1))
	for i := range 3 {
		r := k.Next(0.4, 0.62)
		m.ball(6, r, r*0.85, r, green.Shade(k.Next(0.9, 1.08))).roughen(k, 0.06).move(0.45*float64(i-1), r*0.5, k.Next(-0.25, 0.25))
	}
}

func (m *Mesh) rock(_ Placed, k *luck.Key) {
	m.ball(6, 0.58, 0.45, 0.48, stone).roughen(k, 0.09).move(0, 0.14, 0)
	m.ball(5, 0.26, 0.2, 0.22, stone.Shade(0.92)).roughen(k, 0.04).move(0.58, 0.04, 0.25)
}

func (m *Mesh) flowers(_ Placed, k *luck.Key) {
	petal := []Color{0xffffff, 0xffd93b, 0xffffff, 0xff7b6b, 0xb79bff}[int(k.Next(0, 5))]
	for range 4 {
		m.group(func() {
			h := k.Next(0.14, 0.26)
			m.fan(0x4c9338, v(-0.012, -0.1, 0), v(0.012, -0.1, 0), v(0, h, 0)).finish(Leaf)
			m.group(func() {
				m.loft(5, ring{y: -0.02, color: petal}, ring{y: 0.008, rx: 0.046, color: petal}, ring{y: 0.004, rx: 0.016, color: 0xf5a623}, ring{y: 0.016})
			}).finish(Leaf).turn(0, k.Next(10, 40), 0).move(0, h, 0)
		}).turn(k.Next(0, 360), 0, 0).move(k.Next(-0.4, 0.4), 0, k.Next(-0.4, 0.4))
	}
}

func (m *Mesh) mountain(_ Placed, k *luck.Key) {
	const rock, snow Color = 0x7485a8, 0xffffff
	m.loft(11, ring{y: -12, rx: 78, color: 0x5f8f78}, ring{y: 12, rx: 48, color: rock}, ring{y: 27, rx: 28, x: 3},
		ring{y: 39, rx: 15, x: -2, color: snow}, ring{y: 56}).
		warp(func(p geom.Vec) geom.Vec {
			wide := k.Next(0.75, 1.25)
			return v(p.X*wide, p.Y+k.Next(-4, 4), p.Z*wide)
		})
}

func (m *Mesh) cloud(p Placed, k *luck.Key) {
	height := p.height(k.Next(50, 115)) / p.Size
	for i := range 5 {
		r := k.Next(8, 11) * (1 - 0.22*math.Abs(float64(i-2)))
		m.ball(8, r*1.35, r*0.8, r*1.35, 0xffffff).roughen(k, 0.4).
			warp(func(q geom.Vec) geom.Vec { return v(q.X, max(q.Y, -1.5), q.Z) }).
			move(9*float64(i-2), height, k.Next(-6, 6)).finish(Vapour)
	}
}

// tuft is a few blades of grass, each one triangle.
func (m *Mesh) tuft(at geom.Vec, height float64, green Color, k *luck.Key) {
	m.group(func() {
		for range 4 {
			out := geom.Heading(k.Next(0, 2*math.Pi))
			root, side := at.Step(out, 0.03).Step(geom.Up, -0.02), geom.Heading(k.Next(0, math.Pi)).Scale(0.021)
			tip := root.Step(out, height*k.Next(0.2, 0.6)).Step(geom.Up, height*k.Next(0.7, 1.2))
			m.fan(green.Mix(0xc3dc5a, k.Next(0, 0.3)).Shade(k.Next(0.84, 1.08)), root.Sub(side), root.Add(side), tip)
		}
	}).finish(Leaf)
}
