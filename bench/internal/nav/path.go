package nav

import (
	"math"
	"slices"

	"github.com/shortsbench/shorts/internal/geom"
)

// Path is straight ways from its first point to its last, on the level.
type Path []geom.Vec

// Len is the path's whole length.
func (p Path) Len() (length float64) {
	for i := 1; i < len(p); i++ {
		length += p[i].Dist(p[i-1])
	}
	return length
}

// At is the point a distance along the path, held at its end.
func (p Path) At(dist float64) geom.Vec {
	for i := 1; i < len(p); i++ {
		leg := p[i].Dist(p[i-1])
		if dist < leg {
			return p[i-1].Lerp(p[i], dist/leg)
		}
		dist -= leg
	}
	return p[len(p)-1]
}

// Path finds a way round the floor's obstacles and some people, or returns nil.
// It keeps well clear of them, unless squeezing through is much shorter.
func (f *Floor) Path(from, to geom.Vec, people ...*Obstacle) Path {
	tight := f.shortest(from.Flat(), to.Flat(), Tight, people)
	if tight == nil {
		return nil
	}
	if wide := f.shortest(from.Flat(), to.Flat(), roomy, people); wide != nil && wide.Len() < 1.1*tight.Len()+1 {
		return wide
	}
	return tight
}

// shortest searches among only those obstacles that an earlier try ran into. A way that is
// shortest among some and touches none of the rest is shortest among all.
func (f *Floor) shortest(from, to geom.Vec, radius float64, people []*Obstacle) Path {
	s := search{radius: radius, nodes: []geom.Vec{from, to}}
	for {
		way := s.run()
		if way == nil {
			return nil
		}
		known := len(s.known)
		path := Path{from}
		for i := 1; i < len(way); i++ {
			a, b := s.nodes[way[i-1]], s.nodes[way[i]]
			for _, o := range slices.AppendSeq(slices.Clip(people), f.grid.Near(a, b, radius)) {
				if s.stops(o, way[i-1], way[i]) && !slices.Contains(s.known, o) {
					outline := o.outline(radius)
					s.known, s.nodes = append(s.known, o), append(s.nodes, outline[:]...)
				}
			}
			path = append(path, b)
		}
		if len(s.known) == known {
			return path
		}
	}
}

// search is A* over the corners of obstacles. Node 0 is the start, and node 1 the goal.
type search struct {
	radius float64
	known  []*Obstacle
	nodes  []geom.Vec
}

func (s *search) stops(o *Obstacle, i, j int) bool {
	ends := s.nodes[:2]
	if i != 0 {
		ends = ends[1:]
	}
	if j != 1 {
		ends = ends[:len(ends)-1]
	}
	return stops(o, s.nodes[i], s.nodes[j], s.radius, ends...)
}

func (s *search) run() (way []int) {
	n := len(s.nodes)
	cost, parent, done := slices.Repeat([]float64{math.Inf(1)}, n), make([]int, n), make([]bool, n)
	cost[0] = 0
	for at := 0; at != 1; {
		done[at] = true
		next, least := -1, math.Inf(1)
		for i, p := range s.nodes {
			if done[i] {
				continue
			}
			if c := cost[at] + p.Dist(s.nodes[at]); c < cost[i] && !slices.ContainsFunc(s.known, func(o *Obstacle) bool { return s.stops(o, at, i) }) {
				cost[i], parent[i] = c, at
			}
			if whole := cost[i] + p.Dist(s.nodes[1]); whole < least {
				next, least = i, whole
			}
		}
		if at = next; at < 0 {
			return nil
		}
	}
	for at := 1; at != 0; at = parent[at] {
		way = append(way, at)
	}
	way = append(way, 0)
	slices.Reverse(way)
	return way
}
