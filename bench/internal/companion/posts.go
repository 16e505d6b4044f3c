// Package companion is how a buddy decides where to be: posts and the selectors
// that rate them, leading along a route, and sharing cover. It moves nobody.
package companion

import (
	"iter"
	"math"

	"github.com/shortsbench/shorts/bench/internal/nav"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/model"
)

// How generated posts are laid out, in metres.
const (
	floorSpacing = 0.9
	holdSpacing  = 0.5
	coverSpacing = 0.9
	coverOut     = 0.45 // from the wall
	coverInset   = 0.4  // from its ends
	coverLeast   = 0.8  // the lowest wall that is any cover
)

// Post is a place where a companion may be.
type Post struct {
	nav.Place
	Out geom.Vec // for a cover post: away from its wall
}

// Cover says whether the post is against something to hide behind.
func (p *Post) Cover() bool { return p.Out != geom.Vec{} }

// Posts are those of one set.
type Posts struct {
	Map   *nav.Map
	Count int
	grid  nav.Grid[*Post]
}

// Generate spreads posts over all that can be walked or climbed, and adds those placed by hand.
func Generate(m *nav.Map, byHand []geom.Vec) *Posts {
	ps := &Posts{Map: m}
	ps.Spread(m.Ground, &nav.Obstacle{At: model.PlayCentre, Across: geom.Left, Half: geom.V(model.PlayReach, 0, model.PlayReach)})
	for _, o := range m.Ground.Obstacles {
		if o.Top-o.At.Y >= coverLeast {
			ps.surround(o)
		}
	}
	for _, f := range m.Faces {
		ps.Spread(f.Deck, f.Block())
		ps.holds(f)
	}
	for _, at := range byHand {
		place := m.Find(at)
		p := &Post{Place: place}
		for _, o := range place.Floor.Obstacles {
			if o.Top-o.At.Y >= coverLeast && o.Gap(at) < 2*coverOut {
				p.Out = o.Out(at)
			}
		}
		ps.stand(p)
	}
	return ps
}

func (ps *Posts) add(p *Post) {
	ps.Count++
	ps.grid.Add(p, p.Pos, p.Pos)
}

// stand adds a post on a floor, if there is room for a body.
func (ps *Posts) stand(p *Post) {
	if p.Floor.Clear(p.Pos, p.Pos, nav.Tight) {
		p.Pos = p.Floor.Drop(p.Pos)
		ps.add(p)
	}
}

// Spread covers a rectangle of a floor with staggered rows of posts.
func (ps *Posts) Spread(floor *nav.Floor, area *nav.Obstacle) {
	for row, z := 0, -area.Half.Z; z <= area.Half.Z; row, z = row+1, z+floorSpacing*math.Sqrt(3)/2 {
		for x := float64(row%2)*floorSpacing/2 - area.Half.X; x <= area.Half.X; x += floorSpacing {
			ps.stand(&Post{Place: nav.Place{Pos: area.Point(geom.V(x, 0, z)), Floor: floor}})
		}
	}
}

// surround puts cover posts along each side of an obstacle that is wide enough to hide a body.
func (ps *Posts) surround(o *nav.Obstacle) {
	for _, out := range []geom.Vec{{X: 1}, {Z: 1}, {X: -1}, {Z: -1}} {
		along := out.Cross(geom.Up)
		half := math.Abs(o.Half.Dot(along))
		if half+o.Round < nav.Tight {
			continue
		}
		reach := max(half-coverInset, 0)
		spans := math.Round(2 * reach / coverSpacing)
		for i := 0.0; i <= spans; i++ {
			at := o.Point(out.Scale(math.Abs(o.Half.Dot(out))+o.Round+coverOut).Step(along, reach*(2*i-spans)/max(spans, 1)))
			ps.stand(&Post{Place: nav.Place{Pos: at, Floor: ps.Map.Ground}, Out: o.Out(at)})
		}
	}
}

func (ps *Posts) holds(f *nav.Face) {
	block := f.Block()
	left, right := f.Hold(block.Point(block.Half), 0), f.Hold(block.Point(block.Half.Scale(-1)), 0)
	rise := f.Hold(left, math.Inf(1)).Y - left.Y
	columns, rows := math.Round(left.Dist(right)/holdSpacing), math.Round(rise/holdSpacing)
	for i := 0.0; i <= columns; i++ {
		for j := 0.0; j <= rows; j++ {
			ps.add(&Post{Place: nav.Place{Pos: left.Lerp(right, i/max(columns, 1)).Step(geom.Up, rise*j/max(rows, 1)), Face: f}})
		}
	}
}

// within yields the posts no further from a point than a distance, on the level.
func (ps *Posts) within(at geom.Vec, distance float64) iter.Seq[*Post] {
	return func(yield func(*Post) bool) {
		for p := range ps.grid.Near(at, at, distance) {
			if p.Pos.Sub(at).Flat().Len() <= distance && !yield(p) {
				return
			}
		}
	}
}
