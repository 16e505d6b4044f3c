package nav

import "github.com/shortsbench/shorts/internal/geom"

// Where a climber's root is, in metres.
const (
	Hang     = 0.32 // out from the face
	Lowest   = 0.55 // above its foot
	ArmsUp   = 1.6  // below its top, with the hands on the edge
	sideRoom = 0.55 // from its ends
	footOut  = 0.55 // out from it, before getting on
	ledgeIn  = 0.7  // in from the edge, once over it
)

// Face is the climbable front of a terrace.
type Face struct {
	Deck  *Floor // on top
	block *Obstacle
}

func newFace(block *Obstacle) *Face {
	f := &Face{block: block}
	f.Deck = &Floor{Face: f}
	f.Deck.fence(block)
	return f
}

// Out is the way that the face looks.
func (f *Face) Out() geom.Vec { return f.block.Ahead() }

// Across is the level direction along it.
func (f *Face) Across() geom.Vec { return f.block.Across }

// Top is the height of its edge, in the world.
func (f *Face) Top() float64 { return f.block.Top }

// Block is the footprint of the terrace.
func (f *Face) Block() *Obstacle { return f.block }

// beside is the point some way out from the face's foot that is nearest to p.
func (f *Face) beside(p geom.Vec, out float64) geom.Vec {
	reach := max(f.block.Half.X-sideRoom, 0)
	return f.block.Point(geom.V(geom.Clamp(f.block.local(p).X, -reach, reach), 0, f.block.Half.Z+out))
}

// Hold is where a climber can hang, as near as may be to p and to a height above the face's foot.
func (f *Face) Hold(p geom.Vec, height float64) geom.Vec {
	return f.beside(p, Hang).Step(geom.Up, max(min(height, f.Top()-f.block.At.Y-ArmsUp), Lowest))
}

// Height is how far a point is above the face's foot.
func (f *Face) Height(p geom.Vec) float64 { return p.Y - f.block.At.Y }

// Landing is where one stands on a floor, below the face or on top of it, to get on nearest to p.
func (f *Face) Landing(floor *Floor, p geom.Vec) geom.Vec {
	if floor == f.Deck {
		return floor.Drop(f.beside(p, -min(ledgeIn, f.block.Half.Z)))
	}
	return floor.Drop(f.beside(p, footOut))
}
