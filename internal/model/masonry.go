package model

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/luck"
)

const (
	sandstone Color = 0xe2c9a0
	moss      Color = 0x7fae4a
	ivy       Color = 0x3f9a48
)

func weathered(k *luck.Key) Color {
	return sandstone.Mix(0xbfb0a8, k.Next(0, 0.7)).Shade(k.Next(0.9, 1.06))
}

// ashlar is coursed sandstone that fills a box, standing on y = 0 and sunk a little below it.
func (m *Mesh) ashlar(length, height, thick float64, k *luck.Key) Part {
	return m.group(func() {
		m.box(length-0.05, height+0.46, thick-0.07, sandstone.Shade(0.55)).move(0, height/2-0.27, 0)
		courses := math.Max(math.Round(height/0.36), 1)
		for row := 0.0; row < courses; row++ {
			for x := -length / 2; x < length/2; {
				w := k.Next(0.45, 0.9)
				if x+w > length/2-0.28 {
					w = length/2 - x + 1e-9
				}
				mossy := k.Next(0, 1) < 0.1+0.3*geom.Ramp(row, 1, 0)
				m.box(w-0.025, height/courses-0.025, thick-k.Next(0, 0.05), weathered(k)).roughen(k, 0.008).
					paint(func(c Color, _, n geom.Vec) Color {
						if mossy {
							return c.Mix(moss, 0.2+0.55*max(n.Y, 0))
						}
						return c
					}).move(x+w/2, (row+0.5)*height/courses, 0)
				x += w
			}
		}
	})
}

// creeper hangs leaves down the plane z = 0, from a point, for a length.
func (m *Mesh) creeper(from geom.Vec, length, spread float64, k *luck.Key) {
	for i := range int(length * 26) {
		down := float64(i) / 26
		wide := spread * (1 - 0.75*down/length)
		at := from.Add(v(0.12*math.Sin(3*down+from.X)+k.Next(-wide, wide), -down, k.Next(0.015, 0.05)))
		r := k.Next(0.07, 0.12)
		m.fan(ivy.Mix(0x9ccf4a, k.Next(0, 0.6)), v(0, -1.2*r, 0.03), v(r, 0.2*r, 0), v(0, 0.8*r, 0.01), v(-r, 0.2*r, 0)).
			turn(k.Next(-20, 20), 0, k.Next(-45, 45)).warp(at.Add)
	}
}
