package model

import "github.com/shortsbench/shorts/internal/geom"

// beastRig stands four straight legs, of one length, under a spine.
func beastRig(spine [5]geom.Vec, wide, hip, fore, hind float64) *Rig {
	leg := func(z, joint float64) [3]geom.Vec {
		return [3]geom.Vec{v(wide, hip, z), v(wide, hip*joint, z), v(wide, 0.05, z)}
	}
	r := newRig(spine, leg(fore, 0.45), leg(hind, 0.45))
	r.Legs = []Limb{{ThighL, -1}, {ThighR, -1}, {ArmL, 1}, {ArmR, 1}}
	r.Heel, r.Toe = 0.03, 0.06
	r.Rest[Tail] = spine[0].Add(v(0, 0.06, -0.12))
	r.Parent[Grip], r.Rest[Grip] = Head, spine[4].Add(v(0, 0, 0.26)) // its jaws
	return r
}

// coat gives a beast its dark back and its pale belly.
func coat(l Look) func(Color, geom.Vec, geom.Vec) Color {
	return func(c Color, _, normal geom.Vec) Color {
		switch {
		case c != l.Skin:
			return c
		case normal.Y > 0.6:
			return l.Hair
		case normal.Y < -0.5:
			return l.Trim
		}
		return c
	}
}

// beastLeg is a left leg that tapers from a haunch of the given depth to a paw.
func (f *Figure) beastLeg(l Look, upper int, haunch, thin float64, paw Color) {
	m, top, joint := f.Mesh, f.Rest[upper], f.Rest[upper+1].Y
	m.group(func() {
		m.loft(6,
			ring{y: top.Y + 0.12, rx: 0.02, rz: haunch * 0.5, x: -0.02, color: l.Skin, skin: between(f.Parent[upper], upper, 0.4)},
			ring{y: top.Y, rx: thin * 2, rz: haunch, skin: between(f.Parent[upper], upper, 0.8)},
			ring{y: geom.Lerp(top.Y, joint, 0.5), rx: thin * 1.55, rz: haunch * 0.72, z: haunch * 0.1, skin: on(upper)},
			ring{y: joint, rx: thin * 1.05, rz: thin * 1.3, color: l.Skin.Mix(paw, 0.5), skin: between(upper, upper+1, 0.5)},
			ring{y: joint * 0.7, rx: thin * 0.9, rz: thin, skin: on(upper + 1)},
			ring{y: 0.04, rx: thin * 0.9, rz: thin})
		m.loft(6, ring{rx: thin * 1.4, rz: 0.065, z: 0.02, color: paw}, ring{y: 0.03, rx: thin * 1.4, rz: 0.062, z: 0.02},
			ring{y: 0.07, rx: thin * 0.9, rz: thin}).bind(on(upper + 2))
	}).move(f.Rest[ThighL].X, 0, top.Z)
}

func (m *Mesh) beastEye(l Look, at geom.Vec) {
	shut := func(p geom.Vec) geom.Vec { return v(p.X, p.Y*0.1, p.Z) }
	m.group(func() {
		m.ball(6, 0.024, 0.015, 0.012, l.Eyes).morph(Blink, shut).finish(Glow)
		m.ball(6, 0.009, 0.012, 0.008, 0x16141c).move(-0.004, 0, 0.007).morph(Blink, shut).finish(Glow)
		m.box(0.06, 0.012, 0.024, l.Hair.Shade(0.7)).move(0, 0.017, 0)
	}).turn(52, 0, 16).warp(at.Add)
}

// gape opens a jaw about its hinge.
func gape(hinge geom.Vec) func(geom.Vec) geom.Vec {
	return func(p geom.Vec) geom.Vec { return hinge.Add(geom.Turn(geom.Left, 0.65).Rotate(p.Sub(hinge))) }
}

