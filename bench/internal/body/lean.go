package body

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

const (
	gravity  = 9.8
	mostLean = 14 * geom.Degree
)

// lean tips the whole body about its root: a runner into a turn and with the
// slope, and a beast or a fallen body to lie along the ground.
type lean struct {
	run, ground geom.Vec // rotation vectors in the actor's space
	started     bool
}

// apply returns the runner's lean.
func (l *lean) apply(rig *model.Rig, p *model.Pose, in *Input, ground *model.Ground, on Switches) float64 {
	root := in.root()
	slope := func(dir geom.Vec) float64 {
		const reach = 0.4 // metres to either side
		dir = root.Rot.Rotate(dir)
		return math.Atan2(ground.Ramp(in.Pos.Step(dir, reach))-ground.Ramp(in.Pos.Step(dir, -reach)), 2*reach)
	}

	var run, along geom.Vec
	if speed := in.Velocity.Flat().Len(); on.Lean && in.Gait {
		run.Z = -0.6 * math.Atan(speed*in.TurnRate/gravity)
		if uphill := slope(geom.Ahead); !rig.Beast() {
			run.X = max(0.45*uphill, 0.2*uphill) * geom.Ramp(speed, 0, 2.5)
		}
	}
	if on.FootIK && rig.Beast() {
		along = geom.V(-slope(geom.Ahead), 0, 0.6*slope(geom.Left))
	} else if in.Lying > 0 {
		along = geom.V(-slope(geom.Ahead), 0, slope(geom.Left)).Scale(in.Lying)
	}
	if !l.started {
		l.ground, l.started = along, true
	}
	l.run = l.run.Lerp(run.Limit(mostLean), geom.Chase(0, 1, 0.12, in.Dt))
	l.ground = l.ground.Lerp(along, geom.Chase(0, 1, 0.04, in.Dt))

	if tip := l.run.Add(l.ground); tip.Len() > 1e-6 {
		q := geom.Spin(root.Rot.Rotate(tip))
		p.Move(geom.Frame{Pos: in.Pos.Sub(q.Rotate(in.Pos)), Rot: q})
		rig.Turn(p, model.Neck, geom.Spin(root.Rot.Rotate(tip.Scale(-0.5)))) // the eyes stay nearer level
	}
	return l.run.Len()
}
