package model

import (
	"cmp"
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/luck"
)

const (
	timber Color = 0xa8744a
	iron   Color = 0x565a66
)

func postSize(p Placed) (radius, height float64) {
	return cmp.Or(float64(p.Width), 0.2) / 2, p.height(2.1)
}

func postSolid(p Placed) geom.Shape { return column(postSize(p))(p) }

func (m *Mesh) post(p Placed, _ *luck.Key) {
	r, h := postSize(p)
	m.loft(10, ring{y: -0.3, rx: r * 1.05, color: timber}, ring{y: h - r*0.6, rx: r, color: timber.Shade(1.25)}, ring{y: h, rx: r * 0.55})
	for _, y := range []float64{0.2 * h, 0.86 * h} {
		m.loft(10, ring{y: y, rx: r * 1.12, color: iron}, ring{y: y + 0.05, rx: r * 1.12}).finish(Metal)
	}
}

// A wall or a fence runs across its facing, with its middle at its spot.
func wallSize(p Placed) (length, height, thick float64) {
	return p.length(3), p.height(2.2), cmp.Or(float64(p.Width), 0.4)
}

func wallSolid(p Placed) geom.Shape { return block(wallSize(p))(p) }

func (m *Mesh) wall(p Placed, k *luck.Key) {
	length, height, thick := wallSize(p)
	m.box(length-0.04, height+0.46, thick*0.85, stone.Shade(0.6)).move(0, height/2-0.27, 0)
	courses := math.Ceil(height / 0.32)
	for row := 0.0; row < courses; row++ {
		for x := -length / 2; x < length/2; {
			w := k.Next(0.4, 0.8)
			if x+w > length/2-0.25 {
				w = length/2 - x + 1e-9
			}
			m.box(w-0.02, height/courses-0.02, thick*k.Next(0.92, 1), stone.Mix(0xc9b79c, k.Next(0, 0.5)).Shade(k.Next(0.9, 1.1))).
				move(x+w/2, (row+0.5)*height/courses, 0)
			x += w
		}
	}
}

func fenceSolid(p Placed) geom.Shape { return block(p.length(4), p.height(1.05), 0.1)(p) }

func (m *Mesh) fence(p Placed, k *luck.Key) {
	length, height := p.length(4), p.height(1.05)
	spans := math.Ceil(length / 1.5)
	for i := 0.0; i <= spans; i++ {
		x := length * (i/spans - 0.5)
		m.rod(5, v(x, -0.6, 0), v(x+k.Next(-0.04, 0.04), height, 0), 0.075, 0.06, timber.Shade(k.Next(0.8, 0.95)))
		for _, y := range []float64{0.4 * height, 0.8 * height} {
			if i < spans {
				m.rod(4, v(x-0.1, y+k.Next(-0.04, 0.04), 0.05), v(x+length/spans+0.1, y+k.Next(-0.04, 0.04), 0.05), 0.055, 0.05, timber.Shade(k.Next(0.95, 1.1)))
			}
		}
	}
}

func (m *Mesh) barrel(Placed, *luck.Key) {
	m.loft(10, ring{y: -0.1, rx: 0.25, color: timber}, ring{y: 0.18, rx: 0.315, color: iron}, ring{y: 0.24, rx: 0.325, color: timber},
		ring{y: 0.45, rx: 0.34}, ring{y: 0.66, rx: 0.325, color: iron}, ring{y: 0.72, rx: 0.315, color: timber},
		ring{y: 0.9, rx: 0.27, color: timber.Shade(1.15)})
}

func (m *Mesh) crate(Placed, *luck.Key) {
	m.box(0.66, 0.76, 0.66, timber.Shade(1.2)).move(0, 0.3, 0)
	for side := range 4 {
		m.group(func() {
			m.box(0.09, 0.8, 0.09, timber).move(0.31, 0.3, 0.31)
			m.box(0.6, 0.08, 0.05, timber).move(0, 0.66, 0.325)
			m.box(0.8, 0.08, 0.04, timber).turn(0, 0, 45).move(0, 0.33, 0.325)
		}).turn(90*float64(side), 0, 0)
	}
}

