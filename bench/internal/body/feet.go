package body

import (
	"math"

	"github.com/shortsbench/shorts/bench/internal/clip"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

const mostDrop = 0.45 // metres that the pelvis may follow the lower foot

// FootMeasure is where a foot ended up.
type FootMeasure struct {
	Planted bool
	Sole    geom.Vec // in the world
	Gap     float64  // above the ground
}

// feet keeps planted feet where they are. With foot IK it also stands them on
// the ground under them, and without it on the level of the root.
type feet struct {
	all  [4]foot
	drop float64
}

func (fs *feet) apply(rig *model.Rig, p *model.Pose, in *Input, ground *model.Ground, on Switches) (m [4]FootMeasure, drop float64) {
	var floor floor = ground
	if !on.FootIK || in.Deck {
		floor = level(in.Pos.Y)
	}
	var ankles [4]geom.Frame
	need := 0.0
	for i, leg := range rig.Legs {
		f := &fs.all[i]
		// A foot steps by itself only while its twin bears the weight.
		f.step(stride{in, in.Posed.Feet[i], floor, rig, fs.all[i^1].planted, on.Blend})
		ankles[i] = clip.Ankle(rig, leg, f.frame(), f.pitch)

		reach, to := 0.99*rig.Reach(leg), p.Bones[leg.Upper].Pos.Sub(ankles[i].Pos)
		short := to.Y - math.Sqrt(max(reach*reach-to.Flat().Dot(to), 0.1*reach*reach))
		if !f.planted { // only the ground ahead pulls the hips down, not a long stride
			short = min(short, max(in.Pos.Y-f.sole.Y, 0)+0.05*f.progress)
		}
		need = max(need, short)
	}
	fs.drop = min(max(geom.Chase(fs.drop, need, 0.1, in.Dt), need), mostDrop)
	for b := range p.Bones {
		p.Bones[b].Pos.Y -= fs.drop
	}

	for i, leg := range rig.Legs {
		// A foot is never lifted as high as its hip, where the knee would have to turn over.
		target, up := ankles[i].Pos, p.Bones[rig.Parent[leg.Upper]].Rot.Rotate(geom.Up)
		target = target.Step(up, -max(target.Sub(p.Bones[leg.Upper].Pos).Dot(up)+0.15*rig.Reach(leg), 0))
		clip.Reach(rig, p, leg, target, clip.Pole(p, leg, target))
		p.Bones[leg.End()].Rot = ankles[i].Rot
		f := &fs.all[i]
		f.aloft, f.ankle = false, p.Bones[leg.End()].Pos
		sole := f.sole.Add(p.Bones[leg.End()].Pos.Sub(ankles[i].Pos))
		m[i] = FootMeasure{f.planted, sole, sole.Y - ground.Height(sole)}
		if in.Deck {
			m[i].Gap = sole.Y - in.Pos.Y
		}
	}
	return m, fs.drop
}

// lift lets the feet go with the pose, from where they stood, so that they come down from wherever it leaves them.
func (fs *feet) lift(rig *model.Rig, p *model.Pose, dt float64) (m [4]FootMeasure) {
	fs.drop = 0
	for i, leg := range rig.Legs {
		f, ankle := &fs.all[i], p.Bones[leg.End()]
		up := geom.V(0, rig.Rest[leg.End()].Y, 0)
		if !f.aloft {
			f.offset = f.ankle.Sub(ankle.Pos)
		}
		offset := f.offset.Scale(math.Exp(-dt / 0.08))
		clip.Reach(rig, p, leg, ankle.Pos.Add(offset), clip.Pole(p, leg, ankle.Pos.Add(offset)))
		p.Bones[leg.End()].Rot = ankle.Rot
		m[i].Sole = p.Bones[leg.End()].Pos.Sub(up)
		*f = foot{started: true, aloft: true, sole: m[i].Sole, normal: geom.Up, yaw: ankle.Rot.Rotate(geom.Ahead).Yaw(), offset: offset}
		f.startShuffle()
	}
	return m
}

// floor is what the feet believe they stand on.
type floor interface {
	Surface(p geom.Vec) (height float64, normal geom.Vec)
	Ramp(p geom.Vec) float64
	OnStairs(p geom.Vec) bool
}

// level is a floor at one height.
type level float64

func (l level) Surface(geom.Vec) (float64, geom.Vec) { return float64(l), geom.Up }
func (l level) Ramp(geom.Vec) float64                { return float64(l) }
func (level) OnStairs(geom.Vec) bool                 { return false }
