package clip

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// Reach bends a limb so that its end comes as near a target as its bones
// allow, with the middle joint towards pole. The end bone takes the lower
// bone's rotation. The target and the pole are in the pose's space.
func Reach(rig *model.Rig, p *model.Pose, limb model.Limb, target, pole geom.Vec) {
	root := p.Bones[limb.Upper].Pos
	upper, lower := rig.Offset(limb.Lower()).Len(), rig.Offset(limb.End()).Len()

	along := target.Sub(root).Unit()
	if along == (geom.Vec{}) {
		along = geom.Up.Scale(-1)
	}
	out := pole.Across(along).Unit()
	if out == (geom.Vec{}) {
		out = along.Normal()
	}
	// A limb neither locks straight nor folds flat, where its plane would be lost.
	dist := geom.Clamp(target.Dist(root), math.Abs(upper-lower)+0.1*lower, 0.999*(upper+lower))
	foot := (dist*dist + upper*upper - lower*lower) / (2 * dist)
	joint := root.Step(along, foot).Step(out, math.Sqrt(max(upper*upper-foot*foot, 0)))
	end := root.Step(along, dist)

	hinge := out.Cross(along).Scale(limb.Bend)
	bone := func(from, to geom.Vec) geom.Frame {
		up := from.Sub(to).Unit()
		return geom.Frame{Pos: from, Rot: geom.Basis(up, hinge.Cross(up))}
	}
	p.Bones[limb.Upper], p.Bones[limb.Lower()] = bone(root, joint), bone(joint, end)
	p.Bones[limb.End()] = geom.Frame{Pos: end, Rot: p.Bones[limb.Lower()].Rot}
}

// Pole is the way that a limb's middle joint must point to keep the plane it now bends in.
func Pole(p *model.Pose, limb model.Limb, target geom.Vec) geom.Vec {
	upper := p.Bones[limb.Upper]
	return target.Sub(upper.Pos).Cross(upper.Rot.Rotate(geom.Left)).Scale(limb.Bend)
}
