package model

import "github.com/shortsbench/shorts/internal/geom"

const socket Color = 0x1c1424

// skeleton is a human with no flesh. Its bones have the colour of its skin, and its eyes glow.
func (m *Mesh) skeleton(l Look, shoulder float64) {
	m.group(func() { m.ribcage(l.Skin) }).scale(l.Build, 1, l.Build)
	m.mirror(func(side int) {
		arm, leg := ArmL+3*side, ThighL+3*side
		m.rod(5, v(0.02, 1.45, 0.05), v(shoulder, 1.43, 0), 0.016, 0.022, l.Skin).bind(on(Chest))
		m.group(func() {
			m.longBone(l.Skin, 1.41, 1.125, 0.024).bind(on(arm))
			m.longBone(l.Skin, 1.115, 0.865, 0.02).bind(on(arm + 1))
			m.bonyHand(l.Skin).bind(on(arm + 2))
		}).move(shoulder, 0, 0)
		m.group(func() {
			m.longBone(l.Skin, 0.92, 0.505, 0.03).bind(on(leg))
			m.longBone(l.Skin, 0.49, 0.09, 0.025).bind(on(leg + 1))
			m.group(func() {
				m.ball(6, 0.04, 0.042, 0.06, l.Skin).move(0, 0.042, -0.01)
				for _, x := range []float64{-0.036, 0, 0.036} {
					m.rod(4, v(x/3, 0.06, 0.01), v(x, 0.012, 0.17), 0.02, 0.013, l.Skin)
				}
			}).bind(on(leg + 2))
		}).move(0.1, 0, 0)
	})
	m.group(func() {
		m.skull(l)
		m.dress(l, onHead)
	}).bind(on(Head))
	if l.wears("scarf") {
		scarf(m, l, 0)
	}
	if l.wears("pauldrons") {
		m.mirror(func(side int) { m.group(func() { pauldron(m, l, ArmL+3*side) }).move(shoulder, 0, 0) })
	}
	// What is left of a tunic.
	m.loft(10, ring{y: 1.01, rx: 0.15, rz: 0.105, color: l.Leather, skin: on(Pelvis)}, ring{y: 0.955, rx: 0.165, rz: 0.118})
	m.box(0.06, 0.06, 0.03, gold).move(0, 0.982, 0.11).finish(Metal).bind(on(Pelvis))
	for i := range 7 {
		m.loft(4, ring{y: 0.96, rx: 0.085, rz: 0.014, z: 0.13, color: l.Top.Shade(0.8 + 0.07*float64(i%3))}, ring{y: 0.76 + 0.04*float64(i%3), z: 0.19}).
			turn(360*float64(i)/7, 0, 0).scale(1.15, 1, 0.85).bind(on(Pelvis))
	}
}

// longBone hangs at x = 0, with a knuckle at each end.
func (m *Mesh) longBone(c Color, top, bottom, r float64) Part {
	return m.loft(6, ring{y: top + 0.03, rx: r, color: c}, ring{y: top, rx: 1.9 * r}, ring{y: top - 0.06, rx: r},
		ring{y: bottom + 0.07, rx: 0.85 * r}, ring{y: bottom + 0.02, rx: 1.8 * r}, ring{y: bottom - 0.005, rx: r})
}

func (m *Mesh) bonyHand(c Color) Part {
	return m.group(func() {
		m.ball(6, 0.022, 0.04, 0.04, c).move(0, 0.825, 0)
		for _, z := range []float64{-0.034, 0, 0.034} {
			m.rod(4, v(0, 0.81, z/1.5), v(0.012, 0.76, z), 0.013, 0.013, c)
			m.rod(4, v(0.012, 0.765, z), v(-0.026, 0.725, z), 0.013, 0.008, c)
		}
		m.rod(4, v(-0.01, 0.84, 0.02), v(-0.04, 0.785, 0.06), 0.014, 0.009, c)
	})
}

