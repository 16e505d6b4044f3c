package model

import (
	"math"

	"github.com/shortsbench/shorts/internal/geom"
)

// Barrier is what a walker must go round; nil if nothing.
func (p Placed) Barrier() geom.Shape {
	if barrier := props[string(p.Is)].barrier; barrier != nil {
		return barrier(p)
	}
	return p.Solid
}

// Climbable says whether the prop's front can be climbed to its top. Its Solid is then a box.
func (p Placed) Climbable() bool { return p.Is == "terrace" }

// roomBarrier is a ring of boxes just inside a room's round wall.
func roomBarrier(p Placed) geom.Shape {
	const radius, sides = 5.3, 16
	var ring geom.Union
	for i := range sides {
		side := p
		side.Frame.Rot = geom.Turn(geom.Up, 2*math.Pi*float64(i)/sides)
		ring = append(ring, boxAt(side, v(0, 2, radius+0.2), v(2*(radius+0.4)*math.Tan(math.Pi/sides), 4, 0.4)))
	}
	return ring
}
