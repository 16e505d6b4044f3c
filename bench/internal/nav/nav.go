// Package nav knows where bodies can go on a set: its floors, the faces that
// can be climbed between them, the ways round obstacles, and who can see whom.
package nav

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// Heights over the ground, in metres.
const (
	headroom = 2    // a solid that starts higher is walked under
	stepOver = 0.15 // and one that ends lower is walked over
)

// Map is a set as those who walk on it know it. It never changes.
type Map struct {
	Ground *Floor
	Faces  []*Face

	solids Grid[*Obstacle]
}

// Place is a point on a floor, or on a face.
type Place struct {
	Pos   geom.Vec // of a body's root
	Floor *Floor   // nil on a face
	Face  *Face    // nil on a floor
}

// New reads a set.
func New(set *model.Set) *Map {
	m := &Map{Ground: &Floor{ground: set.Ground}}
	const reach = model.PlayReach + 1
	m.Ground.fence(&Obstacle{At: model.PlayCentre, Across: geom.Left, Half: geom.V(reach, 0, reach)})
	for _, p := range set.Placed {
		if d := p.Frame.Pos.Sub(model.PlayCentre); max(math.Abs(d.X), math.Abs(d.Z)) > reach+30 {
			continue
		}
		for _, o := range footprints(p.Solid) {
			file(&m.solids, o)
		}
		for _, o := range footprints(p.Barrier()) {
			if base := p.Frame.Pos.Y; o.At.Y < base+headroom && o.Top > base+stepOver {
				m.Ground.add(o)
			}
		}
		if p.Climbable() {
			m.Faces = append(m.Faces, newFace(footprints(p.Solid)[0]))
		}
	}
	return m
}

// Sees says whether no prop stands between two points.
func (m *Map) Sees(from, to geom.Vec) bool {
	for o := range m.solids.Near(from, to, 0) {
		if o.hides(from, to) {
			return false
		}
	}
	return true
}

// Find is the place of a spot: on the terrace that stands there, or else on the ground.
func (m *Map) Find(p geom.Vec) Place {
	floor := m.Ground
	for _, f := range m.Faces {
		if f.block.Gap(p) < 0 {
			floor = f.Deck
		}
	}
	return Place{Pos: floor.Drop(p), Floor: floor}
}

// NearestFace is nil on a set with nothing to climb.
func (m *Map) NearestFace(p geom.Vec) (nearest *Face) {
	for _, f := range m.Faces {
		if nearest == nil || f.Hold(p, 0).Dist(p) < nearest.Hold(p, 0).Dist(p) {
			nearest = f
		}
	}
	return nearest
}

// Wall is the face that the place is on or on top of. It is nil on the ground.
func (p Place) Wall() *Face {
	if p.Floor != nil {
		return p.Floor.Face
	}
	return p.Face
}
