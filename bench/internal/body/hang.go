package body

import (
	"math"

	"github.com/shortsbench/shorts/bench/internal/clip"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

const (
	regripAt   = 0.1  // metres that the clip may want a limb from its hold; less means more, smaller moves
	regripTime = 0.21 // seconds that a move takes
)

// hang keeps a climber's hands and feet on their holds, whichever way the root
// goes, and moves them on two at a time: a hand and the opposite foot.
type hang struct {
	weight      float64
	holds, from [4]geom.Vec // in the world: the left and right hand, the left and right foot
	pair        int         // that moves, or moved last
	progress    float64     // of that move; 1 at rest
}

// pairOf puts each hand with the opposite foot.
var pairOf = [4]int{0, 1, 1, 0}

func (h *hang) apply(rig *model.Rig, p *model.Pose, in *Input) {
	if in.Ledge == nil && h.weight == 0 {
		return
	}
	limbs := [4]model.Limb{rig.Arms[0], rig.Arms[1], rig.Legs[0], rig.Legs[1]}
	var want [4]geom.Vec
	var strain [2]float64
	for i, limb := range limbs {
		if want[i] = p.Bones[limb.End()].Pos; h.weight == 0 {
			h.holds[i], h.progress = want[i], 1
		}
		strain[pairOf[i]] = max(strain[pairOf[i]], want[i].Dist(h.holds[i]))
	}
	if in.Ledge == nil {
		h.weight = max(h.weight-in.Dt/0.22, 0)
	} else if h.weight = min(h.weight+in.Dt/0.05, 1); h.progress == 1 && max(strain[0], strain[1]) > regripAt {
		if h.progress, h.from = 0, h.holds; strain[1-h.pair] > regripAt/2 {
			h.pair = 1 - h.pair
		}
	}

	moving := h.progress < 1 && in.Ledge != nil
	if moving {
		h.progress = min(h.progress+in.Dt/regripTime, 1)
	}
	for i, limb := range limbs {
		if moving && pairOf[i] == h.pair {
			to := want[i].Step(in.Velocity, regripTime*(1.5-h.progress)) // so that the root passes it halfway through its rest
			to.Y = min(to.Y, *in.Ledge)
			h.holds[i] = h.from[i].Lerp(to, geom.Smooth(h.progress, 0, 1)).Step(geom.Heading(in.Yaw), -0.07*math.Sin(math.Pi*h.progress))
		}
		target, rot := want[i].Lerp(h.holds[i], geom.Smooth(h.weight, 0, 1)), p.Bones[limb.End()].Rot
		if clip.Reach(rig, p, limb, target, clip.Pole(p, limb, target)); i >= 2 {
			p.Bones[limb.End()].Rot = rot
		}
	}
	p.Bones[model.Grip].Pos = p.Bones[rig.Parent[model.Grip]].Point(rig.Offset(model.Grip))
}
