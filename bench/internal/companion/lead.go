package companion

import (
	"math"
	"slices"
	"sort"

	"github.com/shortsbench/shorts/internal/geom"
)

// Route is a spline with wait points.
type Route struct {
	Name    string
	On      bool
	Through []geom.Vec
	Curve   geom.Curve
	Waits   []float64 // metres along it, in order; the last is its end
}

// waitsEvery is the spacing of wait points on a route that names none, in metres.
const waitsEvery = 6

// NewRoute puts each wait point where the spline comes nearest to it.
func NewRoute(name string, through, waits []geom.Vec) *Route {
	r := &Route{Name: name, On: true, Through: through, Curve: geom.NewCurve(through)}
	end := r.Curve.Len()
	for _, p := range waits {
		r.Waits = append(r.Waits, r.Curve.Nearest(p, 0, end))
	}
	for at := float64(waitsEvery); len(waits) == 0 && at < end-waitsEvery/2; at += waitsEvery {
		r.Waits = append(r.Waits, at)
	}
	r.Waits = append(slices.DeleteFunc(r.Waits, func(at float64) bool { return at > end-0.5 }), end)
	slices.Sort(r.Waits)
	return r
}

// project finds a point on the route. It keeps near the last answer unless another part is much nearer,
// so that a route that doubles back is not skipped.
func (r *Route) project(p geom.Vec, last float64) (along, off float64) {
	p = p.Flat()
	local, anywhere := r.Curve.Nearest(p, last-2, last+2), r.Curve.Nearest(p, 0, r.Curve.Len())
	if off = r.Curve.At(local).Dist(p); off < r.Curve.At(anywhere).Dist(p)+1 && math.Abs(local-last) < 1.99 {
		return local, off
	}
	return anywhere, r.Curve.At(anywhere).Dist(p)
}

// Gaits are the bands, from the slowest.
var Gaits = []string{"walk", "run", "sprint"}

// Leading is how a buddy leads. Lengths are metres along the route.
type Leading struct {
	Ahead float64  // from the player to the lead point
	Back  float64  // how far the lead point must fall behind the furthest wait point passed for him to return
	Gaits []string // the bands that are on
}

// DefaultLeading applies where a scenario says nothing.
func DefaultLeading() Leading { return Leading{Ahead: 3, Back: 4, Gaits: Gaits} }

// bands are how far ahead of the player a leader is at the edges of each gait's band, from the slowest.
var bands = [...]float64{9, 5, 2, -2}

const (
	rateBend    = 0.25 // of a gait's speed, at the edges of its band
	bandOverlap = 0.4  // metres past its band for which a gait is kept
	routeLoyal  = 1.5  // metres by which another route must be nearer to the player
)

// Leader is one buddy's reckoning.
type Leader struct {
	Leading
	Route               *Route
	Player, Point, Self float64 // along the route: the player, the lead point, the buddy
	Next                int     // the wait point that he makes for; the lead point has passed all before it
	Behind              float64 // how far the lead point was behind the furthest of those, at the last update

	gait string
}

// Update takes the route that is on and nearest to the player, and moves the wait point on or back.
func (l *Leader) Update(routes []*Route, player, self geom.Vec) {
	was, least := l.Route, math.Inf(1)
	var along float64
	l.Route = nil
	for _, r := range routes {
		if !r.On {
			continue
		}
		at, off := r.project(player, l.Player)
		if r == was {
			off -= routeLoyal
		}
		if off < least {
			l.Route, along, least = r, at, off
		}
	}
	if l.Route == nil {
		return
	}
	l.Player, l.Point = along, min(along+l.Ahead, l.Route.Curve.Len())
	l.Self, _ = l.Route.project(self, l.Self)

	waits := l.Route.Waits
	unpassed := min(sort.SearchFloat64s(waits, l.Point), len(waits)-1)
	if l.Behind = 0; l.Route == was && l.Next > 0 {
		l.Behind = max(waits[l.Next-1]-l.Point, 0)
	}
	if l.Route != was || unpassed > l.Next || l.Behind > l.Back {
		l.Next = unpassed
	}
}

// Left is the distance to the wait point that he makes for, negative if it is behind him.
func (l *Leader) Left() float64 { return l.Route.Waits[l.Next] - l.Self }

// Pace is the gait of the band that he is in, or of the nearest that is on, and the factor on its speed.
func (l *Leader) Pace() (gait string, rate float64) {
	ahead := l.Self - l.Player
	if l.Left() < 0 { // on the way back, the further off the faster
		ahead = bands[0] - ahead/2
	}
	least := math.Inf(1)
	for i, name := range Gaits {
		outside := max(ahead-bands[i], bands[i+1]-ahead)
		if name == l.gait {
			outside -= 2 * bandOverlap
		}
		if outside < least && slices.Contains(l.Gaits, name) {
			gait, rate, least = name, 1+rateBend*(2*geom.Ramp(ahead, bands[i], bands[i+1])-1), outside
		}
	}
	l.gait = gait
	return gait, rate
}
