package body

import (
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// The springs' rates in radians a second. Lower is floppier, and slower to return.
const (
	trunkRate = 11
	neckRate  = 15
	partRate  = 22
)

// flinch bends the upper body away from a hit. Its vectors are in the world.
type flinch struct{ trunk, neck spring }

// Jolt starts a flinch from a hit at a point that travels along a direction.
// A strength of 1 is the hardest.
func (b *Body) Jolt(point, along geom.Vec, strength float64) {
	along = along.Flat().Unit()
	bend := geom.Up.Cross(along)
	if b.figure.Beast() {
		bend = bend.Scale(0.6).Add(b.Pose.Bones[model.Waist].Rot.Rotate(geom.Ahead).Cross(along).Scale(0.6))
	}
	offCentre := point.Sub(b.Pose.Bones[model.Chest].Pos).Cross(along).Y
	twist := geom.Up.Scale(geom.Clamp(offCentre/0.2, -1, 1) * 0.5)
	const hardest = 14 // radians a second, which bends the trunk about 40°
	b.flinch.trunk.speed = b.flinch.trunk.speed.Step(bend.Add(twist), hardest*geom.Clamp(strength, 0, 1)).Limit(1.1 * hardest)
}

// apply returns the trunk's angle.
func (f *flinch) apply(rig *model.Rig, p *model.Pose, dt float64) float64 {
	if f.trunk.rest() && f.neck.rest() {
		return 0
	}
	f.trunk.step(geom.Vec{}, trunkRate, 0.5, dt)
	f.neck.step(f.trunk.angle, neckRate, 0.45, dt) // the head follows the trunk, late
	half := geom.Spin(f.trunk.angle.Scale(0.5))
	rig.Turn(p, model.Waist, half)
	rig.Turn(p, model.Chest, half)
	rig.Turn(p, model.Neck, geom.Spin(f.neck.angle.Sub(f.trunk.angle)))
	p.Dials[model.Pain] = max(p.Dials[model.Pain], geom.Ramp(f.trunk.angle.Len(), 0.01, 0.12))
	return f.trunk.angle.Len()
}

// push knocks the struck bone aside, while a motor pulls it back to the animation.
type push struct{ bones [model.Bones]spring }

// Push gives a bone its share of an impulse, in N·s, at a point.
func (b *Body) Push(bone int, point, impulse geom.Vec) {
	const share = 0.15
	inertia := 0.35 // kg·m² of a limb or the head about its joint, with what it drags along
	if bone <= model.Chest {
		bone, inertia = model.Waist, 2.5
	}
	s := &b.push.bones[bone]
	s.speed = s.speed.Step(point.Sub(b.Pose.Bones[bone].Pos).Cross(impulse), share/inertia)
}

func (u *push) apply(rig *model.Rig, p *model.Pose, dt float64) {
	for bone := range u.bones {
		if s := &u.bones[bone]; !s.rest() {
			s.step(geom.Vec{}, partRate, 0.7, dt)
			rig.Turn(p, bone, geom.Spin(s.angle))
		}
	}
}
