package nav

import (
	"iter"
	"math"

	"github.com/shortsbench/shorts/internal/geom"
)

// cellSide is in metres. Larger cells mean fewer look-ups, and more things to look at in each.
const cellSide = 4

type cell struct{ x, z int32 }

func cellOf(p geom.Vec) cell {
	return cell{int32(math.Floor(p.X / cellSide)), int32(math.Floor(p.Z / cellSide))}
}

// Grid finds things by where they are on the level, at a cost that does not depend on how many are elsewhere.
type Grid[T any] struct{ cells map[cell][]entry[T] }

type entry[T any] struct {
	thing T
	first cell // of those that it lies in
}

func bounds(a, b geom.Vec, margin float64) (lo, hi cell) {
	m := geom.V(margin, 0, margin)
	return cellOf(a.Min(b).Sub(m)), cellOf(a.Max(b).Add(m))
}

// Add files a thing under the rectangle that has corners at a and b.
func (g *Grid[T]) Add(thing T, a, b geom.Vec) {
	if g.cells == nil {
		g.cells = map[cell][]entry[T]{}
	}
	lo, hi := bounds(a, b, 0)
	for z := lo.z; z <= hi.z; z++ {
		for x := lo.x; x <= hi.x; x++ {
			g.cells[cell{x, z}] = append(g.cells[cell{x, z}], entry[T]{thing, lo})
		}
	}
}

// Near yields, once each and in a fixed order, all that may be within a margin of the rectangle with corners at a and b.
func (g *Grid[T]) Near(a, b geom.Vec, margin float64) iter.Seq[T] {
	return func(yield func(T) bool) {
		lo, hi := bounds(a, b, margin)
		for z := lo.z; z <= hi.z; z++ {
			for x := lo.x; x <= hi.x; x++ {
				for _, e := range g.cells[cell{x, z}] {
					if x == max(e.first.x, lo.x) && z == max(e.first.z, lo.z) && !yield(e.thing) {
						return
					}
				}
			}
		}
	}
}
