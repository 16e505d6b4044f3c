package companion

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
)

// Sharing cover, in metres and seconds.
const (
	probeTime = 0.7 // how far ahead the player is projected
	shareHalf = 1.1 // half the rectangle's length, along the wall
	shareDeep = 1.3 // and its depth, out from the wall
	pressOut  = 0.2 // from the wall to a pressed body's root
	passRoom  = 0.8 // from that root to the player's, as he passes
)

// Probe is the player's position, projected ahead by his velocity.
func Probe(at, velocity geom.Vec) geom.Vec { return at.Step(velocity.Flat(), probeTime) }

// offsets are a point's distances along the post's wall and out from it.
func (p *Post) offsets(at geom.Vec) (along, out float64) {
	d := at.Sub(p.Pos)
	return math.Abs(d.Dot(p.Out.Cross(geom.Up))), d.Dot(p.Out) + coverOut
}

// Rectangle is the corners of the area round a cover post that its holder gives way in.
func (p *Post) Rectangle() [4]geom.Vec {
	wall, along := p.Pos.Step(p.Out, -coverOut), p.Out.Cross(geom.Up).Scale(shareHalf)
	return [4]geom.Vec{wall.Add(along), wall.Sub(along), wall.Sub(along).Step(p.Out, shareDeep), wall.Add(along).Step(p.Out, shareDeep)}
}

// Holds says whether a point is in the rectangle.
func (p *Post) Holds(at geom.Vec) bool {
	along, out := p.offsets(at)
	return along <= shareHalf && out >= 0 && out <= shareDeep
}

// Pressed is where the post's holder is when he presses against the wall.
func (p *Post) Pressed() geom.Vec { return p.Pos.Step(p.Out, pressOut-coverOut) }

// Round is how far someone at a point must steer aside to pass the post's pressed holder.
func (p *Post) Round(at geom.Vec) geom.Vec {
	along, out := p.offsets(at)
	if out < 0 {
		return geom.Vec{}
	}
	return p.Out.Scale(max(pressOut+passRoom-out, 0) * geom.Smooth(along, 1.7, 0.7))
}
