package companion

import (
	"math"
	"slices"

	"github.com/shortsbench/shorts/bench/internal/nav"
	"github.com/shortsbench/shorts/internal/geom"
	"github.com/shortsbench/shorts/internal/poses"
)

// Situation is all that a selector knows.
type Situation struct {
	Player  nav.Place
	Heading geom.Vec   // the way that the player goes or faces: a unit vector, along the face if he climbs
	Buddy   geom.Vec   // where the one who chooses is
	Held    *Post      // his last choice
	Enemies []geom.Vec // their eyes
	Taken   []geom.Vec // where others stand, or mean to
}

// Selector rates posts for one purpose.
type Selector struct {
	Name  string
	reach float64 // metres from the player within which it looks
	// rate fills in a post's rating, and says whether it was a candidate at all.
	rate func(m *nav.Map, s *Situation, p *Post, r *poses.Rated) bool
}

// The four selectors.
var (
	Follow  = Selector{"follow", 3.6, rateFollow}
	Climb   = Selector{"climb", 3.6, rateClimb}
	Combat  = Selector{"combat", 8, rateCombat}
	Stealth = Selector{"stealth", 8, rateStealth}
)

// Choice is what a selector made of the posts within its reach.
type Choice struct {
	Post          *Post // the best; nil if none would do
	Tried, Passed int
	Rated         []poses.Rated
	Best          int // in Rated
}

const (
	loyalty = 1.25 // how much better than the post held another must be
	elbows  = 0.8  // metres that a post must be from anyone else
)

// Choose rates the posts near the player.
func (ps *Posts) Choose(by Selector, s *Situation) Choice {
	c, most := Choice{Best: -1}, 0.0
	for p := range ps.within(s.Player.Pos, by.reach) {
		if p.Floor != s.Player.Floor || p.Face != s.Player.Face {
			continue
		}
		c.Rated = append(c.Rated, poses.Rated{At: p.Pos})
		r := &c.Rated[len(c.Rated)-1]
		if slices.ContainsFunc(s.Taken, func(at geom.Vec) bool { return at.Dist(p.Pos) < elbows }) || !by.rate(ps.Map, s, p, r) {
			continue
		}
		if c.Tried++; r.Rating == 0 {
			continue
		}
		c.Passed++
		worth := r.Rating
		if p == s.Held {
			worth *= loyalty
		}
		if r.Rating = geom.Round(r.Rating, 3); worth > most {
			c.Post, c.Best, most = p, len(c.Rated)-1, worth
		}
	}
	return c
}

// near is 1 at the ideal, and a half when a given way off it.
func near(x, ideal, half float64) float64 { return 1 / (1 + (x-ideal)*(x-ideal)/(half*half)) }

// The fan of candidates round a walking player.
const (
	followLeast = 1.1 // metres from him
	followIdeal = 1.8
	fanFrom     = 70 * geom.Degree // from straight ahead
	fanIdeal    = 135 * geom.Degree
	// LookAhead is how far ahead of a candidate its second line ends, in metres.
	LookAhead = 1.5
	// LineWidth is the room that each of the three lines needs to either side, in metres.
	LineWidth = nav.Tight
)

// rateFollow wants a place behind the player's shoulder, from which the buddy can walk on beside him.
func rateFollow(_ *nav.Map, s *Situation, p *Post, r *poses.Rated) bool {
	out := p.Pos.Sub(s.Player.Pos).Flat()
	if out.Len() < followLeast || out.Angle(s.Heading) < fanFrom || p.Cover() {
		return false
	}
	r.Ahead = new(p.Floor.Drop(p.Pos.Step(s.Heading, LookAhead)))
	// The third line is cast from the player, who may be standing close to a wall.
	for i, line := range [3][2]geom.Vec{{s.Player.Pos, p.Pos}, {p.Pos, *r.Ahead}, {s.Player.Pos, *r.Ahead}} {
		if !p.Floor.Leaves(line[0], line[1], LineWidth) {
			r.Failed, r.Reach = i+1, geom.Round(p.Floor.Reach(line[0], line[1], LineWidth), 2)
			return true
		}
	}
	across := p.Pos.Sub(s.Buddy).Flat().Across(s.Heading).Len() // so that he keeps to his side
	r.Rating = near(out.Len(), followIdeal, 1.1) * near(out.Angle(s.Heading), fanIdeal, 50*geom.Degree) * (0.5 + 0.5*near(across, 0, 1.2))
	return true
}

// rateClimb wants a hold behind the player, and enough to one side that he can come back past it.
func rateClimb(_ *nav.Map, s *Situation, p *Post, r *poses.Rated) bool {
	const besideLeast, besideIdeal, behindIdeal = 1.15, 1.3, 0.9 // metres
	r.Wall = new(p.Face.Out())
	out := p.Pos.Sub(s.Player.Pos)
	beside, behind := math.Abs(out.Dot(p.Face.Across())), -out.Dot(s.Heading)
	if beside < besideLeast || behind < -0.1 {
		return false
	}
	across := math.Abs(p.Pos.Sub(s.Buddy).Dot(p.Face.Across()))
	r.Rating = near(beside, besideIdeal, 1) * near(behind, behindIdeal, 1) * (0.4 + 0.6*near(across, 0, 1))
	return true
}

// Heights over a post, in metres.
const (
	crouchedHead = 1.2
	standingEyes = 1.65
)

// hidden says whether no enemy sees any of a body that crouches at a post.
func hidden(m *nav.Map, s *Situation, p *Post) bool {
	head, side := p.Pos.Step(geom.Up, crouchedHead), p.Out.Cross(geom.Up).Scale(0.2)
	return !slices.ContainsFunc(s.Enemies, func(eyes geom.Vec) bool {
		return m.Sees(eyes, head) || m.Sees(eyes, head.Add(side)) || m.Sees(eyes, head.Sub(side))
	})
}

// rateStealth wants cover that no enemy can see into, near the player.
func rateStealth(m *nav.Map, s *Situation, p *Post, r *poses.Rated) bool {
	if p.Cover() && hidden(m, s, p) {
		r.Rating = near(p.Pos.Dist(s.Player.Pos), 0, 3) * (0.8 + 0.2*near(p.Pos.Dist(s.Buddy), 0, 4))
	}
	return p.Cover()
}

// rateCombat wants to see an enemy by standing up, from cover if there is any, and out of the player's line of fire.
func rateCombat(m *nav.Map, s *Situation, p *Post, r *poses.Rated) bool {
	const rangeIdeal, fireLane, inTheOpen = 9, 1, 0.35
	if p.Pos.Dist(s.Player.Pos) < followLeast {
		return false
	}
	for _, eyes := range s.Enemies {
		from, to, at := s.Player.Pos.Flat(), eyes.Flat(), p.Pos.Flat()
		if at.Dist(from.Lerp(to, geom.Capsule{A: from, B: to}.Along(at))) < fireLane {
			r.Rating = 0
			return true
		}
		if m.Sees(p.Pos.Step(geom.Up, standingEyes), eyes) {
			r.Rating = max(r.Rating, near(at.Dist(to), rangeIdeal, 8)*near(at.Dist(from), 2.5, 4))
		}
	}
	if !p.Cover() || !hidden(m, s, p) {
		r.Rating *= inTheOpen
	}
	return true
}