func wolf(l Look) *Figure {
	f := &Figure{Mesh: &Mesh{}, Face: v(0, 0.87, 0.63), Rig: beastRig(
		[5]geom.Vec{v(0, 0.66, -0.36), v(0, 0.67, -0.12), v(0, 0.67, 0.16), v(0, 0.74, 0.36), v(0, 0.85, 0.53)}, 0.105, 0.6, 0.27, -0.38)}
	m := f.Mesh
	m.tube(8,
		ring{y: -0.53, rx: 0.06, rz: 0.06, z: 0.68, color: l.Skin, skin: between(Pelvis, Waist, 0)},
		ring{y: -0.4, rx: 0.135, rz: 0.135, z: 0.655},
		ring{y: -0.16, rx: 0.12, rz: 0.12, z: 0.665, skin: between(Pelvis, Waist, 0.7)},
		ring{y: 0.06, rx: 0.155, rz: 0.18, z: 0.63, skin: between(Waist, Chest, 0.6)},
		ring{y: 0.26, rx: 0.175, rz: 0.215, z: 0.64, skin: on(Chest)},
		ring{y: 0.41, rx: 0.16, rz: 0.195, z: 0.715, skin: between(Chest, Neck, 0.6)},
		ring{y: 0.55, rx: 0.105, rz: 0.12, z: 0.83, skin: between(Neck, Head, 0.6)}).paint(coat(l))
	m.mirror(func(side int) {
		f.beastLeg(l, ArmL+3*side, 0.095, 0.034, l.Trim)
		f.beastLeg(l, ThighL+3*side, 0.135, 0.034, l.Trim)
		m.rod(4, v(0.06, 0.8, 0.4), v(0.09, 0.9, 0.17), 0.085, 0, l.Hair).bind(between(Chest, Neck, 0.4)) // the ruff
		m.rod(4, v(0.11, 0.7, 0.44), v(0.215, 0.68, 0.22), 0.085, 0, l.Skin.Shade(1.1)).bind(between(Chest, Neck, 0.4))
		m.rod(4, v(0.04, 0.68, 0.46), v(0.03, 0.44, 0.4), 0.09, 0, l.Trim).bind(between(Chest, Neck, 0.3))
	})
	m.tube(6, ring{y: -0.48, rx: 0.035, z: 0.71, color: l.Hair}, ring{y: -0.64, rx: 0.065, rz: 0.08, z: 0.64, color: l.Skin},
		ring{y: -0.8, rx: 0.06, rz: 0.08, z: 0.53, color: l.Trim}, ring{y: -0.95, z: 0.43}).bind(on(Tail))
	m.group(func() {
		m.tube(8, ring{y: 0.47, rx: 0.08, z: 0.86, color: l.Skin}, ring{y: 0.56, rx: 0.125, rz: 0.115, z: 0.865},
			ring{y: 0.66, rx: 0.098, rz: 0.09, z: 0.868}, ring{y: 0.72, rx: 0.056, rz: 0.048, z: 0.848, color: l.Skin.Mix(l.Trim, 0.6)},
			ring{y: 0.86, rx: 0.036, rz: 0.03, z: 0.832}).paint(coat(l))
		m.ball(6, 0.028, 0.022, 0.024, 0x1c1a20).move(0, 0.848, 0.862)
		m.tube(6, ring{y: 0.6, rx: 0.065, rz: 0.03, z: 0.79, color: l.Trim}, ring{y: 0.835, rx: 0.028, rz: 0.015, z: 0.792}).
			paint(func(c Color, _, n geom.Vec) Color { return c.Mix(0xb8404c, geom.Ramp(n.Y, 0.5, 0.6)) }).morph(Mouth, gape(v(0, 0.8, 0.62)))
		m.mirror(func(int) {
			m.beastEye(l, v(0.068, 0.9, 0.675))
			m.rod(4, v(0.068, 0.93, 0.55), v(0.1, 1.09, 0.54), 0.058, 0, l.Hair)
			m.rod(3, v(0.07, 0.95, 0.578), v(0.095, 1.055, 0.556), 0.03, 0, l.Trim)
			m.rod(4, v(0.08, 0.83, 0.6), v(0.175, 0.8, 0.47), 0.06, 0, l.Trim)
			m.rod(4, v(0.028, 0.815, 0.81), v(0.03, 0.772, 0.812), 0.009, 0, 0xffffff)
		})
	}).bind(on(Head))
	f.Zones = []Zone{
		{"head", Head, geom.Capsule{A: v(0, 0.865, 0.57), B: v(0, 0.85, 0.74), R: 0.1}},
		{"torso", Chest, geom.Capsule{A: v(0, 0.64, 0.08), B: v(0, 0.69, 0.35), R: 0.18}},
		{"torso", Pelvis, geom.Capsule{A: v(0, 0.655, -0.4), B: v(0, 0.66, -0.06), R: 0.13}}}
	f.limbZones(ArmL, 0.06, 0.036)
	f.limbZones(ThighL, 0.07, 0.036)
	return f
}