func (m *Mesh) ribcage(c Color) {
	for y := 0.98; y < 1.58; y += 0.05 {
		skin := between(Waist, Chest, geom.Ramp(y, 1.1, 1.22))
		if y > 1.49 {
			skin = on(Neck)
		}
		m.loft(6, ring{y: y, rx: 0.034, color: c.Shade(0.9)}, ring{y: y + 0.046, rx: 0.022}).move(0, 0, -0.06*geom.Ramp(y, 1.56, 1.4)).bind(skin)
	}
	m.group(func() {
		m.ball(8, 0.115, 0.14, 0.06, socket).move(0, 1.3, 0.01) // the dark within, against which the ribs read
		m.rod(4, v(0, 1.44, 0.085), v(0, 1.25, 0.135), 0.028, 0.016, c)
		m.mirror(func(int) {
			for i, wide := range []float64{0.13, 0.165, 0.175, 0.16, 0.13} {
				y, gap := 1.425-0.057*float64(i), 0.025*float64(max(i-2, 0))
				path := []geom.Vec{v(0, y+0.015, -0.07), v(0.7*wide, y+0.01, -0.075), v(wide, y-0.005, 0.01), v(0.72*wide, y-0.025, 0.1), v(gap, y-0.012-gap, 0.045+wide/2)}
				for j, to := range path[1:] {
					m.rod(4, path[j], to, 0.017, 0.017, c)
				}
			}
		})
	}).bind(on(Chest))
	m.mirror(func(int) { m.ball(6, 0.075, 0.07, 0.06, c).turn(0, 0, -20).move(0.07, 0.985, 0).bind(on(Pelvis)) })
}

func (m *Mesh) skull(l Look) {
	m.loft(10,
		ring{y: 1.615, rx: 0.06, rz: 0.07, z: 0.05, color: l.Skin},
		ring{y: 1.65, rx: 0.104, rz: 0.108, z: 0.016},
		ring{y: 1.72, rx: 0.118, rz: 0.124, z: 0.004},
		ring{y: 1.785, rx: 0.114, rz: 0.122},
		ring{y: 1.83, rx: 0.082, rz: 0.092},
		ring{y: 1.848, rx: 0.03, rz: 0.04}).finish(Soft)
	m.mirror(func(int) {
		m.group(func() {
			m.ball(8, 0.039, 0.04, 0.012, socket).finish(Glow)
			m.ball(6, 0.014, 0.014, 0.006, l.Eyes).move(-0.004, -0.002, 0.011).finish(Glow).morph(Blink, func(geom.Vec) geom.Vec { return geom.Vec{} })
		}).turn(26, 0, 0).move(0.053, 1.708, 0.112)
	})
	m.loft(3, ring{y: 1.645, rx: 0.022, rz: 0.01, color: socket}, ring{y: 1.682}).turn(180, 0, 0).move(0, 0, 0.122).finish(Glow)
	teeth := func(y float64) {
		for i := range 6 {
			m.box(0.016, 0.024, 0.012, l.Skin.Shade(1.08)).move(0, y, 0.062).turn(17*(float64(i)-2.5), 0, 0).move(0, 0, 0.055).finish(Soft)
		}
	}
	teeth(1.61)
	m.ball(6, 0.055, 0.035, 0.055, socket).move(0, 1.592, 0.055).finish(Glow)
	m.group(func() {
		teeth(1.581)
		m.loft(8, ring{y: 1.54, rx: 0.042, rz: 0.045, z: 0.07, color: l.Skin}, ring{y: 1.572, rx: 0.072, rz: 0.078, z: 0.042}).finish(Soft)
		m.mirror(func(int) { m.rod(4, v(0.06, 1.562, 0.03), v(0.086, 1.665, -0.005), 0.018, 0.014, l.Skin) })
	}).morph(Mouth, v(0, -0.035, -0.008).Add)
}
