package model

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/luck"
)

// room is a round chamber. Its walls face inwards only, so a camera that backs through one still sees in.
func (m *Mesh) room(_ Placed, k *luck.Key) {
	const radius, blocks, course, courses = 5.4, 44, 0.42, 19
	const masonry, flag Color = 0x8f86a0, 0x8c8494
	at := func(turn, r, y float64) geom.Vec {
		return geom.Heading(turn / blocks * 2 * math.Pi).Scale(r).Add(v(0, y, 0))
	}
	panel := func(c Color, from, to, r, low, high float64) Part {
		return m.fan(c, at(from, r, low), at(from, r, high), at(to, r, high), at(to, r, low))
	}
	m.group(func() {
		for row := range courses {
			y, shift := course*float64(row), 0.5*float64(row%2)
			for i := range blocks {
				t := float64(i) + shift
				panel(masonry.Shade(0.55), t, t+1, radius+0.04, y-0.05, y+course)
				panel(masonry.Mix(0xa8927e, k.Next(0, 0.5)).Shade(k.Next(0.88, 1.08)), t+0.02, t+0.98, radius, y+0.014, y+course-0.014)
			}
		}
		for i := range blocks { // under the flags, whose straight edges leave gaps
			m.fan(flag.Shade(0.6), v(0, 0.001, 0), at(float64(i), radius+0.2, 0.001), at(float64(i+1), radius+0.2, 0.001))
		}
		for ring := range 8 {
			inner, outer := 0.7*float64(ring), 0.7*float64(ring+1)
			step := blocks / float64(6+6*ring)
			for t := k.Next(0, 1); t < blocks+1; t += step {
				m.fan(flag.Shade(0.6), at(t, inner*0.98, 0.002), at(t, outer*1.02, 0.002), at(t+step, outer*1.02, 0.002), at(t+step, inner*0.98+0.01, 0.002))
				m.fan(flag.Shade(k.Next(0.88, 1.08)), at(t+0.02*step, inner+0.015, 0.004+1e-5*t), at(t+0.02*step, outer-0.015, 0.004+1e-5*t),
					at(t+0.98*step, outer-0.015, 0.004+1e-5*t), at(t+0.98*step, inner+0.015, 0.004+1e-5*t))
			}
		}
	}).finish(Inner)
	for i := range 8 { // pointed windows on the night, with banners between
		m.group(func() {
			arch := func(c Color, grow, z float64) Part {
				return m.fan(c, v(-0.36-grow, 1.7-grow, z), v(-0.36-grow, 3, z), v(-0.22-grow, 3.35+grow/2, z), v(0, 3.55+grow, z),
					v(0.22+grow, 3.35+grow/2, z), v(0.36+grow, 3, z), v(0.36+grow, 1.7-grow, z))
			}
			if i%2 == 1 {
				m.fan(0x9c2438, v(-0.45, 2.2, 5.2), v(-0.45, 4.6, 5.2), v(0.45, 4.6, 5.2), v(0.45, 2.2, 5.2), v(0, 1.8, 5.2)).finish(Inner)
				m.fan(gold, v(-0.2, 3, 5.18), v(0, 3.35, 5.18), v(0.2, 3, 5.18), v(0, 2.65, 5.18)).finish(Inner)
				return
			}
			arch(0xbdb4c4, 0.12, 5.28).finish(Inner)
			arch(0x4a74d8, 0, 5.26).finish(Glow)
			m.fan(0x2c2840, v(-0.02, 1.7, 5.24), v(-0.02, 3.55, 5.24), v(0.02, 3.55, 5.24), v(0.02, 1.7, 5.24)).finish(Glow)
			m.fan(0x2c2840, v(-0.36, 2.6, 5.24), v(-0.36, 2.64, 5.24), v(0.36, 2.64, 5.24), v(0.36, 2.6, 5.24)).finish(Glow)
		}).turn(45*float64(i)+8, 0, 0)
	}
}

