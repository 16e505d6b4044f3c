package model

import "math"

var wares = map[string]func(*Mesh){
	"purse": func(m *Mesh) {
		m.loft(8, ring{y: -0.08, rx: 0.04, color: 0xb0743a}, ring{y: -0.04, rx: 0.082}, ring{y: 0.015, rx: 0.07},
			ring{y: 0.05, rx: 0.028, color: 0xc02c44}, ring{y: 0.065, rx: 0.028, color: 0xb0743a}, ring{y: 0.1, rx: 0.055})
		for i := range 3 {
			m.loft(8, ring{rx: 0.032, color: gold}, ring{y: 0.008, rx: 0.032}).turn(0, 55, 0).move(0, 0.115, 0.022).turn(120*float64(i), 0, 0).finish(Keen)
		}
	},
	"potion": func(m *Mesh) {
		m.loft(8, ring{y: -0.07, rx: 0.04, color: 0xff3a6a}, ring{y: -0.03, rx: 0.078, color: 0xff5a86}, ring{y: 0.02, rx: 0.072, color: 0xd8ecf8},
			ring{y: 0.07, rx: 0.024}, ring{y: 0.13, rx: 0.026}).finish(Glow)
		m.loft(6, ring{y: 0.13, rx: 0.02, color: wood}, ring{y: 0.165, rx: 0.025})
	},
	"cheese": func(m *Mesh) {
		m.loft(10, ring{y: -0.04, rx: 0.12, color: 0xe8962c}, ring{rx: 0.135}, ring{y: 0.04, rx: 0.12, color: 0xffd95a}, ring{y: 0.045, rx: 0.1})
	},
	"scroll": func(m *Mesh) {
		m.loft(8, ring{y: -0.13, rx: 0.03, color: 0xf0e4c4}, ring{y: -0.015, rx: 0.028, color: 0xc02c44}, ring{y: 0.015, rx: 0.028, color: 0xf0e4c4}, ring{y: 0.15, rx: 0.032})
	},
	"ring": func(m *Mesh) {
		for i := range 8 {
			m.box(0.036, 0.014, 0.02, gold).move(0, 0.04, 0).turn(0, 0, 45*float64(i)).finish(Keen)
		}
		m.ball(4, 0.026, 0.026, 0.026, 0x5ff0a0).move(0, 0.064, 0).finish(Glow)
	},
	"parcel": func(m *Mesh) {
		m.box(0.16, 0.1, 0.12, 0xd9c08a)
		m.box(0.02, 0.106, 0.126, wood)
		m.box(0.166, 0.106, 0.02, wood)
	},
}

// NewWare builds something that is handed over, round the origin. An unknown shape is a parcel.
func NewWare(shape string) *Mesh {
	m, build := &Mesh{}, wares[shape]
	if build == nil {
		build = wares["parcel"]
	}
	build(m)
	return m
}

// broom has its bristles where a sword has its point.
func (m *Mesh) broom(length float64) {
	m.tube(6, ring{y: -0.45, rx: 0.017, color: wood}, ring{y: length - 0.3, rx: 0.019})
	m.tube(6, ring{y: length - 0.36, rx: 0.04, color: 0xc02c44}, ring{y: length - 0.3, rx: 0.045})
	for i := range 9 {
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / 9)
		m.rod(4, v(0.018*sin, 0.018*cos, length-0.34), v(0.09*sin, 0.09*cos, length-0.02*float64(i%2)), 0.022, 0.036, Color(0xebc96b).Shade(0.9+0.06*float64(i%3)))
	}
}
