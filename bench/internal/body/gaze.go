package body

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// How far each part turns before the next one helps, and how fast they do in all.
const (
	headCap  = 65 * geom.Degree
	chestCap = 25 * geom.Degree
	waistCap = 20 * geom.Degree
	nodCap   = 40 * geom.Degree
	gazeRate = 270 * geom.Degree // a second
)

// gaze turns the head to a point, and the trunk too at wide angles. It also
// pitches a fighter's trunk towards an opponent above or below.
type gaze struct {
	turn  spring // X is yaw and Y pitch, added to the clip's
	level float64
}

// apply returns the angle by which the head misses its point, and the turn made.
func (g *gaze) apply(f *model.Figure, p *model.Pose, in *Input, on bool) (miss, turn float64) {
	facing := func() geom.Vec { return p.Bones[model.Head].Rot.Rotate(geom.Ahead) }
	toward := func() geom.Vec { return in.Look.Sub(f.Point(p, model.Head, f.Face)) }
	if on {
		g.pitch(f.Rig, p, in)
		var goal geom.Vec
		if in.Look != nil {
			goal = g.goal(f.Rig, facing(), toward())
		}
		was := g.turn.angle
		g.turn.step(goal, 13, 1, in.Dt)
		g.turn.angle, g.turn.speed = was.Add(g.turn.angle.Sub(was).Limit(gazeRate*in.Dt)), g.turn.speed.Limit(gazeRate)
		if !g.turn.rest() {
			g.twist(f.Rig, p)
		}
	}
	if in.Look != nil {
		miss = facing().Angle(toward())
	}
	return miss, g.turn.angle.X
}

func (g *gaze) goal(rig *model.Rig, facing, toward geom.Vec) geom.Vec {
	reach, yaw := headCap+chestCap+waistCap, geom.Wrap(toward.Yaw()-facing.Yaw())
	if rig.Beast() {
		reach = headCap
	}
	if math.Abs(yaw) > 150*geom.Degree { // straight behind: stay on the side already turned to
		yaw = math.Copysign(yaw, g.turn.angle.X)
	}
	return geom.V(geom.Clamp(yaw, -reach, reach), geom.Clamp(toward.Pitch()-facing.Pitch(), -nodCap, nodCap), 0)
}

func (g *gaze) twist(rig *model.Rig, p *model.Pose) {
	yaw := g.turn.angle.X
	head := geom.Clamp(yaw, -headCap, headCap)
	trunk := (yaw - head) / (chestCap + waistCap)
	rig.Turn(p, model.Waist, geom.Turn(geom.Up, trunk*waistCap))
	rig.Turn(p, model.Chest, geom.Turn(geom.Up, trunk*chestCap))
	rig.Turn(p, model.Neck, geom.Turn(geom.Up, head*0.4))
	rig.Turn(p, model.Head, geom.Turn(geom.Up, head*0.6))
	rig.Turn(p, model.Head, geom.Turn(p.Bones[model.Head].Rot.Rotate(geom.Left), g.turn.angle.Y))
}

func (g *gaze) pitch(rig *model.Rig, p *model.Pose, in *Input) {
	goal := 0.0
	if in.Level != nil && !rig.Beast() {
		goal = geom.Clamp(*in.Level, -30*geom.Degree, 30*geom.Degree)
	}
	if g.level = geom.Chase(g.level, goal, 0.1, in.Dt); math.Abs(g.level) > 1e-5 {
		rig.Turn(p, model.Waist, geom.Turn(in.root().Rot.Rotate(geom.Left), g.level))
	}
}
