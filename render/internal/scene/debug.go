package scene

import (
	"github.com/shortsbench/shorts/internal/footage"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
	"github.com/shortsbench/shorts/render/internal/raster"
)

var zoneColors = map[string]model.Color{"head": 0xff5a4a, "torso": 0xffd23c, "limb": 0x54d6ff}

// debug draws skeletons, the capsules that collide, where feet and blades touch, and what companions have in mind.
func (s *Scene) debug(f *footage.Footage, frame int) {
	for _, kind := range companionKinds {
		s.companionMark(kind, f, frame, 1)
	}
	for i, a := range f.Actors {
		pose := f.Film.Pose(frame, i)
		for _, z := range a.Figure.Zones {
			s.capsule(a.Figure.Capsule(&pose, z), zoneColors[z.Name])
		}
		if a.Figure.Armed {
			s.capsule(geom.Capsule{A: pose.Bones[model.Grip].Pos, B: a.Figure.Spot(&pose, "tip"), R: 0.02}, 0xff4ad2)
		}
		for bone := 1; bone < model.Tail; bone++ {
			s.wire(pose.Bones[a.Figure.Parent[bone]].Pos, pose.Bones[bone].Pos, 0xffffff, 0.014)
		}
		for _, leg := range a.Figure.Legs { // from each sole to the ground under it
			sole := a.Figure.Point(&pose, leg.End(), a.Figure.Rest[leg.End()].Flat())
			ground := geom.V(sole.X, f.Set.Height(sole), sole.Z)
			s.wire(sole, ground, 0xff3020, 0.016)
			s.capsule(geom.Capsule{A: ground, B: ground, R: 0.025}, 0x4aff7a)
		}
	}
	for _, e := range f.Events {
		if at, placed := footage.Point(e, "point"); placed && e.Frame <= frame && frame < e.Frame+45 {
			s.capsule(geom.Capsule{A: at, B: at, R: 0.05}, 0xff3020)
		}
	}
}

func (s *Scene) wire(a, b geom.Vec, color model.Color, width float64) {
	s.Layer.Line(raster.Ink{Color: color, Lift: 100}, raster.Point{At: a, Alpha: 0.9}, raster.Point{At: b, Alpha: 0.9}, width)
}

// capsule draws the outline that the camera sees.
func (s *Scene) capsule(c geom.Capsule, color model.Color) {
	rim := s.outline(c)
	for i := 1; i < len(rim); i++ {
		s.wire(rim[i-1], rim[i], color, 0.007)
	}
}