func (m *Mesh) pentagram(Placed, *luck.Key) {
	line := func(a, b geom.Vec) {
		side := geom.Up.Cross(b.Sub(a)).Unit().Scale(0.028)
		m.fan(0xff5a78, a.Sub(side), b.Sub(side), b.Add(side), a.Add(side)).move(0, 0.008, 0).finish(Glow)
	}
	on := func(turn, r float64) geom.Vec { return geom.Heading(2 * math.Pi * turn).Scale(r) }
	for i := range 40 {
		t := float64(i) / 40
		line(on(t, 1.7), on(t+0.026, 1.7))
		if line(on(t, 1.86), on(t+0.026, 1.86)); i%8 == 0 {
			line(on(t, 1.7), on(t+0.4, 1.7))
		}
	}
}

// flameHeight is where a stand of candles gives its light from.
const flameHeight = 1.65

func (m *Mesh) candles(_ Placed, k *luck.Key) {
	m.loft(6, ring{rx: 0.2, color: iron}, ring{y: 0.08, rx: 0.03}, ring{y: 1.25, rx: 0.022}, ring{y: 1.3, rx: 0.24, color: gold}, ring{y: 1.33, rx: 0.24})
	for i := range 4 {
		h := k.Next(0.14, 0.34)
		m.group(func() {
			m.loft(6, ring{rx: 0.034, color: 0xffefc8}, ring{y: h, rx: 0.032})
			m.loft(5, ring{y: h, color: 0xff9a2e}, ring{y: h + 0.04, rx: 0.028, color: 0xffe066}, ring{y: h + 0.14})
		}).finish(Glow).move(0.15, 1.33, 0).turn(90*float64(i), 0, 0)
	}
}

func (m *Mesh) bookshelf(_ Placed, k *luck.Key) {
	m.box(1.6, 2.5, 0.04, bark.Shade(0.55)).move(0, 1.25, -0.18)
	m.mirror(func(int) { m.box(0.08, 2.55, 0.42, bark).move(0.8, 1.275, 0) })
	for shelf := range 6 {
		y := 0.08 + 0.48*float64(shelf)
		m.box(1.56, 0.06, 0.4, bark).move(0, y, 0)
		for x := -0.72; x < 0.64 && shelf < 5; {
			w, h := k.Next(0.06, 0.12), k.Next(0.25, 0.39)
			if cover := []Color{0xb83a3a, 0x3a6cb0, 0x3f8f5c, 0xd9a441, 0x7a4a9c, 0xe0d2b0}[int(k.Next(0, 6))]; k.Next(0, 1) < 0.88 {
				m.box(w-0.008, h, 0.26, cover.Shade(k.Next(0.8, 1))).move(x+w/2, y+0.03+h/2, k.Next(0.02, 0.06))
			}
			x += w
		}
	}
}

func (m *Mesh) table(_ Placed, k *luck.Key) {
	m.box(1.5, 0.08, 0.8, timber).move(0, 0.84, 0)
	m.mirror(func(int) { m.box(0.1, 0.8, 0.6, bark).move(0.58, 0.4, 0) })
	m.box(0.42, 0.07, 0.3, 0xf0e4c4).turn(15, 0, 0).move(-0.35, 0.915, 0.05)
	for i, potion := range []Color{0x5ff0a0, 0xff6a8a, 0x6ac8ff} {
		r := k.Next(0.06, 0.09)
		m.loft(7, ring{rx: r * 0.7, color: potion}, ring{y: r, rx: r}, ring{y: 2 * r, rx: 0.022, color: 0xd8e4f0}, ring{y: 3 * r, rx: 0.024}).
			finish(Glow).move(0.15+0.2*float64(i), 0.88, k.Next(-0.2, 0.2))
	}
}

// Lamps are the places from which candles light the scenery.
func (s *Set) Lamps() (lamps []geom.Vec) {
	for _, p := range s.Placed {
		if p.Is == "candles" {
			lamps = append(lamps, p.Frame.Point(v(0, flameHeight*p.Size, 0)))
		}
	}
	return lamps
}