// gable is a roof whose ridge runs along z.
func (m *Mesh) gable(width, height, length float64, roof, end Color) Part {
	x, z := width/2, length/2
	return m.group(func() {
		for _, yaw := range []float64{0, 180} {
			m.fan(roof, v(x, 0, z), v(x, 0, -z), v(0, height, -z), v(0, height, z)).turn(yaw, 0, 0)
			m.fan(end, v(-x, 0, z), v(x, 0, z), v(0, height, z)).turn(yaw, 0, 0)
		}
		m.fan(roof.Shade(0.6), v(-x, 0, -z), v(x, 0, -z), v(x, 0, z), v(-x, 0, z))
	})
}

func (m *Mesh) tent(Placed, *luck.Key) {
	const canvas Color = 0xf0e2c0
	for i := range 5 {
		m.gable(3, 2.1, 0.56, []Color{canvas, 0xd9604c}[i%2], canvas).move(0, -0.2, 0.56*float64(i-2))
	}
	m.fan(0x4a3a34, v(-0.6, -0.2, 1.42), v(0.6, -0.2, 1.42), v(0, 1.5, 1.42))
	m.rod(5, v(0, -0.2, 1.46), v(0, 2.25, 1.46), 0.04, 0.035, bark)
}

func (m *Mesh) cottage(Placed, *luck.Key) {
	const plaster, pane Color = 0xf6ead0, 0x4a5878
	m.box(6.1, 2.4, 4.5, stone).move(0, -0.7, 0)
	m.box(6, 2.5, 4.4, plaster).move(0, 1.75, 0)
	m.gable(5.4, 2.5, 6.8, 0xcf5f45, plaster).turn(90, 0, 0).move(0, 2.9, 0)
	m.box(0.7, 2.2, 0.7, stone).move(1.7, 4.8, -0.4)
	m.box(1, 2, 0.1, bark).move(0, 1.1, 2.25)
	m.mirror(func(int) {
		m.box(0.9, 0.9, 4.5, pane).move(1.8, 1.8, 0)
		m.box(6.1, 0.9, 0.8, pane).move(0, 1.8, 0)
		m.box(0.22, 2.5, 4.5, bark).move(2.94, 1.75, 0).paint(func(c Color, _, n geom.Vec) Color {
			return c.Mix(plaster, math.Abs(n.X))
		})
	})
}

func (m *Mesh) tower(_ Placed, k *luck.Key) {
	const wall, roof Color = 0xb4b0b8, 0x6c4f9e
	m.loft(10, ring{y: -3, rx: 3.6, color: wall.Shade(0.86)}, ring{y: 2.5, rx: 2.9, color: wall}, ring{y: 7, rx: 2.55, color: wall.Shade(0.8)},
		ring{y: 7.1, rx: 2.75}, ring{y: 7.6, rx: 2.75, color: wall}, ring{y: 7.7, rx: 2.5}, ring{y: 12.5, rx: 2.3, color: wall.Shade(0.85)},
		ring{y: 13.8, rx: 3.3, color: wall}, ring{y: 15.2, rx: 3.3}, ring{y: 15.21, rx: 2.2}, ring{y: 18, rx: 2.2}).roughen(k, 0.02)
	m.loft(10, ring{y: 17.8, rx: 3.1, color: roof}, ring{y: 19.8, rx: 1.5}, ring{y: 24})
	for i := range 10 {
		m.group(func() {
			m.box(1.1, 0.8, 0.5, wall).move(0, 15.6, 2.9)
			if i%2 == 0 {
				m.box(0.55, 1.1, 0.2, 0xffd978).move(0, 16.9, 2.05).finish(Glow)
				m.box(0.55, 1.4, 0.4, 0x3c3a52).move(0, 10.4-5.4*float64(i/2%2), 2.15+0.3*float64(i/2%2))
			}
		}).turn(36*float64(i), 0, 0)
	}
	m.box(1.5, 2.6, 0.8, bark).move(0, 1, 2.75)
}