func molerat(l Look) *Figure {
	f := &Figure{Mesh: &Mesh{}, Face: v(0, 0.47, 0.52), Rig: beastRig(
		[5]geom.Vec{v(0, 0.43, -0.26), v(0, 0.45, -0.08), v(0, 0.44, 0.12), v(0, 0.45, 0.28), v(0, 0.46, 0.4)}, 0.17, 0.36, 0.2, -0.27)}
	m := f.Mesh
	fold := l.Skin.Shade(0.88)
	m.tube(10,
		ring{y: -0.5, rx: 0.08, z: 0.42, color: l.Skin, skin: between(Pelvis, Waist, 0)},
		ring{y: -0.38, rx: 0.21, rz: 0.19, z: 0.43},
		ring{y: -0.2, rx: 0.26, rz: 0.245, z: 0.45, color: fold, skin: between(Pelvis, Waist, 0.4)},
		ring{y: -0.15, rx: 0.245, rz: 0.23, z: 0.45, color: l.Skin},
		ring{y: -0.02, rx: 0.27, rz: 0.255, z: 0.455, color: fold, skin: between(Waist, Chest, 0.3)},
		ring{y: 0.04, rx: 0.245, rz: 0.23, z: 0.45, color: l.Skin},
		ring{y: 0.18, rx: 0.245, rz: 0.225, z: 0.445, color: fold, skin: on(Chest)},
		ring{y: 0.26, rx: 0.195, rz: 0.18, z: 0.445, color: l.Skin},
		ring{y: 0.4, rx: 0.175, rz: 0.165, z: 0.455, skin: between(Neck, Head, 0.6)}).paint(coat(l))
	m.mirror(func(side int) {
		f.beastLeg(l, ArmL+3*side, 0.1, 0.046, l.Trim)
		f.beastLeg(l, ThighL+3*side, 0.13, 0.046, l.Trim)
	})
	m.tube(5, ring{y: -0.46, rx: 0.04, z: 0.46, color: l.Hair}, ring{y: -0.64, rx: 0.024, z: 0.42}, ring{y: -0.8, z: 0.47}).bind(on(Tail))
	m.group(func() {
		m.tube(8, ring{y: 0.34, rx: 0.15, z: 0.46, color: l.Skin}, ring{y: 0.47, rx: 0.175, rz: 0.155, z: 0.475},
			ring{y: 0.6, rx: 0.125, rz: 0.105, z: 0.468}, ring{y: 0.71, rx: 0.08, rz: 0.062, z: 0.452}).paint(coat(l))
		m.ball(6, 0.058, 0.04, 0.03, 0xd9687a).move(0, 0.47, 0.715)
		m.tube(6, ring{y: 0.46, rx: 0.11, rz: 0.05, z: 0.355, color: l.Trim}, ring{y: 0.66, rx: 0.05, rz: 0.025, z: 0.365}).
			morph(Mouth, gape(v(0, 0.38, 0.47)))
		m.mirror(func(int) {
			m.beastEye(l, v(0.104, 0.535, 0.585))
			m.ball(6, 0.045, 0.05, 0.018, 0xd9687a).turn(35, 0, 0).move(0.135, 0.61, 0.43)
			m.box(0.03, 0.115, 0.014, 0xfff3cf).turn(0, -8, 0).move(0.018, 0.365, 0.705)
		})
	}).bind(on(Head))
	f.Zones = []Zone{
		{"head", Head, geom.Capsule{A: v(0, 0.47, 0.46), B: v(0, 0.46, 0.59), R: 0.135}},
		{"torso", Waist, geom.Capsule{A: v(0, 0.445, -0.24), B: v(0, 0.445, 0.15), R: 0.24}}}
	f.limbZones(ArmL, 0.075, 0.048)
	f.limbZones(ThighL, 0.08, 0.048)
	return f
}
